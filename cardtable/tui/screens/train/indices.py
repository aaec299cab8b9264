"""The index plays drill: the same hand has two answers, and the true count chooses."""

import math
from collections import Counter
from typing import ClassVar

from textual.binding import BindingType
from textual.geometry import Region

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.chart import INSURANCE
from cardtable.coach.count import count_of, signed_count
from cardtable.coach.grading import judge, situation_words
from cardtable.coach.verdicts import IndexPlay, Situation, Standard
from cardtable.common.text import plural
from cardtable.game.trainer import Trainer
from cardtable.training.cells import teaching_order
from cardtable.training.drills import Drill
from cardtable.training.index_questions import COUNTS_EACH_SIDE, index_question, tray_of
from cardtable.training.marking import Marking, mark_by_index
from cardtable.training.schedule import Mastery
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.chart import lit_cell
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import Rows, said
from cardtable.tui.art.tray_bar import tray_bars
from cardtable.tui.bindings import SOMETIMES, remappable
from cardtable.tui.screens.coaching import Coaching
from cardtable.tui.screens.train.hand_layout import HandLayout
from cardtable.tui.screens.train.mistakes import find_index_mistakes
from cardtable.tui.screens.train.plays import BUTTON_INKS, PlayDrill
from cardtable.tui.screens.train.trays import paint_tray
from cardtable.tui.screens.train.words import question_of, verdict
from cardtable.tui.services import Services
from cardtable.tui.widgets.felt.coach_panel import reason_lines
from cardtable.tui.widgets.key_bar import caption_of

# Saved as an answer's pace, so that the drill opens as it was last answered.
_BY_TRUE_COUNT, _BY_TRAY = 1, 2


class IndexDrill(PlayDrill):
    """The first hand waits for the table's indices, and for ungraded rounds."""

    BINDINGS: ClassVar[list[BindingType]] = [
        # Listed again, so that the plays come first in the key bar.
        *PlayDrill.BINDINGS,
        remappable("count", "switch_count", "Tray", SOMETIMES),
    ]

    def __init__(self, services: Services, trainer: Trainer) -> None:
        super().__init__(services, trainer, Drill.INDICES, ())
        self._coaching = Coaching(services, "index drill")
        earlier = self.scorecard.earlier
        self.pace = earlier[-1].pace if earlier else _BY_TRUE_COUNT

    @property
    def by_tray(self) -> bool:
        return self.pace == _BY_TRAY

    @property
    def entry(self) -> IndexPlay:
        return self.trainer.sides[self.cell].entry

    def resume(self) -> None:
        find_index_mistakes(self.services, self.trainer, self.action_begin)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "begin" and not self.trainer.sides:
            return False
        return super().check_action(action, parameters)

    def key_labels(self) -> dict[str, str]:
        return super().key_labels() | {"switch_count": "True count" if self.by_tray else "Tray"}

    def begin(self) -> None:
        self.cells = teaching_order(self.trainer.sides, self.stream)
        self._offer_switch()
        self.deal()

    def action_switch_count(self) -> None:
        """A new hand is dealt, since one way of giving the count would give away the other."""
        self.pace = _BY_TRUE_COUNT if self.by_tray else _BY_TRAY
        if self.question:
            self._offer_switch()
            self.deal()

    def next_cell(self) -> Situation:
        return self.trainer.next_side(self.cells, self.asked, self.stream)

    def mastery(self, cell: Situation) -> Mastery:
        return self.trainer.index_mastery(self.trainer.sides[cell].entry)

    def tally(self) -> Counter[Mastery]:
        return self.trainer.tally_of(Drill.INDICES)

    def pose(self, cell: Situation) -> TableView:
        trainer = self.trainer
        side, missed = trainer.sides[cell], trainer.missed_hand(cell)
        view = index_question(side, trainer.rules, self.stream, self.by_tray, missed)
        self._coaching.ask_advice(view)
        return view

    def mark(self, view: TableView, play: Play) -> Marking:
        return mark_by_index(view, play, self.entry)

    def printed(self, view: TableView) -> list[Line]:
        count = count_of(view)
        if self.by_tray:
            return said(f"Dealt from {plural(view.rules.decks, 'deck')}")
        decks = f"{count.decks_left:g} deck{'' if count.decks_left == 1 else 's'}"
        return said(f"Running count {signed_count(count.running)}, {decks} left")

    def prompt(self, view: TableView) -> list[Line]:
        asking = question_of(view)
        count = count_of(view)
        name, figure = ("Running", count.running) if self.by_tray else ("True", count.true)
        given = Span(f"{name} count {signed_count(math.floor(figure))}. ", Ink.GOLD, True)
        stories = ("You missed this at the table. ", "Missed. ", "")
        missed = self.cell in self.trainer.index_slips
        return [[Span(story, Ink.GOLD), given, asking] for story in (stories if missed else [""])]

    def under_prompt(self, view: TableView, layout: HandLayout) -> list[Line]:
        if not self.by_tray or layout.right:
            return []
        return tray_bars(sum(view.seen) / view.rules.shoe_size, view.rules.decks, 24, 12)

    def explanation(self, view: TableView, marking: Marking, width: int) -> Rows:
        entry, true = self.entry, self._true_count(view)
        taught, played = PLAY_NAMES[marking.taught], PLAY_NAMES[marking.played].lower()
        rule = f"{PLAY_NAMES[entry.play].lower()} at {signed_count(entry.index)} or more"
        otherwise = PLAY_NAMES[entry.otherwise].lower()
        hand = "Under an ace" if entry.situation == INSURANCE else situation_words(entry.situation)
        count = signed_count(true)
        reasons = [f"the count is {count}", f"it is {count}"]
        if self.by_tray:
            tray = tray_of(view)
            sums = f"{signed_count(tray.running)} ÷ {float(tray.rounded_decks):g}"
            reasons = [f"{sums} makes the true count {count}", f"{sums} is {count}", *reasons]
        return [
            [[verdict(False, f"{taught}, not {played}: {reason}")] for reason in reasons],
            said(
                f"{hand.capitalize()}: {rule}, otherwise {otherwise}.",
                f"{rule.capitalize()}, else {otherwise}.",
                ink=Ink.TEXT,
            ),
            self._reason(view, marking.played),
            *self._number_line(entry, true),
        ]

    def waiting(self) -> list[Line]:
        if self.trainer.sides:
            return said("Looking for index plays missed at the table…", "Grading rounds…")
        return said("Working out the indices…")

    def paint_question(self, canvas: Canvas, layout: HandLayout, view: TableView) -> None:
        super().paint_question(canvas, layout, view)
        if self.by_tray and layout.right:
            top = layout.dealer.y + 1
            area = Region(layout.right.x, top, layout.right.width, layout.player.bottom - top)
            paint_tray(canvas, area, tray_of(view), marked=self.marking is not None)

    def _offer_switch(self) -> None:
        """A short key bar has no room for it."""
        key = caption_of(self.services.settings.keymap["count"][0])
        other = "the true count" if self.by_tray else "a tray to judge"
        self.footnote = said(f"{key} gives {other} instead.")

    def _true_count(self, view: TableView) -> int:
        """As the player could have had it."""
        tray = tray_of(view)
        return tray.true_count(tray.rounded_decks if self.by_tray else tray.decks_left)

    def _reason(self, view: TableView, played: Play) -> list[Line]:
        """Blank at the very edge of an index, where the exact cards can favour the other play."""
        advice = self._coaching.advice_for(view)
        mistake = judge(view, played, advice, Standard.HILO) if advice else None
        return reason_lines(mistake.reason) if mistake else []

    def _number_line(self, entry: IndexPlay, true: int) -> Rows:
        counts = list(range(entry.index - COUNTS_EACH_SIDE, entry.index + COUNTS_EACH_SIDE))
        counts[0], counts[-1] = min(counts[0], true), max(counts[-1], true)
        heading, plays = [], []
        for count in counts:
            play, here = entry.at(count), count == true
            label = f"{signed_count(count):>3} "
            heading.append(Span(label, Ink.GOLD if here else Ink.SOFT, here))
            key = self.key_caption(play)[:1]
            plays.append(
                lit_cell(f" ▸{key} ")
                if here
                else Span(f"  {key} ", Ink.DARK, False, BUTTON_INKS[play])
            )
        return [[heading], [plays]]
