"""A drill of hands, laid out and answered as at the table. A right answer deals the next."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import ContentSwitcher

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, value_of
from cardtable.blackjack.legality import is_even_money, legal_plays
from cardtable.blackjack.view import FACE_DOWN, Phase, TableView
from cardtable.blackjack.words import offer_words, play_names
from cardtable.coach import ask
from cardtable.coach.chart import situation_of
from cardtable.coach.grading import situation_words
from cardtable.coach.verdicts import Advice, Reason, Situation
from cardtable.common.errors import IllegalActionError
from cardtable.training.drills import Drill, teaching_order
from cardtable.training.hands import GradedPlay
from cardtable.training.schedule import Mastery
from cardtable.training.trainer import Trainer
from cardtable.tui.art.faces import Drawn
from cardtable.tui.cards.hand import Hand
from cardtable.tui.dialogs.chart import StrategyChart
from cardtable.tui.keys import (
    ANSWERS,
    PLAYS,
    PLAYS_UNLABELLED,
    caption_for,
    play_action,
    play_labels,
    remappable,
)
from cardtable.tui.services import Services
from cardtable.tui.table.seats import Total
from cardtable.tui.text import GOLD, GOOD, SOFT, STRONG, TEXT, Wordings, bar, stacked, styled
from cardtable.tui.train import FINDING
from cardtable.tui.train.drill import DrillScreen, seconds_words, verdict
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.words import Words

_PANEL_WIDTH = 20


class Explanation(NamedTuple):
    """What the band says of an answer, a row for each."""

    verdict: Wordings
    lesson: Wordings
    reason: Wordings


class DrillSeat(Horizontal):
    """A hand, with its total at the right and a `panel` of figures at the left."""

    def __init__(self, id: str, *corner: Widget) -> None:
        self.panel, self._hand = Words(classes="figures"), Hand()
        self._total, self._caption = Total(), Words()
        total = Vertical(self._total, self._caption, classes="seat-total")
        super().__init__(
            self.panel, self._hand, Horizontal(total, *corner, classes="seat-side"), id=id
        )

    def show(self, cards: Sequence[Drawn], total: str = "", caption: str = "") -> None:
        self._hand.show(cards)
        if total != self._total.value:
            self._total.update(total)
        self._caption.say(Content(caption), Content(caption.rpartition("\n")[2]))

    def on_click(self) -> None:
        self.app.simulate_key("enter")


class HandDrill(DrillScreen):
    """`graded` is set only while the drill has stopped to explain an answer.

    A subclass chooses the hands, grades the plays and finds the words. It hands in the `diagram`
    that goes under an explanation, and anything for the felt's `corner`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *PLAYS,
        Binding("enter,space", "go_on", "Next hand"),
        Binding("enter", "begin", "Start now"),
        remappable("chart", "chart", "Chart"),
    ]

    def __init__(
        self,
        services: Services,
        trainer: Trainer,
        drill: Drill,
        cells: Iterable[Situation],
        diagram: Widget,
        *corner: Widget,
    ) -> None:
        super().__init__(services, trainer, drill)
        self.cells = teaching_order(cells, self.stream)
        self.question: TableView | None = None
        self.advice: Advice | None = None
        self.graded: GradedPlay | None = None
        self.asked: list[Situation] = []
        self.pace = 1
        self._last_answer = Content()
        # Keys wait here, in order, until the coach has replied. None is Enter.
        self._pressed: deque[tuple[Play | None, float]] = deque()

        self._dealer, self._player = DrillSeat("dealer-seat", *corner), DrillSeat("player-seat")
        self._printed, self._asking = Words(), Words()
        self._buttons = {
            play: ActionButton(f"screen.{play_action(play)}", classes=play) for play in Play
        }
        self._rows = [Words() for _ in Explanation._fields]
        buttons = Horizontal(*self._buttons.values(), classes="drill-plays")
        self._band = ContentSwitcher(
            Vertical(self._printed, self._asking, buttons, id="asking"),
            Vertical(*self._rows, Center(diagram), id="explaining"),
            initial="asking",
            classes="drill-band",
        )

    def next_cell(self) -> Situation:
        raise NotImplementedError

    def pose(self, cell: Situation) -> TableView:
        raise NotImplementedError

    def grade(self, view: TableView, play: Play) -> GradedPlay | None:
        """None while it has to wait for the `advice`."""
        raise NotImplementedError

    def mastery(self, cell: Situation) -> Mastery:
        raise NotImplementedError

    def tally(self) -> Counter[Mastery]:
        raise NotImplementedError

    def waiting(self) -> Wordings:
        """What the first hand is waiting for."""
        raise NotImplementedError

    def printed(self, view: TableView) -> Wordings:
        """The line on the felt between the two hands."""
        raise NotImplementedError

    def story(self, view: TableView) -> Sequence[str]:
        """Wordings of how this hand was misplayed at the table, if it was."""
        raise NotImplementedError

    def explanation(self, view: TableView, graded: GradedPlay) -> Explanation:
        raise NotImplementedError

    def figures(self, view: TableView, graded: GradedPlay) -> Content:
        """What stands by the hand while an answer is explained."""
        return Content()

    @property
    def cell(self) -> Situation:
        """The one being asked about."""
        return self.asked[-1]

    def key_caption(self, play: Play) -> str:
        return caption_for(play, self.services.settings.keymap)

    def begin(self) -> None:
        self.deal()

    def deal(self) -> None:
        cell = self.next_cell()
        self.question, self.graded, self.advice = self.pose(cell), None, None
        self.asked.append(cell)
        self._consult(self.question)
        self.start_stopwatch()

    def depart(self) -> None:
        self.services.slow_worker.forget(FINDING)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "begin":
            return self.question is None
        if action == "chart":
            return self.graded is not None
        return self.question is not None or action not in ("play", "go_on")

    def action_chart(self) -> None:
        assert self.question
        worker, has_indices = self.services.quick_worker, self.drill is Drill.INDICES
        self.app.push_screen(StrategyChart(self.question, worker, indices=has_indices))

    def key_labels(self) -> dict[str, str]:
        return PLAYS_UNLABELLED | ({} if self.graded else {"go_on": ""})

    def palette_labels(self) -> dict[str, str]:
        asked = None if self.graded else self.question
        return self.key_labels() | (play_labels(asked) if asked else {})

    def on_key(self, event: events.Key) -> None:
        if self.question is None and event.key not in self.active_bindings:
            hint = " Enter starts now." if "enter" in self.active_bindings else ""
            self.notice = f"No hand is dealt yet.{hint}"
            self.update_scene()

    def action_begin(self) -> None:
        self.trainer.catch_up(self.services.settings.standard)
        if self.question is None:
            self.notice = ""
            self.begin()

    def action_play(self, play: str) -> None:
        self._pressed.append((Play(play), self.elapsed))
        self._take_keys()

    def action_go_on(self) -> None:
        self._pressed.append((None, self.elapsed))
        self._take_keys()

    def compose_felt(self) -> ComposeResult:
        yield Vertical(self._dealer, self._band, self._player, classes="drill-felt")

    def update_scene(self) -> None:
        view, graded = self.question, self.graded
        self._show_hands(view)
        self._dealer.panel.say(self._standing())
        self._band.current = "explaining" if graded else "asking"
        if view and graded:
            for row, wordings in zip(self._rows, self.explanation(view, graded), strict=True):
                row.say(*wordings)
            self._player.panel.say(self.figures(view, graded), Content())
        else:
            self._printed.say(*(self.printed(view) if view else self.waiting()))
            self._asking.say(*(self._question(view) if view else ()))
            self._player.panel.say(self._last_answer)
            self._show_buttons(view)
        super().update_scene()

    def _show_hands(self, view: TableView | None) -> None:
        if view is None:
            self._dealer.show([FACE_DOWN] * (1 + self.trainer.rules.has_hole_card))
            self._player.show([FACE_DOWN] * 2)
            return
        hand, up = view.hands[0], value_of(view.dealer_shown[0])
        kind = "soft" if hand.soft else "hard"
        if hand.is_pair and view.rules.max_hands > 1:
            kind = "two aces" if hand.soft else f"two {value_of(hand.cards[0])}s"
        self._dealer.show(view.dealer, "A" if up == ACE else str(up), "Dealer\nshowing")
        self._player.show(hand.cards, str(hand.total), kind)

    def _show_buttons(self, view: TableView | None) -> None:
        """A play that is not allowed keeps its place, so that the others never move."""
        legal = legal_plays(view) if view else ()
        names = play_names(view is not None and is_even_money(view))
        for play, button in self._buttons.items():
            button.display = (play in ANSWERS) == (Play.NO in legal)
            button.offer(names[play], self.key_caption(play), enabled=play in legal)

    def _question(self, view: TableView) -> Wordings:
        """For an ordinary hand, the buttons are question enough."""
        is_offer = view.phase is Phase.INSURANCE
        asked = Content.styled(f"{offer_words(is_even_money(view)).capitalize()}?", STRONG)
        stories = styled(GOLD, *self.story(view))
        return [*(story + " " + asked for story in stories), asked] if is_offer else stories

    def _standing(self) -> Content:
        if not (tally := self.tally()):
            return Content()
        mastered, speed = tally[Mastery.MASTERED], self.scorecard.speed
        others = {
            "Learning": tally[Mastery.LEARNING],
            "To put right": tally[Mastery.MISTAKEN],
            "Your speed": speed and seconds_words(speed),
        }
        return stacked(
            [
                figure_row("Mastered", f"{mastered} of {tally.total()}"),
                bar(mastered / tally.total(), _PANEL_WIDTH, GOOD),
                *(figure_row(label, str(figure)) for label, figure in others.items() if figure),
            ]
        )

    def _consult(self, view: TableView) -> None:
        def hear(advice: Advice) -> None:
            self.advice = advice
            self._take_keys()

        # Its own topic, so that an answer is still graded after the player has left.
        self.services.quick_worker.ask(f"drill advice {id(self)}", ask.advise, view, then=hear)

    def _take_keys(self) -> None:
        while self._pressed and self.question:
            try:
                if not self._take(self.question, *self._pressed[0]):
                    return
            except IllegalActionError as refusal:
                self.notice = str(refusal)
            self._pressed.popleft()

    def _take(self, view: TableView, play: Play | None, seconds: float) -> bool:
        """False if the key has to wait for the coach."""
        if self.graded:
            if play not in (None, self.graded.taught):
                key = self.key_caption(self.graded.taught)
                raise IllegalActionError(f"Press {key} or Enter to go on.")
            self.deal()
        elif play is not None:
            if (graded := self.grade(view, play)) is None:
                if not self.services.quick_worker.busy:
                    # The worker failed, and the player has been told.
                    self._consult(view)
                return False
            self._record(view, graded, seconds)
        return True

    def _record(self, view: TableView, graded: GradedPlay, seconds: float) -> None:
        was_mastered = self.mastery(self.cell) is Mastery.MASTERED
        self.score(graded.right, seconds, self.cell, self.pace)
        if graded.needs_explaining:
            self.graded, self._last_answer = graded, Content()
            return
        even_money = is_even_money(view)
        hand = situation_words(situation_of(view), even_money).capitalize()
        if len(hand) > _PANEL_WIDTH:
            hand = hand.replace(" against", "\nagainst")
        (played,) = verdict(True, play_names(even_money)[graded.played])
        lines = [Content.styled("Last hand ", SOFT) + played, Content.styled(hand, SOFT)]
        if not was_mastered and self.mastery(self.cell) is Mastery.MASTERED:
            lines.append(Content.styled("★ Mastered", GOLD))
        self._last_answer = stacked(lines)
        self.deal()


def figure_row(label: str, figure: str, style: str = "") -> Content:
    """A row of a seat's panel."""
    padded = label.ljust(_PANEL_WIDTH - len(figure))
    return Content.assemble((padded, style or SOFT), (figure, style or TEXT))


def reason_wordings(reason: Reason | None) -> Wordings:
    return styled(SOFT, reason.words, reason.short) if reason else []
