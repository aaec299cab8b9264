"""Luck against skill: where the result came from, and the habits that cost most."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message

from cardtable.game.history import History
from cardtable.store.grades import Habit
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.messages import GoTo
from cardtable.tui.screens.history import LUCK
from cardtable.tui.screens.history.luck_lines import account_lines, habit_lines, skill_lines
from cardtable.tui.screens.history.view import HistoryView, within_margins
from cardtable.tui.screens.train import cell_place
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.scrolling_canvas import ScrollingCanvas

_INDENT = 2
_WIDEST = 92
_MOST_HABITS = 12


class LuckView(HistoryView, ScrollingCanvas):
    """One habit is chosen. The arrows scroll as far as the habits, and then move among them."""

    TITLE = LUCK
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Replays"),
        Binding("d", "drill", "Drill it"),
    ]

    @dataclass
    class Opened(Message):
        habit: Habit

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._page_lines: list[Line] = []
        self._habits: list[tuple[Habit, range]] = []
        self._chosen = 0

    def update_widgets(self) -> None:
        review, area = self.history.review, within_margins(self.area)
        width = min(area.width, _WIDEST)
        lines: list[Line] = []
        self._habits = []
        if review and review.rounds:
            lines = [*account_lines(review, width), [], *skill_lines(review, width)]
            for habit in review.habits[:_MOST_HABITS]:
                start = len(lines)
                lines += habit_lines(habit, width - _INDENT)
                self._habits.append((habit, range(start, len(lines))))
        self._page_lines = lines
        self._choose(self._chosen)
        self.virtual_size = Size(0, len(lines) + self.area.height - area.height)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._habits) or action not in ("open", "drill")

    def key_labels(self) -> dict[str, str]:
        if self._is_choosing:
            return {"scroll_rows(1)": "Habit" if len(self._habits) > 1 else ""}
        scrolls = self.virtual_size.height > self.area.height
        return {"open": "", "drill": ""} | ({} if scrolls else {"scroll_rows(1)": ""})

    def action_scroll_rows(self, rows: int) -> None:
        if not (self._is_choosing and 0 <= self._chosen + rows < len(self._habits)):
            self._scroll(rows)
            return
        self._chosen += rows
        _, lines = self._habits[self._chosen]
        sight = self._lines_in_sight
        self._scroll(min(0, lines.start - sight.start) + max(0, lines.stop - sight.stop))

    def action_scroll_pages(self, pages: int) -> None:
        self._scroll(pages * (self.area.height - 1))

    def action_scroll_to_end(self, direction: int) -> None:
        self._choose(direction * len(self._habits))
        self._scroll(direction * self.virtual_size.height)

    def action_open(self) -> None:
        habit, _ = self._habits[self._chosen]
        self.post_message(self.Opened(habit))

    def action_drill(self) -> None:
        habit, _ = self._habits[self._chosen]
        self.post_message(GoTo(Tab.TRAIN, cell_place(habit.situation)))

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        if self.history.review is None:
            self._paint_progress(canvas, area)
            return
        left = area.x + max(0, area.width - _WIDEST) // 2
        top = area.y + max(0, area.height - len(self._page_lines)) // 3 - self.scroll_offset.y
        for index, (_, lines) in enumerate(self._habits):
            rows = Region(left, top + lines.start, min(area.width, _WIDEST), len(lines))
            is_chosen = index == self._chosen
            if is_chosen:
                canvas.fill(rows, Ink.PANEL)
                canvas.text(left, rows.y, "▸", Ink.GOLD, True)
            canvas.clickable(rows, self.action_open if is_chosen else partial(self._choose, index))
        for y, line in enumerate(self._page_lines, top):
            is_habit = bool(self._habits) and y - top >= self._habits[0][1].start
            canvas.line(left + _INDENT * is_habit, y, line)

    @property
    def _lines_in_sight(self) -> range:
        top = self.scroll_offset.y - within_margins(self.area).y
        return range(top, top + self.area.height)

    @property
    def _is_choosing(self) -> bool:
        """All of the chosen habit is in sight."""
        return bool(self._habits) and self._is_in_sight(self._chosen)

    def _is_in_sight(self, index: int) -> bool:
        _, lines = self._habits[index]
        return all(line in self._lines_in_sight for line in lines)

    def _choose(self, index: int) -> None:
        self._chosen = max(0, min(index, len(self._habits) - 1))

    def _scroll(self, rows: int) -> None:
        self.scroll_to_row(self.scroll_offset.y + rows)
        in_sight = filter(self._is_in_sight, range(len(self._habits)))
        self._chosen = min(in_sight, key=lambda at: abs(at - self._chosen), default=self._chosen)

    def _paint_progress(self, canvas: Canvas, area: Region) -> None:
        rounds, width = self.history.totals.rounds, min(40, area.width)
        done = rounds - self.history.ungraded
        filled, y = width * done // rounds, area.y + area.height // 2 - 1
        canvas.centred(y, [Span(f"Grading your plays: {done:,} of {rounds:,}")])
        canvas.centred(
            y + 1, [Span("▆" * filled, Ink.GOLD), Span("▁" * (width - filled), Ink.LINE)]
        )
