"""A screen of several views, chosen from a row of titles along its top."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import ContentSwitcher, Tab, Tabs

from cardtable.tui.lists import next_after
from cardtable.tui.screen import Answer, BaseScreen, TabScreen
from cardtable.tui.services import Services
from cardtable.tui.text import Wordings
from cardtable.tui.widgets.attempts import Callback, attempt
from cardtable.tui.widgets.motion import end_motion
from cardtable.tui.widgets.top_bar import TabRow
from cardtable.tui.widgets.words import Words


class View(Widget, can_focus=True):
    """One of a screen's views. It has the focus while it shows, so its own bindings work."""

    TITLE: ClassVar[str]

    def update_scene(self) -> None:
        """Hand each child what it is to show."""

    def status(self) -> Wordings:
        """What stands at the right of the titles."""
        return []

    def key_labels(self) -> dict[str, str]:
        return {}

    def shortcuts(self) -> dict[str, Callback]:
        return {}

    def arrive(self) -> None:
        """The view has come into sight."""

    def depart(self) -> None:
        """The view is going out of sight. Stop timers."""

    def take_focus(self) -> None:
        """A view whose keys belong to one of its children gives the focus to that."""
        self.screen.set_focus(self, scroll_visible=False)

    def ask(self, dialog: Screen[Answer | None], then: Callable[[Answer], object]) -> None:
        assert isinstance(self.screen, BaseScreen)
        self.screen.ask(dialog, then)


class ViewsScreen(TabScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "turn_view(1)", "Next view"),
        Binding("shift+tab", "turn_view(-1)"),
    ]

    def __init__(self, services: Services, *views: View) -> None:
        super().__init__(services)
        self.views, self.view = views, views[0]
        for number, view in enumerate(views):
            view.id = f"view-{number}"
        self._titles = TabRow(*(Tab(view.TITLE, id=view.id) for view in views))
        self._status = Words()
        self._pages = ContentSwitcher(self.view, initial=self.view.id, id="views")

    def compose_body(self) -> ComposeResult:
        self._titles.styles.max_width = sum(len(view.TITLE) + 2 for view in self.views)
        yield Horizontal(self._titles, self._status, classes="title-row")
        yield self._pages

    def on_mount(self) -> None:
        self.view.take_focus()

    def on_tabs_tab_activated(self, activated: Tabs.TabActivated) -> None:
        # By now a later key may have chosen another, so the row is asked rather than the message.
        chosen = next(view for view in self.views if view.id == self._titles.active)
        attempt(self, partial(self.show, chosen))

    def show(self, view: View) -> None:
        if view.parent is None:
            # Mounting is slow, so a view waits until it is wanted.
            view.display = False
            self.run_worker(self._show_when_mounted(view, self._pages.mount(view)))
        elif view.is_mounted and view is not self.view:
            self.depart()
            self.view = view
            self._pages.current = self._titles.active = view.id or ""
            view.take_focus()
            self.arrive()

    async def _show_when_mounted(self, view: View, mounting: Awaitable[None]) -> None:
        await mounting
        attempt(self, partial(self.show, view))

    def action_turn_view(self, step: int) -> None:
        self.show(next_after(self.views, self.view, step))

    def go_to(self, place: str) -> None:
        self.show(next((view for view in self.views if place == view.TITLE), self.view))

    def arrive(self) -> None:
        self.view.arrive()

    def depart(self) -> None:
        end_motion(self.view)
        self.view.depart()

    def shortcuts(self) -> dict[str, Callback]:
        return self.view.shortcuts()

    def key_labels(self) -> dict[str, str]:
        return {"turn_view(1)": next_after(self.views, self.view).TITLE} | self.view.key_labels()

    def update_scene(self) -> None:
        self.view.update_scene()
        self._status.say(*self.view.status())
        super().update_scene()
