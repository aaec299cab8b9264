"""The value of splitting, by the convention called CDP1.

Each hand plays the one strategy that is best with both pair cards and its own cards gone.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from math import comb

import numpy as np

from cardtable.blackjack.hand import ACE, BLACKJACK
from cardtable.blackjack.rules import Rules
from cardtable.coach.cards_left import CardsLeft, less, most_hands
from cardtable.coach.engine import sets
from cardtable.coach.engine.hands import Draws, chances_of, endings, mean_square, solve
from cardtable.coach.engine.sets import Flags, Floats, Ints
from cardtable.coach.verdicts import Chances

# Split hands face one dealer, so they tend to win and lose together. Only the variance uses this.
_CORRELATION = 0.5
_LOW_UP_CARDS = range(2, 7)
# Allows for the cards that a resplit removes: in bets, times the cards in the shoe.
_MARGIN = 2.0


class Split:
    """`shoe` lacks both pair cards. Figures are joint with the up card and passing any peek."""

    def __init__(self, rules: Rules, shoe: CardsLeft, ups: tuple[int, ...], pair: int) -> None:
        self._rules, self._shoe, self._ups, self._pair = rules, shoe, ups, pair
        self._draws = Draws(rules, shoe, ups, (pair,))
        second_card = (sets.SIZES[: self._draws.size] == 1)[:, None]
        self._starts = second_card * np.ones(len(ups))
        self._returns = returns = solve(self._draws, second_card[:, 0] if pair == ACE else True)
        if pair == ACE:
            self._returns = returns = replace(returns, hits=np.zeros_like(returns.hits))
        allowed = sets.by_score(self._may_double, (pair,)).astype(bool)[:, None] & second_card
        played = np.where(returns.hits, returns.hit, returns.stand)
        self._doubles = allowed & self._draws.beats(returns.double, played)
        self._nets = np.where(self._doubles, returns.double, played) - self._draws.chance
        self.never_resplit: Floats = 2 * (self._starts * self._nets).sum(axis=0)

    def best(self) -> Floats:
        """The better of never and always resplitting."""
        return self._with_resplits(np.ones(len(self._ups), dtype=bool))

    def best_if_chosen(self, wanted: Flags | bool = True) -> Floats:
        """As `best` wherever splitting is the best play, and quicker. For a full shoe only.

        Resplitting swaps a pair for a split, so it cannot rescue a split worth less than the
        pair. In a lopsided shoe it can, through the cards it takes away from the dealer.
        """
        row, chance = sets.set_of(self._pair), self._draws.chance
        split = self.never_resplit / chance[0]
        may_gain = split + _MARGIN / sum(self._shoe) > self._nets[row] / chance[row]
        return self._with_resplits(may_gain & wanted)

    def value_against(self, rival: Floats) -> Floats:
        """Enough of `value` to rank it with plays worth up to `rival`. For a full shoe only."""
        played: Floats = self._draws.chance[0]
        return self.best_if_chosen(self.never_resplit / played <= rival) / played

    def value(self) -> Floats:
        """`best`, per unit bet, given that any peek has found no natural."""
        played: Floats = self._draws.chance[0]
        return self.best() / played

    def chances(self) -> Chances:
        """Of one of the hands, played out without splitting again."""
        stood, doubled = endings(self._starts, self._returns.hits, self._doubles)
        chance = self._draws.chance[:, 0]
        doubles = float(self._doubles[:, 0] @ chance / chance[0])
        return chances_of(self._draws, self._returns, stood + doubled)._replace(doubles=doubles)

    def _with_resplits(self, wanted: Flags) -> Floats:
        best = self.never_resplit.copy()
        if most_hands(self._rules, self._pair) > 2:
            # Against low cards the player draws few, and with high cards the dealer does.
            low = np.isin(self._ups, _LOW_UP_CARDS)
            for columns in map(np.flatnonzero, (wanted & low, wanted & ~low)):
                if len(columns):
                    best[columns] = np.maximum(best[columns], self._always_resplit(columns))
        return best

    def _always_resplit(self, columns: Ints) -> Floats:
        starts = self._starts[:, columns]
        any_card = self._plan(starts, columns)
        starts[sets.set_of(self._pair)] = 0
        other_card = self._plan(starts, columns)
        terms = _terms(most_hands(self._rules, self._pair))
        pair_cards, cards = self._shoe[self._pair - 1], sum(self._shoe)
        net = np.zeros(len(columns))
        for gone in sorted({gone for gone, _ in terms if gone < pair_cards + 1}):
            ended, staked = terms[gone, True] * any_card + terms[gone, False] * other_card
            stand, chance = self._without(gone, columns, ended.any(axis=1))
            all_pair_cards = sets.falling(pair_cards, gone)[-1] / sets.falling(cards, gone)[-1]
            net += all_pair_cards * (ended * stand - staked * chance).sum(axis=0)
        return net

    def mean_square(self) -> Floats:
        """Approximate: two hands, with a fixed correlation."""
        one_hand = mean_square(self._draws, self._returns, self._starts, self._doubles)
        return 2 * (1 + _CORRELATION) * one_hand

    def _may_double(self, total: int, soft: bool) -> bool:
        open_hand = self._pair != ACE and total < BLACKJACK
        return open_hand and self._rules.das and self._rules.double.allows(total, soft)

    def _plan(self, starts: Floats, columns: Ints) -> Floats:
        """The bets that end on each set, and those staked on each start, whatever the shoe."""
        doubles = self._doubles[:, columns]
        stood, doubled = endings(starts, self._returns.hits[:, columns], doubles)
        return np.stack([stood + 2 * doubled, starts * (1 + doubles)])

    def _without(self, gone: int, columns: Ints, wanted: Flags) -> tuple[Floats, Floats]:
        """What standing returns, and the chance of each set, with more pair cards gone."""
        if not gone:
            return self._returns.stand[:, columns], self._draws.chance[:, columns]
        shoe = less(self._shoe, (self._pair,) * gone)
        ups = tuple(self._ups[column] for column in columns)
        draws = Draws(self._rules, shoe, ups, (self._pair,))
        return draws.standing(wanted)[0], draws.chance


@cache
def _terms(limit: int) -> Counter[tuple[int, bool]]:
    """Resplitting as a sum of single hands, keyed by (pair cards gone, may it stay a pair).

    A card known not to pair is any card less a pair card: inclusion and exclusion.
    """
    terms: Counter[tuple[int, bool]] = Counter()

    def deal(waiting: int, resplits: int, others: int) -> None:
        full = resplits + 2 == limit
        for excluded in range(others + 1):
            ways = (-1) ** excluded * comb(others, excluded)
            terms[resplits + excluded, full] += ways * (waiting if full else 1)
        if not full:
            deal(waiting + 1, resplits + 1, others)
            if waiting > 1:
                deal(waiting - 1, resplits, others + 1)

    deal(waiting=2, resplits=0, others=0)
    return terms
