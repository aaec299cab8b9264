"""The discard tray on its side, for where there is only a line for it."""

from cardtable.common.text import plural
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink


def tray_bars(full: float, decks: int, *widths: int) -> list[Line]:
    """Wordings, longest first. `full` is the share of the shoe that lies in the tray."""
    label, whole = Span("Tray", Ink.SOFT), Span(f"of {plural(decks, 'deck')}", Ink.SOFT)
    bars = [_bar(full, width) for width in widths]
    return [*([label, *bar, whole] for bar in bars), [label, *bars[-1]], bars[-1]]


def _bar(full: float, width: int) -> Line:
    whole, half = divmod(round(2 * full * width), 2)
    cards = "█" * whole + "▌" * half
    return [Span("▕", Ink.SOFT), Span(cards), Span("·" * (width - len(cards)) + "▏", Ink.SOFT)]
