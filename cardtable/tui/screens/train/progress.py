"""Progress: the three skills at the table, and each drill's figures and how they have moved."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from textual.geometry import Region

from cardtable.common.text import plural
from cardtable.game.review import accuracy_words
from cardtable.game.skills import Skills
from cardtable.game.trainer import Trainer
from cardtable.training import scores
from cardtable.training.countdown import PACES
from cardtable.training.drills import Drill
from cardtable.training.words import NAMES
from cardtable.tui.art.canvas import Canvas, Span, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.plot import draw_plot
from cardtable.tui.art.rows import paint_rows, said
from cardtable.tui.screens.train import PROGRESS
from cardtable.tui.screens.train.view import DrillList
from cardtable.tui.screens.train.words import percent_words, seconds_words

_NAME_WIDTH = 21
_COLUMN_WIDTHS = {"Right": 7, "Speed": 9, "Answers": 9, "Best streak": 13, "Best speed": 12}
_LEAST_PLOT = 6
_TALLEST_PLOT = 18
_WIDEST = 130
_SKILL_WIDTH = 24
_TALL = 18
# Each skill's name, what it is counted in, and what to do while there is none.
_SKILLS = (
    ("Playing", "decision", "Play at the table"),
    ("Counting", "answer", "Take the table's quiz"),
    ("Betting", "bet", "Adopt a ramp in Plan"),
)


class ProgressView(DrillList):
    TITLE = PROGRESS

    def __init__(self, trainer: Trainer, read_skills: Callable[[], Skills]) -> None:
        super().__init__(trainer)
        self._read_skills, self._skills = read_skills, Skills()
        self._take_in(dict.fromkeys(Drill, ()))

    def arrive(self) -> None:
        self._skills = self._read_skills()
        self._take_in({drill: self.trainer.answers(drill) for drill in Drill})

    def _take_in(self, answers_by_drill: dict[Drill, scores.Answers]) -> None:
        self._answers = answers_by_drill
        self._figures = {
            drill: _figures(drill, answers) for drill, answers in self._answers.items()
        }

    def paint(self, canvas: Canvas) -> None:
        area = canvas.region.shrink((self._paint_skills(canvas), 0, 0, 0))
        shown = max(1, min(len(Drill), area.height - _LEAST_PLOT - 2))
        slack = area.height - shown - 1
        gap = int(slack > _LEAST_PLOT + 1)
        plot_rows = min(slack - gap, _TALLEST_PLOT)
        top = area.y + (slack - plot_rows - gap) // 2
        self._paint_table(canvas, Region(0, top, area.width, shown + 1))
        width = min(area.width - 2, _WIDEST)
        plots = Region((area.width - width) // 2, top + shown + 1 + gap, width, plot_rows)
        self._paint_trends(canvas, plots, self.chosen)

    def _paint_skills(self, canvas: Canvas) -> int:
        """Side by side at the top. Returns the rows that they take."""
        across = min(_SKILL_WIDTH, canvas.width // len(_SKILLS))
        left = (canvas.width - across * len(_SKILLS)) // 2
        is_roomy = across == _SKILL_WIDTH and canvas.height >= _TALL
        if not is_roomy and not any(marks.made for marks in self._skills):
            return 0
        top = max(0, canvas.height - _TALL - _TALLEST_PLOT + 2) // 2 + (canvas.height > 24)
        for index, (name, unit, advice) in enumerate(_SKILLS):
            marks = self._skills[index]
            share = accuracy_words(*marks) if marks.made else "–"
            if across < _SKILL_WIDTH:
                share = share.partition(".")[0] + "%" * bool(marks.made)
            ink = Ink.GOLD if marks.made else Ink.SOFT
            rows = [[Span(f"{name} ", Ink.TEXT, True), Span(share, ink, True)]]
            if is_roomy:
                count = f"of {plural(marks.made, unit)}" if marks.made else advice
                rows.append([Span(count, Ink.SOFT)])
            for y, row in enumerate(rows, top):
                canvas.line(left + index * across + (across - width_of(row)) // 2, y, row)
        return top + (3 if is_roomy else 1)

    def _paint_table(self, canvas: Canvas, area: Region) -> None:
        columns, width = {}, _NAME_WIDTH + 1
        for heading, across in _COLUMN_WIDTHS.items():
            if width + across <= area.width - 2:
                columns[heading], width = across, width + across
        left, rows = (area.width - width) // 2, area.height - 1
        headings = "".join(heading.rjust(across) for heading, across in columns.items())
        canvas.text(left + _NAME_WIDTH, area.y, headings, Ink.SOFT)
        for y, drill in enumerate(self.drills_in_sight(rows), area.y + 1):
            chosen = drill is self.chosen
            row = Region(left, y, width, 1)
            if chosen:
                canvas.fill(row, Ink.PANEL)
            figures = self._figures[drill]
            text = f"{'▸' if chosen else ' '} {NAMES[drill]}".ljust(_NAME_WIDTH)
            text += "".join(figures[heading].rjust(across) for heading, across in columns.items())
            ink = Ink.GOLD if chosen else Ink.TEXT if self._answers[drill] else Ink.SOFT
            canvas.text(left, y, text, ink, chosen)
            canvas.clickable(row, partial(self.choose, drill))
        if rows < len(Drill):
            place = f"{list(Drill).index(self.chosen) + 1} of {len(Drill)} ▼"
            onward = partial(self.action_move, 1)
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
            scale = (0, 1) if label is percent_words else None
            chart = place.shrink((1, 0, 1, 0))
            plot = draw_plot(canvas, chart, values, label, scale_if_level=scale)
            canvas.text(plot.x, place.y, title, bold=True)
            start, end = _day(answers[0]), _day(answers[-1])
            canvas.right(plot.right, plot.bottom, [Span(end, Ink.SOFT)])
            if start != end and len(start + end) < plot.width:
                canvas.text(plot.x, plot.bottom, start, Ink.SOFT)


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
