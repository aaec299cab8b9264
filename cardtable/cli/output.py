"""How the deck and poker commands write: plain text in a pipe, small cards on a terminal."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from cardtable.cards.notation import SUIT_SYMBOLS, code_of, codes_of, rank_label
from cardtable.cli.streams import takes_escape_codes
from cardtable.deck import Card, is_joker, is_red, new_deck, suit_of

PROSE_WIDTH = 78

_IVORY = "#f7f2e3"
_SHADE = "#a9a598"
_RED = "#c0182b"
_BLACK = "#16161a"
_GOLD = "#d9a520"
_BAR = "━"


class Output:
    """Plain text, with no limit to a line's length."""

    card_width = 2
    width = sys.maxsize

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(codes_of(cards))

    def unused(self, cards: Iterable[Card]) -> str:
        """Cards that are held but do not play."""
        return f"({self.cards(cards)})"

    def strong(self, text: str) -> str:
        return text

    def faint(self, text: str) -> str:
        return text

    def bar(self, fraction: float, width: int) -> str:
        return ""

    def span(self, count: int) -> int:
        """The columns that this many cards take."""
        return count * (self.card_width + 1) - 1

    def rows(self, cards: Sequence[Card], indent: int = 0) -> Iterator[Sequence[Card]]:
        """The cards in rows that fit a line, and on a terminal of at most a suit's length."""
        yield cards


class _TerminalOutput(Output):
    """Each card is styled once, so that drawing a long file costs no more than printing it."""

    card_width = 3
    _LONGEST_ROW = 13

    def __init__(self) -> None:
        from rich.console import Console

        self._console = Console(highlight=False, markup=False, emoji=False)
        self._symbols = self._console.encoding.startswith("utf")
        self.width = self._console.width
        deck = new_deck(jokers=True)
        self._faces = [self._face(card, _IVORY) for card in deck]
        self._shaded = [self._face(card, _SHADE) for card in deck]
        self._strong = self._styled("{}", f"bold {_GOLD}")
        self._faint = self._styled("{}", "dim")

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(self._faces[card] for card in cards)

    def unused(self, cards: Iterable[Card]) -> str:
        return f"({' '.join(self._shaded[card] for card in cards)})"

    def strong(self, text: str) -> str:
        return self._strong.format(text)

    def faint(self, text: str) -> str:
        return self._faint.format(text)

    def bar(self, fraction: float, width: int) -> str:
        return self.strong((_BAR if self._symbols else "=") * round(fraction * width))

    def rows(self, cards: Sequence[Card], indent: int = 0) -> Iterator[Sequence[Card]]:
        fit = (self.width - indent + 1) // (self.card_width + 1)
        length = max(1, min(fit, self._LONGEST_ROW))
        for start in range(0, len(cards), length):
            yield cards[start : start + length]

    def _face(self, card: Card, paper: str) -> str:
        drawn = self._symbols and not is_joker(card)
        label = rank_label(card) + SUIT_SYMBOLS[suit_of(card)] if drawn else code_of(card)
        style = f"bold {_RED if is_red(card) else _BLACK} on {paper}"
        return self._styled(label.rjust(self.card_width), style)

    def _styled(self, text: str, style: str) -> str:
        with self._console.capture() as captured:
            self._console.print(text, style=style, end="", soft_wrap=True)
        return captured.get()


def on_terminal() -> bool:
    return takes_escape_codes(sys.stdout)


def current_output() -> Output:
    return _TerminalOutput() if on_terminal() else Output()
