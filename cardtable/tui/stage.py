"""The app's one Textual screen: the two bars, the current room, and any dialog over it."""

from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.layout import Layout
from textual.screen import Screen
from textual.widget import Widget

from cardtable.tui.keys import Key, caption_of
from cardtable.tui.paint.canvas import Canvas, Span, wrapped
from cardtable.tui.paint.ink import Ink
from cardtable.tui.widgets.key_bar import KeyBar
from cardtable.tui.widgets.painted import Painted, Placed, Places
from cardtable.tui.widgets.tab_bar import TabBar

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

SMALLEST = Size(40, 12)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class DialogPane(Painted):
    SURFACE = Ink.PANEL
    IS_SHADED_BY_DIALOG = False

    def paint(self, canvas: Canvas) -> None:
        if self.host.dialog:
            self.host.dialog.paint(canvas)


class TooSmall(Painted):
    IS_SHADED_BY_DIALOG = False

    def paint(self, canvas: Canvas) -> None:
        need = f"Needs {SMALLEST.width}x{SMALLEST.height}; this is {canvas.width}x{canvas.height}."
        advice = f"Enlarge the window, or {caption_of(self.host.keymap['quit'][0])} to quit."
        lines = wrapped(need, canvas.width) + wrapped(advice, canvas.width)
        for y, text in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centred(y, [Span(text)])


class Stage(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = "Stage { overflow: hidden hidden; }"
    AUTO_FOCUS = None

    def __init__(self, host: "CardtableApp") -> None:
        super().__init__()
        self._host = host
        self._placed = Placed(self._places)
        self._tab_bar, self._key_bar = TabBar(), KeyBar()
        self._dialog_pane, self._too_small = DialogPane(), TooSmall()

    @property
    def layout(self) -> Layout:
        return self._placed

    def compose(self) -> ComposeResult:
        yield from (self._tab_bar, self._key_bar, self._dialog_pane, self._too_small)
        yield self._host.table

    def accepts_click(self, widget: Widget) -> bool:
        """A click lands on what was last drawn, which may since have been covered or left."""
        if self._host.dialog:
            on_tabs = widget is self._tab_bar and self._host.dialog.leaves_tabs_open
            return on_tabs or widget in (self._dialog_pane, self._key_bar)
        return widget in (self._tab_bar, self._key_bar, self._host.room, *self._host.room.children)

    def rearrange(self) -> None:
        self._clear_arrangement_cache()
        self.refresh(layout=True)
        # Otherwise Textual sends the new room in one frame, and the bars around it in the next.
        self._compositor.update_widgets({self})

    def redraw(self) -> None:
        for widget in (self._tab_bar, self._host.room, self._key_bar):
            widget.redraw()
        if self._host.dialog:
            self._dialog_pane.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._host.press(Key("up"))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._host.press(Key("down"))

    def _places(self, size: Size) -> Places:
        if is_too_small(size):
            return {self._too_small: size.region}
        width, height = size
        places: dict[Widget, Region] = {
            self._tab_bar: Region(0, 0, width, 1),
            self._host.room: Region(0, 1, width, height - 2),
            self._key_bar: Region(0, height - 1, width, 1),
        }
        if self._host.dialog:
            wanted = self._host.dialog.size_within(Size(width, height - 1))
            across, down = min(wanted.width, width), min(wanted.height, height - 1)
            top = min((height - down) // 2, height - 1 - down)
            places[self._dialog_pane] = Region((width - across) // 2, top, across, down)
        return places
