"""Progress: the three skills at the table, and each drill's figures and how they have moved."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static

from cardtable.common.text import plural
from cardtable.play.casino.marking import results_in
from cardtable.review.summary import accuracy_words
from cardtable.store.grades import Accuracy
from cardtable.training import scores
from cardtable.training.counting import PACES
from cardtable.training.drills import Drill
from cardtable.training.trainer import Skills, Trainer, skills_of
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.plot import draw_plot
from cardtable.tui.services import Services
from cardtable.tui.text import GOLD, SOFT, STRONG, TEXT, Wordings, stacked, styled
from cardtable.tui.train import PROGRESS
from cardtable.tui.train.casino_pages import results_words
from cardtable.tui.train.drill import day_words, percent_words, seconds_words
from cardtable.tui.train.menu import NAME_WIDTH, DrillChooser, DrillList
from cardtable.tui.widgets.painted import Painted
from cardtable.tui.widgets.words import Words

_COLUMN_WIDTHS = {"Right": 6, "Speed": 8, "Answers": 9, "Best streak": 13, "Best speed": 12}
# Each skill's name, what it is counted in, and what to do while there is none.
_SKILLS = (
    ("Playing", "decision", "Play at the table"),
    ("Counting", "answer", "Take the table's quiz"),
    ("Betting", "bet", "Adopt a ramp in Plan"),
)


class Trend(Painted):
    """How one figure has moved over some `answers`. `scale` is for a line that stays level."""

    answers: reactive[scores.Answers] = reactive(())

    def __init__(
        self,
        title: str,
        figure: Callable[[scores.Answers], float | None],
        label: Callable[[float], str],
        scale: tuple[float, float] | None = None,
    ) -> None:
        super().__init__()
        self._title, self._figure, self._label, self._scale = title, figure, label, scale

    def paint(self, canvas: Canvas) -> None:
        if len(self.answers) < 2 or not (values := scores.trend(self.answers, self._figure)):
            return
        area = canvas.region.shrink((1, 0, 0, 0))
        plot = draw_plot(canvas, area, values, self._label, scale_if_level=self._scale)
        end = canvas.text(plot.x, 0, self._title, bold=True)
        days = " to ".join(dict.fromkeys(day_words(self.answers[at].time) for at in (0, -1)))
        if end + len(days) < plot.right:
            canvas.text(plot.right - len(days), 0, days, Ink.SOFT)


class ProgressView(DrillChooser):
    TITLE = PROGRESS

    def __init__(self, trainer: Trainer, services: Services) -> None:
        super().__init__(trainer)
        self._services, self._skills = services, Skills()
        self._tests: Wordings = ()
        self._answers: dict[Drill, scores.Answers] = dict.fromkeys(Drill, ())
        self._figures = dict.fromkeys(Drill, Content())
        self._tiles = [Words() for _ in _SKILLS]
        self._list, self._note = DrillList({}), Words(classes="trend-note")
        self._trends = (
            Trend("Accuracy", scores.accuracy, percent_words, scale=(0, 1)),
            Trend("Speed", scores.speed, seconds_words),
        )
        self._charts = Horizontal(*self._trends, classes="trends")

    def compose(self) -> ComposeResult:
        headings = "".join(name.rjust(width) for name, width in _COLUMN_WIDTHS.items())
        with Vertical():
            yield Horizontal(*self._tiles, classes="skills")
            yield Center(Static(Content(" " * NAME_WIDTH + headings)), self._list, classes="scores")
            yield from (self._note, self._charts)

    def arrive(self) -> None:
        save, standard = self._services.game.save, self._services.settings.standard
        self._skills, self._tests = skills_of(save, standard), results_words(results_in(save))
        self._answers = {drill: self.trainer.answers(drill) for drill in Drill}
        self._figures = {drill: _figures(drill, self._answers[drill]) for drill in Drill}

    def update_scene(self) -> None:
        for tile, words, skill in zip(self._tiles, _SKILLS, self._skills, strict=True):
            tile.say(*_skill(skill, *words))
        self._list.show(self.chosen, self._figures)
        answers = self._answers[self.chosen]
        is_test = self.chosen is Drill.CASINO
        self._note.say(*(self._tests if is_test else _note(self.chosen, answers)))
        self._charts.display = len(answers) >= 2 and not is_test
        self._note.set_class(not self._charts.display, "-alone")
        for trend in self._trends:
            trend.answers = answers


def _skill(skill: Accuracy, name: str, unit: str, advice: str) -> Wordings:
    share = accuracy_words(*skill) if skill.made else "–"
    rounded = share.partition(".")[0].removesuffix("%") + "%" * bool(skill.made)
    in_full, in_brief = (
        Content.assemble((f"{name} ", STRONG), (figure, GOLD if skill.made else SOFT))
        for figure in (share, rounded)
    )
    count = Content.styled(f"of {plural(skill.made, unit)}" if skill.made else advice, SOFT)
    return [stacked([in_full, count]), in_full, in_brief]


def _figures(drill: Drill, answers: scores.Answers) -> Content:
    """Accuracy and speed are of the latest answers; the rest are of all time."""
    recent = answers[-scores.RECENT :]
    best = scores.fastest if drill is Drill.COUNTDOWN else scores.best_speed
    figures = (
        percent_words(scores.accuracy(recent)),
        seconds_words(scores.speed(recent)),
        f"{len(answers):,}" if answers else "–",
        f"{scores.best_streak(answers):,}" if answers else "–",
        seconds_words(best(answers)),
    )
    row = "".join(map(str.rjust, figures, _COLUMN_WIDTHS.values()))
    return Content.styled(row, TEXT if answers else SOFT)


def _note(drill: Drill, answers: scores.Answers) -> Wordings:
    if len(answers) < 2:
        return styled(SOFT, "Charts appear here after a few answers.", "No answers to chart yet.")
    if drill is not Drill.COUNTDOWN:
        return []
    bests = {pace: seconds_words(scores.fastest(answers, pace)) for pace in PACES}
    in_full = (f"{pace} at a time {best}" for pace, best in bests.items())
    return styled(GOLD, *(f"Best: {' · '.join(each)}" for each in (in_full, bests.values())))
