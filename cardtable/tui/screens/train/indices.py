"""The index plays drill: the same hand has two answers, and the true count chooses."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.chart import INSURANCE
from cardtable.coach.count import count_of, signed_count
from cardtable.coach.grading import judge, situation_words
from cardtable.coach.indices import IndexPlay, index_for
from cardtable.coach.verdicts import Situation, Standard
from cardtable.game.trainer import Trainer
from cardtable.training.deviations import index_lessons, index_question
from cardtable.training.drills import Drill
from cardtable.training.marking import Marking, mark_by_index
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.chart import lit_cell
from cardtable.tui.art.ink import Ink
from cardtable.tui.screens.coaching import Coaching
from cardtable.tui.screens.train.plays import BUTTON_INKS, PlayDrill
from cardtable.tui.screens.train.rows import Rows, said
from cardtable.tui.screens.train.words import verdict
from cardtable.tui.services import Services
from cardtable.tui.widgets.felt.coach_panel import reason_lines

_COUNTS_EACH_SIDE = 4


class IndexDrill(PlayDrill):
    def __init__(self, services: Services, trainer: Trainer) -> None:
        self._entries = index_lessons(trainer.rules)
        super().__init__(services, trainer, Drill.INDICES, self._entries)
        self._coaching = Coaching(services, "index drill")
        self.deal()

    def pose(self, cell: Situation) -> TableView:
        view = index_question(self._entries[cell], self.trainer.rules, self.stream)
        self._coaching.ask_advice(view)
        return view

    def mark(self, view: TableView, play: Play) -> Marking:
        return mark_by_index(view, play, _entry_for(view))

    def printed(self, view: TableView) -> list[Line]:
        count = count_of(view)
        shoe = f"Running count {signed_count(count.running)}, {count.decks_left:g} decks left"
        return said(shoe)

    def prompt(self, view: TableView) -> list[Line]:
        asking = "Insurance?" if view.phase is Phase.INSURANCE else "Your play?"
        count = f"True count {signed_count(count_of(view).true)}. "
        return [[Span(count, Ink.GOLD, True), Span(asking, bold=True)]]

    def explanation(self, view: TableView, marking: Marking, width: int) -> Rows:
        entry, true = _entry_for(view), round(count_of(view).true)
        taught, played = PLAY_NAMES[marking.taught], PLAY_NAMES[marking.played].lower()
        rule = f"{PLAY_NAMES[entry.play].lower()} at {signed_count(entry.index)} or more"
        otherwise = PLAY_NAMES[entry.otherwise].lower()
        hand = "Under an ace" if entry.situation == INSURANCE else situation_words(entry.situation)
        return [
            [[verdict(False, f"{taught}, not {played}: the count is {signed_count(true)}")]],
            said(
                f"{hand.capitalize()}: {rule}, otherwise {otherwise}.",
                f"{rule.capitalize()}, else {otherwise}.",
                ink=Ink.TEXT,
            ),
            self._reason(view, marking.played),
            *self._number_line(entry, true),
        ]

    def _reason(self, view: TableView, played: Play) -> list[Line]:
        """Blank at the very edge of an index, where the exact cards can favour the other play."""
        advice = self._coaching.advice_for(view)
        mistake = judge(view, played, advice, Standard.HILO) if advice else None
        return reason_lines(mistake.reason) if mistake else []

    def _number_line(self, entry: IndexPlay, true: int) -> Rows:
        heading, plays = [], []
        for count in range(entry.index - _COUNTS_EACH_SIDE, entry.index + _COUNTS_EACH_SIDE):
            play, here = entry.at(count), count == true
            label = f" {signed_count(count):>2} "
            heading.append(Span(label, Ink.GOLD if here else Ink.SOFT, here))
            key = self.key_caption(play)[:1]
            plays.append(
                lit_cell(f" ▸{key} ")
                if here
                else Span(f"  {key} ", Ink.DARK, False, BUTTON_INKS[play])
            )
        return [[heading], [plays]]


def _entry_for(view: TableView) -> IndexPlay:
    entry = index_for(view)
    assert entry
    return entry
