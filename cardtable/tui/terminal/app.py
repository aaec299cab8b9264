"""Sees that only what the player meant reaches the bindings."""

from textual import actions, events
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.widget import Widget
from textual.widgets import Button

from cardtable.tui.terminal.graphics import Graphics
from cardtable.tui.terminal.key_names import ESCAPE_OR_ALT, LEFT_BUTTON, RIGHT_BUTTON, plain_key
from cardtable.tui.terminal.ordering import OrderedApp, PlayerInput


class InputApp(OrderedApp[None]):
    """Keys arrive under their plain names, and the wheel as arrows.

    A second click on a cell does what the first did, or nothing. A right click reaches only a
    widget whose class sets `TAKES_RIGHT_CLICK`. The mouse never leaves a screen with no focus.
    """

    graphics: Graphics
    _is_alt_held = False
    _is_button_down = False
    _clicked_cell: Offset | None = None
    """Where the pointer has rested since the last click, with no key pressed."""
    _clicked_for: object = None
    """What that click stood for."""
    _second_clicks: frozenset[events.Event] = frozenset()

    def before_input(self, event: PlayerInput) -> None:
        """This key, click or paste is about to act."""

    def second_click_dropped(self) -> None:
        """It would have done something other than what the first did."""

    def is_notice(self, widget: Widget) -> bool:
        """A click only puts a notice away, so what lay under it can be clicked next."""
        return False

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, PlayerInput) and not event.is_forwarded:
            self._follow_pointer(event)
        # Textual would take the focus from the bet, and with it the keys in the key bar.
        if not isinstance(event, events.AppBlur | events.AppFocus):
            await super().on_event(event)

    async def deliver(self, event: PlayerInput) -> None:
        if meant := self._meant_by(event):
            if not isinstance(meant, events.MouseUp):
                self._end_drag()
                self.before_input(meant)
            screen, focused = self.screen, self.focused
            await super().deliver(meant)
            # Textual clears the focus when a mouse event hits no widget.
            if isinstance(meant, events.MouseEvent) and screen.focused is None:
                screen.set_focus(focused, scroll_visible=False)

    def _follow_pointer(self, event: PlayerInput) -> None:
        """As input arrives: by a click's turn, the pointer may have moved on."""
        match event:
            case events.MouseDown(button=button) if button == LEFT_BUTTON:
                if event.screen_offset == self._clicked_cell:
                    self._second_clicks |= {event}
                self._clicked_cell = event.screen_offset
            case events.MouseMove() | events.MouseDown() | events.MouseUp():
                if event.screen_offset != self._clicked_cell:
                    self._clicked_cell = None
                if isinstance(event, events.MouseMove) and not event.button:
                    self._end_drag()
            case _:
                self._clicked_cell = None

    def _end_drag(self) -> None:
        """A button that was let go outside the window may never have been reported."""
        if self.mouse_captured:
            self.capture_mouse(None)

    def _meant_by(self, event: PlayerInput) -> PlayerInput | None:
        was_alt_held, self._is_alt_held = self._is_alt_held, False
        match event:
            case events.Key(key=key) if key == ESCAPE_OR_ALT:
                # Where Esc has nothing to do, the player cannot have meant it.
                self._is_alt_held = "escape" not in self.screen.active_bindings
                return None if self._is_alt_held else events.Key("escape", None)
            case events.Key(key=key):
                # Losing the first digit of a bet would stake a different one.
                is_harmless = key.isdigit() or key == "ctrl+c"
                return plain_key(event) if is_harmless or not was_alt_held else None
            case events.MouseScrollUp():
                return events.Key("up", None)
            case events.MouseScrollDown():
                return events.Key("down", None)
            case events.MouseEvent(button=button) if button != LEFT_BUTTON:
                return event if button == RIGHT_BUTTON and self.takes_right_click(event) else None
            case events.MouseDown():
                self._is_button_down = self._may_press(event)
                return event if self._is_button_down else None
            case events.MouseUp():
                was_down, self._is_button_down = self._is_button_down, False
                # The press ends any motion, which can put something else under the pointer.
                is_click = was_down and self._meaning_of(event) == self._clicked_for
                return event if is_click or self.mouse_captured else None
            case _:
                return event

    def _may_press(self, press: events.MouseDown) -> bool:
        meaning = self._meaning_of(press)
        if press not in self._second_clicks:
            self._clicked_for = None
        self._second_clicks -= {press}
        if meaning is None:
            return True
        if self._clicked_for in (None, meaning):
            self._clicked_for = meaning
            return True
        self.before_input(press)
        self.second_click_dropped()
        return False

    def _meaning_of(self, click: events.MouseEvent) -> object:
        """The action that a click would run, or else the widget that would take it."""
        widget = self._widget_under(click)
        if widget is None or self.is_notice(widget):
            return None
        action = widget.action if isinstance(widget, Button) else None
        action = action or self.screen.get_style_at(click.x, click.y).meta.get("@click")
        if not action:
            # Each screen has its own copy of a tab.
            return (type(widget), widget.id) if widget.id else widget
        _, name, arguments = actions.parse(action)
        if name == "simulate_key" and (active := self.screen.active_bindings.get(str(*arguments))):
            action = active.binding.action
        return type(self.screen), action

    def takes_right_click(self, click: events.MouseEvent) -> bool:
        return getattr(self._widget_under(click), "TAKES_RIGHT_CLICK", False)

    def _widget_under(self, click: events.MouseEvent) -> Widget | None:
        try:
            return self.screen.get_widget_at(click.x, click.y)[0]
        except NoWidget:
            return None
