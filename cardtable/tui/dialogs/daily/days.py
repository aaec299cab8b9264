"""The record of past days, any of which can be opened."""

from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList, Static

from cardtable.common.dates import brief_date
from cardtable.common.text import plural
from cardtable.game.side.daily import DayPlayed
from cardtable.tui.bindings import OFTEN
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.choice_list import ChoiceList

PAST_DAYS = Binding("tab", "past_days", "Past days", priority=True, group=OFTEN)

_LEAST_FOR_COSTS = 60
_ROWS_AROUND_LIST = 5


class PastDays(Dialog[date]):
    """Answers with a day. The one that is open is marked at first."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Open", priority=True),
        Binding("down", "move('cursor_down')", "Choose", key_display="↑↓"),
        Binding("up", "move('cursor_up')"),
        Binding("pagedown", "move('page_down')"),
        Binding("pageup", "move('page_up')"),
        Binding("home", "move('first')"),
        Binding("end", "move('last')"),
        Binding("escape", "cancel", "Close"),
        Binding("tab", "cancel", priority=True),
    ]

    def __init__(self, record: list[DayPlayed], current: date) -> None:
        super().__init__("Past days")
        self._record = record
        self._current = current

    def compose_panel(self) -> ComposeResult:
        has_room = self.app.size.width >= _LEAST_FOR_COSTS
        self._list = ChoiceList(*(_entry(each, has_room=has_room) for each in self._record))
        yield Static(_totals(self._record), classes="soft")
        yield self._list

    def on_mount(self) -> None:
        self._list.highlighted = [each.day for each in self._record].index(self._current)
        self.call_after_refresh(self._list.scroll_to_highlight)

    def update_widgets(self) -> None:
        self._list.styles.max_height = self.app.size.height - _ROWS_AROUND_LIST

    async def action_move(self, action: str) -> None:
        await self._list.run_action(action)

    def action_submit(self) -> None:
        self.dismiss(self._record[self._list.highlighted or 0].day)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(self._record[selected.option_index].day)


def _entry(played: DayPlayed, *, has_room: bool) -> str:
    words = played.score.right_words if played.score and not has_room else played.words
    return f"{brief_date(played.day)}  {words}"


def _totals(record: list[DayPlayed]) -> str:
    scores = [each.score for each in record if each.score]
    if not scores:
        return "No day is finished yet"
    right, decisions = sum(each.right for each in scores), sum(each.decisions for each in scores)
    return f"{plural(len(scores), 'day')} scored: {right:,} of {decisions:,} right"
