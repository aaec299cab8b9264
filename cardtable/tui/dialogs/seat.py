"""The first start: a bankroll and a table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from cardtable.blackjack.actions import SetBankroll, SetTable
from cardtable.blackjack.rules import TABLES, Doubling, Rules
from cardtable.blackjack.words import rules_words, table_name
from cardtable.money import DEFAULT_BANKROLL, parse_amount
from cardtable.text import plural
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Canvas, Span, first_that_fits, pill, wrapped
from cardtable.tui.paint.ink import Ink
from cardtable.tui.widgets.field import Field

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_NAME_WIDTH = 13
_FULL_HEIGHT = 15


class TakeASeat(Dialog):
    title = "Take a seat"
    leaves_tabs_open = True

    def __init__(self, host: "CardtableApp", act: Callable[..., None]) -> None:
        super().__init__(host)
        self._act = act
        self._bankroll = Field(str(DEFAULT_BANKROLL // 100))
        offered = host.game.view.rules
        self._tables = TABLES | {table_name(offered): offered}
        self._chosen = list(self._tables).index(table_name(offered))

    def size_within(self, room: Size) -> Size:
        return Size(72, _FULL_HEIGHT + len(self._tables) - len(TABLES))

    def commands(self) -> list[Command]:
        keymap = self.host.keymap
        return [
            Command(("enter",), self._sit, "Sit down"),
            Command(("down", "tab"), partial(self._move, 1), "Table", caption="↑↓"),
            Command(("up", "shift+tab"), partial(self._move, -1)),
            Command(keymap["next_screen"], partial(self.host.turn_tab, 1), "Look around", spare=2),
            Command(keymap["previous_screen"], partial(self.host.turn_tab, -1)),
            *self.host.finding_commands(),
        ]

    def take_key(self, key: Key) -> None:
        self._bankroll.press(key)

    def take_paste(self, text: str) -> None:
        self._bankroll.paste(text)

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        roomy = canvas.height >= _FULL_HEIGHT
        y = area.y + roomy
        canvas.text(area.x + 1, y, "Bankroll", Ink.SOFT)
        end = canvas.line(area.x + _NAME_WIDTH + 1, y, self._bankroll.line(18, prefix="$"))
        if area.right - end > len(" of play money"):
            canvas.text(end, y, " of play money", Ink.SOFT)
        for index, (name, rules) in enumerate(self._tables.items()):
            self._paint_table(
                canvas, Region(area.x, y + 2 + index, area.width, 1), index, name, rules
            )
        y += 3 + len(self._tables)
        lines = wrapped(", ".join(rules_words(self._rules)).capitalize() + ".", area.width - 2)
        if y + len(lines) <= area.bottom:
            for row, text in enumerate(lines, y):
                canvas.text(area.x + 1, row, text, Ink.SOFT)

    def _paint_table(
        self, canvas: Canvas, row: Region, index: int, name: str, rules: Rules
    ) -> None:
        chosen = index == self._chosen
        label = name.capitalize().ljust(_NAME_WIDTH - 2)
        canvas.line(row.x, row.y, [pill(label) if chosen else Span(f" {label}")])
        ink = Ink.TEXT if chosen else Ink.SOFT
        brief = f"{plural(rules.decks, 'deck')}, pays {rules.payout}"
        wordings = ([Span(words, ink)] for words in (f"{brief}, {_plays(rules)}", brief))
        left = row.x + _NAME_WIDTH + 1
        canvas.line(left, row.y, first_that_fits(row.right - left, *wordings))
        canvas.clickable(row, partial(self._move, index - self._chosen))

    @property
    def _rules(self) -> Rules:
        return list(self._tables.values())[self._chosen]

    def _move(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(self._tables)

    def _sit(self) -> None:
        self._bankroll.offered = True
        self._act(SetTable(self._rules), SetBankroll(parse_amount(self._bankroll.text)))
        self.close()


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
