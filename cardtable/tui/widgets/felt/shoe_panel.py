"""The shoe with its cut card, and under it the count."""

from textual.geometry import Region

from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.count import count_of, signed_count
from cardtable.common.text import plural
from cardtable.store.settings import CountMode
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.widgets.felt.placard import placard
from cardtable.tui.widgets.felt.scene import Scene, SceneWidget


class ShoePanel(SceneWidget):
    def paint(self, canvas: Canvas) -> None:
        view = self.scene.view
        _row(canvas, 0, "Shoe", Span(plural(view.undealt, "card")))
        canvas.line(1, 1, _shoe_bar(view, canvas.width - 2, not canvas.look.has_pictures))
        canvas.text(1, 2, _shoe_words(view), Ink.GOLD if _is_news(view) else Ink.SOFT)
        if view.rules.has_limits:
            row = 3 if self.scene.count is CountMode.OFF else canvas.height - 1
            canvas.line(1, row, placard(view.rules, canvas.width - 2))
        if self.scene.count is CountMode.QUIZ:
            _row(canvas, 4, "Count", Span("hidden"))
        elif self.scene.count is CountMode.SHOWN:
            canvas.fill(Region(0, 3, canvas.width, 4), Ink.PANEL)
            self._paint_count(canvas)

    def _paint_count(self, canvas: Canvas) -> None:
        count, edge = count_of(self.scene.view), self.scene.next_edge
        _row(canvas, 3, "Running count", Span(signed_count(count.running), Ink.GOLD, True))
        _row(canvas, 4, "True count", Span(signed_count(count.true, 1), bold=True))
        _row(canvas, 5, "Decks left", Span(f"{count.decks_left:.1f}"))
        figure = Span("…", Ink.SOFT) if edge is None else Span(f"{-edge:+.2%}", money_ink(-edge))
        betting = self.scene.view.phase is Phase.BET
        _row(canvas, 6, "Your edge now" if betting else "Edge at deal", figure)


def shoe_lines(scene: Scene) -> list[Line]:
    """The panel in one line, for a table too small to have it."""
    shoe = [Span("Shoe ", Ink.SOFT), Span(str(scene.view.undealt))]
    if _is_news(scene.view):
        shoe[0] = Span("New shoe " if scene.view.shuffled else "Cut card out ", Ink.GOLD)
    if scene.count is not CountMode.SHOWN:
        return [shoe]
    count = count_of(scene.view)
    counts = [
        Span("RC ", Ink.SOFT),
        Span(signed_count(count.running), Ink.GOLD, True),
        Span(" TC ", Ink.SOFT),
        Span(signed_count(count.true, 1)),
    ]
    return [[*counts, Span("  "), *shoe], counts]


def _row(canvas: Canvas, y: int, label: str, figure: Span) -> None:
    canvas.text(1, y, label, Ink.SOFT)
    canvas.right(canvas.width - 1, y, [figure])


def _behind_cut(view: TableView) -> int:
    return view.rules.shoe_size - view.rules.cut_position


def _is_news(view: TableView) -> bool:
    return view.rules.cut_position > 0 and (view.shuffled or view.undealt <= _behind_cut(view))


def _shoe_words(view: TableView) -> str:
    if view.rules.cut_position == 0:
        return "Shuffled every round"
    if view.shuffled and view.phase is Phase.BET:
        return "Just shuffled"
    return "The cut card is out" if view.undealt <= _behind_cut(view) else ""


def _shoe_bar(view: TableView, width: int, plain: bool) -> Line:
    """Cards leave from the right, towards the cut card."""
    size = view.rules.shoe_size
    cut = Span("┃" if plain else "█", Ink.RED_CHIP)
    filled = -(-view.undealt * width // size)
    cards = [Span("▆" * filled, Ink.CARD)]
    if view.rules.cut_position and view.undealt > _behind_cut(view):
        behind = min(filled - 1, _behind_cut(view) * width // size)
        cards = [Span("▆" * behind, Ink.CARD), cut, Span("▆" * (filled - behind - 1), Ink.CARD)]
    return [*cards, Span("▁" * (width - filled), Ink.LINE)]
