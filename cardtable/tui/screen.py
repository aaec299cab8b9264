"""What every screen is built on.

An action changes its screen's state, or raises a refusal. Either way the app then calls
`update_scene`, which hands the widgets what they are to show.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Static

from cardtable.common.money import Cents
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.look import look_of
from cardtable.tui.keys import HELP, NEXT_TAB, OPTIONS, PALETTE, PREVIOUS_TAB, QUIT
from cardtable.tui.messages import GoTo
from cardtable.tui.pictures.placed import Pictured, Placed
from cardtable.tui.places import HOME, Tab
from cardtable.tui.services import Services
from cardtable.tui.text import Wordings
from cardtable.tui.vector.table import Cloth
from cardtable.tui.widgets.attempts import Callback, attempt
from cardtable.tui.widgets.key_bar import KeyBar, KeyHint, hints_for
from cardtable.tui.widgets.motion import end_motion
from cardtable.tui.widgets.top_bar import TopBar

Result = TypeVar("Result")
Answer = TypeVar("Answer")


class Notice(Static):
    """Why the last key was refused. It lies over the screen until the next one."""

    text = var("", init=False)

    def watch_text(self, text: str) -> None:
        self.display = bool(text)
        self.update(Content(text))


class BaseScreen(Screen[Result], Pictured, inherit_bindings=False):
    """A screen or a dialog: it has a key bar, and a notice for a subclass to place."""

    BINDINGS: ClassVar[list[BindingType]] = [QUIT]
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""
        self._theme = self.app.theme
        self.notice_line, self.key_bar = Notice(), KeyBar()
        # Textual would read the screen's sheets too, but then parse all the others again.
        sheets = self.app.stylesheet
        sheets.read_all([path for path in self.css_path if not sheets.has_source(str(path))])

    def update_scene(self) -> None:
        """Hand each widget what it is to show. A subclass adds its own widgets."""
        self.notice_line.text = self.notice
        self.key_bar.hints = self.key_hints()

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        if self.styles.background.a == 1:
            yield Placed(Cloth(look_of(self.app.current_theme).picture_colours[Ink.FELT]), box)

    def key_labels(self) -> dict[str, str]:
        """The key bar's words for some actions, where they vary. Empty words hide the key."""
        return {}

    def palette_labels(self) -> dict[str, str]:
        """The same for the palette, which also lists the keys that have buttons."""
        return self.key_labels()

    def key_hints(self) -> tuple[KeyHint, ...]:
        return hints_for(self.active_bindings.values(), self.key_labels())

    def before_input(self, event: events.Event) -> None:
        """A key, a click or a paste is about to act."""
        end_motion(self)
        if self.notice:
            self.notice = ""
            self.update_scene()

    def ask(self, dialog: Screen[Answer | None], then: Callable[[Answer], object]) -> None:
        """Open a dialog, and unless it is cancelled, act on its answer."""

        def answered(answer: Answer | None) -> None:
            if answer is not None:
                attempt(self, lambda: then(answer))

        self.app.push_screen(dialog, answered)

    def on_compose(self) -> None:
        """Textual sets the breakpoints' classes only after a first layout, which would be wrong."""
        across = self.HORIZONTAL_BREAKPOINTS or self.app.HORIZONTAL_BREAKPOINTS or []
        down = self.VERTICAL_BREAKPOINTS or self.app.VERTICAL_BREAKPOINTS or []
        for length, breakpoints in zip(self.app.size, (across, down), strict=True):
            self.add_class(max(each for each in breakpoints if each[0] <= length)[1])

    def on_mount(self) -> None:
        self.update_scene()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Only a new theme can have changed a style while the screen was out of sight.
        event.refresh_styles, self._theme = self._theme != self.app.theme, self.app.theme
        self.update_scene()


class TabScreen(BaseScreen[None]):
    """A tab's first screen, or one opened over it such as a replay or a drill."""

    TAB: Tab
    MANUAL_PAGE = "playing"

    BINDINGS: ClassVar[list[BindingType]] = [OPTIONS, NEXT_TAB, PREVIOUS_TAB, PALETTE, HELP]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.top_bar = TopBar(self.TAB, services.game.save.profile)
        self._is_in_sight = False

    def open_over(self, screen: "TabScreen") -> None:
        """Such as a drill. It stays open in this tab until the tab's `HOME` is gone to."""
        self.app.post_message(OpenOver(screen))

    def action_home(self) -> None:
        self.app.post_message(GoTo(self.TAB, HOME))

    def compose_body(self) -> ComposeResult:
        """What lies between the top bar and the key bar."""
        raise NotImplementedError

    def arrive(self) -> None:
        """The screen has come into sight. Unlike `ScreenResume`, a dialog closing is no arrival."""

    def depart(self) -> None:
        """Another screen is taking its place. Stop timers, so that an idle app stays idle."""

    def before_quitting(self) -> None:
        """The player is leaving the program from this screen."""

    def settings_changed(self) -> None:
        """The options were changed while the screen was in sight."""

    def go_to(self, place: str) -> None:
        """Show one of the `PLACES` that this tab's package lists."""

    def shortcuts(self) -> dict[str, Callback]:
        """What the command palette offers on this screen alone."""
        return {}

    def standing(self) -> Wordings:
        """How the game stands, for the top bar."""
        return []

    @property
    def bankroll_shown(self) -> Cents:
        return self.services.game.view.bankroll

    def compose(self) -> ComposeResult:
        yield self.top_bar
        yield from self.compose_body()
        yield from (self.notice_line, self.key_bar)

    def update_scene(self) -> None:
        self.top_bar.show(self.bankroll_shown, self.standing())
        super().update_scene()

    def key_hints(self) -> tuple[KeyHint, ...]:
        """While a box is taking its key as text, Options can still be clicked."""
        hints = super().key_hints()
        has_options = any(hint.action == OPTIONS.action for hint in hints)
        return hints if has_options else (*hints, KeyHint(OPTIONS.action, "", "", "Options"))

    def on_mount(self) -> None:
        self.app.screen_change_signal.subscribe(self, self._notice_departure, immediate=True)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self._is_in_sight and self._is_uppermost:
            self._is_in_sight = True
            attempt(self, self.arrive)

    def _notice_departure(self, _: object) -> None:
        if self._is_in_sight and not self._is_uppermost:
            self._is_in_sight = False
            end_motion(self)
            self.depart()

    @property
    def _is_uppermost(self) -> bool:
        return [screen for screen in self.app.screen_stack if not screen.is_modal][-1] is self


@dataclass(eq=False, repr=False)
class OpenOver(Message):
    screen: TabScreen
