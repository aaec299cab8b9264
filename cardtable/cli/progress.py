"""Progress through a long job, on standard error."""

import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

import click

from cardtable.cli.streams import takes_escape_codes, tell

_Item = TypeVar("_Item")

_LOG_LINES = 10
_LONG_BACKLOG = 500
_LONG_SAVE = 5_000
_LONG_LIST = 20_000
_LIST_STEP = 500


@contextmanager
def progress(total: int, doing: str, noun: str, *, long: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount done.

    Silent for fewer than `long`. A terminal gets a bar, and a log a line now and then.
    """
    done = 0

    def log(more: int) -> None:
        nonlocal done
        done += more
        if done * _LOG_LINES // total > (done - more) * _LOG_LINES // total:
            tell(f"{doing}: {min(done, total):,} of {total:,} {noun}")

    if total < long or sys.stderr is None:
        yield lambda _: None
    elif takes_escape_codes(sys.stderr):
        label = f"{doing} {total:,} {noun}"
        with click.progressbar(
            length=total, label=label, file=sys.stderr, width=0, show_percent=True
        ) as bar:
            yield bar.update
    else:
        yield log


def grading_progress(rounds: int) -> AbstractContextManager[Callable[[int], None]]:
    return progress(rounds, "Grading", "rounds", long=_LONG_BACKLOG)


def upgrade_progress(rounds: int) -> AbstractContextManager[Callable[[int], None]]:
    return progress(rounds, "Upgrading", "rounds", long=_LONG_SAVE)


def with_progress(items: Sequence[_Item], doing: str, noun: str) -> Generator[_Item, None, None]:
    with progress(len(items), doing, noun, long=_LONG_LIST) as advance:
        for start in range(0, len(items), _LIST_STEP):
            yield from (stretch := items[start : start + _LIST_STEP])
            advance(len(stretch))
