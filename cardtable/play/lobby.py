"""Finds the side game that a player means to sit down at."""

from contextlib import suppress

from cardtable.common.errors import InputError
from cardtable.play.daily.game import DailyShoe, day_to_play
from cardtable.play.ladder.game import Ladder, next_run
from cardtable.play.learn.game import LearnGame
from cardtable.play.side import Kind, SideGame
from cardtable.store.save import Save


def open_side_game(kind: Kind, save: Save, name: str | None = None) -> SideGame:
    """The one of that name, or else the one that a player would expect to sit down at now."""
    match kind:
        case Kind.LEARN:
            return LearnGame()
        case Kind.DAILY:
            return DailyShoe(save, day_to_play(name, lambda: save.names_of(kind)))
        case Kind.LADDER:
            return next_run(save) if name is None else Ladder(save, name)
        case Kind.CASINO:
            raise InputError("The casino test is taken in Train.")


def unfinished_side_game(save: Save) -> SideGame | None:
    """The one that the player left off at, if there is more of it to play."""
    kind, _, name = save.left_off().partition(" ")
    # A clock that has been put back makes a future day of a daily shoe that was never dealt.
    with suppress(InputError):
        if kind in list(Kind) and not (game := open_side_game(Kind(kind), save, name)).is_over:
            return game
    return None
