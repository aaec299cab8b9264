"""The base of every screen that lies between the tab bar and the key bar."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region, Size

from cardtable.common.money import Cents
from cardtable.tui.art.canvas import Callback, Line
from cardtable.tui.base_screen import BaseScreen
from cardtable.tui.bindings import HELP, PALETTE, RARELY, remappable
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.notice import Notice
from cardtable.tui.widgets.tab_bar import TabBar

_BARS = 2


class TabScreen(BaseScreen[None]):
    """A tab's first screen, or one pushed over it such as a replay or a drill."""

    TAB: ClassVar[Tab]
    MANUAL_PAGE: ClassVar[str] = "playing"
    OWN_PLACES: ClassVar[tuple[str, ...]] = ()
    """Those of its tab's places that a pushed screen shows without being left."""
    BINDINGS: ClassVar[list[BindingType]] = [
        remappable("options", "app.options", "Options", RARELY),
        remappable("next_screen", "app.turn_tab(1)", "Screens", RARELY),
        remappable("previous_screen", "app.turn_tab(-1)"),
        PALETTE,
        HELP,
    ]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self._tab_bar = TabBar(self.TAB, services.game.profile)
        self._notice = Notice()
        self._is_in_sight = False

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def arrive(self) -> None:
        """The screen has come into sight. Unlike `ScreenResume`, a dialog closing is no arrival."""

    def depart(self) -> None:
        """Another screen is taking its place. Stop timers, so that an idle app stays idle."""

    def settings_changed(self) -> None:
        """The options were changed while the screen was in sight."""

    def go_to(self, place: str) -> None:
        """Show one of the `PLACES` that this tab's package lists."""

    def shortcuts(self) -> dict[str, Callback]:
        """What the command palette offers on this screen alone."""
        return {}

    def standing(self) -> list[Line]:
        """How the game stands, for the tab bar: wordings, longest first."""
        return []

    @property
    def body_size(self) -> Size:
        """Known before the first layout, so that the first frame is right."""
        return self.app.size - (0, _BARS)

    @property
    def bankroll_shown(self) -> Cents:
        return self.services.game.view.bankroll

    @property
    def notice_area(self) -> Region:
        return self.body_size.region

    def compose(self) -> ComposeResult:
        yield self._tab_bar
        yield from self.compose_body()
        yield self._notice
        yield self.key_bar

    def redraw(self) -> None:
        self._tab_bar.bankroll, self._tab_bar.standing = self.bankroll_shown, self.standing()
        self._notice.show(self.notice, self.notice_area.translate((0, 1)))
        super().redraw()

    def on_mount(self) -> None:
        self.app.screen_change_signal.subscribe(self, self._notice_departure, immediate=True)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self._is_in_sight and self._is_uppermost:
            self._is_in_sight = True
            attempt(self, self.arrive)

    def _notice_departure(self, _: object) -> None:
        if self._is_in_sight and not self._is_uppermost:
            self._is_in_sight = False
            self.depart()

    @property
    def _is_uppermost(self) -> bool:
        return [screen for screen in self.app.screen_stack if not screen.is_modal][-1] is self
