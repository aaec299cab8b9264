"""Counting down a deck against the clock, and the recount after a miss."""

from enum import Enum, auto
from functools import partial

from textual.geometry import Region
from textual.timer import Timer

from cardtable.blackjack.view import FACE_DOWN
from cardtable.counts import parse_count, signed_count
from cardtable.entropy import fresh_seed
from cardtable.game.trainer import Trainer
from cardtable.text import plural
from cardtable.training import scores
from cardtable.training.countdown import HELD_BACK, PACES, Countdown, hi_lo
from cardtable.training.drills import Drill
from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Canvas, Line, Span, pill
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.train.drill import DrillRoom, Rows, said
from cardtable.tui.rooms.train.spread import TAGS, Spread, paint_spread, recount_spread
from cardtable.tui.rooms.train.words import DOT, seconds_words, verdict
from cardtable.tui.widgets.dial import count_dial

# Running tenths would pull the eye from the cards.
_TICK_SECONDS = 1
_ONWARD = ("space", "enter", "right")


class Moment(Enum):
    READY = auto()
    COUNTING = auto()
    ASKING = auto()
    MARKED = auto()
    RECOUNTING = auto()


class CountdownDrill(DrillRoom):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__(Drill.COUNTDOWN, trainer)
        self._pace = min(max(self.earlier[-1].pace, PACES[0]), PACES[-1]) if self.earlier else 1
        self._ticker: Timer | None = None
        self._reset()

    def depart(self) -> None:
        """The clock cannot be paused, so a deck that is left is given up."""
        if self.moment is Moment.COUNTING:
            self._reset()

    def drill_commands(self) -> list[Command]:
        again = Command(("x",), self._reset, "New deck", spare=2)
        match self.moment:
            case Moment.READY:
                return [Command(("enter", "space"), self._start, "Start"), *self._pace_commands()]
            case Moment.COUNTING:
                return [Command(_ONWARD, self._turn, "Next"), again]
            case Moment.ASKING:
                return [Command(("enter",), self._mark, "Answer"), *self._answer.commands(), again]
            case Moment.MARKED if self.sitting[-1].right:
                return [Command(("enter", "x"), self._reset, "New deck")]
            case Moment.MARKED:
                return [Command(("enter", "space"), self._recount, "Recount"), again]
            case Moment.RECOUNTING:
                back = Command(("left", "backspace"), partial(self._step, -1), "Previous", 2)
                if self._turned == len(self.deck.shown):
                    return [Command(("enter", "x"), self._reset, "New deck"), back]
                return [Command(_ONWARD, partial(self._step, 1), "Next card"), back, again]

    def take_key(self, key: Key) -> None:
        # One tap too many at the end of the deck is not part of the answer.
        if self.moment is Moment.ASKING and key.name != "space":
            self._answer.press(key)

    def take_paste(self, text: str) -> None:
        if self.moment is Moment.ASKING:
            self._answer.paste(text)

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        if self.moment is not Moment.ASKING:
            canvas.clickable(area, self.drill_commands()[0].run)
        paint_spread(canvas, area, self._spread(area.width))

    def _spread(self, width: int) -> Spread:
        shown, held = self.deck.shown, f"{plural(HELD_BACK, 'card')} held back"
        match self.moment:
            case Moment.READY:
                return Spread(TAGS, (FACE_DOWN,) * self._pace, self._invitation())
            case Moment.COUNTING:
                clock = said(f"{int(self.elapsed)} s", ink=Ink.GOLD, bold=True)
                cards = shown[self._turned - self._pace : self._turned]
                return Spread(clock, cards, self._how_far(width))
            case Moment.ASKING:
                asking = [Span("Running count ", Ink.GOLD, True), *self._answer.dial()]
                timed = said(f"{len(shown)} cards in {seconds_words(self._seconds)}")
                return Spread(said(held), (FACE_DOWN,) * HELD_BACK, [[asking], [], timed])
            case Moment.MARKED:
                balance = f"The {held} count {signed_count(hi_lo(self.deck.held))}"
                return Spread(said(balance), self.deck.held, self._result())
            case Moment.RECOUNTING:
                return recount_spread(shown, self._turned, width)

    def _invitation(self) -> Rows:
        paces: list[Span] = [Span("Cards at a time ", Ink.SOFT)]
        for pace in PACES:
            other = Span(f" {pace} ", on_click=partial(self._set_pace, pace))
            paces.append(pill(f"▸{pace}") if pace == self._pace else other)
        cards = len(self.deck.shown)
        return [
            [paces],
            said(f"Your best: {seconds_words(best)}") if (best := self._best()) else [],
            said(
                f"Start at 0, and keep the count through {cards} cards. Space turns them.",
                "Start at 0. Space turns the cards.",
                ink=Ink.TEXT,
            ),
        ]

    def _how_far(self, width: int) -> Rows:
        total = len(self.deck.shown)
        cells = total if width > total + 2 else total // 2
        done = self._turned * cells // total
        bar = [Span("▆" * done), Span("▁" * (cells - done), Ink.LINE)]
        return [[bar], said(f"{self._turned} of {total}")]

    def _result(self) -> Rows:
        count, time = signed_count(self.deck.count), seconds_words(self._seconds)
        if not self.sitting[-1].right:
            lead = verdict(False, f"The count is {count}, not {signed_count(self._given)}")
            return [[[lead]], [], said("Enter recounts it, card by card.")]
        record: Line = [Span(f"Your best is {seconds_words(self._best())}", Ink.SOFT)]
        if self._seconds == self._best():
            record = [Span("★ A new personal best", Ink.GOLD, True)]
        return [
            [[verdict(True, f"The count is {count}"), DOT, Span(time, bold=True)]],
            [],
            [record],
        ]

    def _best(self) -> float | None:
        return scores.fastest([*self.earlier, *self.sitting], self._pace)

    def _pace_commands(self) -> list[Command]:
        more, fewer = (partial(self._set_pace, self._pace + step) for step in (1, -1))
        return [
            Command(("+", "=", "right", "up"), more, "More cards", spare=2),
            Command(("-", "left", "down"), fewer, "Fewer", spare=2),
            *(Command((str(pace),), partial(self._set_pace, pace)) for pace in PACES),
        ]

    def _set_pace(self, pace: int) -> None:
        if pace in PACES:
            self._pace = pace

    def _reset(self) -> None:
        self._stop_ticking()
        self.moment, self.deck = Moment.READY, Countdown.dealt(fresh_seed())
        self._turned, self._seconds, self._given, self._answer = 0, 0.0, 0, count_dial()

    def _start(self) -> None:
        self.moment, self._turned = Moment.COUNTING, self._pace
        self.start_stopwatch()
        self._ticker = self.set_interval(_TICK_SECONDS, self.redraw)

    def _turn(self) -> None:
        if self._turned < len(self.deck.shown):
            self._turned += self._pace
        else:
            self._stop_ticking()
            self.moment, self._seconds = Moment.ASKING, self.elapsed

    def _mark(self) -> None:
        self._answer.offered = True
        self._given = parse_count(self._answer.text)
        self.moment = Moment.MARKED
        self.score(self._given == self.deck.count, self._seconds, pace=self._pace)

    def _recount(self) -> None:
        self.moment, self._turned = Moment.RECOUNTING, 1

    def _step(self, cards: int) -> None:
        self._turned = max(1, self._turned + cards)

    def _stop_ticking(self) -> None:
        if self._ticker:
            self._ticker.stop()
            self._ticker = None
