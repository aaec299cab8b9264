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
from cardtable.coach.indices import are_published, index_plays
from cardtable.coach.verdicts import IndexPlay, Situation, Standard
from cardtable.common.errors import SaveError
from cardtable.deck import Stream
from cardtable.store.charts import store_chart, stored_charts
from cardtable.store.record import Record
from cardtable.store.training_log import CellMistakes, Drilled, Learned, TrainingLog
from cardtable.training import schedule
from cardtable.training.carrying import is_on_chart, is_same_lesson, pooled
from cardtable.training.cells import cells_of, chart_rules
from cardtable.training.deviations import Side, cells_meant_by, sides_of
from cardtable.training.drills import Drill
from cardtable.training.hands import USUAL_SIZES, deal_again, deal_to
from cardtable.training.schedule import Mastery, Memory
from cardtable.training.scores import Answer

_RESTING_INDICES = 2
# One review of an index in so many is from the side that was not due.
_TURNS_PER_SWAP = 4


class Trainer:
    """One profile's training at one table. `slips` are the table mistakes not yet gone over.

    Answers and mistakes at any other table count too, wherever its chart has the same cell.
    `sides` are the cells of the table's indices, once known, and `index_slips` their mistakes.
    """

    def __init__(
        self, record: Record, rules: Rules, clock: Callable[[], float] = time.time
    ) -> None:
        self.rules = rules
        self.clock = clock
        self.memories: dict[Situation, Memory] = {}
        self.slips: dict[Situation, CellMistakes] = {}
        self.sides: dict[Situation, Side] = {}
        self.index_slips: dict[Situation, CellMistakes] = {}
        self._record = record
        self._log = TrainingLog(record.database)
        self._key = chart_rules(rules)
        self._charts: dict[Rules, Chart] = {}
        self._to_compare: list[Rules] = []
        self._has_all_tables = False
        self._indices: dict[Rules, tuple[IndexPlay, ...]] = {}
        self._missed_at: set[Rules] = set()

    def catch_up(self, standard: Standard) -> None:
        """Read what is remembered, and the mistakes among the rounds graded so far."""
        self._charts |= stored_charts(self._record.database)
        others = set(map(chart_rules, self._log.tables())) - {self._key}
        self._to_compare = [self._key, *sorted(others, key=repr)] if others else []
        self._has_all_tables = not self.charts_wanted
        rows: dict[Situation, list[Drilled]] = defaultdict(list)
        for row in self._log.memories():
            if is_same_lesson(row.cell, self._key, row.rules, self._charts):
                for cell in cells_meant_by(row.cell):
                    rows[cell].append(row)
        self.memories = {
            cell: pooled((Memory(*row.memory), row.is_pooled) for row in alike)
            for cell, alike in rows.items()
        }
        last_drilled = {cell: max(row.after_round for row in alike) for cell, alike in rows.items()}
        self.slips = self._slips(standard, last_drilled)
        self.sides = sides_of(self._indices_at(self._key) or ())
        self.index_slips = self._index_slips(standard, last_drilled)
        # Someone who plays by the chart has not forgotten an index by passing it up.
        forgotten = {} if standard is Standard.BASIC else self.index_slips
        for cell in self.slips | forgotten:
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

    @property
    def indices_wanted(self) -> list[Rules]:
        """This table's, then those of tables with mistakes to compare. See `keep_indices`."""
        tables = [self._key, *sorted(self._missed_at - {self._key}, key=repr)]
        return [rules for rules in tables if self._indices_at(rules) is None]

    def keep_indices(self, rules: Rules, entries: tuple[IndexPlay, ...]) -> None:
        """They count from the next `catch_up`."""
        self._indices[rules] = entries

    def mastery(self, cell: Situation) -> Mastery:
        return schedule.mastery_of(self.memories.get(cell))

    def tally(self, cells: Iterable[Situation]) -> Counter[Mastery]:
        return Counter(map(self.mastery, cells))

    def index_mastery(self, entry: IndexPlay) -> Mastery:
        return schedule.joint_mastery(map(self.mastery, sides_of([entry])))

    def tally_of(self, drill: Drill) -> Counter[Mastery]:
        """Empty for a counting drill, and for indices that are not yet known."""
        if drill is Drill.INDICES:
            return Counter(map(self.index_mastery, {side.entry for side in self.sides.values()}))
        return self.tally(cells_of(drill, self.rules))

    def slips_in(self, drill: Drill) -> int:
        if drill is Drill.INDICES:
            return len(self.index_slips)
        if drill is Drill.BASIC:
            return len(self.slips)
        return sum(cell in self.slips for cell in cells_of(drill, self.rules))

    def answers(self, drill: Drill, last: int | None = None) -> list[Answer]:
        return [Answer(*row) for row in self._log.answers(drill, last)]

    def next_cell(
        self, cells: Sequence[Situation], asked: Sequence[Situation], stream: Stream
    ) -> Situation:
        costs = {cell: slip.cost for cell, slip in (self.slips | self.index_slips).items()}
        return schedule.next_cell(cells, self.memories, costs, asked, self.clock(), stream)

    def next_side(
        self, cells: Sequence[Situation], asked: Sequence[Situation], stream: Stream
    ) -> Situation:
        """A hand's last answer is no guide: both sides rest together, and now and then swap."""
        resting = {self.sides[cell].entry for cell in asked[-_RESTING_INDICES:]}
        free = [c for c in cells if c in self.index_slips or self.sides[c].entry not in resting]
        cell = self.next_cell(free or cells, asked, stream)
        is_review = cell in self.memories and cell not in self.index_slips
        swaps = is_review and stream.below(_TURNS_PER_SWAP) == 0
        return self.sides[cell].other.cell if swaps else cell

    def missed_hand(self, cell: Situation) -> TableView | None:
        """The table as it stood at the costliest mistake not yet gone over."""
        slip = self.slips.get(cell) or self.index_slips.get(cell)
        if slip is None:
            return None
        saved = self._record.round(slip.round_number)
        made = islice(decisions(saved.opening, saved.events), slip.decision, None)
        return next((view for view, _ in made), None)

    def hand_for(
        self, cell: Situation, stream: Stream, sizes: tuple[int, ...] = USUAL_SIZES
    ) -> TableView:
        """After a mistake at the table, the very cards that were misplayed."""
        played = self.missed_hand(cell)
        again = played and deal_again(cell, self.rules, played)
        return again or deal_to(cell, self.rules, stream, sizes)

    def note(self, drill: Drill, answer: Answer, cell: Situation | None = None) -> None:
        """If the save fails, the drill still goes on from the answer."""
        learned = None
        if cell:
            memory = schedule.answered(self.memories.get(cell), answer.right, answer.time)
            self.memories[cell] = memory
            self.slips.pop(cell, None)
            self.index_slips.pop(cell, None)
            is_pooled = self._has_all_tables or not is_on_chart(cell)
            learned = Learned(self._key, cell, memory.level, memory.due, is_pooled)
        self._log.add(drill, astuple(answer), learned)

    def _slips(
        self, standard: Standard, last_drilled: dict[Situation, int]
    ) -> dict[Situation, CellMistakes]:
        slips: dict[Situation, CellMistakes] = {}
        key_of = cache(chart_rules)
        for rules, cell, slip in self._log.slips(standard, last_drilled):
            if cell == INSURANCE and not self.rules.offers_insurance:
                continue
            if is_same_lesson(cell, self._key, key_of(rules), self._charts):
                slips[cell] = slips[cell].plus(slip) if cell in slips else slip
        return slips

    def _index_slips(
        self, standard: Standard, last_drilled: dict[Situation, int]
    ) -> dict[Situation, CellMistakes]:
        """From the rounds graded by Hi-Lo, at tables where the index is the same as here."""
        cells = {miss: cell for cell, side in self.sides.items() for miss in side.misses}
        drilled = {miss: last_drilled.get(cell, 0) for miss, cell in cells.items()}
        excusing = Standard.HILO if standard is Standard.BASIC else standard
        slips: dict[Situation, CellMistakes] = {}
        for rules, miss, slip in self._log.index_slips(excusing, drilled):
            table, cell = chart_rules(rules), cells[miss]
            self._missed_at.add(table)
            if cell in sides_of(self._indices_at(table) or ()):
                slips[cell] = slips[cell].plus(slip) if cell in slips else slip
        return slips

    def _indices_at(self, rules: Rules) -> tuple[IndexPlay, ...] | None:
        """Only published ones can be had without the engine."""
        return index_plays(rules) if are_published(rules) else self._indices.get(rules)


def note_table_count(record: Record, right: bool) -> None:
    """An answer to the count quiz at the table."""
    TrainingLog(record.database).add(Drill.TABLE_COUNT, astuple(Answer(time.time(), right)))
