"""Short ways through a daily shoe, in this process."""

from contextlib import contextmanager
from datetime import date

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.view import Phase
from cardtable.coach.ask import basic_play
from cardtable.play.daily.game import BET, DailyShoe
from cardtable.play.ordinary import OrdinaryGame, Seating

DAY = "2025-03-25"


@contextmanager
def daily_shoe(day=DAY, profile="default"):
    """With no profile, it is not saved."""
    with OrdinaryGame.open(Seating(profile, seed=None if profile else "unsaved")) as game:
        yield DailyShoe(game.save, date.fromisoformat(day))


def timid(view):
    return Play.YES if view.phase is Phase.INSURANCE else Play.STAND


def slipping(view):
    """By the chart, but for the first decision of round 2, where it stands."""
    is_first = view.round_number == 2 and len(view.shown) == 3
    return timid(view) if is_first else basic_play(view)


def play(shoe, choose, rounds=20):
    """Until that round has ended. Returns the lines that would do the same."""
    lines = []
    while shoe.view.round_number < rounds or shoe.view.phase is not Phase.BET:
        is_dealing = shoe.view.phase is Phase.BET
        action = Bet(BET) if is_dealing else choose(shoe.view)
        shoe.act(action)
        lines.append("deal" if is_dealing else action.value)
    return lines


def lines_for(choose):
    with daily_shoe(profile=None) as shoe:
        return play(shoe, choose)
