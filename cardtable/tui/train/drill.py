"""What every drill has: a title, this visit's score, a stopwatch, and words for its answers."""

import math
import time
from collections.abc import Iterator
from datetime import datetime
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive

from cardtable.coach.verdicts import Situation
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import SaveError
from cardtable.common.text import percent
from cardtable.deck import DECK_SIZE, Stream
from cardtable.training.counting import Tray
from cardtable.training.drills import NAMES, Drill
from cardtable.training.scores import Answer, Scorecard
from cardtable.training.trainer import Trainer
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.shoe import draw_tray
from cardtable.tui.messages import GoTo
from cardtable.tui.pictures.placed import Placed, in_pixels
from cardtable.tui.pictures.shoe import tray_pictures
from cardtable.tui.places import Tab
from cardtable.tui.screen import TabScreen
from cardtable.tui.services import Services
from cardtable.tui.text import DOT, GOLD, SOFT, clickable, tick_or_cross
from cardtable.tui.train import TABLE_CHANGED
from cardtable.tui.widgets.prop import Prop
from cardtable.tui.widgets.words import Words

STYLE_SHEETS = ["train.tcss", "../widgets/chart_grid.tcss"]

_SCALE_WIDTH = 2
_WIDEST_TRAY = 16
_LEAST_PAIR_OF_TRAYS = 22
_LEAST_LABELLED_HEIGHT = 5


class DrillScreen(TabScreen):
    TAB = Tab.TRAIN
    MANUAL_PAGE = "training"
    CSS_PATH = [*STYLE_SHEETS]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    def __init__(self, services: Services, trainer: Trainer, drill: Drill) -> None:
        super().__init__(services)
        self.drill, self.trainer, self.heading = drill, trainer, NAMES[drill]
        self.came_from: Tab | None = None
        self.stream = Stream(fresh_seed())
        self.scorecard = Scorecard(trainer.answers(drill))
        self._heading, self._score = Words(classes="drill-name"), Words()
        self.start_stopwatch()

    def compose_felt(self) -> ComposeResult:
        raise NotImplementedError

    def resume(self) -> None:
        """The drill has come into sight, at the table it was started for."""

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
        try:
            self.trainer.note(self.drill, answer, cell)
        except SaveError as failure:
            self.notice = f"That answer was not counted. {failure}"
        else:
            self.scorecard.add(answer)

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._heading, self._score, classes="title-row")
        yield from self.compose_felt()

    def update_scene(self) -> None:
        self._heading.say(
            clickable(Content.assemble(("◂ ", SOFT), (self.heading, GOLD)), "screen.back")
        )
        self._score.say(*_score_wordings(self.scorecard))
        super().update_scene()

    def arrive(self) -> None:
        if self.has_table_changed:
            self.app.post_message(GoTo(Tab.TRAIN, TABLE_CHANGED))
        else:
            self.start_stopwatch()
            self.resume()

    def action_back(self) -> None:
        self.action_home()
        if self.came_from:
            self.app.post_message(GoTo(self.came_from))


class DiscardTray(Prop):
    """A tray as tall as the whole shoe. With room, one deck stands next to it for scale."""

    tray: reactive[Tray | None] = reactive(None)
    has_scale = reactive(False)

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        for place, full in self._trays().values():
            inside = in_pixels(place, cell).shrink((0, cell.width // 2) * 2)
            yield from tray_pictures(inside.translate(box.offset), full, self.look)

    def paint(self, canvas: Canvas) -> None:
        if self.tray is None:
            return
        trays = self._trays()
        for label, (place, full) in trays.items():
            if not self.is_pictured:
                draw_tray(canvas, place.x, place.y, place.height, full, place.width)
            canvas.text(place.x, place.bottom, label.center(place.width), Ink.SOFT)
        place, decks = trays["Discards"][0], self.tray.decks
        floor, rows = place.bottom, place.height
        for deck in range(1, decks + 1):
            is_top_of_a_row = deck * rows % decks == 0
            if deck == decks or (self.has_scale and is_top_of_a_row):
                ink = Ink.GOLD if self.has_scale else Ink.SOFT
                canvas.text(0, floor - deck * rows // decks, f"{deck}▔", ink)

    def _trays(self) -> dict[str, tuple[Region, float]]:
        """By its label, where each stands and how full it is."""
        if self.tray is None:
            return {}
        (across, down), decks = self.size, self.tray.decks
        floor = down - (down >= _LEAST_LABELLED_HEIGHT)
        rows = floor // decks * decks or floor
        per_deck = rows / decks
        stacks = {"Discards": (rows, self.tray.discards / DECK_SIZE)}
        if across >= _LEAST_PAIR_OF_TRAYS and decks > 1:
            stacks["1 deck"] = math.ceil(per_deck), 1
        width = min((across - _SCALE_WIDTH) // len(stacks), _WIDEST_TRAY)
        return {
            label: (
                Region(_SCALE_WIDTH + at * width, floor - height, width, height),
                held * per_deck / height,
            )
            for at, (label, (height, held)) in enumerate(stacks.items())
        }


def verdict(right: bool, *wordings: str) -> list[Content]:
    sign, style = tick_or_cross(right)
    return [Content.styled(f"{sign} {words}", style) for words in wordings]


def seconds_words(seconds: float | None) -> str:
    return "–" if seconds is None else f"{seconds:.1f} s"


def day_words(when: float) -> str:
    moment = datetime.fromtimestamp(when)
    return f"{moment.day} {moment:%b}"


def percent_words(share: float | None) -> str:
    return "–" if share is None else percent(share, 0)


def _score_wordings(scorecard: Scorecard) -> list[Content]:
    if not scorecard.answers:
        return []
    tally = Content(f"{scorecard.right} of {len(scorecard.answers)} right")
    streak = tally + DOT + f"streak {scorecard.streak}"
    best = streak + Content.styled(f" (best {scorecard.best_streak})", SOFT)
    return [best, streak, tally] if scorecard.best_streak else [tally]
