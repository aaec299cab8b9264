"""Joins the drills to the save. It reads the record of play and never acts on the game."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from itertools import islice

from cardtable.blackjack.folding import decisions
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.coach.chart import INSURANCE, Chart
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.errors import SaveError
from cardtable.deck import Stream
from cardtable.store.charts import store_chart, stored_charts
from cardtable.store.record import Record
from cardtable.store.training_log import Drilled, Learned, Slip, TrainingLog
from cardtable.training import schedule
from cardtable.training.carrying import is_on_chart, is_same_lesson, pooled
from cardtable.training.cells import chart_rules
from cardtable.training.drills import Drill
from cardtable.training.hands import deal_again, deal_to
from cardtable.training.schedule import Mastery, Memory
from cardtable.training.scores import Answer


class Trainer:
    """One profile's training at one table. `slips` are the table mistakes not yet gone over.

    Answers and mistakes at any other table count too, wherever its chart has the same cell.
    """

    def __init__(
        self, record: Record, rules: Rules, clock: Callable[[], float] = time.time
    ) -> None:
        self.rules = rules
        self.clock = clock
        self.memories: dict[Situation, Memory] = {}
        self.slips: dict[Situation, Slip] = {}
        self._record = record
        self._log = TrainingLog(record.database)
        self._key = chart_rules(rules)
        self._charts: dict[Rules, Chart] = {}
        self._to_compare: list[Rules] = []
        self._has_all_tables = False

    def catch_up(self, standard: Standard) -> None:
        """Read what is remembered, and the mistakes among the rounds graded so far."""
        self._charts |= stored_charts(self._record.database)
        others = set(map(chart_rules, self._log.tables())) - {self._key}
        self._to_compare = [self._key, *sorted(others, key=repr)] if others else []
        self._has_all_tables = not self.charts_wanted
        rows: dict[Situation, list[Drilled]] = defaultdict(list)
        for row in self._log.memories():
            if is_same_lesson(row.cell, self._key, row.rules, self._charts):
                rows[row.cell].append(row)
        self.memories = {
            cell: pooled((Memory(*row.memory), row.is_pooled) for row in alike)
            for cell, alike in rows.items()
        }
        last_drilled = {cell: max(row.after_round for row in alike) for cell, alike in rows.items()}
        self.slips = self._slips(standard, last_drilled)
        for cell in self.slips:
            self.memories[cell] = schedule.relapsed(self.memories.get(cell))

    @property
    def charts_wanted(self) -> list[Rules]:
        """Other tables count once these have been worked out and given to `keep_chart`."""
        return [rules for rules in self._to_compare if rules not in self._charts]

    def keep_chart(self, rules: Rules, chart: Chart) -> None:
        """It counts from the next `catch_up`. A save that refuses it costs only time."""
        self._charts[rules] = chart
        with suppress(SaveError):
            store_chart(self._record.database, rules, chart)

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
        """If the save fails, the drill still goes on from the answer."""
        learned = None
        if cell:
            memory = schedule.answered(self.memories.get(cell), answer.right, answer.time)
            self.memories[cell] = memory
            self.slips.pop(cell, None)
            is_pooled = self._has_all_tables or not is_on_chart(cell)
            learned = Learned(self._key, cell, memory.level, memory.due, is_pooled)
        self._log.add(drill, astuple(answer), learned)

    def _slips(
        self, standard: Standard, last_drilled: dict[Situation, int]
    ) -> dict[Situation, Slip]:
        slips: dict[Situation, Slip] = {}
        key_of = cache(chart_rules)
        for rules, cell, slip in self._log.slips(standard, last_drilled):
            if cell == INSURANCE and not self.rules.offers_insurance:
                continue
            if is_same_lesson(cell, self._key, key_of(rules), self._charts):
                slips[cell] = slips[cell].plus(slip) if cell in slips else slip
        return slips


def note_table_count(record: Record, right: bool) -> None:
    """An answer to the count quiz at the table."""
    TrainingLog(record.database).add(Drill.TABLE_COUNT, astuple(Answer(time.time(), right)))
