"""The top row: the screens, and the bankroll."""

from functools import partial

from cardtable.money import abridged, dollars
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.tui.dialogs import openers
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits, pill, width_of
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.tabs import Tab
from cardtable.tui.widgets.painted import Painted

_LEAST_NAME = 6


class TabBar(Painted):
    SURFACE = Ink.PANEL

    def paint(self, canvas: Canvas) -> None:
        bankroll = self.host.table.shown.bankroll
        figure = Span(dollars(bankroll, exact=True), Ink.GOLD, True, None, self._edit_bankroll)
        tabs = self._all_tabs()
        if width_of(tabs) + width_of([figure]) + 5 > canvas.width:
            tabs = self._one_tab()
        menu = Span(" ≡", Ink.SOFT, on_click=partial(openers.palette, self.host))
        end = canvas.line(0, 0, [menu, Span(" "), *tabs])
        label = Span("Bankroll ", Ink.SOFT, on_click=self._edit_bankroll)
        room = canvas.width - end - 2
        whose = self._whose(room - width_of([figure]))
        money = first_that_fits(
            room,
            [*whose, label, figure],
            [*whose, figure],
            [label, figure],
            [figure],
            [figure._replace(text=abridged(bankroll))],
        )
        canvas.right(canvas.width - 1, 0, money)

    def _all_tabs(self) -> Line:
        return [
            pill(tab.title(), on_click=partial(self.host.show_first_room, tab))
            if tab is self.host.tab
            else Span(f" {tab.title()} ", Ink.SOFT, on_click=partial(self.host.show_tab, tab))
            for tab in Tab
        ]

    def _one_tab(self) -> Line:
        return [
            Span("◂", Ink.SOFT, on_click=partial(self.host.turn_tab, -1)),
            pill(self.host.tab.title(), on_click=partial(self.host.show_first_room, self.host.tab)),
            Span("▸", Ink.SOFT, on_click=partial(self.host.turn_tab, 1)),
        ]

    def _whose(self, room: int) -> Line:
        profile, gap = self.host.game.profile, Span(" · ", Ink.SOFT)
        if profile == DEFAULT_PROFILE or room < _LEAST_NAME + len(gap.text):
            return []
        return [
            *first_that_fits(room - len(gap.text), [Span(profile or "Practice", Ink.SOFT)]),
            gap,
        ]

    def _edit_bankroll(self) -> None:
        self.host.show_tab(Tab.BLACKJACK)
        self.host.table.edit_bankroll()
