"""Whether a log belongs to the file beside it. SQLite goes by the name alone, and would apply it
to a backup that has since been copied there. Nothing here changes the file or the log.
"""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory

from cardtable.store.connecting import AS_IT_LIES, connect
from cardtable.store.faults import BAD_CONTENT, DamagedSaveError, is_damage
from cardtable.store.pages import Frame, Header, found_in, header_of, journal_pages, wal_frames
from cardtable.store.paths import is_there, lock_path, shown

_ONLY_ADDED_TO = (
    *("rounds", "transfers", "shoes", "mistakes", "answers"),
    *("run_rounds", "sittings", "appraisals", "ramps"),
)


class Kinship(Enum):
    OWN = auto()
    """The file needs it."""
    SPENT = auto()
    """Its commit reached the file in full."""
    FOREIGN = auto()


@dataclass(frozen=True, slots=True)
class _Position:
    """Where a save's game has got to."""

    revision: int = 0
    seed: str | None = None
    is_mid_round: bool = False
    rounds: int = 0
    state: object = None


@contextmanager
def trial(path: Path, log: Path, length: int | None = None) -> Iterator[sqlite3.Connection]:
    """A temporary copy of the file, with the log, or its first `length` bytes, applied."""
    with TemporaryDirectory(prefix="cardtable-") as folder:
        Path(folder, log.name).write_bytes(log.read_bytes()[:length])
        with closing(connect(shutil.copyfile(path, Path(folder, path.name)))) as copy:
            yield copy


def of_journal(path: Path, journal: Path) -> Kinship:
    """A rollback journal holds the pages that an unfinished commit was about to overwrite."""
    pages = list(journal_pages(journal.read_bytes()))
    now = header_of(path)
    before = next((Header(data) for number, data in pages if number == 1), now)
    if now.commits - before.commits not in (0, 1):
        return Kinship.FOREIGN
    with closing(connect(path, AS_IT_LIES)) as file, trial(path, journal) as undone:
        alone, earlier = _if_sound(file), _if_sound(undone)
        if alone is None:
            return _mended(path, journal, earlier)
        if earlier is None or earlier.seed not in (None, alone.seed):
            return Kinship.FOREIGN
        # Two copies of one game, played apart. Only an upgrade rewrites what is already there.
        is_rival = earlier.revision == alone.revision and earlier != alone
        if before.version == now.version and (is_rival or not _keeps_all(undone, file)):
            return Kinship.FOREIGN
    # With every page overwritten the file is whole, whichever game wrote them.
    return Kinship.OWN if found_in(path, pages) - {1} else Kinship.SPENT


def of_wal(path: Path, log: Path) -> Kinship:
    """A write-ahead log, as release 1.0.0 kept, holds the commits that come after the file."""
    if not header_of(path).uses_wal:
        return Kinship.FOREIGN
    frames = list(wal_frames(log.read_bytes()))
    with closing(connect(path, AS_IT_LIES)) as file, trial(path, log) as merged:
        alone, later = _if_sound(file), _if_sound(merged)
        if alone is None:
            return _mended(path, log, later)
        if later is None or not _keeps_all(file, merged):
            return Kinship.FOREIGN
        folded = found_in(path, [frame.page for frame in frames])
        if not folded and _was_copied_over(path, log, merged):
            return Kinship.FOREIGN
        (game,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'game'").fetchone()
    end = _end_of_first_commit_to(game, frames)
    if game in folded or end is None or later == alone:
        return Kinship.OWN
    with trial(path, log, end) as begun:
        first = _if_sound(begun)
    follows = first is not None and first.revision == alone.revision + 1
    # A seed is changed only between rounds.
    if follows and first and (alone.seed in (None, first.seed) or not first.is_mid_round):
        return Kinship.OWN
    return Kinship.FOREIGN


def _mended(path: Path, log: Path, with_log: _Position | None) -> Kinship:
    """For a file that is not whole alone, as when the writing of it was cut short."""
    if with_log is None:
        raise DamagedSaveError(path, f"is damaged, with or without its log {shown(log)}")
    return Kinship.OWN


def _if_sound(sql: sqlite3.Connection) -> _Position | None:
    try:
        if sql.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            return None
        position = _position(sql)
        for table in ("rounds", "replays"):
            found = sql.execute(f"SELECT count(*), coalesce(max(number), 0) FROM {table}")
            if found.fetchone() != (position.rounds, position.rounds):
                return None
        return None if sql.execute("PRAGMA foreign_key_check").fetchall() else position
    except BAD_CONTENT:
        return None
    except sqlite3.Error as error:
        if is_damage(error):
            return None
        raise


def _position(sql: sqlite3.Connection) -> _Position:
    row = sql.execute("SELECT revision, state, coalesce(open_round, 'null'), totals FROM game")
    for revision, *stored in row.fetchall():
        state, open_round, totals = map(json.loads, stored)
        rounds = totals["won"] + totals["lost"] + totals["pushed"]
        return _Position(revision, state["shoe"]["seed"], open_round is not None, rounds, state)
    return _Position()


def _keeps_all(earlier: sqlite3.Connection, later: sqlite3.Connection) -> bool:
    tables = {name for (name,) in earlier.execute("SELECT name FROM sqlite_master")}
    queries = (f"SELECT * FROM {table}" for table in _ONLY_ADDED_TO if table in tables)
    return all(set(earlier.execute(query)) <= set(later.execute(query)) for query in queries)


def _end_of_first_commit_to(number: int, frames: list[Frame]) -> int | None:
    touched = False
    for frame in frames:
        touched |= frame.page.number == number
        if touched and frame.ends_commit:
            return frame.end
    return None


def _was_copied_over(path: Path, log: Path, merged: sqlite3.Connection) -> bool:
    """A backup from just before the log began is the log's own file, but for its date."""
    lock = lock_path(path)
    if not is_there(lock):
        return False
    (last_played,) = merged.execute(
        "SELECT coalesce(max(time), 0) + 1"
        " FROM (SELECT time FROM rounds UNION ALL SELECT time FROM transfers)"
    ).fetchone()
    locked, logged, written = (file.stat().st_mtime for file in (lock, log, path))
    # A lock file younger than the play shows that the whole folder was copied, in any order.
    return bool(locked < last_played and locked < logged < written)
