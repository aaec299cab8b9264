"""The index plays drill: the same hand has two answers, and the true count chooses."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import is_even_money
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import play_names
from cardtable.coach.chart import INSURANCE
from cardtable.coach.count import HI_LO, count_of, signed_count
from cardtable.coach.grading import judge, situation_words
from cardtable.coach.verdicts import IndexPlay, Situation, Standard
from cardtable.training.drills import Drill, teaching_order
from cardtable.training.hands import GradedPlay, grade_by_index
from cardtable.training.indices import COUNTS_EACH_SIDE, index_question, tray_of
from cardtable.training.schedule import Mastery
from cardtable.training.trainer import Trainer
from cardtable.tui.art.colours import Ink
from cardtable.tui.keys import remappable
from cardtable.tui.services import Services
from cardtable.tui.text import DOT, GOLD, SOFT, TEXT, Wordings, pill, stacked, styled
from cardtable.tui.train import FINDING
from cardtable.tui.train.drill import DiscardTray, verdict
from cardtable.tui.train.hand_drill import Explanation, HandDrill, reason_wordings
from cardtable.tui.widgets.chart_grid import PLAY_INKS
from cardtable.tui.widgets.words import Words

# Saved as an answer's pace, so that the drill opens as it was last answered.
_BY_TRUE_COUNT, _BY_TRAY = 1, 2
_FILLS = PLAY_INKS | {Play.YES: Ink.GREEN_CHIP, Play.NO: Ink.RED_CHIP}


class IndexDrill(HandDrill):
    """The first hand waits for the table's indices, and for ungraded rounds."""

    BINDINGS: ClassVar[list[BindingType]] = [remappable("count", "switch_count", "Judge a tray")]

    def __init__(self, services: Services, trainer: Trainer) -> None:
        self._number_line, self._tray = Words(classes="number-line"), DiscardTray()
        super().__init__(services, trainer, Drill.INDICES, (), self._number_line, self._tray)
        earlier = self.scorecard.earlier
        self.pace = earlier[-1].pace if earlier else _BY_TRUE_COUNT

    @property
    def by_tray(self) -> bool:
        return self.pace == _BY_TRAY

    @property
    def entry(self) -> IndexPlay:
        return self.trainer.sides[self.cell].entry

    def resume(self) -> None:
        jobs = self.trainer.finding_index_mistakes(self.services.settings.standard)
        self.services.slow_worker.work_through(FINDING, jobs, self.action_begin)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "begin" and not self.trainer.sides:
            return False
        return super().check_action(action, parameters)

    def key_labels(self) -> dict[str, str]:
        return super().key_labels() | (
            {"switch_count": "Be told the count"} if self.by_tray else {}
        )

    def action_switch_count(self) -> None:
        """A new hand is dealt, since one way of giving the count would give away the other."""
        self.pace = _BY_TRUE_COUNT if self.by_tray else _BY_TRAY
        if self.question:
            self.deal()

    def begin(self) -> None:
        self.cells = teaching_order(self.trainer.sides, self.stream)
        self.deal()

    def next_cell(self) -> Situation:
        return self.trainer.next_side(self.cells, self.asked, self.stream)

    def pose(self, cell: Situation) -> TableView:
        trainer = self.trainer
        side, misplayed = trainer.sides[cell], trainer.mistaken_hand(cell)
        return index_question(side, trainer.rules, HI_LO, self.stream, self.by_tray, misplayed)

    def grade(self, view: TableView, play: Play) -> GradedPlay:
        return grade_by_index(view, play, self.entry, count_of(view))

    def mastery(self, cell: Situation) -> Mastery:
        return self.trainer.index_mastery(self.trainer.sides[cell].entry)

    def tally(self) -> Counter[Mastery]:
        return self.trainer.tally_of(Drill.INDICES)

    def update_scene(self) -> None:
        view = self.question
        self._tray.tray = tray_of(view, HI_LO) if view and self.by_tray else None
        self._tray.has_scale = self.graded is not None
        if view and self.graded:
            self._number_line.say(self._plays_by_count(self._true_count(view)))
        super().update_scene()

    def waiting(self) -> Wordings:
        if self.trainer.sides:
            return styled(SOFT, "Looking for your mistakes at the table…", "Grading rounds…")
        return styled(SOFT, "Working out the indices…")

    def printed(self, view: TableView) -> Wordings:
        count = count_of(view)
        running = signed_count(count.running)
        if self.by_tray:
            given, facts = f"Running count {running}", f"in a {view.rules.decks}-deck game"
        else:
            decks = f"{count.decks_left:g} deck{'' if count.decks_left == 1 else 's'}"
            given = f"True count {signed_count(math.floor(count.true))}"
            facts = f"running count {running}, {decks} left"
        lead = Content.styled(given, GOLD)
        return [lead + DOT + Content.styled(facts, SOFT), lead]

    def story(self, view: TableView) -> Sequence[str]:
        was_misplayed = self.cell in self.trainer.index_mistakes
        return ["You misplayed this at the table."] if was_misplayed else []

    def explanation(self, view: TableView, graded: GradedPlay) -> Explanation:
        entry, names = self.entry, play_names(is_even_money(view))
        lead = f"{names[graded.taught]}, not {names[graded.played].lower()}"
        count = signed_count(self._true_count(view))
        causes = [f"the count is {count}", f"it is {count}"]
        if self.by_tray:
            tray = tray_of(view, HI_LO)
            sums = f"{signed_count(tray.running)} ÷ {float(tray.count.rounded_decks):g}"
            causes = [f"{sums} makes the true count {count}", f"{sums} is {count}", *causes]
        hand = "Under an ace" if entry.situation == INSURANCE else situation_words(entry.situation)
        rule = f"{names[entry.play].lower()} at {signed_count(entry.index)} or more"
        otherwise = names[entry.otherwise].lower()
        # There is none at the very edge of an index, where a fair estimate gives either play.
        mistake = self.advice and judge(
            view, graded.played, self.advice, Standard.HILO, count_of(view)
        )
        return Explanation(
            verdict(False, *(f"{lead}: {cause}" for cause in causes)),
            styled(
                TEXT,
                f"{hand.capitalize()}: {rule}, otherwise {otherwise}.",
                f"{rule.capitalize()}, else {otherwise}.",
            ),
            reason_wordings(mistake.reason if mistake else None),
        )

    def _true_count(self, view: TableView) -> int:
        """As the player could have had it."""
        tray = tray_of(view, HI_LO)
        return tray.count.divided_by(tray.count.rounded_decks if self.by_tray else tray.decks_left)

    def _plays_by_count(self, true: int) -> Content:
        entry = self.entry
        counts = list(range(entry.index - COUNTS_EACH_SIDE, entry.index + COUNTS_EACH_SIDE))
        counts[0], counts[-1] = min(counts[0], true), max(counts[-1], true)
        heading, plays = Content(), Content()
        for count in counts:
            play = entry.at(count)
            key = self.key_caption(play)[:1]
            if count == true:
                heading += Content.styled(f"{signed_count(count):>3} ", GOLD)
                plays += Content.styled(f" ▸{key} ", "$ink-dark on $ink-lit-cell")
            else:
                heading += Content.styled(f"{signed_count(count):>3} ", SOFT)
                plays += pill(f" {key}", _FILLS[play].variable)
        return stacked([heading, plays])
