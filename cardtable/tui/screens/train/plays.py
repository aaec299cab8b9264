"""A drill of hands, answered with the table's keys. A right answer deals the next at once."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.chart import situation_of
from cardtable.coach.grading import situation_words
from cardtable.coach.verdicts import Situation
from cardtable.common.errors import IllegalActionError
from cardtable.game.trainer import Trainer
from cardtable.training.cells import teaching_order
from cardtable.training.drills import Drill
from cardtable.training.marking import Marking
from cardtable.training.schedule import Mastery
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, pill
from cardtable.tui.art.chart import PLAY_INKS
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import DOT, Rows, paint_rows
from cardtable.tui.bindings import PLAYS, play_action, unlisted_plays
from cardtable.tui.screens.train import words
from cardtable.tui.screens.train.drill import DrillScreen
from cardtable.tui.screens.train.hand_layout import (
    HandLayout,
    hand_layout_for,
    paint_hands,
    paint_panel,
)
from cardtable.tui.screens.train.mistakes import stop_finding
from cardtable.tui.services import Services
from cardtable.tui.widgets.key_bar import caption_of

BUTTON_INKS = PLAY_INKS | {Play.YES: Ink.GREEN_CHIP, Play.NO: Ink.WHITE_CHIP}


class PlayDrill(DrillScreen):
    """`marking` is set only while the drill has stopped to explain an answer."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *PLAYS,
        Binding("enter,space", "go_on", "Next hand"),
        Binding("enter", "begin", "Start now"),
    ]

    def __init__(
        self, services: Services, trainer: Trainer, drill: Drill, cells: Iterable[Situation]
    ) -> None:
        super().__init__(services, trainer, drill)
        self.cells = teaching_order(cells, self.stream)
        self.question: TableView | None = None
        self.marking: Marking | None = None
        self.asked: list[Situation] = []
        self.pace = 1
        self.footnote: list[Line] = []
        # Keys wait here, in order, until the coach has replied. None is Enter.
        self._pressed: deque[tuple[Play | None, float]] = deque()

    def pose(self, cell: Situation) -> TableView:
        raise NotImplementedError

    def mark(self, view: TableView, play: Play) -> Marking | None:
        """None while the coach has yet to reply. Call `take_keys` when it has."""
        raise NotImplementedError

    def printed(self, view: TableView) -> list[Line]:
        """Wordings of the line on the felt between the two hands."""
        raise NotImplementedError

    def prompt(self, view: TableView) -> list[Line]:
        raise NotImplementedError

    def explanation(self, view: TableView, marking: Marking, width: int) -> Rows:
        raise NotImplementedError

    def waiting(self) -> list[Line]:
        """Wordings of what the first hand is waiting for."""
        raise NotImplementedError

    def begin(self) -> None:
        self.deal()

    def lessons(self) -> Sequence[Situation]:
        return self.cells

    def under_prompt(self, view: TableView, layout: HandLayout) -> list[Line]:
        return []

    def next_cell(self) -> Situation:
        return self.trainer.next_cell(self.lessons(), self.asked, self.stream)

    def mastery(self, cell: Situation) -> Mastery:
        return self.trainer.mastery(cell)

    def tally(self) -> Counter[Mastery]:
        return self.trainer.tally(self.cells)

    @property
    def cell(self) -> Situation:
        """The one being asked about."""
        return self.asked[-1]

    @property
    def notice_area(self) -> Region:
        """An explanation fills the foot of the felt, so a refusal takes the verdict's row."""
        area = super().notice_area
        if self.marking is None:
            return area
        under_verdict = hand_layout_for(self.felt_area).words.y + 1
        return area._replace(height=area.height - self.felt_area.height + under_verdict)

    def deal(self) -> None:
        cell = self.next_cell()
        self.question, self.marking = self.pose(cell), None
        self.asked.append(cell)
        self.start_stopwatch()

    def take_keys(self) -> None:
        while self._pressed and self.question:
            play, seconds = self._pressed[0]
            try:
                if not self._take(self.question, play, seconds):
                    return
            except IllegalActionError as refusal:
                self.notice = str(refusal)
            self._pressed.popleft()

    def key_caption(self, play: Play) -> str:
        return caption_of(self.services.settings.keymap[play][0])

    def depart(self) -> None:
        stop_finding(self.services)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "begin":
            return self.question is None
        return self.question is not None or action not in ("play", "go_on")

    def key_labels(self) -> dict[str, str]:
        if self.question and not self.marking:
            return unlisted_plays(self.question) | {"go_on": ""}
        return {play_action(play): "" for play in Play}

    def on_key(self, event: events.Key) -> None:
        if self.question is None and event.key not in self.active_bindings:
            hint = " Enter starts now." if "enter" in self.active_bindings else ""
            self.notice = f"No hand is dealt yet.{hint}"
            self.redraw()

    def action_begin(self) -> None:
        self.trainer.catch_up(self.services.settings.standard)
        if self.question is None:
            self.notice = ""
            self.begin()

    def action_play(self, play: str) -> None:
        self._press(Play(play))

    def action_go_on(self) -> None:
        self._press(None)

    def paint_felt(self, canvas: Canvas) -> None:
        layout = hand_layout_for(canvas.region)
        paint_hands(canvas, layout, self.trainer.rules, self.question)
        if layout.left and self.tally():
            paint_panel(canvas, layout.left, self._standing(layout.left.width))
        if self.question:
            self.paint_question(canvas, layout, self.question)
        else:
            paint_rows(canvas, layout.words, [self.waiting()])

    def paint_question(self, canvas: Canvas, layout: HandLayout, view: TableView) -> None:
        if layout.print_row is not None:
            canvas.centred(layout.print_row, first_that_fits(canvas.width - 2, *self.printed(view)))
        if self.marking:
            rows = self.explanation(view, self.marking, canvas.width)
            canvas.clickable(canvas.region, self.action_go_on)
        else:
            under = self.under_prompt(view, layout)
            footnote = [] if self.notice else self.footnote
            rows = [self.prompt(view), under, self._buttons(view), [], footnote]
        paint_rows(canvas, layout.words, rows)
        if self.marking and self.notice:
            canvas.fill(layout.words._replace(height=1), Ink.FELT)

    def _press(self, play: Play | None) -> None:
        self._pressed.append((play, self.elapsed))
        self.take_keys()

    def _take(self, view: TableView, play: Play | None, seconds: float) -> bool:
        """False if the key has to wait for the coach."""
        if self.marking:
            if play not in (None, self.marking.taught):
                key = self.key_caption(self.marking.taught)
                raise IllegalActionError(f"Press {key} or Enter to go on.")
            self.deal()
        elif play is not None:
            if (marking := self.mark(view, play)) is None:
                return False
            self._record(view, marking, seconds)
        return True

    def _record(self, view: TableView, marking: Marking, seconds: float) -> None:
        cell = self.cell
        before = self.mastery(cell)
        self.score(marking.right, seconds, cell, self.pace)
        if marking.needs_explaining:
            self.marking, self.footnote = marking, []
            return
        play = words.verdict(True, PLAY_NAMES[marking.played])
        hand = Span(f": {situation_words(situation_of(view))}", Ink.SOFT)
        newly = before is not Mastery.MASTERED and self.mastery(cell) is Mastery.MASTERED
        star = [DOT, Span("★ Mastered", Ink.GOLD, True)] if newly else []
        self.footnote = [[play, hand, *star], [play, *star]]
        self.deal()

    def _buttons(self, view: TableView) -> list[Line]:
        def row(gap: str, padding: str) -> Line:
            line: list[Span] = []
            for play in legal_plays(view):
                button = pill("", BUTTON_INKS[play], partial(self._press, play))
                line += [Span(gap), button._replace(text=f"{padding}{PLAY_NAMES[play]}{padding}")]
            return line[1:]

        return [row("  ", "  "), row(" ", " "), row("", " "), row(" ", "")]

    def _standing(self, width: int) -> list[tuple[Line, Line]]:
        tally = self.tally()
        figures = {
            "Learning": str(tally[Mastery.LEARNING]),
            "To put right": str(tally[Mastery.MISSED]),
            "Your speed": words.seconds_words(self.scorecard.speed),
        }
        return [
            ([Span("Mastered", Ink.SOFT)], [Span(f"{tally[Mastery.MASTERED]} of {tally.total()}")]),
            (words.mastery_bar(tally, width), []),
            *(([Span(label, Ink.SOFT)], [Span(figure)]) for label, figure in figures.items()),
        ]
