"""Every rule of the table, with the house edge that they add up to."""

from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.hand import MAX_OTHERS
from cardtable.blackjack.legality import why_not_others
from cardtable.blackjack.rules import RULES, TABLES, Rules
from cardtable.blackjack.words import edge_meaning, table_name
from cardtable.coach.edge import chart_edge, is_rough
from cardtable.common.errors import IllegalActionError
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.text import GOLD, GOOD, SOFT
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.form import Form, Row
from cardtable.tui.workers import WorkerProcess

OTHERS = Row(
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

    def update_scene(self) -> None:
        table = table_name(self._rules)
        tables = {name: name for name in (*TABLES, table)}
        about = "A table to start from. New rules bring a new shoe."
        self._form.rows = [Row("table", "Table", tables, about), *self._rule_rows, OTHERS]
        self._form.values = {"table": table, "others": self._others} | {
            name: getattr(self._rules, name) for name in RULES
        }
        self._form.summary = self._summary()
        super().update_scene()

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
        self._worker.ask("table edge", chart_edge, rules, then=self._keep_edge)

    def _keep_edge(self, edge: float) -> None:
        self._edge = edge

    def _summary(self) -> Content:
        label = ("House edge roughly " if is_rough(self._rules) else "House edge ", SOFT)
        if self._edge is None:
            return Content.assemble(label, ("…", SOFT))
        figure = (f"{self._edge:.2%}", GOLD if self._edge > 0 else GOOD)
        return Content.assemble(label, figure, (f"  {edge_meaning(self._edge)}", SOFT))
