"""Judging the decks left from the discard tray, and turning a running count into a true one."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from cardtable.blackjack.rules import Rules
from cardtable.common.errors import InputError
from cardtable.common.text import quoted, tidy
from cardtable.deck import DECK_SIZE, Stream, new_deck, shuffled
from cardtable.training.countdown import hi_lo

_DECIMAL = re.compile(r"\+?(\d{1,3}[.,]?|\d{0,3}[.,]\d{1,4})")
# `tidy` turns 2½ into 21⁄2, so the numerator is a single digit.
_MIXED = re.compile(r"\+?(\d?) *([13])[/⁄]([24])")
_DULLEST_COUNT = 1
_SHOE_GAME_DECKS = 3


@dataclass(frozen=True, slots=True)
class Tray:
    decks: int
    discards: int
    running: int

    @classmethod
    def dealt(cls, rules: Rules, stream: Stream) -> Self:
        """A real shoe, stopped before the cut card at a count worth converting."""
        earliest = rules.shoe_size // 8
        latest = max(rules.cut_position, rules.shoe_size // 2)
        while True:
            shoe = shuffled(new_deck(rules.decks), str(stream.below(2**32)))
            discards = earliest + stream.below(latest - earliest + 1)
            if abs(running := hi_lo(shoe[:discards])) > _DULLEST_COUNT:
                return cls(rules.decks, discards, running)

    @property
    def decks_left(self) -> Fraction:
        return self.decks - Fraction(self.discards, DECK_SIZE)

    @property
    def leeway(self) -> Fraction:
        """How far out an estimate may be. Counters judge a small pack more finely than a shoe."""
        return Fraction(1, 2 if self.decks >= _SHOE_GAME_DECKS else 4)

    @property
    def rounded_decks(self) -> Fraction:
        """The decks left, as a good eye would call them."""
        return max(1, round(self.decks_left / self.leeway)) * self.leeway

    @property
    def widest_estimates(self) -> tuple[Fraction, Fraction]:
        """The least and most of the fair ones: those that are close, and the half decks around."""
        left, halves = self.decks_left, 2 * self.decks_left
        fair = (
            *(left - self.leeway, left + self.leeway),
            *(Fraction(math.floor(halves), 2), Fraction(math.ceil(halves), 2)),
        )
        return min(decks for decks in fair if decks > 0), max(fair)

    def is_close(self, estimate: Fraction) -> bool:
        return abs(estimate - self.decks_left) <= self.leeway

    def divisor(self, estimate: Fraction) -> Fraction:
        """The player's own estimate if it is close, so that one slip is not marked twice."""
        return estimate if self.is_close(estimate) else self.rounded_decks

    def true_count(self, decks_left: Fraction) -> int:
        """Rounded down, which is how an index is reached: -0.5 has not reached 0."""
        return math.floor(self.running / decks_left)

    def accepts(self, true_count: int, estimate: Fraction) -> bool:
        return true_count in map(self.true_count, (self.divisor(estimate), self.decks_left))

    def is_right(self, estimate: Fraction, true_count: int) -> bool:
        """A question has two steps, and is right when both are."""
        return self.is_close(estimate) and self.accepts(true_count, estimate)


def parse_decks(text: str, most: int) -> Fraction:
    """`3`, `2.5`, `2,5`, `2 1/2`, `2½`."""
    typed = tidy(text)
    if mixed := _MIXED.fullmatch(typed):
        decks = int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3]))
    elif _DECIMAL.fullmatch(typed):
        decks = Fraction(typed.replace(",", "."))
    else:
        problem = f"{quoted(typed)} is not a number of decks." if typed else "Type a number first."
        raise InputError(f"{problem} Try {most / 2:g} or {most * 3 / 4:g}.")
    if not 0 < decks <= most:
        raise InputError(f"The decks left are more than 0 and at most {most}.")
    return decks
