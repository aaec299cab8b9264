"""The side games: Learn, the daily shoe and the Ladder. Each is loaded when it is opened."""

import importlib
from enum import StrEnum
from typing import TYPE_CHECKING

from cardtable.common.errors import InputError
from cardtable.store.database import Database
from cardtable.store.left_off import left_off

if TYPE_CHECKING:
    from cardtable.game.side.game import SideGame


class Kind(StrEnum):
    """Each has a module of this name here, with the functions `open_game` and `status`."""

    LEARN = "learn"
    DAILY = "daily"
    LADDER = "ladder"


def open_side_game(kind: Kind, database: Database, name: str | None = None) -> "SideGame":
    """The run of that name, or else the one that a player would expect to sit down at now."""
    game: SideGame = importlib.import_module(f"{__name__}.{kind}").open_game(database, name)
    return game


def status_of(kind: Kind, database: Database) -> str:
    """How the player stands at this game, in a few words."""
    status: str = importlib.import_module(f"{__name__}.{kind}").status(database)
    return status


def unfinished_side_game(database: Database) -> "SideGame | None":
    """The one that the player left off at, if there is more of it to play."""
    kind, name = left_off(database) or ("", "")
    try:
        game = open_side_game(Kind(kind), database, name) if kind in list(Kind) else None
    except InputError:
        # A clock that has been put back makes a future day of the daily shoe left open.
        return None
    return None if game is None or game.is_over else game
