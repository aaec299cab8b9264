"""A profile's files laid out as a kill leaves them, and what a player then finds."""

import os
import sqlite3

from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.paths import save_path, with_ending
from cardtable.store.save import Save

PAGE = 4096


def files():
    return {file.name: file.read_bytes() for file in save_path("default").parent.glob("*")}


def lay_out(contents):
    """Dates are alike, so that only the content can tell."""
    folder = save_path("default").parent
    folder.mkdir(exist_ok=True)
    for file in folder.iterdir():
        file.unlink()
    for name, data in contents.items():
        (folder / name).write_bytes(data)
        os.utime(folder / name, (1e9, 1e9))


def lay(save, ending=None, log=None):
    path = save_path("default")
    lay_out({path.name: save} | ({with_ending(path, ending).name: log} if ending else {}))
    return path


def rows(save):
    """All that it holds, but for the stamps, which are random."""
    with save.database.reading() as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        tables = sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        held = {}
        for (table,) in tables:
            found = sql.execute(f"SELECT * FROM {table}")
            found.row_factory = sqlite3.Row
            held[table] = [dict(row) | {"stamp": None} for row in found]
        return held


def contents(data):
    """Of a save that has nothing beside it."""
    save_path("alone").parent.mkdir(exist_ok=True)
    save_path("alone").write_bytes(data)
    try:
        with Save.to_read("alone") as save:
            return rows(save)
    finally:
        save_path("alone").unlink()


def opened():
    """What reading finds, without changing anything, and playing finds too. Then what is left."""
    before = files()
    with Save.to_read("default") as save:
        read = rows(save)
    assert files() == before
    with OrdinaryGame.open(Seating()) as game:
        assert rows(game.save) == read
    return read, [name.partition(".sqlite")[2] for name in files() if ".sqlite-" in name]


def changed_pages(before, after):
    starts = range(0, len(after), PAGE)
    return [at for at in starts if before[at : at + PAGE] != after[at : at + PAGE]]


def torn(before, after, written):
    data = bytearray(before)
    for at in written:
        data[len(data) :] = bytes(max(0, at - len(data)))
        data[at : at + PAGE] = after[at : at + PAGE]
    return bytes(data)
