"""The house edge: of a first round, over whole shoes, and of the next round from the cards left.

Importing this does not load NumPy; the first answer does.
"""

from dataclasses import replace
from functools import lru_cache

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition
from cardtable.coach.cards_left import full_shoe, shoe_for_round
from cardtable.coach.count import CountSystem
from cardtable.coach.indices import book_for
from cardtable.coach.verdicts import Effects, Odds, Standard
from cardtable.deck import DECK_SIZE

# For one deck. They are fitted to simulated play, and the manual says how closely.
_CHART_COST, _CUT_CARD_COST = 0.0004, 0.0011
_CARDS_IN_A_DEAL = 4


@lru_cache(maxsize=256)
def odds(rules: Rules) -> Odds:
    """Of the first round from a full shoe, under best play."""
    from cardtable.coach.engine.rounds import round_odds

    return round_odds(rules, full_shoe(rules))


def chart_edge(rules: Rules) -> float:
    """What a flat bettor who keeps to the chart loses per opening bet, up to the cut card."""
    return odds(rules).edge + chart_cost(rules) + _cut_card_cost(rules)


def chart_cost(rules: Rules) -> float:
    """The chart goes by totals, where the best play goes by the very cards held."""
    return _CHART_COST / rules.decks


def _cut_card_cost(rules: Rules) -> float:
    """High cards make short rounds, so a shoe that has lost them deals more before the cut."""
    return _CUT_CARD_COST / rules.decks if _deals_again(rules) else 0.0


def is_rough(rules: Rules) -> bool:
    """Whether the cut card's cost may be out by more than 0.03 points.

    In a small shoe cut within its first few rounds, it swings with the very card. It was fitted
    where the dealer peeks, and carries over to other games but for one deck.
    """
    is_cut_early = rules.cut_position * rules.decks < DECK_SIZE / 2
    return _deals_again(rules) and (is_cut_early or (rules.decks == 1 and not rules.peeks))


def _deals_again(rules: Rules) -> bool:
    return rules.cut_position > _CARDS_IN_A_DEAL


def next_round_edge(
    rules: Rules, unseen: Composition, standard: Standard, system: CountSystem
) -> float:
    """The house's edge on a round dealt from these cards and played to this standard."""
    from cardtable.coach.engine.rounds import book_edge, round_odds

    shoe = shoe_for_round(rules, unseen)
    if standard is Standard.PERFECT:
        return (odds(rules) if shoe == full_shoe(rules) else round_odds(rules, shoe)).edge
    return book_edge(shoe, book_for(rules, standard, system))


def effects_of(rules: Rules) -> Effects:
    """The effects of removal. The limits and the cut card make no difference to them."""
    return _effects(replace(rules, min_bet=None, max_bet=None, penetration=Rules().penetration))


@lru_cache(maxsize=64)
def _effects(rules: Rules) -> Effects:
    from cardtable.coach.engine.rounds import effects_of_removal

    return effects_of_removal(rules)
