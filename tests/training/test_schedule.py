import random
from collections import Counter
from itertools import pairwise

import pytest

from cardtable.deck import Stream
from cardtable.training.drills import ALL_CELLS, teaching_order
from cardtable.training.schedule import Mastery, Memory, answered, mastery_of, next_cell, relapsed

A, B, C, D = CELLS = ALL_CELLS[:4]
DAY = 24 * 60 * 60


def after(*answers):
    memory = None
    for right in answers:
        memory = answered(memory, right, memory.due if memory else 0)
    return memory


def questions_to_master_ten_weak_cells(seed, choose):
    """The learner slips now and then anywhere, and learns a weak cell by being corrected."""
    chance = random.Random(seed)
    weak = chance.sample(ALL_CELLS, 10)
    corrections, memories, asked, now = Counter(), {}, [], 0.0
    while any(mastery_of(memories.get(cell)) is not Mastery.MASTERED for cell in weak):
        cell = choose(memories, asked, now)
        knows = 1 - 0.9 * 0.5 ** corrections[cell] if cell in weak else 0.98
        right = chance.random() < knows
        corrections[cell] += not right
        now += chance.uniform(1, 4) if right else 8
        memories[cell] = answered(memories.get(cell), right, now)
        asked.append(cell)
    return len(asked)


@pytest.mark.parametrize("seed", range(4))
def test_ten_weak_cells_take_at_most_half_the_questions_of_uniform_drilling(seed):
    cells, dice = teaching_order(ALL_CELLS, Stream(str(seed))), random.Random(seed + 100)
    lots = Stream(f"lots {seed}")
    uniform = questions_to_master_ten_weak_cells(seed, lambda *_: dice.choice(cells))
    spaced = questions_to_master_ten_weak_cells(
        seed, lambda memories, asked, now: next_cell(cells, memories, {}, asked, now, lots)
    )
    assert spaced <= uniform / 2


@pytest.mark.parametrize(
    ("answers", "mastery"),
    [
        ((), Mastery.NEW),
        ((True,), Mastery.LEARNING),
        ((True, True), Mastery.MASTERED),
        ((True, True, False), Mastery.MISTAKEN),
        ((False, True, True), Mastery.LEARNING),
        ((False, True, True, True), Mastery.MASTERED),
    ],
)
def test_mastery(answers, mastery):
    assert mastery_of(after(*answers)) is mastery


def test_reviews_spread_out_and_cramming_does_not_spread_them():
    rests = [after(*[True] * (n + 1)).due - after(*[True] * n).due for n in range(1, 6)]
    assert rests == [DAY, 3 * DAY, 10 * DAY, 30 * DAY, 30 * DAY]
    mastered = after(True, True)
    assert answered(mastered, True, mastered.due - 1).level == mastered.level


def test_table_mistakes_come_first_and_the_costliest_soonest():
    memories = {A: Memory(), B: relapsed(after(True, True)), C: relapsed(None)}
    assert (
        next_cell(CELLS, memories, {B: 5.0, C: 80.0, ALL_CELLS[-1]: 999.0}, [], 0, Stream("")) == C
    )
    assert next_cell(CELLS, memories, {B: 5.0}, [C], 0, Stream("")) == B


def test_a_miss_returns_once_due_and_never_back_to_back():
    memories = {A: answered(None, False, 100)}
    assert next_cell(CELLS, memories, {}, [], 101, Stream("")) == B
    assert next_cell(CELLS, memories, {}, [A], 200, Stream("")) == B
    assert next_cell(CELLS, memories, {}, [A, C, D], 200, Stream("")) == A


def test_there_is_always_a_question_even_if_the_clock_goes_back():
    memories = {cell: Memory(4, 5 * DAY - n) for n, cell in enumerate(CELLS)}
    assert next_cell(CELLS, memories, {}, [], -DAY, Stream("")) in (B, C, D)
    assert next_cell([A], memories, {}, [A], 0, Stream("")) == A


def sitting(cells, memories, now, seed):
    asked, stream = [], Stream(seed)
    for second in range(now, now + 600, 3):
        asked.append(cell := next_cell(cells, memories, {}, asked, second, stream))
        memories[cell] = answered(memories.get(cell), True, second)
    return list(pairwise(asked))


@pytest.mark.parametrize("size", [10, 22, 70])
def test_the_order_repeats_neither_within_a_sitting_nor_in_the_next(size):
    cells, memories = ALL_CELLS[:size], {}
    first, second = sitting(cells, memories, 0, "a"), sitting(cells, memories, 5 * DAY, "b")
    for steps in (first, second):
        assert all(cell != following for cell, following in steps)
        assert len(set(steps)) > min(4 * size, 170)
        assert {cell for cell, _ in steps} == set(cells)
    assert len(set(first[:size]) & set(second[:size])) < size / 3
