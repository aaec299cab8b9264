"""The last row: what can be done now. Each entry can be clicked."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.paint.ink import Ink
from cardtable.tui.paint.look import Look
from cardtable.tui.widgets.painted import Painted


class KeyBar(Painted):
    SURFACE = Ink.PANEL

    @property
    def look(self) -> Look:
        return self.host.look

    def paint(self, canvas: Canvas) -> None:
        commands = [command for command in self.host.commands() if command.label]
        room = canvas.width - 2
        for line in self._wordings(commands):
            if first_that_fits(room, line) is line:
                break
        canvas.line(1, 0, first_that_fits(room, line))

    def _wordings(self, commands: Sequence[Command]) -> Iterator[Line]:
        """Drop the entries that can best be spared, then shorten the rest."""
        for most in sorted({0, *(command.spare for command in commands)}, reverse=True):
            yield self._line([c for c in commands if c.spare <= most], _in_full, "  ")
        needed = [command for command in commands if not command.spare]
        yield self._line(needed, _in_brief, "  ")
        yield self._line(needed, _in_brief, " ")

    def _line(
        self, commands: Sequence[Command], wording: Callable[[Command], Line], gap: str
    ) -> Line:
        line: list[Span] = []
        for command in commands:
            press = partial(self.host.press, Key(command.keys[0]))
            line += [Span(gap), *(span._replace(on_click=press) for span in wording(command))]
        return line[1:]


def _in_full(command: Command) -> Line:
    return [Span(command.key_caption, Ink.GOLD, True), Span(f" {command.label}")]


def _in_brief(command: Command) -> Line:
    """The key picked out within its word: `sPlit`."""
    caption, word = command.key_caption, command.label.split()[0]
    before, found, after = word.lower().partition(caption.lower())
    if len(caption) == 1 and found:
        return [Span(before), Span(caption, Ink.GOLD, True), Span(after)]
    key = Span(caption, Ink.GOLD, True)
    return [key] if caption == "?" else [key, Span(f" {word}")]
