"""A screen of several views, chosen from a row of titles along its top."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

from cardtable.tui.art.canvas import Callback, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.base_screen import Answer, BaseScreen
from cardtable.tui.bindings import SOMETIMES
from cardtable.tui.lists import beside
from cardtable.tui.screens.motion_clock import MotionClock
from cardtable.tui.screens.tab_screen import TabScreen
from cardtable.tui.services import Services
from cardtable.tui.widgets.title_bar import TitleBar

# The tab bar, the titles and the key bar.
_BARS = 3


class View(Widget, can_focus=True):
    """One of a screen's views. It has the focus while it shows, so its own bindings work."""

    TITLE: ClassVar[str]

    @cached_property
    def motion(self) -> MotionClock:
        """It ends at any key or click, and when the view goes out of sight."""
        return MotionClock(self)

    @property
    def area(self) -> Region:
        """All of the view. Known before it is laid out, for keys that follow in the same burst."""
        return (self.app.size - (0, _BARS)).region

    def update_widgets(self) -> None:
        """Hand each child what it is to show."""

    def status(self) -> Sequence[Line]:
        """What stands at the right of the titles, in wordings from longest to shortest."""
        return []

    def key_labels(self) -> dict[str, str]:
        return {}

    def shortcuts(self) -> dict[str, Callback]:
        return {}

    def arrive(self) -> None:
        """The view has come into sight."""

    def depart(self) -> None:
        """The view is going out of sight. Stop timers."""

    def ask(self, dialog: Screen[Answer | None], then: Callable[[Answer], object]) -> None:
        assert isinstance(self.screen, BaseScreen)
        self.screen.ask(dialog, then)


class ViewsScreen(TabScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "turn_view(1)", "Next view", group=SOMETIMES),
        Binding("shift+tab", "turn_view(-1)"),
    ]

    def __init__(self, services: Services, *views: View) -> None:
        super().__init__(services)
        self.views, self.view = views, views[0]
        self._title_bar = TitleBar()
        self._set_speed()

    def compose_body(self) -> ComposeResult:
        yield self._title_bar
        for view in self.views:
            view.display = view is self.view
            yield view

    def on_mount(self) -> None:
        self.set_focus(self.view, scroll_visible=False)

    def show(self, view: View) -> None:
        if view is not self.view:
            self.view.motion.finish()
            self.view.depart()
            self.view.display, view.display = False, True
            self.view = view
            self.set_focus(view, scroll_visible=False)
            view.arrive()

    def action_turn_view(self, step: int) -> None:
        self.show(beside(self.views, self.view, step))

    def go_to(self, place: str) -> None:
        self.show(next((view for view in self.views if place == view.TITLE), self.view))

    def arrive(self) -> None:
        self._set_speed()
        self.view.arrive()

    def depart(self) -> None:
        self.view.motion.finish()
        self.view.depart()

    def settings_changed(self) -> None:
        self._set_speed()

    def before_input(self, event: events.Event) -> None:
        self.view.motion.finish()
        super().before_input(event)

    def shortcuts(self) -> dict[str, Callback]:
        return self.view.shortcuts()

    def key_labels(self) -> dict[str, str]:
        return {"turn_view(1)": beside(self.views, self.view).TITLE} | self.view.key_labels()

    def update_widgets(self) -> None:
        self.view.update_widgets()
        self._title_bar.titles = self._all_titles(), self._one_title()
        self._title_bar.statuses = self.view.status()

    def _set_speed(self) -> None:
        for view in self.views:
            view.motion.speed = self.services.settings.speed

    def _all_titles(self) -> Line:
        return [
            Span(f"▸{view.TITLE} ", Ink.GOLD, True)
            if view is self.view
            else Span(f" {view.TITLE} ", Ink.SOFT, on_click=partial(self.show, view))
            for view in self.views
        ]

    def _one_title(self) -> Line:
        return [
            Span("◂ ", Ink.SOFT, on_click=partial(self.action_turn_view, -1)),
            Span(self.view.TITLE, Ink.GOLD, True),
            Span(" ▸", Ink.SOFT, on_click=partial(self.action_turn_view, 1)),
        ]
