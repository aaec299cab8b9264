"""How commands write: plain text in a pipe; small cards, emphasis and colour on a terminal.

The terminal's background may be light or dark. So words keep its own colour, or lie on a `Fill`.
"""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.cards.notation import SUIT_SYMBOLS, code_of, codes_of, rank_label
from cardtable.cli.streams import takes_escape_codes
from cardtable.common.colour_system import colour_system
from cardtable.deck import Card, is_joker, is_red, new_deck, suit_of

if TYPE_CHECKING:
    from rich.console import Console

PROSE_WIDTH = 78

_BAR = "━"


class Fill(NamedTuple):
    """A style, and its like in sixteen colours, where the nearest ones are too faint together.

    Those are never bold, which many terminals show as a paler colour.
    """

    full: str
    sixteen: str

    def style(self, console: "Console") -> str:
        return self.full if console.color_system in ("256", "truecolor") else self.sixteen


PLAY_FILLS = {
    Play.HIT: Fill("#16161a on #f7f2e3", "black on white"),
    Play.STAND: Fill("#16161a on #e5b93c", "black on yellow"),
    Play.DOUBLE: Fill("bold #ffffff on #17752c", "black on green"),
    Play.SPLIT: Fill("bold #ffffff on #2563b0", "bright_white on blue"),
    Play.SURRENDER: Fill("bold #ffffff on #c0182b", "bright_white on red"),
}
INDEX_MARK = Fill("bold underline", "underline")
_BLACK_CARD = Fill("bold #16161a on #f7f2e3", "black on bright_white")
_RED_CARD = Fill("bold #c0182b on #f7f2e3", "red on bright_white")
_UNUSED_BLACK_CARD = Fill("#16161a on #bdb9ae", "black on white")
_UNUSED_RED_CARD = Fill("#870a18 on #bdb9ae", "red on white")
# Dark enough to show on white, and light enough on black.
_BAR_GOLD = Fill("#af8700", "none")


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
        self._console = terminal_console()
        self._symbols = self._console.encoding.startswith("utf")
        self.width = self._console.width
        deck = new_deck(jokers=True)
        self._faces = [self._face(card, _BLACK_CARD, _RED_CARD) for card in deck]
        self._shaded = [self._face(card, _UNUSED_BLACK_CARD, _UNUSED_RED_CARD) for card in deck]
        self._strong = self._styled("{}", "bold")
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
        bar = (_BAR if self._symbols else "=") * round(fraction * width)
        return self._styled(bar, _BAR_GOLD.style(self._console))

    def rows(self, cards: Sequence[Card], indent: int = 0) -> Iterator[Sequence[Card]]:
        fit = (self.width - indent + 1) // (self.card_width + 1)
        length = max(1, min(fit, self._LONGEST_ROW))
        for start in range(0, len(cards), length):
            yield cards[start : start + length]

    def _face(self, card: Card, black: Fill, red: Fill) -> str:
        drawn = self._symbols and not is_joker(card)
        label = rank_label(card) + SUIT_SYMBOLS[suit_of(card)] if drawn else code_of(card)
        style = (red if is_red(card) else black).style(self._console)
        return self._styled(label.rjust(self.card_width), style)

    def _styled(self, text: str, style: str) -> str:
        with self._console.capture() as captured:
            self._console.print(text, style=style, end="", soft_wrap=True)
        return captured.get()


def terminal_console() -> "Console":
    """Rich is loaded only now, as a pipe has no use for it."""
    from rich.console import Console

    system = colour_system(os.environ)
    return Console(color_system=system, highlight=False, markup=False, emoji=False)


def on_terminal() -> bool:
    return takes_escape_codes(sys.stdout)


def current_output() -> Output:
    return _TerminalOutput() if on_terminal() else Output()
