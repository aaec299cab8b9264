"""Counting down a deck against the clock, and the recount after a miss."""

from enum import Enum, auto
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.timer import Timer

from cardtable.coach.count import parse_count
from cardtable.common.entropy import fresh_seed
from cardtable.game.trainer import Trainer
from cardtable.training.countdown import PACES, Countdown, latest_pace
from cardtable.training.drills import Drill
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.bindings import SOMETIMES
from cardtable.tui.screens.train import countdown_scenes as scenes
from cardtable.tui.screens.train.answer_box import box_line, box_region
from cardtable.tui.screens.train.countdown_layout import (
    CountdownScene,
    below_cards,
    paint_countdown,
)
from cardtable.tui.screens.train.drill import DrillScreen
from cardtable.tui.services import Services
from cardtable.tui.widgets.inputs import CountInput

# Running tenths would pull the eye from the cards.
_TICK_SECONDS = 1


class Moment(Enum):
    READY = auto()
    COUNTING = auto()
    ASKING = auto()
    MARKED = auto()
    RECOUNTING = auto()


class CountdownDrill(DrillScreen):
    # Those that have priority are the ones that the input would otherwise take as text.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "start", "Start"),
        Binding("plus", "change_pace(1)", "More cards", key_display="+", group=SOMETIMES),
        Binding("equals_sign,right,up", "change_pace(1)", show=False),
        Binding("minus", "change_pace(-1)", "Fewer", key_display="-", group=SOMETIMES),
        Binding("left,down", "change_pace(-1)", show=False),
        *(Binding(str(pace), f"set_pace({pace})") for pace in PACES),
        Binding("space", "turn", "Next"),
        Binding("enter,right", "turn", show=False),
        Binding("enter", "answer", "Answer", priority=True),
        Binding("space", "ignore_extra_tap", priority=True),
        Binding("enter,space", "recount", "Recount"),
        Binding("space", "next_card", "Next card"),
        Binding("enter,right", "next_card", show=False),
        Binding("enter,x", "new_deck", "New deck"),
        Binding("left,backspace", "previous_card", "Previous", group=SOMETIMES),
        Binding("x", "give_up", "New deck", priority=True, group=SOMETIMES),
    ]

    def __init__(self, services: Services, trainer: Trainer) -> None:
        self._box = CountInput()
        super().__init__(services, trainer, Drill.COUNTDOWN, self._box)
        self._pace = latest_pace(self.scorecard.earlier)
        self._ticker: Timer | None = None
        self.action_new_deck()

    def depart(self) -> None:
        """The clock cannot be paused, so a deck that is left is given up."""
        if self.moment is Moment.COUNTING:
            self.action_new_deck()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "start" | "change_pace" | "set_pace":
                return self.moment is Moment.READY
            case "turn":
                return self.moment is Moment.COUNTING
            case "answer" | "ignore_extra_tap":
                return self.moment is Moment.ASKING
            case "recount":
                return self.moment is Moment.MARKED and not self._is_finished
            case "next_card":
                return self.moment is Moment.RECOUNTING and not self._is_finished
            case "previous_card":
                return self.moment is Moment.RECOUNTING
            case "new_deck":
                return self._is_finished
            case "give_up":
                return self.moment is not Moment.READY and not self._is_finished
            case _:
                return True

    def update_widgets(self) -> None:
        super().update_widgets()
        area, box = self.felt_area, self._box if self.moment is Moment.ASKING else None
        rows = self._scene(area.width).below if box else []
        self.show_box(box, box_region(below_cards(area), rows))

    def paint_felt(self, canvas: Canvas) -> None:
        if self.moment is not Moment.ASKING:
            canvas.clickable(canvas.region, partial(self.app.simulate_key, "enter"))
        paint_countdown(canvas, self._scene(canvas.width))

    def action_start(self) -> None:
        self.moment, self._turned = Moment.COUNTING, self._pace
        self.start_stopwatch()
        self._ticker = self.set_interval(_TICK_SECONDS, self.redraw)

    def action_change_pace(self, step: int) -> None:
        self.action_set_pace(self._pace + step)

    def action_set_pace(self, pace: int) -> None:
        if pace in PACES:
            self._pace = pace

    def action_turn(self) -> None:
        if self._turned < len(self.deck.shown):
            self._turned += self._pace
        else:
            self._stop_ticking()
            self.moment, self._seconds = Moment.ASKING, self.elapsed
            self._box.offer("")

    def action_ignore_extra_tap(self) -> None:
        """One tap too many at the end of the deck is not part of the answer."""

    def action_answer(self) -> None:
        self._given = parse_count(self._box.submitted())
        self.moment = Moment.MARKED
        self.score(self.deck.is_right(self._given), self._seconds, pace=self._pace)

    def action_recount(self) -> None:
        self.moment, self._turned = Moment.RECOUNTING, 1

    def action_next_card(self) -> None:
        self._turned += 1

    def action_previous_card(self) -> None:
        self._turned = max(1, self._turned - 1)

    def action_new_deck(self) -> None:
        self._stop_ticking()
        self.moment, self.deck = Moment.READY, Countdown.dealt(fresh_seed())
        self._turned, self._seconds, self._given = 0, 0.0, 0

    def action_give_up(self) -> None:
        self.action_new_deck()

    @property
    def _is_finished(self) -> bool:
        if self.moment is Moment.RECOUNTING:
            return self._turned == len(self.deck.shown)
        return self.moment is Moment.MARKED and self.deck.is_right(self._given)

    def _scene(self, width: int) -> CountdownScene:
        deck, pace = self.deck, self._pace
        match self.moment:
            case Moment.READY:
                return scenes.ready(deck, pace, self.scorecard.fastest(pace), self.action_set_pace)
            case Moment.COUNTING:
                return scenes.counting(deck, self._turned, pace, self.elapsed, width)
            case Moment.ASKING:
                return scenes.asking(deck, self._seconds, box_line(self._box))
            case Moment.MARKED:
                return scenes.marked(deck, self._given, self._seconds, self.scorecard.fastest(pace))
            case Moment.RECOUNTING:
                return scenes.recounting(deck.shown, self._turned, width)

    def _stop_ticking(self) -> None:
        if self._ticker:
            self._ticker.stop()
            self._ticker = None
