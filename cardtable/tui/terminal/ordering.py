"""Keeps a burst of keys and clicks in order.

Each Textual widget has a queue of its own, so a key can overtake the effects of the one before:
a digit reaches the old screen, or Enter reaches a dialog that is already closing.
"""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget

Result = TypeVar("Result")
PlayerInput = events.Key | events.Paste | events.MouseEvent

_PAINT_SECONDS = 0.03
_POLL_SECONDS = 0.05


class OrderedApp(App[Result], inherit_bindings=False):
    """Holds each input back until everything that the last one set off has been handled."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._held: deque[PlayerInput] = deque()
        self._clicked: DOMNode | None = None
        self._is_free = False
        self._delivered, self._wanted = asyncio.Event(), asyncio.Event()

    async def deliver(self, event: PlayerInput) -> None:
        """Its turn has come."""
        if isinstance(event, events.MouseEvent):
            with contextlib.suppress(NoWidget):
                self._clicked, _ = self.get_widget_at(event.x, event.y)
        await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        """A key that a click stands for takes that click's turn."""
        self._accept(events.Key(key, None), self._held.appendleft)

    async def settled(self) -> None:
        """Returns when every input so far has had its effect."""
        await _drained(self)
        self._expect_settling()
        while not self._is_free and self.is_running:
            await asyncio.sleep(0.001)

    def on_load(self) -> None:
        # From Python 3.12 Textual starts tasks eagerly, so a screen's widgets would mount
        # before it is on the stack, and messages would be handled in another order.
        asyncio.get_running_loop().set_task_factory(None)

    def on_ready(self) -> None:
        self.run_worker(self._feed(), "ordered input")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, PlayerInput) and self._has_ended:
            return
        if not isinstance(event, PlayerInput) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.MouseMove):
            if self._is_free:
                await super().on_event(event)
        elif self._is_free:
            self._is_free = False
            await self.deliver(event)
            self._delivered.set()
        else:
            self._accept(event, self._held.append)

    @property
    def _has_ended(self) -> bool:
        """What was typed after quitting must not act, nor look for a screen that has gone."""
        return self.return_code is not None or not self.screen_stack

    def _accept(self, event: PlayerInput, hold: Callable[[PlayerInput], None]) -> None:
        hold(event)
        self._expect_settling()

    def _expect_settling(self) -> None:
        self._is_free = False
        self._delivered.set()
        self._wanted.set()

    async def _feed(self) -> None:
        while True:
            await self._settle()
            if self._held and not self._has_ended:
                if isinstance(self._held[0], events.MouseDown):
                    # A click lands on what is drawn, so that has to be up to date.
                    await _drained(self.screen, after_refresh=True)
                self.call_later(self.deliver, self._held.popleft())
                continue
            self._is_free = True
            self._delivered.clear()
            self._wanted.clear()
            await self._delivered.wait()
            # Settling would compete with the repaint, so it waits unless more input does.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._wanted.wait(), _PAINT_SECONDS)

    async def _settle(self) -> None:
        """Until the focus stays put, with empty queues along its path and its screen at rest."""
        await _drained(self)
        while self.is_running:
            path = self._path()
            for node in path:
                await _drained(node)
            busy = [job for job in self.workers if job.node in path[:-1] and not job.is_finished]
            await asyncio.gather(*(job.wait() for job in busy), return_exceptions=True)
            is_quiet = not any(node.message_queue_size for node in path if node.is_running)
            if is_quiet and not busy and path == self._path():
                self._clicked = None
                return

    def _path(self) -> list[DOMNode]:
        """Every node that the last input can have reached, the app last."""
        clicked = self._clicked.ancestors_with_self[:-2] if self._clicked else []
        return [*clicked, *(self.focused or self.screen).ancestors_with_self]


async def _drained(node: DOMNode, *, after_refresh: bool = False) -> None:
    """Returns when the node has handled what is in its queue, or has been removed."""
    done = asyncio.Event()
    call = node.call_after_refresh if after_refresh else node.call_later
    if node.is_attached and call(done.set):
        while node.is_attached and node.app.is_running and not done.is_set():
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await done.wait()
