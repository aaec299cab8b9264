"""How a finished day came out."""

from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size

from cardtable.common.dates import brief_date, date_words
from cardtable.game.side.daily import DailyShoe
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.theme import look_of
from cardtable.tui.dialogs.daily.days import PAST_DAYS, PastDays
from cardtable.tui.dialogs.daily.report import report_lines
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.scrolling_canvas import ScrollingCanvas

_WIDEST = 84
# The left margin and the scroll bar. At 80 columns, that leaves a reason its one row.
_MARGINS = 2
_LEAST_FOR_FULL_DATE = 50
_COPIED = "Copied, if your terminal allows it. Quitting prints the lines too."


class Report(ScrollingCanvas):
    SURFACE = Ink.PANEL

    _rows: tuple[Line, ...] = ()

    def show(self, rows: list[Line], room: Size) -> None:
        self._rows = tuple(rows)
        self.virtual_size = Size(0, len(rows))
        self.styles.width, self.styles.height = room.width, min(room.height, len(rows))

    def paint(self, canvas: Canvas) -> None:
        for y, line in enumerate(self._rows[self.scroll_offset.y :][: canvas.height]):
            canvas.line(1, y, line)


class DailyResult(Dialog[date]):
    """Answers with another day to open. It may be open before the score is in."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c,C", "copy", "Copy"),
        PAST_DAYS,
        Binding("escape", "cancel", "Close"),
    ]
    AUTO_FOCUS = "Report"

    def __init__(self, shoe: DailyShoe) -> None:
        super().__init__("")
        self._shoe = shoe
        self._report = Report()

    def compose_panel(self) -> ComposeResult:
        yield self._report

    def update_widgets(self) -> None:
        day, score, room = self._shoe.day, self._shoe.kept_score, self._room
        written = date_words if room.width >= _LEAST_FOR_FULL_DATE else brief_date
        self.title = f"Daily shoe: {written(day)}"
        rows: list[Line] = [[Span("Scoring…", Ink.SOFT)]]
        if score:
            rows = report_lines(score, self._share_lines(), room.width - _MARGINS)
        self._report.show([(), *rows, ()] if len(rows) + 2 <= room.height else rows, room)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or self._shoe.kept_score is not None

    def key_labels(self) -> dict[str, str]:
        scrolls = self._report.virtual_size.height > self._room.height
        return {} if scrolls else {"scroll_rows(1)": ""}

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self._share_lines()))
        self.notice = _COPIED

    def action_past_days(self) -> None:
        self.ask(PastDays(self._shoe.record(), self._shoe.day), self.dismiss)

    @property
    def _room(self) -> Size:
        width, height = self.largest_inside
        return Size(min(width, _WIDEST), height)

    def _share_lines(self) -> list[str]:
        ascii_only = look_of(self.app.current_theme).ascii
        return self._shoe.score().share_lines(self._shoe.name, ascii_only=ascii_only)
