"""What every drill's room has: a title, the score of this sitting, a stopwatch and a way back."""

import time
from collections.abc import Sequence

from textual.geometry import Region

from cardtable.coach.verdicts import Situation
from cardtable.deck import Stream
from cardtable.entropy import fresh_seed
from cardtable.errors import SaveError
from cardtable.game.trainer import Trainer
from cardtable.training import scores
from cardtable.training.drills import Drill
from cardtable.training.scores import Answer
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.paint.faces import CardSize
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.train.words import DOT, NAMES

TABLE_CHANGED = "The table's rules changed, so the drill has ended."

Rows = Sequence[Sequence[Line]]
"""Rows of text. Each is a list of wordings, longest first; an empty list is a blank row."""


class DrillRoom(Room):
    MANUAL_PAGE = "training"

    def __init__(self, drill: Drill, trainer: Trainer) -> None:
        super().__init__()
        self.drill, self.trainer = drill, trainer
        self.title = NAMES[drill]
        self.stream = Stream(fresh_seed())
        self.sitting: list[Answer] = []
        self.earlier = trainer.answers(drill)
        self._earlier_streak = scores.best_streak(self.earlier)
        self._started = time.monotonic()

    def drill_commands(self) -> list[Command]:
        raise NotImplementedError

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def resume(self) -> None:
        """The drill has come into sight, at the table it was started for."""

    @property
    def best_streak(self) -> int:
        return max(self._earlier_streak, scores.best_streak(self.sitting))

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    def start_stopwatch(self) -> None:
        self._started = time.monotonic()

    def score(
        self, right: bool, seconds: float, cell: Situation | None = None, pace: int = 1
    ) -> None:
        self.sitting.append(Answer(self.trainer.clock(), right, seconds, pace))
        try:
            self.trainer.note(self.drill, self.sitting[-1], cell)
        except SaveError as failure:
            self.notice = str(failure)

    def commands(self) -> list[Command]:
        return [*self.drill_commands(), Command(("escape",), self.host.go_back, "Back", spare=1)]

    def arrive(self) -> None:
        if self.host.game.view.rules == self.trainer.rules:
            self.start_stopwatch()
            self.resume()
        else:
            host = self.host
            host.go_back()
            host.room.notice = TABLE_CHANGED

    def paint(self, canvas: Canvas) -> None:
        self.paint_felt(canvas, Region(0, 1, canvas.width, canvas.height - 1))
        back = Span("◂ ", Ink.SOFT, on_click=self.host.go_back)
        title = back._replace(text=self.title, ink=Ink.GOLD, bold=True)
        self.paint_title_row(canvas, [back, title], self._scores())
        self.paint_notice(canvas, canvas.height - 1)

    def _scores(self) -> list[Line]:
        if not self.sitting:
            return []
        right, asked = sum(answer.right for answer in self.sitting), len(self.sitting)
        tally = Span(f"{right} of {asked} right")
        streak = Span(f"streak {scores.streak(self.sitting)}")
        best = Span(f" (best {self.best_streak})", Ink.SOFT)
        lines: list[Line] = [[tally, DOT, streak], [tally]]
        return [[*lines[0], best], *lines] if self.best_streak else lines


def largest_cards(width: int, height: int, across: int) -> CardSize:
    """The largest size at which so many cards lie side by side, with gaps, in this room."""
    sizes = (CardSize.GRAND, CardSize.LARGE, CardSize.STANDARD)
    fitting = (size for size in sizes if size.height <= height)
    return next((size for size in fitting if across * (size.width + 2) <= width), CardSize.SMALL)


def paint_rows(canvas: Canvas, area: Region, rows: Rows) -> None:
    """Centred, from the top of `area`. Blank rows are the first to go when room is short."""
    if len(rows) > area.height:
        rows = [row for row in rows if row]
    for y, wordings in zip(area.line_range, rows, strict=False):
        if wordings:
            canvas.centred(y, first_that_fits(area.width - 2, *wordings), area)


def said(*wordings: str, ink: Ink = Ink.SOFT, bold: bool = False) -> list[Line]:
    """One row, in a single ink."""
    return [[Span(words, ink, bold)] for words in wordings]
