"""The top row: the screens, and the bankroll."""

from functools import partial

from cardtable.money import abridged, dollars
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits, pill, width_of
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.tabs import Tab
from cardtable.tui.widgets.painted import Painted


class TabBar(Painted):
    SURFACE = Ink.PANEL

    def paint(self, canvas: Canvas) -> None:
        bankroll = self.host.table.shown.bankroll
        figure = Span(dollars(bankroll, exact=True), Ink.GOLD, True, None, self._edit_bankroll)
        tabs = self._all_tabs()
        if width_of(tabs) + width_of([figure]) + 3 > canvas.width:
            tabs = self._one_tab()
        end = canvas.line(1, 0, tabs)
        label = Span("Bankroll ", Ink.SOFT, on_click=self._edit_bankroll)
        money = first_that_fits(
            canvas.width - end - 2,
            [Span(self._whose(), Ink.SOFT), label, figure],
            [label, figure],
            [figure],
            [figure._replace(text=abridged(bankroll))],
        )
        canvas.right(canvas.width - 1, 0, money)

    def _all_tabs(self) -> Line:
        return [
            pill(tab.title())
            if tab is self.host.tab
            else Span(f" {tab.title()} ", Ink.SOFT, on_click=partial(self.host.show_tab, tab))
            for tab in Tab
        ]

    def _one_tab(self) -> Line:
        return [
            Span("◂ ", Ink.SOFT, on_click=partial(self.host.turn_tab, -1)),
            pill(self.host.tab.title()),
            Span(" ▸", Ink.SOFT, on_click=partial(self.host.turn_tab, 1)),
        ]

    def _whose(self) -> str:
        profile = self.host.game.profile
        return "" if profile == "default" else f"{profile or 'Practice'} · "

    def _edit_bankroll(self) -> None:
        self.host.show_tab(Tab.BLACKJACK)
        self.host.table.edit_bankroll()
