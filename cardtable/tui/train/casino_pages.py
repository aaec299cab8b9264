"""Before and after a casino test: its terms, its marks, and the results so far."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from cardtable.blackjack.words import table_name
from cardtable.coach.count import signed_count
from cardtable.common.money import dollars
from cardtable.counting.ramp import COUNTS, Ramp
from cardtable.training.casino import (
    LENGTHS,
    MARKS,
    PACES,
    Paper,
    Result,
    Skill,
    Terms,
    company_at,
)
from cardtable.training.drills import NAMES
from cardtable.tui.dialogs.dialog import DIALOG_STYLES, Dialog
from cardtable.tui.lists import ever_fewer
from cardtable.tui.places import HOME
from cardtable.tui.text import (
    BAD,
    GOLD,
    GOOD,
    SOFT,
    TEXT,
    Wordings,
    bar,
    dotted,
    stacked,
    styled,
    tick_or_cross,
)
from cardtable.tui.train import drill_place
from cardtable.tui.train.drill import day_words
from cardtable.tui.widgets.form import Form, Row

_SLIPS_TOLD = 3
_MOST_LISTED = 12
_COLUMN = 8
_STEPS_IN_A_ROW = 5


class CasinoTerms(Dialog[Terms]):
    CSS_PATH = [DIALOG_STYLES, "train.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "begin", "Begin")]
    AUTO_FOCUS = "Form"

    def __init__(self, terms: Terms, *, is_adopted: bool) -> None:
        super().__init__(f"Casino test at the {table_name(terms.rules)} table")
        self._terms, self._is_adopted, self._form = terms, is_adopted, Form()

    def compose_panel(self) -> ComposeResult:
        whose = "your ramp" if self._is_adopted else "this ramp"
        marks = (Content(f"{skill} {mark}%") for skill, mark in MARKS.items())
        yield Static(
            "No totals, count or coach: play by Hi-Lo, judge the tray, and give the count when "
            "asked. Out of time counts as wrong. The money is not yours, and Esc pauses."
        )
        steps = steps_of(self._terms.ramp)
        rows = range(0, len(steps), _STEPS_IN_A_ROW)
        ramp = stacked(dotted(steps[at : at + _STEPS_IN_A_ROW]) for at in rows)
        yield Static(Content.styled(f"Bet by {whose}, at each true count\n", GOLD) + ramp)
        yield Static(Content.styled("To pass  ", GOLD) + dotted(marks))
        yield self._form

    def update_scene(self) -> None:
        terms, pace = self._terms, PACES[self._terms.pace]
        clock = f"{pace.play} seconds for a play, and {pace.between} for a bet or the count."
        self._form.rows = (
            Row("pace", "Dealer's pace", {key: each.name for key, each in PACES.items()}, clock),
            Row(
                "rounds",
                "Least rounds",
                {each: str(each) for each in LENGTHS},
                "It ends with a shoe, and waits a while for a count worth a raise.",
            ),
            Row(
                "others",
                "Other players",
                {each: str(each) for each in company_at(terms.rules)},
                "Their cards count too.",
            ),
        )
        self._form.values = {row.name: getattr(terms, row.name) for row in self._form.rows}
        super().update_scene()

    def on_form_changed(self, changed: Form.Changed) -> None:
        self._terms = replace(self._terms, **{changed.name: changed.value})
        self.update_scene()

    def action_begin(self) -> None:
        self.dismiss(self._terms)


class CasinoResult(Dialog[str]):
    """Answers with the place in Train to go to: the drill for the weakest skill, or home."""

    CSS_PATH = [DIALOG_STYLES, "train.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", "Done"),
        Binding("escape", "done", "Done"),
    ]

    def __init__(self, paper: Paper) -> None:
        super().__init__("Casino test")
        self._paper = paper

    def compose_panel(self) -> ComposeResult:
        paper, result = self._paper, self._paper.result
        lead = ("★ Pass", GOOD) if result.is_pass else ("Not yet", GOLD)
        terms = f"{result.tallies[Skill.BETS].asked} rounds at a {PACES[paper.pace].name} pace"
        yield Static(Content.assemble(lead, (f"  {terms}", SOFT)))
        yield Static(stacked(map(self._skill_row, Skill)))
        if paper.slips:
            slips = [*dict.fromkeys(slip.words for slip in paper.slips)][:_SLIPS_TOLD]
            heading = Content.styled(f"Work first on: {result.weakest}", GOLD)
            yield Static(stacked([heading, *styled(TEXT, *slips)]))

    def key_labels(self) -> dict[str, str]:
        drill = self._paper.drill
        return {"go_on": f"Drill: {NAMES[drill]}"} if drill else {"done": ""}

    def action_go_on(self) -> None:
        drill = self._paper.drill
        self.dismiss(drill_place(drill) if drill else HOME)

    def action_done(self) -> None:
        self.dismiss(HOME)

    def _skill_row(self, skill: Skill) -> Content:
        result = self._paper.result
        tally, name = result.tallies[skill], f"{skill.title():7}"
        if not tally.asked and result.meets(skill):
            return Content.assemble(f"  {name}", ("The count never called for one.", SOFT))
        sign, style = tick_or_cross(result.meets(skill))
        return Content.assemble(
            (f"{sign} ", style),
            name,
            bar(tally.percent / 100, 20, style),
            (f"{tally.percent:5}%", style),
            f"{tally.right} of {tally.asked}".rjust(12),
            (f"   needs {MARKS[skill]}%", SOFT),
        )


def steps_of(ramp: Ramp) -> list[Content]:
    steps = [(stakes, list(counts)) for stakes, counts in groupby(COUNTS, ramp.stakes_at)]
    said = []
    for stakes, counts in steps:
        lead = signed_count(counts[0])
        if counts[0] == COUNTS[0]:
            lead = f"Up to {signed_count(counts[-1])}" if len(steps) > 1 else "Always"
        bet = dollars(stakes[0]) + ramp.step_at(counts[0]).times if stakes else "watch"
        said.append(Content(f"{lead}: {bet}"))
    return said


def results_words(results: Sequence[Result]) -> Wordings:
    """The latest tests, newest first, as many as there is room for."""
    if not results:
        return [Content.styled("Results appear here after a test.", SOFT)]
    names = "".join(skill.title().rjust(_COLUMN) for skill in Skill)
    heading = Content.styled(f"{'Taken':8}{'Pace':8}{names}{'':10}", SOFT)
    rows = [_result_row(result) for result in reversed(results[-_MOST_LISTED:])]
    tables = (stacked([heading, *latest]) for latest in ever_fewer(rows))
    return [*tables, rows[0], Content("Last test:") + _outcome(results[-1])]


def _result_row(result: Result) -> Content:
    pace = PACES[result.pace].name if result.pace in PACES else ""
    figures = (
        Content.styled(
            (f"{tally.percent}%" if tally.asked else "–").rjust(_COLUMN),
            TEXT if result.meets(skill) else BAD,
        )
        for skill, tally in result.tallies.items()
    )
    return Content.assemble(f"{day_words(result.time):8}{pace:8}", *figures, _outcome(result))


def _outcome(result: Result) -> Content:
    words, style = ("Pass", GOOD) if result.is_pass else ("Not yet", SOFT)
    return Content.styled(words.rjust(10), style)
