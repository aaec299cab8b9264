"""Progress: each drill's accuracy, speed and personal bests, and how they have moved."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from textual.geometry import Region

from cardtable.training import scores
from cardtable.training.countdown import PACES
from cardtable.training.drills import Drill
from cardtable.tui.keys import Command
from cardtable.tui.lists import first_in_sight
from cardtable.tui.paint.canvas import Canvas, Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.paint.plot import draw_plot
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.train.drill import paint_rows, said
from cardtable.tui.rooms.train.view import TrainView
from cardtable.tui.rooms.train.words import NAMES, percent_words, seconds_words

_DRILLS = tuple(Drill)
_NAME_WIDTH = 21
_COLUMN_WIDTHS = {"Right": 7, "Speed": 9, "Answers": 9, "Best streak": 13, "Best speed": 12}
_LEAST_PLOT = 6
_TALLEST_PLOT = 18
_WIDEST = 130


class ProgressView(TrainView):
    TITLE = "Progress"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._chosen = 0
        self._show(dict.fromkeys(Drill, ()))

    def arrive(self) -> None:
        self._show({drill: self.trainer.answers(drill) for drill in Drill})

    def _show(self, answers_by_drill: dict[Drill, scores.Answers]) -> None:
        self._answers = answers_by_drill
        self._figures = {
            drill: _figures(drill, answers) for drill, answers in self._answers.items()
        }

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), partial(self.room.start, _DRILLS[self._chosen]), "Start"),
            Command(("down",), partial(self._choose, self._chosen + 1), "Choose", 1, "↑↓"),
            Command(("up",), partial(self._choose, self._chosen - 1)),
        ]

    def paint(self, canvas: Canvas, area: Region) -> None:
        shown = max(1, min(len(_DRILLS), area.height - _LEAST_PLOT - 2))
        spare = area.height - shown - 1
        gap = int(spare > _LEAST_PLOT + 2)
        plot_rows = min(spare - 2 * gap, _TALLEST_PLOT)
        top = area.y + (spare - plot_rows - gap + 1) // 2
        self._paint_table(canvas, Region(0, top, area.width, shown + 1))
        width = min(area.width - 2, _WIDEST)
        plots = Region((area.width - width) // 2, top + shown + 1 + gap, width, plot_rows)
        self._paint_trends(canvas, plots, _DRILLS[self._chosen])

    def _paint_table(self, canvas: Canvas, area: Region) -> None:
        columns, width = {}, _NAME_WIDTH + 1
        for heading, across in _COLUMN_WIDTHS.items():
            if width + across <= area.width - 2:
                columns[heading], width = across, width + across
        left, rows = (area.width - width) // 2, area.height - 1
        headings = "".join(heading.rjust(across) for heading, across in columns.items())
        canvas.text(left + _NAME_WIDTH, area.y, headings, Ink.SOFT)
        first = first_in_sight(self._chosen, len(_DRILLS), rows)
        for y, index in enumerate(range(first, first + rows), area.y + 1):
            drill, chosen = _DRILLS[index], index == self._chosen
            row = Region(left, y, width, 1)
            if chosen:
                canvas.fill(row, Ink.PANEL)
            figures = self._figures[drill]
            text = f"{'▸' if chosen else ' '} {NAMES[drill]}".ljust(_NAME_WIDTH)
            text += "".join(figures[heading].rjust(across) for heading, across in columns.items())
            ink = Ink.GOLD if chosen else Ink.TEXT if self._answers[drill] else Ink.SOFT
            canvas.text(left, y, text, ink, chosen)
            canvas.clickable(row, partial(self._choose, index))
        if rows < len(_DRILLS):
            place = f"{self._chosen + 1} of {len(_DRILLS)} ▼"
            onward = partial(self._choose, self._chosen + 1)
            canvas.line(left + 2, area.y, [Span(place, Ink.SOFT, on_click=onward)])

    def _paint_trends(self, canvas: Canvas, area: Region, drill: Drill) -> None:
        answers = self._answers[drill]
        if len(answers) < 2:
            waiting = said("Charts appear here after a few answers.", "No answers to chart yet.")
            paint_rows(canvas, area.shrink((area.height // 2, 0, 0, 0)), [waiting])
            return
        if drill is Drill.COUNTDOWN and area.height > _LEAST_PLOT:
            bests = (
                f"{pace} at a time {seconds_words(scores.fastest(answers, pace))}" for pace in PACES
            )
            canvas.centred(area.bottom - 1, [Span(f"Best: {' · '.join(bests)}", Ink.GOLD)])
            area = area.shrink((0, 0, 1, 0))
        trends: list[tuple[str, list[float], Callable[[float], str]]] = [
            ("Accuracy", scores.trend(answers, scores.accuracy), percent_words),
            ("Speed", scores.trend(answers, scores.speed), seconds_words),
        ]
        trends = [trend for trend in trends if trend[1]]
        across = (area.width + 2) // len(trends)
        for index, (title, values, label) in enumerate(trends):
            place = Region(area.x + index * across, area.y, across - 2, area.height)
            plot = draw_plot(canvas, place.shrink((1, 0, 1, 0)), values, label)
            canvas.text(plot.x, place.y, title, bold=True)
            start, end = _day(answers[0]), _day(answers[-1])
            canvas.right(plot.right, plot.bottom, [Span(end, Ink.SOFT)])
            if start != end and len(start + end) < plot.width:
                canvas.text(plot.x, plot.bottom, start, Ink.SOFT)

    def _choose(self, index: int) -> None:
        self._chosen = index % len(_DRILLS)


def _figures(drill: Drill, answers: scores.Answers) -> dict[str, str]:
    """Accuracy and speed are of the latest answers; the rest are of all time."""
    recent = answers[-scores.RECENT :]
    best = scores.fastest if drill is Drill.COUNTDOWN else scores.best_speed
    return {
        "Right": percent_words(scores.accuracy(recent)),
        "Speed": seconds_words(scores.speed(recent)),
        "Answers": f"{len(answers):,}" if answers else "–",
        "Best streak": f"{scores.best_streak(answers):,}" if answers else "–",
        "Best speed": seconds_words(best(answers)),
    }


def _day(answer: scores.Answer) -> str:
    moment = datetime.fromtimestamp(answer.time)
    return f"{moment.day} {moment:%b}"
