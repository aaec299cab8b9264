"""The top row: the screens, and the bankroll."""

from collections.abc import Sequence
from functools import partial

from cardtable.common.money import Cents, abridged, dollars
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span, first_that_fits, pill, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import DOT
from cardtable.tui.bindings import PALETTE
from cardtable.tui.lists import beside
from cardtable.tui.messages import GoTo
from cardtable.tui.tabs import BANKROLL, HOME, PROFILES, Tab
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_LEAST_NAME = 6


class TabBar(CanvasWidget):
    """Names the screens, and whose money this is. `profile` is None in a practice game."""

    SURFACE = Ink.PANEL

    bankroll: Cents = 0
    standing: Sequence[Line] = ()

    def __init__(self, tab: Tab, profile: str | None) -> None:
        super().__init__()
        self._tab, self._profile = tab, profile

    def paint(self, canvas: Canvas) -> None:
        edit = self._going(Tab.BLACKJACK, BANKROLL)
        figure = Span(dollars(self.bankroll, exact=True), Ink.GOLD, True, on_click=edit)
        tabs = self._all_tabs()
        if width_of(tabs) + width_of([figure]) + 5 > canvas.width:
            tabs = self._one_tab()
        menu = Span(" ≡", Ink.SOFT, on_click=partial(self.app.simulate_key, PALETTE.key))
        end = canvas.line(0, 0, [menu, Span(" "), *tabs])
        label = Span("Bankroll ", Ink.SOFT, on_click=edit)
        room = canvas.width - end - 2
        whose = self._whose(room - width_of([figure]))
        money = first_that_fits(
            room,
            *(
                [*whose, *standing, DOT, *named, figure]
                for standing in self.standing
                for named in ([label], [])
            ),
            *([*standing, DOT, figure] for standing in self.standing),
            [*whose, label, figure],
            [*whose, figure],
            [label, figure],
            [figure],
            [figure._replace(text=abridged(self.bankroll))],
        )
        canvas.right(canvas.width - 1, 0, money)

    def _all_tabs(self) -> Line:
        return [
            pill(tab.title(), on_click=self._going(tab, HOME))
            if tab is self._tab
            else Span(f" {tab.title()} ", Ink.SOFT, on_click=self._going(tab))
            for tab in Tab
        ]

    def _one_tab(self) -> Line:
        return [
            Span("◂", Ink.SOFT, on_click=self._going(beside(Tab, self._tab, -1))),
            pill(self._tab.title(), on_click=self._going(self._tab, HOME)),
            Span("▸", Ink.SOFT, on_click=self._going(beside(Tab, self._tab))),
        ]

    def _whose(self, room: int) -> Line:
        if self._profile == DEFAULT_PROFILE or room < _LEAST_NAME + len(DOT.text):
            return []
        switch = self._going(Tab.BLACKJACK, PROFILES)
        name = Span(self._profile or "Practice", Ink.SOFT, on_click=switch)
        return [*first_that_fits(room - len(DOT.text), [name]), DOT]

    def _going(self, tab: Tab, place: str | None = None) -> Callback:
        return lambda: self.post_message(GoTo(tab, place))
