"""A whole round from the first card: its edge and variance, by best play or by the book."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from math import perm
from typing import Protocol

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, BLACKJACK, TEN
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.settling import INSURANCE_ODDS
from cardtable.blackjack.view import Composition
from cardtable.coach.cards_left import full_shoe, less
from cardtable.coach.count import CountSystem
from cardtable.coach.engine import sets
from cardtable.coach.engine.hands import (
    SURRENDERED,
    Draws,
    endings,
    may_surrender,
    mean_square,
    solve,
)
from cardtable.coach.engine.sets import CONTENTS, SIZES, VALUES, Floats, Ints
from cardtable.coach.engine.splits import Split
from cardtable.coach.verdicts import Odds
from cardtable.deck import DECK_SIZE

_ORDERS_DEALT = np.where(SIZES == 2, (CONTENTS > 0).sum(axis=1), 0)[:, None]
_NATURAL = sets.set_of(ACE, TEN)
_CODES = {play: code for code, play in enumerate(Play)}


def round_odds(rules: Rules, shoe: Composition) -> Odds:
    """Best play for the exact cards held, with no insurance."""
    draws = Draws(rules, shoe, VALUES, ())
    returns, chance = solve(draws), draws.chance
    nets = np.maximum(returns.hit, returns.stand) - chance
    may_double = sets.by_score(rules.double.allows).astype(bool) & (draws.totals < BLACKJACK)
    doubles = (may_double & (SIZES == 2))[:, None] & draws.beats(returns.double - chance, nets)
    nets = np.where(doubles, returns.double - chance, nets)

    # Hands that are not played out as they stand have a square of their own.
    apart = draws.beats(SURRENDERED * chance, nets) & may_surrender(rules, VALUES)
    nets = np.where(apart, SURRENDERED * chance, nets)
    squares = apart * SURRENDERED**2 * chance
    payout = float(rules.payout.ratio)
    apart[_NATURAL] = True
    paid = chance[_NATURAL] - draws.dealer.draws_natural(chance)[_NATURAL]
    nets[_NATURAL], squares[_NATURAL] = payout * paid, payout**2 * paid
    for pair in VALUES:
        if rules.max_hands > 1 and shoe[pair - 1] >= 2:
            row, dealt = sets.set_of(pair, pair), perm(shoe[pair - 1], 2) / perm(sum(shoe), 2)
            split = Split(rules, less(shoe, (pair, pair)), VALUES, pair)
            net = dealt * (split.best_if_chosen() if shoe == full_shoe(rules) else split.best())
            splits = net > nets[row]
            apart[row] |= splits
            nets[row, splits] = net[splits]
            squares[row, splits] = dealt * split.mean_square()[splits]

    lost = _lost_at_the_peek(rules, shoe)
    mean = (_ORDERS_DEALT * nets).sum() - lost
    played_out = mean_square(draws, returns, (_ORDERS_DEALT * ~apart).astype(float), doubles)
    square = (_ORDERS_DEALT * squares).sum() + played_out.sum() + lost
    return Odds(edge=float(-mean), variance=float(square - mean**2))


def _lost_at_the_peek(rules: Rules, shoe: Composition) -> float:
    if not rules.peeks:
        return 0.0
    aces, tens, cards = shoe[ACE - 1], shoe[TEN - 1], sum(shoe)
    dealer_has_one = 2 * aces * tens / perm(cards, 2)
    player_too = 2 * (aces - 1) * (tens - 1) / perm(cards - 2, 2)
    return dealer_has_one * (1 - player_too)


def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """What the player gains when one card of each value is taken from a full shoe, aces first.

    They average zero over the shoe, as they must for a player who keeps to one strategy.
    """
    # Resplitting takes half the time, and moves no effect by more than 0.02% a deck.
    rules = replace(rules, max_hands=min(rules.max_hands, 2))
    shoe = full_shoe(rules)
    edges = np.array([round_odds(rules, less(shoe, (value,))).edge for value in VALUES])
    return tuple(map(float, np.average(edges, weights=shoe) - edges))


class Playbook(Hashable, Protocol):
    """What the engine needs of a `Book`, whose own indices come from the engine."""

    @property
    def rules(self) -> Rules: ...

    @property
    def system(self) -> CountSystem: ...

    @property
    def insures_from(self) -> int | None: ...

    def choice(self, values: tuple[int, ...], up: int, hands: int) -> tuple[int, Play, Play]: ...


def book_edge(shoe: Composition, book: Playbook) -> float:
    """The house's edge on a round played by the chart and any indices, whatever the cards favour.

    It is exact, but that the count behind a split hand's play leaves out the other hands' draws.
    """
    rules = book.rules
    draws, plays = Draws(rules, shoe, VALUES, ()), _plays(shoe, book, ())
    hits, doubles, splits, surrenders = (
        plays == _CODES[play] for play in (Play.HIT, Play.DOUBLE, Play.SPLIT, Play.SURRENDER)
    )
    starts = (_ORDERS_DEALT * ~(splits | surrenders)).astype(float)
    starts[_NATURAL] = 0
    stood, doubled = endings(starts, hits, doubles)
    ended, chance = stood + 2 * doubled, draws.chance
    stand, _ = draws.standing(np.asarray(ended.any(axis=1)))
    net = (ended * stand - starts * (1 + doubles) * chance).sum()

    net += SURRENDERED * (_ORDERS_DEALT * surrenders * chance).sum()
    paid = _ORDERS_DEALT * (chance - draws.dealer.draws_natural(chance))
    net += float(rules.payout.ratio) * paid[_NATURAL].sum()
    for pair in VALUES:
        columns = np.flatnonzero(splits[sets.set_of(pair, pair)])
        if len(columns) and shoe[pair - 1] >= 2:
            split = _BookSplit(rules, less(shoe, (pair, pair)), book, pair)
            net += perm(shoe[pair - 1], 2) / perm(sum(shoe), 2) * split.net(columns)
    return float(_lost_at_the_peek(rules, shoe) - net - _won_by_insuring(shoe, book))


class _BookSplit(Split):
    """Each hand plays by the book, and a pair that was worth splitting is split again."""

    def __init__(self, rules: Rules, shoe: Composition, book: Playbook, pair: int) -> None:
        super().__init__(rules, shoe, VALUES, pair)
        plays = _plays(shoe, book, (pair,))
        self._returns = replace(self._returns, hits=plays == _CODES[Play.HIT])
        self._doubles = plays == _CODES[Play.DOUBLE]

    def net(self, columns: Ints) -> float:
        return float(self._always_resplit(columns).sum())


def _won_by_insuring(shoe: Composition, book: Playbook) -> float:
    if book.insures_from is None:
        return 0.0
    rows, cards = np.flatnonzero(SIZES == 2), sum(shoe)
    rest = np.array(less(shoe, (ACE,)))
    ways = sets.falling(rest, 2)[range(TEN), CONTENTS[rows]].prod(axis=1) * _ORDERS_DEALT[rows, 0]
    dealt = ways * shoe[ACE - 1] / perm(cards, 3)
    tens = (rest[TEN - 1] - CONTENTS[rows, TEN - 1]) / (cards - 3)
    insured = _true_counts(shoe, book.system)[rows, ACE - 1] >= book.insures_from
    return float(insured @ (dealt * ((INSURANCE_ODDS + 1) * tens - 1) / 2))


def _true_counts(shoe: Composition, system: CountSystem) -> Floats:
    """Once each set and each up card has left the shoe."""
    running = (CONTENTS @ system.tags - np.dot(shoe, system.tags))[:, None] + system.tags
    counts: Floats = running * DECK_SIZE / np.maximum(sum(shoe) - SIZES - 1, 1)[:, None]
    return counts


def _plays(shoe: Composition, book: Playbook, held: tuple[int, ...]) -> Ints:
    """The code of the play for each set drawn to the cards `held`, against each up card."""
    index, at_index, below = _choices(book, held)
    plays: Ints = np.where(_true_counts(shoe, book.system)[: len(index)] >= index, at_index, below)
    return plays


@lru_cache(maxsize=22)
def _choices(book: Playbook, held: tuple[int, ...]) -> Ints:
    """The three parts of the book's `choice`, each by set and up card."""
    scores = sets.by_score(lambda total, soft: 2 * total + soft, held)
    rows = np.arange(len(scores))
    # Hands of three cards or more play alike if they score alike, so one is asked for them all.
    kinds = np.where(SIZES[rows] + len(held) > 2, -scores, rows)
    _, examples, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
    hands = ((*held, *np.repeat(VALUES, CONTENTS[row]).tolist()) for row in examples)
    choices = [[_choice(book, hand, up, bool(held)) for up in VALUES] for hand in hands]
    return np.moveaxis(np.array(choices)[kind_of], -1, 0)


def _choice(
    book: Playbook, values: tuple[int, ...], up: int, from_split: bool
) -> tuple[int, int, int]:
    if len(values) < 2:
        return 0, _CODES[Play.STAND], _CODES[Play.STAND]
    # With every hand in use, a split hand splits no further.
    hands = book.rules.max_hands if from_split else 1
    index, at_index, below = book.choice(values, up, hands)
    return index, _CODES[at_index], _CODES[below]
