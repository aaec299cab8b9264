"""Tells a key that is being held down from one that was pressed again."""

from textual import events

# Longer than any usual keyboard waits before it starts to repeat.
_LET_GO_SECONDS = 0.7


class HeldKey:
    """Terminals report no release, so a key counts as held until it pauses or another comes."""

    def __init__(self) -> None:
        self.is_held = False
        self._key: str | None = None
        self._time = 0.0

    def hold(self) -> None:
        """Watch the key that has just come."""
        self.is_held = self._key is not None

    def follow(self, event: events.Event) -> None:
        key = event.key if isinstance(event, events.Key) else None
        self.is_held &= key == self._key and event.time - self._time < _LET_GO_SECONDS
        self._key, self._time = key, event.time
