"""Which cards a value is worked out from, and the rule for a shoe that is nearly empty."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from cardtable.blackjack.hand import ACE, BLACKJACK, DEALER_STANDS, TEN, value_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition, TableView, counted
from cardtable.coach.count import CountSystem
from cardtable.deck import DECK_SIZE, Cards, new_deck

CardsLeft = tuple[float, ...]
"""A `Composition` that may hold fractions of cards, as an average of many shoes does."""

_Amount = TypeVar("_Amount", int, float)


@lru_cache(maxsize=32)
def full_shoe(rules: Rules) -> Composition:
    return counted(new_deck(rules.decks))


def cards_of(values: Iterable[int]) -> Cards:
    """A card of each of these values. The deck begins with an ace and counts up."""
    return tuple(value - 1 for value in values)


def less(shoe: tuple[_Amount, ...], values: Iterable[int]) -> tuple[_Amount, ...]:
    counts = list(shoe)
    for value in values:
        counts[value - 1] -= 1
    return tuple(counts)


def off_the_table(view: TableView) -> Composition:
    return less(full_shoe(view.rules), map(value_of, view.shown))


def typical_unseen(
    pool: Composition, size: float, system: CountSystem, true_count: float
) -> CardsLeft:
    """What so many cards out of the `pool` hold on average, when they are unseen at this count.

    Each value's share is tilted in proportion to its tag, and fractions of cards are kept.
    """
    cards, tagged = sum(pool), list(zip(pool, system.tags, strict=True))
    mean = system.running_count(pool) / cards
    spread = sum(held * (tag - mean) ** 2 for held, tag in tagged) / cards
    tilt = (-true_count / DECK_SIZE - mean) / spread
    return tuple(size / cards * held * (1 + tilt * (tag - mean)) for held, tag in tagged)


def most_hands(rules: Rules, pair: int) -> int:
    return rules.max_hands if pair != ACE or rules.resplit_aces else min(rules.max_hands, 2)


def shoe_for_hand(view: TableView, hard_total: int) -> Composition:
    """The unseen cards and the up card; with the discards too, if those could run out."""
    return _shoe_with(view, _pips_to_finish(view.rules, hard_total, _up_value(view)))


def shoe_for_split(view: TableView, rules: Rules, pair: int) -> Composition:
    needed = _pips_to_finish(rules, pair, _up_value(view))
    return _shoe_with(view, needed + _pips_resplit(rules, view.unseen[pair - 1], pair))


def shoe_for_round(rules: Rules, unseen: Composition) -> Composition:
    """A round that could run out of cards is valued from a full shoe."""
    splitting = [
        pair + _pips_resplit(rules, cards - 2, pair)
        for pair, cards in enumerate(unseen, start=ACE)
        if cards >= 2 and rules.max_hands > 1
    ]
    needed = _pips_to_finish(rules, 0, TEN) + max(splitting, default=0)
    return unseen if _pips(unseen) >= needed else full_shoe(rules)


def shoe_for_second_card(view: TableView) -> Composition:
    """With no hole card the deal can empty the shoe, and the dealer draws from the discards."""
    return view.unseen if any(view.unseen) else off_the_table(view)


def _up_value(view: TableView) -> int:
    return value_of(view.dealer_shown[0])


def _shoe_with(view: TableView, needed: int) -> Composition:
    up = view.dealer_shown[:1]
    shoe = counted(up, view.unseen)
    if _pips(shoe) >= needed:
        return shoe
    return counted(up, off_the_table(view))


def _pips(shoe: Composition) -> int:
    return sum(value * cards for value, cards in enumerate(shoe, start=ACE))


def _pips_to_finish(rules: Rules, hard_total: int, up: int) -> int:
    """Enough for the player to reach 21, then the dealer 17; and for a last hit past the hole."""
    past_the_hole = up + TEN + 1 if rules.has_hole_card else 0
    return BLACKJACK - hard_total + max(DEALER_STANDS, past_the_hole)


def _pips_resplit(rules: Rules, pair_cards: int, pair: int) -> int:
    """Valuing resplits sets aside two more pair cards for each further hand."""
    return pair * min(pair_cards, 2 * (most_hands(rules, pair) - 2))
