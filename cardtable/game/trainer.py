"""Joins the drills to the save. It reads the record of play and never acts on the game."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple
from itertools import islice

from cardtable.blackjack.folding import decisions
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.coach.verdicts import Situation, Standard
from cardtable.deck import Stream
from cardtable.store.record import Record
from cardtable.store.training_log import Slip, TrainingLog
from cardtable.training import schedule
from cardtable.training.cells import chart_rules
from cardtable.training.drills import Drill
from cardtable.training.hands import deal_again, deal_to
from cardtable.training.schedule import Mastery, Memory
from cardtable.training.scores import Answer


class Trainer:
    """One profile's training at one table. `slips` are the table mistakes not yet gone over."""

    def __init__(
        self, record: Record, rules: Rules, clock: Callable[[], float] = time.time
    ) -> None:
        self.rules = rules
        self.clock = clock
        self.memories: dict[Situation, Memory] = {}
        self.slips: dict[Situation, Slip] = {}
        self._record = record
        self._log = TrainingLog(record.database)

    def catch_up(self, standard: Standard) -> None:
        """Read what is remembered, and the mistakes among the rounds graded so far."""
        rules = chart_rules(self.rules)
        self.memories = {cell: Memory(*row) for cell, row in self._log.memories(rules).items()}
        self.slips = self._log.slips(rules, standard)
        for cell in self.slips:
            self.memories[cell] = schedule.relapsed(self.memories.get(cell))

    def mastery(self, cell: Situation) -> Mastery:
        return schedule.mastery_of(self.memories.get(cell))

    def tally(self, cells: Iterable[Situation]) -> Counter[Mastery]:
        return Counter(map(self.mastery, cells))

    def answers(self, drill: Drill, last: int | None = None) -> list[Answer]:
        return [Answer(*row) for row in self._log.answers(drill, last)]

    def next_cell(self, cells: Sequence[Situation], asked: Sequence[Situation]) -> Situation:
        costs = {cell: slip.cost for cell, slip in self.slips.items()}
        return schedule.next_cell(cells, self.memories, costs, asked, self.clock())

    def hand_for(self, cell: Situation, stream: Stream) -> TableView:
        """After a mistake at the table, the very cards that were misplayed."""
        if slip := self.slips.get(cell):
            saved = self._record.round(slip.round_number)
            made = islice(decisions(saved.opening, saved.events), slip.decision, slip.decision + 1)
            for played, _ in made:
                if view := deal_again(cell, self.rules, played):
                    return view
        return deal_to(cell, self.rules, stream)

    def note(self, drill: Drill, answer: Answer, cell: Situation | None = None) -> None:
        """If the save fails, the sitting still goes on from the answer."""
        learned = None
        if cell:
            memory = schedule.answered(self.memories.get(cell), answer.right, answer.time)
            self.memories[cell] = memory
            self.slips.pop(cell, None)
            learned = chart_rules(self.rules), cell, astuple(memory)
        self._log.add(drill, astuple(answer), learned)


def note_table_count(record: Record, right: bool) -> None:
    """An answer to the count quiz at the table."""
    TrainingLog(record.database).add(Drill.TABLE_COUNT, astuple(Answer(time.time(), right)))
