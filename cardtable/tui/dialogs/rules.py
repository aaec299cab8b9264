"""Every rule of the table, with the house edge that they add up to."""

from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.legality import why_not_others
from cardtable.blackjack.plain_words import edge_meaning
from cardtable.blackjack.rules import RULES, TABLES, Rules
from cardtable.blackjack.spot import MAX_OTHERS
from cardtable.blackjack.words import table_name
from cardtable.coach import ask
from cardtable.coach.verdicts import Odds
from cardtable.common.errors import IllegalActionError
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.form import Form, Row
from cardtable.tui.workers import WorkerProcess

_OTHERS = Row(
    "others",
    "Other players",
    {count: str(count or "none") for count in range(MAX_OTHERS + 1)},
    "They play the chart, and their cards count as seen.",
)


class TableRules(Dialog[SetTable]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "apply", "Apply")]
    AUTO_FOCUS = "Form"

    def __init__(self, rules: Rules, others: int, worker: WorkerProcess) -> None:
        super().__init__("Table rules")
        self._worker, self._form = worker, Form()
        self._others = others
        self._rule_rows = [
            Row(name, rule.label, rule.choices(getattr(rules, name)), rule.about)
            for name, rule in RULES.items()
        ]
        self._choose(rules)

    def compose_panel(self) -> ComposeResult:
        yield self._form

    def update_widgets(self) -> None:
        table = table_name(self._rules)
        tables = {name: name for name in (*TABLES, table)}
        about = "A table to start from. New rules bring a new shoe."
        self._form.rows = [Row("table", "Table", tables, about), *self._rule_rows, _OTHERS]
        self._form.values = {"table": table, "others": self._others} | {
            name: getattr(self._rules, name) for name in RULES
        }
        self._form.summary = self._summary()

    def on_form_changed(self, changed: Form.Changed) -> None:
        attempt(self, partial(self._change, changed.name, changed.value))

    def action_apply(self) -> None:
        if reason := why_not_others(self._rules, self._others):
            raise IllegalActionError(reason)
        self.dismiss(SetTable(self._rules, others=self._others))

    def _change(self, name: str, value: Any) -> None:
        if name == "others":
            self._others = value
        elif name == "table":
            self._choose(TABLES.get(value, self._rules))
        else:
            self._choose(replace(self._rules, **{name: value}))

    def _choose(self, rules: Rules) -> None:
        self._rules = rules
        self._edge: float | None = None
        self._worker.ask("table edge", ask.odds, rules, then=self._keep_edge)

    def _keep_edge(self, odds: Odds) -> None:
        self._edge = odds.edge

    def _summary(self) -> Line:
        label = Span("House edge ", Ink.SOFT)
        if self._edge is None:
            return [label, Span("…", Ink.SOFT)]
        figure = Span(f"{self._edge:.3%}", Ink.GOLD if self._edge > 0 else Ink.GOOD, True)
        if self.app.size.width < 72:
            return [label, figure]
        return [label, figure, Span(f"  {edge_meaning(self._edge)}", Ink.SOFT)]
