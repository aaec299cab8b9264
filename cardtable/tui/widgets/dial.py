"""A box for a number, which can be typed, or stepped by the arrows and the mouse."""

from collections.abc import Callable
from functools import partial

from cardtable.counts import parse_count, signed_count
from cardtable.errors import InputError
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Line, Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.widgets.field import Field

_BOX_WIDTH = 7


class Dial(Field):
    """`stepped` gives the text a step up or down, and refuses text that it cannot read."""

    def __init__(self, stepped: Callable[[str, int], str], start: str) -> None:
        super().__init__()
        self._stepped, self._start = stepped, start

    def commands(self) -> list[Command]:
        return [
            Command(("up",), partial(self._step, 1), "Change", spare=2, caption="↑↓"),
            Command(("down",), partial(self._step, -1)),
        ]

    def dial(self) -> Line:
        down, up = (
            Span(arrow, Ink.SOFT, on_click=partial(self._step, step))
            for arrow, step in ((" ▼ ", -1), (" ▲ ", 1))
        )
        return [down, *self.line(_BOX_WIDTH), up]

    def _step(self, step: int) -> None:
        try:
            self.offer(self._stepped(self.text, step))
        except InputError:
            self.offer(self._start)


def count_dial() -> Dial:
    return Dial(lambda text, step: signed_count(parse_count(text) + step), "0")
