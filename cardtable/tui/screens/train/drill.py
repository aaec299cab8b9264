"""What every drill's screen has: a title, the score of this visit, a stopwatch and a way back."""

import time
from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from cardtable.coach.verdicts import Situation
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import SaveError
from cardtable.deck import Stream
from cardtable.game.trainer import Trainer
from cardtable.training.drills import Drill
from cardtable.training.scorecard import Scorecard
from cardtable.training.scores import Answer
from cardtable.training.words import NAMES
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import DOT
from cardtable.tui.bindings import OFTEN
from cardtable.tui.screens.tab_screen import TabScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.inputs import SteppedInput
from cardtable.tui.widgets.placing import place
from cardtable.tui.widgets.title_bar import TitleBar


class DrillFelt(CanvasWidget):
    """Shows the picture that it is given, with any inputs lying over it."""

    def __init__(self, picture: Callable[[Canvas], None], *boxes: SteppedInput) -> None:
        super().__init__(*boxes)
        self._picture = picture

    def paint(self, canvas: Canvas) -> None:
        self._picture(canvas)


class DrillScreen(TabScreen):
    """A subclass paints the felt, and passes in the inputs that its answers are typed into."""

    TAB = Tab.TRAIN
    MANUAL_PAGE = "training"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back", group=OFTEN)]

    def __init__(
        self, services: Services, trainer: Trainer, drill: Drill, *boxes: SteppedInput
    ) -> None:
        super().__init__(services)
        self.drill, self.trainer, self.heading = drill, trainer, NAMES[drill]
        self.stream = Stream(fresh_seed())
        self.scorecard = Scorecard(trainer.answers(drill))
        self._boxes, self._title_bar = boxes, TitleBar()
        self.start_stopwatch()

    def paint_felt(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def resume(self) -> None:
        """The drill has come into sight, at the table it was started for."""

    @property
    def felt_area(self) -> Region:
        return (self.body_size - (0, 1)).region

    @property
    def has_table_changed(self) -> bool:
        return self.services.game.view.rules != self.trainer.rules

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._asked_at

    def start_stopwatch(self) -> None:
        self._asked_at = time.monotonic()

    def score(
        self, right: bool, seconds: float, cell: Situation | None = None, pace: int = 1
    ) -> None:
        answer = Answer(self.trainer.clock(), right, seconds, pace)
        self.scorecard.add(answer)
        try:
            self.trainer.note(self.drill, answer, cell)
        except SaveError as failure:
            self.notice = str(failure)

    def compose_body(self) -> ComposeResult:
        yield self._title_bar
        yield DrillFelt(self.paint_felt, *self._boxes)

    def update_widgets(self) -> None:
        back = Span("◂ ", Ink.SOFT, on_click=self.action_back)
        self._title_bar.titles = [[back, back._replace(text=self.heading, ink=Ink.GOLD, bold=True)]]
        self._title_bar.statuses = _score_lines(self.scorecard)

    def show_box(self, shown: SteppedInput | None, region: Region) -> None:
        """Put this input on the felt with the focus, and hide any other."""
        for box in self._boxes:
            place(box, region if box is shown else Region())
        self.set_focus(shown, scroll_visible=False)

    def on_input_changed(self) -> None:
        self.redraw()

    def arrive(self) -> None:
        if self.has_table_changed:
            self.action_back()
        else:
            self.start_stopwatch()
            self.resume()

    def action_back(self) -> None:
        self.dismiss()


def _score_lines(scorecard: Scorecard) -> list[Line]:
    if not scorecard.answers:
        return []
    tally = Span(f"{scorecard.right} of {len(scorecard.answers)} right")
    streak = Span(f"streak {scorecard.streak}")
    best = Span(f" (best {scorecard.best_streak})", Ink.SOFT)
    lines: list[Line] = [[tally, DOT, streak], [tally]]
    return [[*lines[0], best], *lines] if scorecard.best_streak else lines
