"""Every rule of the table, with the house edge that they add up to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.rules import (
    MAX_HANDS,
    MAX_PENETRATION,
    TABLES,
    Doubling,
    Naturals,
    Payout,
)
from cardtable.blackjack.words import table_name
from cardtable.coach import ask
from cardtable.coach.verdicts import Odds
from cardtable.deck import MAX_DECKS
from cardtable.money import dollars
from cardtable.tui.dialogs.form import YES_OR_NO, Form, Row
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Line, Span
from cardtable.tui.paint.ink import Ink

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_PENETRATIONS = [percent / 100 for percent in range(0, round(MAX_PENETRATION * 100) + 1, 5)]
_ROWS = (
    Row("decks", "Decks", {n: str(n) for n in range(1, MAX_DECKS + 1)}, "Fewer decks favour you."),
    Row("h17", "Dealer's soft 17", {False: "stands", True: "hits"}, "Hitting favours the house."),
    Row("payout", "Blackjack pays", {p: str(p) for p in Payout}, "What 21 on two cards wins."),
    Row("double", "Double on", {d: str(d) for d in Doubling}, "9-11 and 10-11 mean hard totals."),
    Row("das", "Double a split", YES_OR_NO, "Whether a hand made by splitting may double."),
    Row(
        "max_hands",
        "Split up to",
        {n: f"{n} hands" if n > 1 else "never" for n in range(1, MAX_HANDS + 1)},
        "The most hands that one bet can become.",
    ),
    Row(
        "resplit_aces",
        "Resplit aces",
        YES_OR_NO,
        "Split aces get one card; may an ace split again?",
    ),
    Row(
        "surrender", "Late surrender", YES_OR_NO, "Give up a first decision for half the bet back."
    ),
    Row(
        "naturals",
        "Naturals",
        {n: str(n) for n in Naturals},
        "Peek: the dealer checks first. Instant: yours wins at once.",
    ),
)


class TableRules(Form):
    title = "Table rules"

    def __init__(self, host: "CardtableApp", act: Callable[..., None]) -> None:
        super().__init__(host)
        self._act = act
        self._rules = host.game.view.rules
        self._penetrations = sorted({*_PENETRATIONS, self._rules.penetration})
        self._edge: float | None = None
        self._ask_edge()

    def rows(self) -> Sequence[Row]:
        names = {name: name for name in (*TABLES, table_name(self._rules))}
        dealt = {p: f"{p * 100:g}%" if p else "1 round" for p in self._penetrations}
        return [
            Row("table", "Table", names, "A table to start from. New rules bring a new shoe."),
            *_ROWS,
            Row("penetration", "Shuffle after", dealt, "How much is dealt before the cut card."),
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
