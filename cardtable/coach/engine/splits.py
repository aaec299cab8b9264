"""The value of splitting, by the convention called CDP1.

Each hand plays the one strategy that is best with both pair cards and its own cards gone.
"""

from collections import Counter
from dataclasses import replace
from math import comb, perm

import numpy as np

from cardtable.blackjack.hand import ACE, BLACKJACK
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Counts
from cardtable.coach.engine import sets
from cardtable.coach.engine.hands import Draws, endings, mean_square, solve
from cardtable.coach.engine.sets import Floats
from cardtable.coach.supply import less, most_hands

# Split hands face one dealer, so they tend to win and lose together. Only the variance uses this.
_CORRELATION = 0.5


class Split:
    """`shoe` lacks both pair cards. Figures are joint with the up card and no dealer's natural."""

    def __init__(self, rules: Rules, shoe: Counts, ups: tuple[int, ...], pair: int) -> None:
        self._rules, self._shoe, self._ups, self._pair = rules, shoe, ups, pair
        self._draws = Draws(rules, shoe, ups, (pair,))
        second_card = (sets.SIZES[: self._draws.size] == 1)[:, None]
        self._starts = second_card * np.ones(len(ups))
        self._returns = returns = solve(self._draws, second_card[:, 0] if pair == ACE else True)
        if pair == ACE:
            self._returns = returns = replace(returns, hits=np.zeros_like(returns.hits))
        allowed = sets.by_score(self._may_double, (pair,)).astype(bool)[:, None] & second_card
        played = np.where(returns.hits, returns.hit, returns.stand)
        self._doubles = allowed & (returns.double > played)
        nets = np.where(self._doubles, returns.double, played) - self._draws.chance
        self.never_resplit: Floats = 2 * (self._starts * nets).sum(axis=0)

    def best(self) -> Floats:
        if most_hands(self._rules, self._pair) == 2:
            return self.never_resplit
        return np.maximum(self.never_resplit, self.always_resplit())

    def always_resplit(self) -> Floats:
        paired = np.zeros_like(self._starts)
        paired[sets.set_of(self._pair)] = 1
        any_card, other_card = self._plan(self._starts), self._plan(self._starts - paired)
        terms = _terms(most_hands(self._rules, self._pair))
        pair_cards, cards = self._shoe[self._pair - 1], sum(self._shoe)
        net = np.zeros(len(self._ups))
        for gone in sorted({gone for gone, _ in terms if gone <= pair_cards}):
            ended, staked = terms[gone, True] * any_card + terms[gone, False] * other_card
            draws, stand = self._without(gone, ended)
            chance = perm(pair_cards, gone) / perm(cards, gone)
            net += chance * (ended * stand - staked * draws.chance).sum(axis=0)
        return net

    def mean_square(self) -> Floats:
        """Approximate: two hands, with a fixed correlation."""
        one_hand = mean_square(self._draws, self._returns, self._starts, self._doubles)
        return 2 * (1 + _CORRELATION) * one_hand

    def _may_double(self, total: int, soft: bool) -> bool:
        open_hand = self._pair != ACE and total < BLACKJACK
        return open_hand and self._rules.das and self._rules.double.allows(total, soft)

    def _plan(self, starts: Floats) -> Floats:
        """The bets that end on each set, and those staked on each start, whatever the shoe."""
        stood, doubled = endings(starts, self._returns.hits, self._doubles)
        return np.stack([stood + 2 * doubled, starts * (1 + self._doubles)])

    def _without(self, gone: int, ended: Floats) -> tuple[Draws, Floats]:
        if not gone:
            return self._draws, self._returns.stand
        shoe = less(self._shoe, (self._pair,) * gone)
        draws = Draws(self._rules, shoe, self._ups, (self._pair,))
        return draws, draws.standing(np.asarray(ended.any(axis=1)))[0]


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
