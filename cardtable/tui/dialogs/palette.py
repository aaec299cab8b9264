"""The command palette: every screen, command and option, found by typing."""

from functools import partial
from typing import TYPE_CHECKING

from textual.fuzzy import Matcher
from textual.geometry import Region, Size

from cardtable.manual import PAGES
from cardtable.tui.dialogs import openers
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.dialogs.options import OPTION_ROWS
from cardtable.tui.keys import Command, Key
from cardtable.tui.lists import first_in_sight
from cardtable.tui.paint.canvas import Callback, Canvas, Span, first_that_fits, pill
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.tabs import Tab
from cardtable.tui.widgets.field import Field

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_LONGEST_QUERY = 40


class Palette(Dialog):
    title = "Commands"
    takes_letters = True

    def __init__(self, host: "CardtableApp") -> None:
        super().__init__(host)
        self._entries = _entries(host)
        self._query = Field(placeholder="Type to search")
        self._search()

    def size_within(self, room: Size) -> Size:
        return Size(56, 16)

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), self._run_chosen, "Run"),
            Command(("down", "tab"), partial(self._move, 1), "Choose", caption="↑↓"),
            Command(("up", "shift+tab"), partial(self._move, -1)),
            Command(("escape", "ctrl+p"), self.close, "Close"),
        ]

    def take_key(self, key: Key) -> None:
        if self._query.press(key):
            self._search()

    def take_paste(self, text: str) -> None:
        self._query.paste(text)
        self._search()

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        canvas.line(area.x, area.y, self._query.line(area.width))
        visible = area.height - 2
        first = first_in_sight(self._chosen, len(self._found), visible)
        for index, name in list(enumerate(self._found))[first : first + visible]:
            run, words = partial(self._run, name), name.ljust(area.width - 2)
            entry = (
                pill(words, on_click=run)
                if index == self._chosen
                else Span(f" {words}", on_click=run)
            )
            canvas.line(area.x, area.y + 2 + index - first, first_that_fits(area.width, [entry]))
        if not self._found:
            canvas.text(area.x + 1, area.y + 2, "Nothing matches.", Ink.SOFT)

    def _search(self) -> None:
        """Entries holding every word typed; failing that, the nearest by their letters."""
        query = self._query.text[:_LONGEST_QUERY].lower()
        self._chosen = 0
        self._found = [
            name for name in self._entries if all(word in name.lower() for word in query.split())
        ]
        self._found.sort(key=lambda name: (query not in name.lower(), name.lower().find(query)))
        if not self._found:
            match = Matcher(query).match
            self._found = sorted(filter(match, self._entries), key=match, reverse=True)

    def _move(self, step: int) -> None:
        self._chosen = (self._chosen + step) % max(1, len(self._found))

    def _run_chosen(self) -> None:
        if self._found:
            self._run(self._found[self._chosen])

    def _run(self, name: str) -> None:
        self.close()
        self._entries[name]()


def _entries(host: "CardtableApp") -> dict[str, Callback]:
    def within(tab: Tab, action: Callback) -> None:
        host.show_first_room(tab)
        action()

    at_table = partial(within, Tab.BLACKJACK)
    entries: dict[str, Callback] = {
        f"Go to {tab.title()}": partial(host.show_tab, tab) for tab in Tab
    }
    entries |= host.room.shortcuts()
    entries |= {
        "Set the bankroll": partial(at_table, host.table.edit_bankroll),
        "Table rules": partial(at_table, host.table.edit_rules),
        "Strategy chart": partial(openers.chart, host, host.table.shown),
        "Options": partial(openers.options, host),
    }
    for tab in Tab:
        for name, go in host.first_room(tab).destinations().items():
            entries[f"{tab.title()}: {name}"] = partial(within, tab, go)
    for row in OPTION_ROWS:
        for value, words in row.choices.items():
            entries[f"{row.label}: {words}"] = partial(host.change_settings, **{row.name: value})
    entries |= {
        f"Help: {name}": partial(openers.manual, host, page) for page, name in PAGES.items()
    }
    return entries | {"Quit": host.leave}
