"""Two plays side by side, and the figures and words that an argument is made of."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, value_of
from cardtable.blackjack.view import TableView
from cardtable.coach.chart import hand_to_play
from cardtable.coach.verdicts import TIE, Advice, Figure
from cardtable.deck import Card


class Argument(NamedTuple):
    """Two wordings, with a numbered gap for each figure.

    If it `compares`, its last two figures must be written finely enough to differ.
    """

    words: str
    short: str
    figures: tuple[Figure, ...] = ()
    compares: bool = True


Arguments = Iterator[Argument]


class Contrast(NamedTuple):
    """How often the advised play `wins` or `loses`, then how often its rival does."""

    verb: str
    figures: tuple[Figure, Figure]


class Choice:
    """The advised `play` against its `rival`. `gain` is how much more it is worth, in bets."""

    def __init__(self, view: TableView, advice: Advice, play: Play, rival: Play) -> None:
        self.view, self.advice, self.play, self.rival = view, advice, play, rival
        self.hand = hand_to_play(view)
        self.gain = advice.values[play] - advice.values[rival]
        self.hit_busts = Figure("hit busts", advice.hit_busts)
        self.dealer_busts = Figure("dealer busts", advice.dealer_busts)
        self.dealer_natural = Figure("dealer natural", advice.dealer_natural)

    def wins(self, play: Play) -> Figure:
        return Figure(f"{play} wins", self.advice.chances[play].wins)

    def loses(self, play: Play) -> Figure:
        return Figure(f"{play} loses", self.advice.chances[play].loses)

    def worth(self, play: Play) -> Figure:
        return Figure(f"{play} worth", self.advice.values[play])

    def lead(self, play: Play) -> float:
        """How much more often it wins than loses."""
        return self.wins(play).value - self.loses(play).value

    @property
    def extra_wins(self) -> float:
        return self.wins(self.play).value - self.wins(self.rival).value

    @property
    def contrast(self) -> Contrast | None:
        """None unless the advised play does better hand for hand, whatever is bet."""
        advantage = self.lead(self.play) - self.lead(self.rival)
        if advantage <= TIE:
            return None
        # Wins are easier to picture, so they need tell only a fair part of the story.
        if self.extra_wins >= advantage / 3:
            return Contrast("wins", (self.wins(self.play), self.wins(self.rival)))
        return Contrast("loses", (self.loses(self.play), self.loses(self.rival)))


def is_money(figure: Figure) -> bool:
    return figure.name.endswith("worth")


def card_name(card: Card) -> str:
    return "ace" if value_of(card) == ACE else str(value_of(card))
