"""Every rule of the table, with the house edge that they add up to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.rules import RULES, TABLES
from cardtable.blackjack.words import table_name
from cardtable.coach import ask
from cardtable.coach.verdicts import Odds
from cardtable.money import dollars
from cardtable.tui.dialogs.form import Form, Row
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Line, Span
from cardtable.tui.paint.ink import Ink

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp


class TableRules(Form):
    title = "Table rules"

    def __init__(self, host: "CardtableApp", act: Callable[..., None]) -> None:
        super().__init__(host)
        self._act = act
        self._rules = host.game.view.rules
        self._rule_rows = [
            Row(name, rule.label, rule.choices(getattr(self._rules, name)), rule.about)
            for name, rule in RULES.items()
        ]
        self._edge: float | None = None
        self._ask_edge()

    def rows(self) -> Sequence[Row]:
        names = {name: name for name in (*TABLES, table_name(self._rules))}
        return [
            Row("table", "Table", names, "A table to start from. New rules bring a new shoe."),
            *self._rule_rows,
        ]

    def value_of(self, name: str) -> object:
        return table_name(self._rules) if name == "table" else getattr(self._rules, name)

    def change(self, name: str, value: Any) -> None:
        self._rules = TABLES[value] if name == "table" else replace(self._rules, **{name: value})
        self._ask_edge()

    def summary(self) -> Line:
        label = Span("House edge ", Ink.SOFT)
        if self._edge is None:
            return [label, Span("…", Ink.SOFT)]
        figure = Span(f"{self._edge:.3%}", Ink.GOLD if self._edge > 0 else Ink.GOOD, True)
        if self.host.size.width < 72:
            return [label, figure]
        verb = "costs" if self._edge > 0 else "wins"
        per_hundred = dollars(round(abs(self._edge) * 100_00), exact=True)
        return [
            label,
            figure,
            Span(f"  Best play {verb} {per_hundred} for each $100 bet.", Ink.SOFT),
        ]

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), self._apply, "Apply"),
            *super().commands(),
            Command(("escape",), self.close, "Cancel"),
        ]

    def _ask_edge(self) -> None:
        self._edge = None
        self.host.long_sums.ask("table edge", ask.odds, self._rules, then=self._keep_edge)

    def _keep_edge(self, odds: Odds) -> None:
        self._edge = odds.edge

    def _apply(self) -> None:
        self._act(SetTable(self._rules))
        self.close()
