"""The first start: a bankroll and a table."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Region
from textual.widgets import Static

from cardtable.blackjack.actions import SetBankroll, SetTable
from cardtable.blackjack.rules import TABLES, Doubling, Rules
from cardtable.blackjack.words import limits_words, rules_words, table_name
from cardtable.common.money import DEFAULT_BANKROLL
from cardtable.common.text import plural
from cardtable.tui.art.canvas import Canvas, Span, first_that_fits, pill, wrapped
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import HELP, PALETTE, SOMETIMES, remappable
from cardtable.tui.dialogs.bankroll import read_bankroll
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.lists import beside
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.inputs import NumberInput
from cardtable.tui.widgets.tab_bar import TabBar

_NAME_WIDTH = 13


class TableList(CanvasWidget):
    """The tables to choose from, and where there is room, every rule of the chosen one."""

    SURFACE = Ink.PANEL

    def __init__(self, offered: Rules) -> None:
        super().__init__()
        self._chosen = table_name(offered)
        self._tables = TABLES | {self._chosen: offered}

    @property
    def rules(self) -> Rules:
        return self._tables[self._chosen]

    def move(self, step: int) -> None:
        self._choose(beside(self._tables, self._chosen, step))

    def paint(self, canvas: Canvas) -> None:
        for y, (name, rules) in enumerate(self._tables.items()):
            is_chosen, label = name == self._chosen, name.capitalize().ljust(_NAME_WIDTH - 2)
            canvas.line(0, y, [pill(label) if is_chosen else Span(f" {label}")])
            ink = Ink.TEXT if is_chosen else Ink.SOFT
            brief = f"{plural(rules.decks, 'deck')}, pays {rules.payout}"
            extra = limits_words(rules) or _plays(rules)
            extra += "" if rules.has_hole_card else ", no hole card"
            wordings = ([Span(words, ink)] for words in (f"{brief}, {extra}", brief))
            left = _NAME_WIDTH + 1
            canvas.line(left, y, first_that_fits(canvas.width - left, *wordings))
            canvas.clickable(Region(0, y, canvas.width, 1), partial(self._choose, name))
        top = len(self._tables) + 1
        lines = wrapped(", ".join(rules_words(self.rules)).capitalize() + ".", canvas.width - 2)
        if top + len(lines) <= canvas.height:
            for y, text in enumerate(lines, top):
                canvas.text(1, y, text, Ink.SOFT)

    def _choose(self, name: str) -> None:
        self._chosen = name


class TakeASeat(Dialog[tuple[SetTable, SetBankroll]]):
    """It cannot be cancelled. The other tabs need no seat, and it waits while they are shown."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "sit", "Sit down", priority=True),
        Binding("down,tab", "move(1)", "Table", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
        remappable("next_screen", "app.turn_tab(1)", "Look around", SOMETIMES),
        remappable("previous_screen", "app.turn_tab(-1)"),
        PALETTE,
        HELP,
    ]
    AUTO_FOCUS = "Input"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (50, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (19, "-tall")]  # noqa: RUF012

    def __init__(self, rules: Rules, profile: str | None) -> None:
        super().__init__("Take a seat")
        self._tab_bar = TabBar(Tab.BLACKJACK, profile)
        self._tab_bar.bankroll = DEFAULT_BANKROLL
        self._bankroll = NumberInput(str(DEFAULT_BANKROLL // 100))
        self._tables = TableList(rules)

    def compose(self) -> ComposeResult:
        yield self._tab_bar
        yield from super().compose()

    def compose_panel(self) -> ComposeResult:
        yield Horizontal(
            Static("Bankroll", id="label", classes="soft"),
            Horizontal(Static("$"), self._bankroll, classes="well"),
            Static("of play money", id="unit", classes="soft"),
            id="bankroll",
        )
        yield self._tables

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "cancel"

    def action_move(self, step: int) -> None:
        self._tables.move(step)

    def action_sit(self) -> None:
        cents = read_bankroll(self._bankroll.submitted())
        self.dismiss((SetTable(self._tables.rules), SetBankroll(cents)))


def _plays(rules: Rules) -> str:
    doubles = {Doubling.NONE: "", Doubling.ANY: "double"}.get(
        rules.double, f"double {rules.double}"
    )
    extras = [
        doubles,
        "split" if rules.max_hands > 1 else "",
        "surrender" if rules.surrender else "",
    ]
    return ", ".join(filter(None, extras)) or "just hit or stand"
