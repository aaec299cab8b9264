"""Short ways to get a game to a position, in this process."""

import random

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import parse_cards
from cardtable.coach.verdicts import Standard
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.review.grader import Grader
from cardtable.review.sitting import sitting_lines
from tests.support.saves import casual_action


def stacked(cards, profile="default", rules=None, bankroll=100_00, others=None):
    return OrdinaryGame.open(
        Seating(profile, rules, bankroll, stack=parse_cards(cards), others=others)
    )


def reckless(seed, spots=1):
    """A chooser that takes many cards, so that a deeply dealt shoe often runs dry."""
    chance = random.Random(seed)

    def choose(view):
        plays = legal_plays(view)
        eager = [play for play in plays if play in (Play.HIT, Play.SPLIT)]
        return chance.choice([*plays, *eager * 6] or [Bet(*range(1_01, 1_01 + spots))])

    return choose


def play_rounds(game, count, choose=casual_action):
    """Until this many more rounds have opened, and the last has ended."""
    last = game.view.round_number + count
    while game.view.round_number < last or game.view.phase is not Phase.BET:
        game.act(choose(game.view))


def review_of(save, standard=Standard.BASIC):
    return Grader(save, standard).review_now(save.rounds.totals())


def every_round(game):
    return [saved for page in game.rounds.pages(game.rounds.numbers()) for saved in page]


def summed_up(game, standard=Standard.BASIC, **limit):
    return list(sitting_lines(game.save, game.sitting, standard, **limit))
