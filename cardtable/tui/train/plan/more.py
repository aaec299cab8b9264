"""The terms of a plan that most players leave alone."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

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
from cardtable.tui.dialogs.boxes import BoxesDialog
from cardtable.tui.dialogs.dialog import DIALOG_STYLES
from cardtable.tui.text import GOLD, TEXT
from cardtable.tui.widgets.inputs import TextInput
from cardtable.tui.widgets.words import Words

_ABOUT = {
    "Spots": "How many you play, such as: 2 from +2, 3 from +4",
    "Leave at": "Find a fresh shoe at this true count or lower, such as -2",
    "Rounds an hour": "About 60 at a full table, and 200 alone",
    "Hours of a trip": "The plot gives the chance of being ruined by then",
    "Risk of ruin": "The most you will run. It sets the bankroll you need.",
}
_BACK_COUNTING = "To watch until the count is good, start the spread at 0."


class FurtherTerms(NamedTuple):
    tactics: Tactics
    pace: int
    hours: float
    risk: float | None


class MoreTerms(BoxesDialog[FurtherTerms]):
    CSS_PATH = [DIALOG_STYLES, "more.tcss"]  # noqa: RUF012

    def __init__(self, plan: Plan, hours: float) -> None:
        self._rules, leave_at = plan.rules, plan.tactics.leave_at
        boxes = (
            TextInput(spots_words(plan.tactics.spots)),
            TextInput("never" if leave_at is None else signed_count(leave_at)),
            TextInput(str(plan.pace)),
            TextInput(f"{hours:,.10g}"),
            TextInput(
                chosen_risk_words(plan.risk) if plan.risk else "",
                placeholder=f"such as {chosen_risk_words(SMALL_RISK)}",
            ),
        )
        super().__init__("More of the plan", boxes)
        self._names = [Words() for _ in _ABOUT]

    def compose_panel(self) -> ComposeResult:
        for name, box, about in zip(self._names, self.boxes, _ABOUT.values(), strict=True):
            yield HorizontalGroup(name, HorizontalGroup(box, classes="well"))
            yield Static(about, classes="soft")
        yield Static(_BACK_COUNTING)

    def update_scene(self) -> None:
        for label, name, box in zip(self._names, _ABOUT, self.boxes, strict=True):
            label.say(Content.styled(name, GOLD if box is self.focused else TEXT))
        super().update_scene()

    def action_submit(self) -> None:
        spots, leave_at, pace, hours, risk = self.boxes
        played = self.read(spots, self._playable_spots)
        self.dismiss(
            FurtherTerms(
                self.read(leave_at, lambda text: Tactics(played, parse_leave_at(text))),
                self.read(pace, parse_pace),
                self.read(hours, parse_hours),
                self.read(risk, lambda text: parse_risk(text) if text.strip() else None),
            )
        )

    def _playable_spots(self, text: str) -> tuple[int, ...]:
        if reason := why_not_spots(max(spots := parse_spots(text)), self._rules):
            raise InputError(reason)
        return spots
