"""The trainer: what a profile has drilled and got wrong, and so what to ask it next."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple
from functools import cache
from typing import NamedTuple

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.coach import ask
from cardtable.coach.chart import INSURANCE, Chart
from cardtable.coach.indices import are_published, index_plays
from cardtable.coach.verdicts import IndexPlay, Situation, Standard
from cardtable.common.jobs import Job
from cardtable.deck import Stream
from cardtable.review.grader import Grader
from cardtable.store.cache import TableFigures
from cardtable.store.grades import Accuracy, RoundMistake, cost_of
from cardtable.store.save import Save
from cardtable.store.training import Drilled, Learned
from cardtable.training import schedule
from cardtable.training.drills import Drill, cells_of, chart_rules
from cardtable.training.hands import USUAL_SIZES, deal_again, deal_to
from cardtable.training.indices import IndexSide, sides_of
from cardtable.training.schedule import Mastery, Memory, is_on_chart, is_same_lesson, pooled
from cardtable.training.scores import Answer

_Mistakes = dict[Situation, list[RoundMistake]]

_RESTING_INDICES = 2
# One review of an index in so many is from the side that was not due.
_TURNS_PER_SWAP = 4


class Trainer:
    """One profile's training at one table. `mistakes` are those made in play and not gone over.

    Answers and mistakes at any other table count too, wherever its chart has the same cell.
    `sides` are the cells of the table's indices, once known, and `index_mistakes` theirs.
    `charts_wanted` are of the tables that do not count yet, since their charts are unknown.
    `ungraded` is how many rounds the search for mistakes has still to grade.
    """

    def __init__(self, save: Save, rules: Rules, clock: Callable[[], float] = time.time) -> None:
        self.rules = rules
        self.clock = clock
        self.memories: dict[Situation, Memory] = {}
        self.mistakes: _Mistakes = {}
        self.sides: dict[Situation, IndexSide] = {}
        self.index_mistakes: _Mistakes = {}
        self.charts_wanted: list[Rules] = []
        self.ungraded = 0
        self._save = save
        self._key = chart_rules(rules)
        self._charts = TableFigures(save.cache, Chart, ask.chart)
        self._indices = TableFigures(save.cache, tuple[IndexPlay, ...], index_plays)
        self._indices_wanted: list[Rules] = []
        self._has_all_tables = False

    def catch_up(self, standard: Standard) -> None:
        """Read what is remembered, and the mistakes among the rounds graded so far."""
        made = cache(lambda by: Grader(self._save, by).graded().mistakes)
        drilled, charts = self._save.training.memories(), self._charts.known()
        # Neither a right index play nor a chart play that the count overruled needs drilling.
        off_chart = _also_in(made(Standard.BASIC), made(standard))
        excusing = Standard.HILO if standard is Standard.BASIC else standard
        off_index = _also_in(made(Standard.HILO), made(excusing))

        played_at = {row.rules for row in drilled} | {each.rules for each in off_chart}
        others = sorted(set(map(chart_rules, played_at)) - {self._key}, key=repr)
        self.charts_wanted = [
            each for each in (self._key, *others) if others and each not in charts
        ]
        self._has_all_tables = not self.charts_wanted

        rows: dict[Situation, list[Drilled]] = defaultdict(list)
        for row in drilled:
            if is_same_lesson(row.cell, self._key, row.rules, charts):
                rows[row.cell].append(row)
        self.memories = {
            cell: pooled((Memory(*row.memory), row.is_pooled) for row in alike)
            for cell, alike in rows.items()
        }
        last_drilled = {cell: max(row.after_round for row in alike) for cell, alike in rows.items()}
        self.mistakes = _since(last_drilled, self._by_cell(off_chart, charts))
        self.index_mistakes = _since(last_drilled, self._by_side(off_index))
        # Someone who plays by the chart has not forgotten an index by passing it up.
        forgotten = {} if standard is Standard.BASIC else self.index_mistakes
        for cell in self.mistakes | forgotten:
            self.memories[cell] = schedule.relapsed(self.memories.get(cell))

    def finding_mistakes(self, standard: Standard) -> Iterator[Job]:
        """The jobs that bring in every mistake by the chart. Charts come first, being quick."""
        yield from self._taking_in(self._charts.jobs(self.charts_wanted), standard)
        yield from self._grading(standard, Standard.BASIC)
        yield from self._taking_in(self._charts.jobs(self.charts_wanted), standard)

    def finding_indices(self, standard: Standard) -> Iterator[Job]:
        """This table's, and those of any other where one of them may have been misplayed."""
        while self._indices_wanted:
            yield from self._indices.jobs(self._indices_wanted[:1])
            self.catch_up(standard)

    def finding_index_mistakes(self, standard: Standard) -> Iterator[Job]:
        """Indices first, so that the drill can be started early. Then grades, by Hi-Lo too."""
        yield from self.finding_indices(standard)
        yield from self._grading(standard, Standard.HILO)
        yield from self.finding_indices(standard)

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

    def mistakes_in(self, drill: Drill) -> int:
        if drill is Drill.INDICES:
            return len(self.index_mistakes)
        if drill is Drill.BASIC:
            return len(self.mistakes)
        return sum(cell in self.mistakes for cell in cells_of(drill, self.rules))

    def answers(self, drill: Drill, last: int | None = None) -> list[Answer]:
        return [Answer(*row) for row in self._save.training.answers(drill, last)]

    def next_cell(
        self, cells: Sequence[Situation], asked: Sequence[Situation], stream: Stream
    ) -> Situation:
        costs = {
            cell: cost_of(made) for cell, made in (self.mistakes | self.index_mistakes).items()
        }
        return schedule.next_cell(cells, self.memories, costs, asked, self.clock(), stream)

    def next_side(
        self, cells: Sequence[Situation], asked: Sequence[Situation], stream: Stream
    ) -> Situation:
        """A hand's last answer is no guide: both sides rest together, and now and then swap."""
        resting = {self.sides[cell].entry for cell in asked[-_RESTING_INDICES:]}
        free = [c for c in cells if c in self.index_mistakes or self.sides[c].entry not in resting]
        cell = self.next_cell(free or cells, asked, stream)
        is_review = cell in self.memories and cell not in self.index_mistakes
        swaps = is_review and stream.below(_TURNS_PER_SWAP) == 0
        return self.sides[cell].other.cell if swaps else cell

    def mistaken_hand(self, cell: Situation) -> TableView | None:
        """The table as it stood at the costliest mistake not yet gone over."""
        made = self.mistakes.get(cell) or self.index_mistakes.get(cell)
        if not made:
            return None
        worst = max(made, key=lambda mistake: mistake.cost)
        return self._save.rounds.get(worst.round_number).decisions[worst.decision].view

    def hand_for(
        self, cell: Situation, stream: Stream, sizes: tuple[int, ...] = USUAL_SIZES
    ) -> TableView:
        """After a mistake at the table, the very cards that were misplayed."""
        played = self.mistaken_hand(cell)
        again = played and deal_again(cell, self.rules, played)
        return again or deal_to(cell, self.rules, stream, sizes)

    def note(self, drill: Drill, answer: Answer, cell: Situation | None = None) -> None:
        """If it cannot be saved, it is not counted."""
        if cell is None:
            self._save.training.add(drill, astuple(answer))
            return
        memory = schedule.answered(self.memories.get(cell), answer.right, answer.time)
        is_pooled = self._has_all_tables or not is_on_chart(cell)
        learned = Learned(self._key, cell, memory.level, memory.due, is_pooled)
        self._save.training.add(drill, astuple(answer), learned)
        self.memories[cell] = memory
        self.mistakes.pop(cell, None)
        self.index_mistakes.pop(cell, None)

    def _grading(self, standard: Standard, also: Standard) -> Iterator[Job]:
        for by in dict.fromkeys((standard, also)):
            grader = Grader(self._save, by)
            self.ungraded = len(numbers := grader.ungraded())
            for job in grader.grading(numbers[::-1]):
                yield job
                self.ungraded -= len(job.rounds)
        self.catch_up(standard)

    def _taking_in(self, jobs: Iterable[Job], standard: Standard) -> Iterator[Job]:
        for job in jobs:
            yield job
            self.catch_up(standard)

    def _by_cell(self, mistakes: Iterable[RoundMistake], charts: dict[Rules, Chart]) -> _Mistakes:
        """Those that this table's chart has the same answer to."""
        found: _Mistakes = defaultdict(list)
        key_of = cache(chart_rules)
        for mistake in mistakes:
            cell = mistake.situation
            is_asked = cell != INSURANCE or self.rules.offers_insurance
            if is_asked and is_same_lesson(cell, self._key, key_of(mistake.rules), charts):
                found[cell].append(mistake)
        return found

    def _by_side(self, mistakes: Iterable[RoundMistake]) -> _Mistakes:
        """Those that were made against an index which is the same here. It also finds `sides`."""
        known = self._indices.known()

        @cache
        def sides_at(rules: Rules) -> dict[Situation, IndexSide]:
            # Only published indices can be had without the engine.
            if are_published(table := chart_rules(rules)):
                return sides_of(index_plays(table))
            if table not in known:
                self._indices_wanted.append(table)
            return sides_of(known.get(table, ()))

        self._indices_wanted = []
        self.sides = sides_at(self._key)
        cells = {kind: cell for cell, side in self.sides.items() for kind in side.mistakes}
        found: _Mistakes = defaultdict(list)
        for mistake in mistakes:
            cell = cells.get((mistake.situation, mistake.played, mistake.better))
            if cell and cell in sides_at(mistake.rules):
                found[cell].append(mistake)
        return found


class Skills(NamedTuple):
    """Decisions by the standard, answers to the table's quiz, and bets by the adopted ramp."""

    playing: Accuracy = Accuracy()
    counting: Accuracy = Accuracy()
    betting: Accuracy = Accuracy()


def skills_of(save: Save, standard: Standard) -> Skills:
    """At every table, as far as the rounds have been graded."""
    graded = Grader(save, standard).graded()
    answers = [right for _, right, *_ in save.training.answers(Drill.TABLE_COUNT)]
    return Skills(graded.plays, Accuracy(len(answers), answers.count(False)), graded.bets)


def note_table_count(save: Save, right: bool) -> None:
    """An answer to the count quiz at the table."""
    save.training.add(Drill.TABLE_COUNT, astuple(Answer(time.time(), right)))


def _also_in(mistakes: list[RoundMistake], others: list[RoundMistake]) -> list[RoundMistake]:
    """Those whose decisions are mistakes by another standard too."""
    decisions = {(each.round_number, each.decision) for each in others}
    return [each for each in mistakes if (each.round_number, each.decision) in decisions]


def _since(last_drilled: dict[Situation, int], mistakes: _Mistakes) -> _Mistakes:
    later = {
        cell: [each for each in made if each.round_number > last_drilled.get(cell, 0)]
        for cell, made in mistakes.items()
    }
    return {cell: made for cell, made in later.items() if made}
