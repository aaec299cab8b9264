"""The terms of a plan that most players leave alone."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Label, Static

from cardtable.coach.count import signed_count
from cardtable.common.errors import InputError
from cardtable.counting.figures import SMALL_RISK
from cardtable.counting.plan import Plan
from cardtable.counting.ramp import why_not_spots
from cardtable.counting.tactics import Tactics
from cardtable.counting.terms import (
    chosen_risk_words,
    parse_hours,
    parse_leave_at,
    parse_pace,
    parse_risk,
    parse_spots,
    spots_words,
)
from cardtable.tui.dialogs.dialog import DIALOG_STYLES, Dialog
from cardtable.tui.text import GOLD, TEXT
from cardtable.tui.widgets.inputs import TextInput

_Term = TypeVar("_Term")

_ABOUT = {
    "Spots": "How many you play, such as: 2 from +2, 3 from +4",
    "Leave at": "Find a fresh shoe at this true count or lower, such as -2",
    "Rounds an hour": "About 60 at a full table, and 200 alone",
    "Hours of a trip": "The plot gives the chance of being ruined by then",
    "Risk of ruin": "The most you will run. It sets the bankroll you need.",
}
_BACK_COUNTING = "To watch until the count is good, start the spread at 0."


class Terms(NamedTuple):
    tactics: Tactics
    pace: int
    hours: float
    risk: float | None


class MoreTerms(Dialog[Terms]):
    CSS_PATH = [DIALOG_STYLES, "more.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "OK", priority=True),
        Binding("down,tab", "move(1)", "Choose", key_display="↑↓", priority=True),
        Binding("up,shift+tab", "move(-1)", priority=True),
    ]
    AUTO_FOCUS = "Input"

    def __init__(self, plan: Plan, hours: float) -> None:
        super().__init__("More of the plan")
        self._rules, leave_at = plan.rules, plan.tactics.leave_at
        self._boxes = (
            TextInput(spots_words(plan.tactics.spots)),
            TextInput("never" if leave_at is None else signed_count(leave_at)),
            TextInput(str(plan.pace)),
            TextInput(f"{hours:,.10g}"),
            TextInput(
                chosen_risk_words(plan.risk) if plan.risk else "",
                placeholder=f"such as {chosen_risk_words(SMALL_RISK)}",
            ),
        )
        self._names = [Label(name) for name in _ABOUT]

    def compose_panel(self) -> ComposeResult:
        for name, box, about in zip(self._names, self._boxes, _ABOUT.values(), strict=True):
            yield HorizontalGroup(name, HorizontalGroup(box, classes="well"))
            yield Static(about, classes="soft")
        yield Static(_BACK_COUNTING)

    def on_descendant_focus(self) -> None:
        for label, name, box in zip(self._names, _ABOUT, self._boxes, strict=True):
            label.update(Content.styled(name, GOLD if box is self.focused else TEXT), layout=False)

    def action_move(self, step: int) -> None:
        (self.focus_next if step > 0 else self.focus_previous)(TextInput)

    def action_submit(self) -> None:
        spots, leave_at, pace, hours, risk = self._boxes
        played = self._read(spots, self._playable_spots)
        self.dismiss(
            Terms(
                self._read(leave_at, lambda text: Tactics(played, parse_leave_at(text))),
                self._read(pace, parse_pace),
                self._read(hours, parse_hours),
                self._read(risk, lambda text: parse_risk(text) if text.strip() else None),
            )
        )

    def _playable_spots(self, text: str) -> tuple[int, ...]:
        if reason := why_not_spots(max(spots := parse_spots(text)), self._rules):
            raise InputError(reason)
        return spots

    def _read(self, box: TextInput, read: Callable[[str], _Term]) -> _Term:
        """A box that is refused gets the focus."""
        try:
            return read(box.submitted())
        except InputError:
            self.set_focus(box)
            raise
