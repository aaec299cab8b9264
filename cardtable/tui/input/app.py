"""Sees that only what the player meant reaches the bindings."""

from textual import events

from cardtable.tui.input.keys import ESCAPE_OR_ALT, plain_key
from cardtable.tui.input.ordering import OrderedApp, PlayerInput

_LEFT_BUTTON = 1


class InputApp(OrderedApp[None]):
    """Keys arrive under their plain names, the wheel as arrows, and other buttons only if asked."""

    _is_alt_held = False

    def before_input(self, event: PlayerInput) -> None:
        """This key, click or paste is about to act."""

    def takes_click(self, event: events.MouseEvent) -> bool:
        """Whether this use of another mouse button means something. Stock widgets take any."""
        return False

    async def on_event(self, event: events.Event) -> None:
        # Textual would take the focus from the bet, and with it the keys in the key bar.
        if not isinstance(event, events.AppBlur | events.AppFocus):
            await super().on_event(event)

    async def deliver(self, event: PlayerInput) -> None:
        if meant := self._meant_by(event):
            if not isinstance(meant, events.MouseUp):
                self.before_input(meant)
            await super().deliver(meant)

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
            case events.MouseEvent(button=button) if button != _LEFT_BUTTON:
                return event if self.takes_click(event) else None
            case _:
                return event
