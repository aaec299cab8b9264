"""The words, figures and colours that describe a Hold'em deal at one street."""

from cardtable.common.frozen import frozen
from cardtable.common.text import percent, plural
from cardtable.deck import Card, Cards
from cardtable.poker.equity import Equities
from cardtable.poker.holdem import Street
from cardtable.poker.leaders import HoldemSoFar
from cardtable.tui.art.canvas import Line, Span, pill
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import DOT, said

STREET_NAMES = {
    Street.PREFLOP: "Before the flop",
    Street.FLOP: "The flop",
    Street.TURN: "The turn",
    Street.RIVER: "The river",
}


@frozen
class Showdown(HoldemSoFar):
    """A deal as the screen shows it.

    `picked` is the seat that the player chose to look at. `equities` is None until worked out.
    """

    picked: int | None
    equities: Equities | None
    jokers: bool

    @property
    def focus(self) -> int | None:
        """Whose best five are lit: the seat picked, or else the one ahead."""
        return next(iter(self.leaders), None) if self.picked is None else self.picked

    def papers(self, seat: int | None, cards: Cards) -> list[Ink]:
        """Cards that play for the seat in focus are lit, and cards that do not play are dim."""
        return [self._paper(seat, card) for card in cards]

    def seat_name(self, seat: int, words: str) -> Span:
        if seat == self.focus:
            return Span(f"▸{words}", Ink.GOLD, True)
        return Span(words, Ink.SOFT if self.winners and seat not in self.winners else Ink.TEXT)

    def share(self, seat: int) -> float | None:
        return self.equities.chances[seat].equity if self.equities else None

    def standing(self, seat: int) -> Span:
        """The result once there is one, and until then the chance."""
        if seat in self.winners:
            return pill("SPLIT" if len(self.winners) > 1 else "WINS")
        if self.jokers:
            return Span("")
        share = self.share(seat)
        if share is None:
            return Span("…", Ink.SOFT)
        best = share == max(self.share(other) or 0 for other in self.seats)
        return Span(percent(share, 1), Ink.GOOD if best else Ink.TEXT if share else Ink.SOFT, best)

    def headlines(self) -> list[Line]:
        """From the longest wording to the shortest."""
        if not self.winners:
            return [[Span(STREET_NAMES[self.street].upper(), Ink.GOLD, True)]]
        *others, last = (str(seat + 1) for seat in self.winners)
        wordings = [f"Player {last} wins"]
        if others:
            wordings = [
                f"Players {', '.join(others)} and {last} split the pot",
                f"{len(self.winners)} players split the pot",
            ]
        return [[Span(words.upper(), Ink.GOLD, True)] for words in wordings]

    def details(self) -> list[Line]:
        """About the seat in focus, from the longest wording to the shortest."""
        seat = self.focus
        if seat is None:
            return said(*self._about_chances())
        who = Span(f"Player {seat + 1}: ", Ink.SOFT)
        hand, chances = self.hands.get(seat), self._chances(seat)
        if hand is None:
            return [*([who, words] for words in chances), *([words] for words in chances), []]
        name = Span(hand.name, bold=True)
        return [
            *([who, name, DOT, words] for words in chances),
            [who, name],
            [name],
            [Span(hand.short_name, bold=True)],
        ]

    def _paper(self, seat: int | None, card: Card) -> Ink:
        if seat is None or seat not in self.hands:
            return Ink.CARD
        if card not in self.hands[seat].best:
            return Ink.SPENT_CARD
        return Ink.MARKED_CARD if seat == self.focus or seat in self.winners else Ink.CARD

    def _about_chances(self) -> tuple[str, ...]:
        if self.jokers:
            return "Jokers are wild, so no chances are shown", "Jokers are wild"
        if self.equities is None:
            return ("Working out the chances…",)
        boards = plural(self.equities.boards, "board")
        return f"Each share of the pot is exact, over all {boards}", f"Exact over {boards}"

    def _chances(self, seat: int) -> list[Span]:
        if self.equities is None or self.winners:
            return []
        chance, boards = self.equities.chances[seat], self.equities.boards
        ties = f", ties {chance.ties:,}" if chance.ties else ""
        wordings = (
            f"wins {chance.wins:,}{ties} of {plural(boards, 'board')}",
            f"wins {percent(chance.wins / boards, 1)}, ties {percent(chance.ties / boards, 1)}",
        )
        return [Span(words, Ink.SOFT) for words in wordings]
