"""The shoe with its cut card, the discard tray, and under them the count."""

from textual.geometry import Offset, Region

from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.count import count_of, signed_count, true_count_words
from cardtable.common.text import plural
from cardtable.store.settings import CountMode
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.art.shoe import SHOE_WIDTH, draw_cut_card, draw_shoe, draw_tray
from cardtable.tui.art.tray_bar import tray_bars
from cardtable.tui.widgets.felt.placard import placard
from cardtable.tui.widgets.felt.scene import Scene, SceneWidget

SHOE_MOUTH = Offset(SHOE_WIDTH - 1, 2)
"""Where cards come out, within the panel."""
TRAY = Offset(19, 2)
"""Where they are swept to."""

_TALLEST_SHOE = 4
_TRAY_BAR_WIDTH = 12
_COUNT_ROWS = {CountMode.OFF: 0, CountMode.QUIZ: 1, CountMode.SHOWN: 4}


class ShoePanel(SceneWidget):
    def paint(self, canvas: Canvas) -> None:
        view, count_rows = self.scene.view, _COUNT_ROWS[self.scene.count]
        rows = max(1, min(_TALLEST_SHOE, canvas.height - 2 - count_rows - view.rules.has_limits))
        if self.scene.count is CountMode.QUIZ:
            _row(canvas, 0, "Shoe", Span(f"holds {plural(view.rules.decks, 'deck')}", Ink.SOFT))
        else:
            _row(canvas, 0, "Shoe", Span(plural(view.undealt, "card")))
        _paint_shoe_and_tray(canvas, view, rows)
        canvas.text(1, rows + 1, _shoe_words(view), Ink.GOLD if _is_news(view) else Ink.SOFT)
        top = rows + 2
        if self.scene.count is CountMode.QUIZ:
            _row(canvas, top, "Count", Span("hidden"))
        elif self.scene.count is CountMode.SHOWN:
            canvas.fill(Region(0, top, canvas.width, count_rows), Ink.PANEL)
            self._paint_count(canvas, top)
        if view.rules.has_limits:
            canvas.line(1, top + count_rows, placard(view.rules, canvas.width - 2))

    def _paint_count(self, canvas: Canvas, top: int) -> None:
        count, edge = count_of(self.scene.view), self.scene.next_edge
        _row(canvas, top, "Running count", Span(signed_count(count.running), Ink.GOLD, True))
        _row(canvas, top + 1, "True count", Span(true_count_words(count.true), bold=True))
        _row(canvas, top + 2, "Decks left", Span(f"{count.decks_left:.1f}"))
        figure = Span("…", Ink.SOFT) if edge is None else Span(f"{-edge:+.2%}", money_ink(-edge))
        betting = self.scene.view.phase is Phase.BET
        _row(canvas, top + 3, "Your edge now" if betting else "Edge at deal", figure)


def shoe_lines(scene: Scene) -> list[Line]:
    """The panel in one line, for a table too small to have it."""
    if scene.count is CountMode.QUIZ:
        return _tray_lines(scene.view)
    shoe = [Span("Shoe ", Ink.SOFT), Span(str(scene.view.undealt))]
    if _is_news(scene.view):
        shoe[0] = _news(scene.view)
    if scene.count is not CountMode.SHOWN:
        return [shoe]
    count = count_of(scene.view)
    counts = [
        Span("RC ", Ink.SOFT),
        Span(signed_count(count.running), Ink.GOLD, True),
        Span(" TC ", Ink.SOFT),
        Span(true_count_words(count.true)),
    ]
    return [[*counts, Span("  "), *shoe], counts]


def _tray_lines(view: TableView) -> list[Line]:
    """The cards left have to be judged by eye, as at a real table."""
    bars = tray_bars(1 - view.undealt / view.rules.shoe_size, view.rules.decks, _TRAY_BAR_WIDTH)
    return [[_news(view), *bars[-1]], *bars] if _is_news(view) else bars


def _row(canvas: Canvas, y: int, label: str, figure: Span) -> None:
    canvas.text(1, y, label, Ink.SOFT)
    canvas.right(canvas.width - 1, y, [figure])


def _news(view: TableView) -> Span:
    return Span("New shoe " if view.shuffled else "Cut card out ", Ink.GOLD)


def _is_news(view: TableView) -> bool:
    return view.rules.cut_position > 0 and (view.shuffled or not view.before_cut)


def _shoe_words(view: TableView) -> str:
    if view.rules.cut_position == 0:
        return "Shuffled every round"
    if view.shuffled and view.phase is Phase.BET:
        return "Just shuffled"
    return "The cut card is out" if not view.before_cut else ""


def _paint_shoe_and_tray(canvas: Canvas, view: TableView, rows: int) -> None:
    size = view.rules.shoe_size
    cut = view.before_cut / size if view.before_cut else None
    draw_shoe(canvas, 1, 1, rows, view.undealt / size, cut)
    draw_tray(canvas, TRAY.x - 2, 1, rows, view.discards / size)
    if view.rules.cut_position and cut is None:
        draw_cut_card(canvas, 1 + SHOE_WIDTH, rows)
