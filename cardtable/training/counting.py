"""The counting drills: counting down a deck, judging the tray, and the quiz at the table."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from cardtable.blackjack.events import Event, RoundSettled, RoundWatched, Shuffled
from cardtable.blackjack.rules import Rules
from cardtable.coach.count import Count, CountSystem
from cardtable.common.errors import InputError
from cardtable.common.text import quoted, tidy
from cardtable.deck import DECK_SIZE, Cards, Stream, new_deck, shuffled
from cardtable.training.scores import Answers

HELD_BACK = 4
PACES = (1, 2, 3)
"""How many cards may be turned at a time."""
SPEEDS = (None, 60, 45, 30, 25, 20, 15)
"""The seconds that a deck takes when the cards turn by themselves. None is by hand."""
ROUNDS_BETWEEN_QUESTIONS = range(2, 7)

_QUESTIONS_PER_TRUE_COUNT = 3
_DECIMAL = re.compile(r"\+?(\d{1,3}[.,]?|\d{0,3}[.,]\d{1,4})")
# `tidy` turns 2½ into 21⁄2, so the numerator is a single digit.
_MIXED = re.compile(r"\+?(\d?) *([13])[/⁄]([24])")
_DULLEST_COUNT = 1
_SHOWN_OF_A_DECK = DECK_SIZE - HELD_BACK


@dataclass(frozen=True, slots=True)
class Countdown:
    """A deck or a shoe to count down. A few cards are held back, or the answer would be zero."""

    shown: Cards
    held: Cards
    system: CountSystem

    @classmethod
    def dealt(cls, system: CountSystem, seed: str, decks: int = 1) -> Self:
        deck = shuffled(new_deck(decks), seed)
        return cls(deck[HELD_BACK:], deck[:HELD_BACK], system)

    @property
    def count(self) -> int:
        return self.system.count_cards(self.shown)

    def is_right(self, count: int) -> bool:
        return count == self.count

    def seconds_at(self, speed: int) -> float:
        """How long all the cards take to turn by themselves."""
        return speed * len(self.shown) / _SHOWN_OF_A_DECK

    def per_deck(self, seconds: float) -> float:
        """So that a shoe's time compares with a deck's."""
        return round(seconds * _SHOWN_OF_A_DECK / len(self.shown), 6)


def latest_pace(answers: Answers) -> int:
    """The pace to offer first: that of the last deck counted."""
    return min(max(answers[-1].pace, PACES[0]), PACES[-1]) if answers else PACES[0]


@dataclass(frozen=True, slots=True)
class Tray:
    """A discard tray to judge, and the running count to divide by the decks left."""

    decks: int
    discards: int
    running: int

    @classmethod
    def dealt(cls, rules: Rules, system: CountSystem, stream: Stream) -> Self:
        """A real shoe, stopped before the cut card at a count worth converting."""
        earliest = rules.shoe_size // 8
        latest = max(rules.cut_position, rules.shoe_size // 2)
        while True:
            shoe = shuffled(new_deck(rules.decks), str(stream.below(2**32)))
            discards = earliest + stream.below(latest - earliest + 1)
            if abs(running := system.count_cards(shoe[:discards])) > _DULLEST_COUNT:
                return cls(rules.decks, discards, running)

    @property
    def decks_left(self) -> Fraction:
        return self.decks - Fraction(self.discards, DECK_SIZE)

    @property
    def count(self) -> Count:
        return Count(self.running, self.decks * DECK_SIZE - self.discards, self.decks)

    def is_close(self, estimate: Fraction) -> bool:
        least, most = self.count.fair_decks
        return least <= estimate <= most

    def divisor(self, estimate: Fraction) -> Fraction:
        """The player's own estimate if it is close, so that one mistake does not count twice."""
        return estimate if self.is_close(estimate) else self.count.rounded_decks

    def accepts(self, true_count: int, estimate: Fraction) -> bool:
        return true_count in map(self.count.divided_by, (self.divisor(estimate), self.decks_left))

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


@dataclass(frozen=True)
class QuizAnswer:
    """An answer to the quiz, and the count that it was graded against."""

    given: int
    count: Count
    is_true_count: bool

    @property
    def expected(self) -> int:
        count = self.count
        return count.divided_by(count.rounded_decks) if self.is_true_count else count.running

    @property
    def is_right(self) -> bool:
        if self.is_true_count:
            return self.given in self.count.fair_counts
        return self.given == self.expected


class CountQuiz:
    """Says when to ask and what, and grades the answer, which stands until the game moves on."""

    def __init__(self, stream: Stream) -> None:
        self.answer: QuizAnswer | None = None
        self._stream = stream
        self._is_shoe_new = False
        self.skip()

    @property
    def is_asking(self) -> bool:
        """A question that falls on a shuffle waits a round, since the answer would be zero."""
        return self._rounds_to_go <= 0 and not self._is_shoe_new

    def follow(self, events: Iterable[Event]) -> None:
        self.answer = None
        for event in events:
            if isinstance(event, RoundSettled | RoundWatched):
                self._rounds_to_go -= 1
                self._is_shoe_new = False
            elif isinstance(event, Shuffled):
                self._is_shoe_new = True

    def grade(self, given: int, count: Count) -> QuizAnswer:
        self.answer = QuizAnswer(given, count, self.wants_true_count)
        self.skip()
        return self.answer

    def skip(self) -> None:
        """Draw the next question, and how long it waits."""
        waits = ROUNDS_BETWEEN_QUESTIONS
        self._rounds_to_go = waits[self._stream.below(len(waits))]
        self.wants_true_count = self._stream.below(_QUESTIONS_PER_TRUE_COUNT) == 0
