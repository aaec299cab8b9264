"""The banner across the middle of the felt, for a blackjack, a big win or a bust."""

from textual.geometry import Region

from cardtable.blackjack.highlights import Highlight, highlight_of
from cardtable.blackjack.view import TableView
from cardtable.common.money import signed
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.moving_cards import eased

_FILLS = {
    Highlight.BLACKJACK: Ink.HIGHLIGHT,
    Highlight.BIG_WIN: Ink.GREEN_CHIP,
    Highlight.BUST: Ink.RED_CHIP,
}
_MARGIN = 5


def paint_banner(table: Canvas, band: Region, view: TableView, progress: float = 1.0) -> None:
    """It opens from the middle, and its sum counts up as it does."""
    highlight = highlight_of(view)
    if highlight is None or view.net is None or not band.area:
        return
    stars, fill = "★ " * (highlight is Highlight.BLACKJACK), _FILLS[highlight]
    title = f"{stars}{' '.join(highlight.upper())}{stars[::-1]}"
    whole = min(band.width, len(f"{title}   {signed(view.net)}") + 2 * _MARGIN)
    so_far = view.net if progress >= 1 else int(view.net * eased(progress) / 100) * 100
    words = f"{title}   {signed(so_far)}".center(whole)[:whole]
    hidden = round(whole / 2 * (1 - eased(2 * progress)))
    words = words[hidden : whole - hidden]
    x, y = band.x + (band.width - whole) // 2 + hidden, band.y + (band.height - 1) // 2
    table.fill(band, Ink.FELT)
    table.line(x, y, [Span(words, Ink.DARK, True, fill)])
    if band.height > 2 and table.look.has_pictures:
        table.text(x, y - 1, "▄" * len(words), fill)
        table.text(x, y + 1, "▀" * len(words), fill)
