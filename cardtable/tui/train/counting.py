"""The counting drills: a deck against the clock, and the true count from a discard tray."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import ClassVar, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal, Vertical, VerticalGroup
from textual.content import Content
from textual.timer import Timer
from textual.widgets import ContentSwitcher, Label

from cardtable.blackjack.view import FACE_DOWN
from cardtable.coach.count import HI_LO, parse_count, signed_count
from cardtable.common.entropy import fresh_seed
from cardtable.common.text import plural
from cardtable.deck import DECK_SIZE, Cards
from cardtable.training.counting import (
    HELD_BACK,
    PACES,
    SPEEDS,
    Countdown,
    Tray,
    latest_pace,
    parse_decks,
)
from cardtable.training.drills import Drill
from cardtable.training.trainer import Trainer
from cardtable.tui.art.faces import Drawn
from cardtable.tui.cards.hand import Hand
from cardtable.tui.lists import next_after
from cardtable.tui.services import Services
from cardtable.tui.text import (
    DOT,
    GOLD,
    SOFT,
    STRONG,
    TEXT,
    Wordings,
    money_style,
    pill,
    small_card,
    stacked,
    styled,
)
from cardtable.tui.train.drill import DiscardTray, DrillScreen, seconds_words, verdict
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.inputs import CountInput, SteppedInput, Stepper
from cardtable.tui.widgets.words import Meter, Words

# Running tenths would pull the eye from the cards.
_TICK_SECONDS = 1
_HELD = f"{plural(HELD_BACK, 'card')} held back"
_TRAIL_LENGTHS = (12, 8)
_TRAIL_STEP = 4
_USUAL_SHOE = 6
_TAG_GROUPS = (
    ("2 3 4 5 6", "2-6", "+1", "$ink-green-chip"),
    ("7 8 9", "7-9", "0", "$ink-white-chip"),
    ("10 J Q K A", "10-A", "-1", "$ink-red-chip"),
)


class Stage(Enum):
    READY = auto()
    COUNTING = auto()
    ASKING = auto()
    GRADED = auto()
    RECOUNTING = auto()


class CountdownScene(NamedTuple):
    """From the top down. `page` names what lies under the cards, which may be the `words`."""

    heading: Wordings
    cards: Sequence[Drawn]
    page: str
    words: Wordings = ()
    note: Wordings = ()


class CountdownDrill(DrillScreen):
    # Those that have priority are the ones that the input would otherwise take as text.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "start", "Start"),
        Binding("plus", "change_pace(1)", "More cards", key_display="+"),
        Binding("equals_sign,right,up", "change_pace(1)", show=False),
        Binding("minus", "change_pace(-1)", "Fewer", key_display="-"),
        Binding("left,down", "change_pace(-1)", show=False),
        *(Binding(str(pace), f"set_pace({pace})") for pace in PACES),
        Binding("s", "change_speed", "Speed", show=False),
        Binding("l", "change_length", "Deck or shoe", show=False),
        Binding("space", "turn", "Next"),
        Binding("enter,right", "turn", show=False),
        Binding("enter", "answer", "Answer", priority=True),
        Binding("space", "ignore_extra_tap", priority=True),
        Binding("enter,space", "recount", "Recount"),
        Binding("space", "next_card", "Next card"),
        Binding("enter,right", "next_card", show=False),
        Binding("enter,x", "new_deck", "New deck"),
        Binding("left,backspace", "previous_card", "Previous"),
        Binding("x", "give_up", "New deck", priority=True),
    ]

    def __init__(self, services: Services, trainer: Trainer) -> None:
        super().__init__(services, trainer, Drill.COUNTDOWN)
        self._pace = latest_pace(self.scorecard.earlier)
        self._speed: int | None = None
        self._best: float | None = None
        self._decks = 1
        self._ticker: Timer | None = None
        self.action_new_deck()

        self._above, self._words, self._note = Words(), Words(id="words"), Words()
        self._hand, self._meter, self._box = Hand(), Meter(), CountInput()
        self._paces = {pace: ActionButton(f"screen.set_pace({pace})") for pace in PACES}
        self._speed_button = ActionButton("screen.change_speed", classes="quiet")
        self._length_button = ActionButton("screen.change_length", classes="quiet")
        self._pages = ContentSwitcher(
            Vertical(
                Horizontal(Label("Cards at a time"), *self._paces.values()),
                Horizontal(self._speed_button, self._length_button, id="ways"),
                id="paces",
            ),
            Horizontal(self._meter, id="turned"),
            Horizontal(Label("Running count"), Stepper(self._box), id="answer"),
            self._words,
        )

    def compose_felt(self) -> ComposeResult:
        yield Vertical(self._above, self._hand, self._pages, self._note, classes="countdown")

    def update_scene(self) -> None:
        scene = self._scene()
        self._above.say(*scene.heading)
        self._hand.show(scene.cards)
        self._pages.current = scene.page
        self._words.say(*scene.words)
        self._note.say(*scene.note)
        self._meter.share = self._turned / len(self.deck.shown)
        for pace, button in self._paces.items():
            button.offer(f"{'▸' if pace == self._pace else ' '}{pace}")
            button.set_class(pace == self._pace, "primary").set_class(pace != self._pace, "quiet")
        self._speed_button.offer(f"{self._speed} s a deck" if self._speed else "By hand", "S")
        self._length_button.offer(
            f"{self._decks}-deck shoe" if self._decks > 1 else "One deck", "L"
        )
        self.set_focus(self._box if self.stage is Stage.ASKING else None, scroll_visible=False)
        super().update_scene()

    def depart(self) -> None:
        """The clock cannot be paused, so a deck that is left is given up."""
        if self.stage is Stage.COUNTING:
            self.action_new_deck()

    def on_screen_suspend(self) -> None:
        """Cards must not go on turning behind a dialog."""
        if self._speed:
            attempt(self, self.depart)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "start" | "change_pace" | "set_pace" | "change_speed" | "change_length":
                return self.stage is Stage.READY
            case "turn":
                return self.stage is Stage.COUNTING and not self._speed
            case "answer" | "ignore_extra_tap":
                return self.stage is Stage.ASKING
            case "recount":
                return self.stage is Stage.GRADED and not self._is_finished
            case "next_card":
                return self.stage is Stage.RECOUNTING and not self._is_finished
            case "previous_card":
                return self.stage is Stage.RECOUNTING
            case "new_deck":
                return self._is_finished
            case "give_up":
                return self.stage is not Stage.READY and not self._is_finished
            case _:
                return True

    @on(events.Click, ".countdown, .countdown *")
    def go_on_at_a_click(self) -> None:
        if self.stage is not Stage.ASKING:
            self.app.simulate_key("enter")

    def action_start(self) -> None:
        self.stage, self._turned = Stage.COUNTING, self._pace
        self.start_stopwatch()
        if self._speed:
            turns = math.ceil(len(self.deck.shown) / self._pace)
            self._turn_in(self.deck.seconds_at(self._speed) / turns)
        else:
            self._ticker = self.set_interval(_TICK_SECONDS, self.update_scene)

    def _turn_in(self, seconds: float) -> None:
        """A timer for each turn: an interval would catch up after a stall, and skip cards."""

        def turn() -> None:
            if self._ticker is ticker:
                self._turn_in(seconds)
                attempt(self, self.action_turn)

        self._ticker = ticker = self.set_timer(seconds, turn)

    def action_change_speed(self) -> None:
        self._speed = next_after(SPEEDS, self._speed)

    def action_change_length(self) -> None:
        shoe = self.trainer.rules.decks
        self._decks = 1 if self._decks > 1 else shoe if shoe > 1 else _USUAL_SHOE
        self.action_new_deck()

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
            self.stage = Stage.ASKING
            self._seconds = self.deck.seconds_at(self._speed) if self._speed else self.elapsed
            self._box.offer("")

    def action_ignore_extra_tap(self) -> None:
        """One tap too many at the end of the deck is not part of the answer."""

    def action_answer(self) -> None:
        self._given = parse_count(self._box.submitted())
        self.stage = Stage.GRADED
        self._best = self.scorecard.fastest(self._pace)
        seconds = self.deck.per_deck(self._seconds)
        self.score(self.deck.is_right(self._given), seconds, pace=self._pace)

    def action_recount(self) -> None:
        self.stage, self._turned = Stage.RECOUNTING, 1

    def action_next_card(self) -> None:
        self._turned += 1

    def action_previous_card(self) -> None:
        self._turned = max(1, self._turned - 1)

    def action_new_deck(self) -> None:
        self._stop_ticking()
        self.stage, self.deck = Stage.READY, Countdown.dealt(HI_LO, fresh_seed(), self._decks)
        self._turned, self._seconds, self._given = 0, 0.0, 0

    def action_give_up(self) -> None:
        self.action_new_deck()

    @property
    def _is_finished(self) -> bool:
        if self.stage is Stage.RECOUNTING:
            return self._turned == len(self.deck.shown)
        return self.stage is Stage.GRADED and self.deck.is_right(self._given)

    def _stop_ticking(self) -> None:
        if self._ticker:
            self._ticker.stop()
            self._ticker = None

    def _scene(self) -> CountdownScene:
        shown, turned, pace = self.deck.shown, self._turned, self._pace
        match self.stage:
            case Stage.READY:
                return _ready(self.deck, pace, self._speed, self.scorecard.fastest(pace))
            case Stage.COUNTING:
                clock = [] if self._speed else styled(GOLD, f"{int(self.elapsed)} s")
                note = styled(SOFT, f"{min(turned, len(shown))} of {len(shown)}")
                return CountdownScene(clock, shown[turned - pace : turned], "turned", note=note)
            case Stage.ASKING:
                note = styled(SOFT, f"{len(shown)} cards in {seconds_words(self._seconds)}")
                held = (FACE_DOWN,) * HELD_BACK
                return CountdownScene(styled(SOFT, _HELD), held, "answer", note=note)
            case Stage.GRADED:
                return _graded(self.deck, self._given, self._seconds, self._best)
            case Stage.RECOUNTING:
                return _recounting(shown, turned)


def _ready(deck: Countdown, pace: int, speed: int | None, best: float | None) -> CountdownScene:
    in_full = (f"{ranks} " + pill(tag, fill) for ranks, _, tag, fill in _TAG_GROUPS)
    in_brief = (f"{span} " + pill(tag, fill) for _, span, tag, fill in _TAG_GROUPS)
    tags = [Content("     ").join(in_full), Content("  ").join(in_brief)]
    note = styled(
        TEXT,
        f"Start at 0, and keep the count through {len(deck.shown)} cards. "
        + ("They turn by themselves." if speed else "Space turns them."),
        "Start at 0. " + ("They turn by themselves." if speed else "Space turns the cards."),
    )
    if best:
        record = Content.styled(f"Your best: {seconds_words(best)}", GOLD)
        note = [*(words + DOT + record for words in note), record]
    return CountdownScene(tags, (FACE_DOWN,) * pace, "paces", note=note)


def _graded(deck: Countdown, given: int, seconds: float, best: float | None) -> CountdownScene:
    balance = styled(SOFT, f"The {_HELD} count {signed_count(HI_LO.count_cards(deck.held))}")
    count = f"The count is {signed_count(deck.count)}"
    if not deck.is_right(given):
        words = verdict(False, f"{count}, not {signed_count(given)}")
        note = styled(SOFT, "Enter recounts it, card by card.")
    else:
        per_deck = deck.per_deck(seconds)
        words = verdict(True, f"{count}, in {seconds_words(seconds)}")
        if len(deck.shown) > DECK_SIZE:
            words = verdict(True, f"{count}, at {seconds_words(per_deck)} a deck")
        note = styled(SOFT, f"Your best is {seconds_words(best)}")
        if best is None or per_deck < best:
            note = styled(GOLD, "★ A new personal best")
    return CountdownScene(balance, deck.held, "words", words, note)


def _recounting(deck: Cards, turned: int) -> CountdownScene:
    card = deck[turned - 1]
    tag, total = signed_count(HI_LO.tag_of(card)), signed_count(HI_LO.count_cards(deck[:turned]))
    heading = [
        Content.assemble(
            (f"Card {turned} of {len(deck)}", SOFT), f" counts {tag}, {joint} ", (total, GOLD)
        )
        for joint in ("which makes", "so")
    ]
    trails = [_trail(deck, turned, length) for length in _TRAIL_LENGTHS]
    return CountdownScene(heading, (card,), "words", trails)


def _trail(deck: Cards, turned: int, length: int) -> Content:
    """A run of cards that holds the last one turned, over their tags and the count so far."""
    first = (turned - 1) // length * length
    columns = [styled(SOFT, "Card ", "Tag  ", "Count")]
    for index, card in enumerate(deck[first : first + length], first + 1):
        if index > turned:
            columns.append(styled(SOFT, "·", "·", "·"))
            continue
        tag, count = HI_LO.tag_of(card), signed_count(HI_LO.count_cards(deck[:index]))
        columns.append(
            [
                small_card(card),
                Content.styled(signed_count(tag), money_style(tag)),
                Content.styled(count, GOLD if index == turned else TEXT),
            ]
        )
    return stacked(
        Content().join(Content(" " * (_TRAIL_STEP - each.cell_length)) + each for each in row)
        for row in zip(*columns, strict=True)
    )


class QuestionPanel(VerticalGroup):
    """One step of the true count: what is asked, its box or else its verdict, and a note."""

    def __init__(self, box: SteppedInput) -> None:
        self.box = box
        self._asked, self._verdict, self._note = Words(), Words(classes="verdict"), Words()
        self._answer = Center(Stepper(box))
        super().__init__(self._asked, self._answer, self._verdict, self._note)

    def show(self, asked: Wordings, note: Wordings, graded: Wordings = ()) -> None:
        self._asked.say(*asked)
        self._verdict.say(*graded)
        self._note.say(*note)
        self._answer.display, self._verdict.display = not graded, bool(graded)


class TrueCountDrill(DrillScreen):
    """Judge the decks left from the tray, then divide the running count by them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", "Answer", priority=True),
        Binding("enter,space", "next_tray", "Next tray"),
    ]

    _estimate: Fraction | None
    _given: int | None

    def __init__(self, services: Services, trainer: Trainer) -> None:
        super().__init__(services, trainer, Drill.TRUE_COUNT)
        self._discards = DiscardTray()
        self._decks = QuestionPanel(
            SteppedInput(self._stepped_decks, f"{trainer.rules.decks / 2:g}")
        )
        self._count = QuestionPanel(CountInput())
        self._deal()

    def compose_felt(self) -> ComposeResult:
        yield Center(
            Horizontal(self._discards, Vertical(self._decks, self._count), classes="true-count"),
            classes="drill-felt",
        )

    def update_scene(self) -> None:
        self._discards.tray, self._discards.has_scale = self.tray, self._estimate is not None
        self._show_decks()
        self._count.visible = self._estimate is not None
        if self._estimate is not None:
            self._show_count(self._estimate)
        asking = self._decks if self._estimate is None else self._count
        self.set_focus(asking.box if self._given is None else None, scroll_visible=False)
        super().update_scene()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_graded = self._given is not None
        return {"answer": not is_graded, "next_tray": is_graded}.get(action, True)

    @on(events.Click, ".true-count, .true-count *")
    def go_on_at_a_click(self) -> None:
        if self._given is not None:
            self.app.simulate_key("enter")

    def action_answer(self) -> None:
        if self._estimate is None:
            self._estimate = parse_decks(self._decks.box.submitted(), self.tray.decks)
        else:
            self._given = parse_count(self._count.box.submitted())
            self.score(self.tray.is_right(self._estimate, self._given), self.elapsed)

    def action_next_tray(self) -> None:
        self._decks.box.offer("")
        self._count.box.offer("")
        self._deal()

    def _deal(self) -> None:
        self.tray = Tray.dealt(self.trainer.rules, HI_LO, self.stream)
        self._estimate = self._given = None
        self.start_stopwatch()

    def _stepped_decks(self, text: str, step: int) -> str:
        most, leeway = self.tray.decks, self.tray.count.leeway
        decks = parse_decks(text, most) + step * leeway
        return f"{float(min(max(decks, leeway), Fraction(most))):g}"

    def _show_decks(self) -> None:
        tray = self.tray
        asked = styled(
            STRONG,
            f"How many of the {tray.decks} decks are left?"
            if tray.decks > 1
            else "How much of the deck is left?",
            f"Decks left, of {tray.decks}?",
        )
        if self._estimate is None:
            leeway = tray.count.leeway
            near = "half" if leeway == Fraction(1, 2) else "a quarter of"
            note = f"Within {near} a deck is right.", f"Within {float(leeway):g} is right."
            self._decks.show(asked, styled(SOFT, *note))
            return
        is_close, left = tray.is_close(self._estimate), f"{float(tray.decks_left):.2f} decks"
        yours = f"{float(self._estimate):g} is {'close enough' if is_close else 'too far out'}"
        note = f"{tray.discards} cards are gone: {left} are left.", f"{left} are left."
        self._decks.show(asked, styled(SOFT, *note), verdict(is_close, yours))

    def _show_count(self, estimate: Fraction) -> None:
        tray, divisor = self.tray, self.tray.divisor(estimate)
        running, decks = signed_count(tray.running), f"{float(divisor):g}"
        asked = [
            Content.assemble((facts, GOLD), (question, STRONG))
            for facts, question in (
                (f"Running count {running}, decks {decks}.", " True count?"),
                (f"Running {running}, decks {decks}.", " True count?"),
                (f"{running} ÷ {decks}.", " True count?"),
            )
        ]
        if self._given is None:
            note = "Round down: +2.8 is +2, -1.2 is -2.", "Round down: -1.2 is -2."
            self._count.show(asked, styled(SOFT, *note))
            return
        is_right, true = tray.accepts(self._given, estimate), tray.count.divided_by(divisor)
        answer, given = signed_count(true), signed_count(self._given)
        if self._given == true:
            leads = [f"The true count is {answer}"]
        elif is_right:
            leads = [f"{given} is right by the exact cards", f"{given} is right too"]
        else:
            leads = [f"The true count is {answer}, not {given}", f"It is {answer}, not {given}"]
        quotient = tray.running / divisor
        is_whole = quotient == true
        sums = f"{running} ÷ {decks} = {signed_count(float(quotient), 0 if is_whole else 2)}"
        working = [sums] if is_whole else [f"{sums}, rounded down.", sums]
        self._count.show(asked, styled(SOFT, *working), verdict(is_right, *leads))
