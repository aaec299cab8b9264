"""The drill on index plays: its lessons, and real positions whose count is near an index."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition, TableView
from cardtable.coach.cards_left import full_shoe, typical_unseen
from cardtable.coach.chart import COLUMNS
from cardtable.coach.count import CountSystem, count_of
from cardtable.coach.indices import governing, index_among
from cardtable.coach.verdicts import IndexPlay, Situation
from cardtable.deck import DECK_SIZE, Stream
from cardtable.training.counting import Tray
from cardtable.training.hands import USUAL_SIZES, deal_again, deal_to

COUNTS_EACH_SIDE = 4
"""A question's count is aimed no further than this from its index."""

# Most often at the edge, where the play changes.
_STEPS_FROM_THE_EDGE = (0, 0, 1, 2)
_DECKS_FOR_WHOLE_DECKS = 4
_RUNNING_COUNTS_TRIED = 12


class IndexSide(NamedTuple):
    """The counts on one side of an index, at which `answer` is the play."""

    entry: IndexPlay
    answer: Play

    @property
    def cell(self) -> Situation:
        """As saved. It names the index, so tables share it only if theirs is the same."""
        entry = self.entry
        return replace(entry.situation, section=f"index {entry.play} {entry.index} {self.answer}")

    @property
    def is_above(self) -> bool:
        return self.answer is self.entry.play

    @property
    def other(self) -> "IndexSide":
        return IndexSide(self.entry, self.entry.otherwise if self.is_above else self.entry.play)

    @property
    def mistakes(self) -> list[tuple[Situation, Play, Play]]:
        """The mistakes that take this side for the other: cell, play and better play."""
        entry = self.entry
        pairs = (Situation("pairs", row, entry.situation.up) for row in COLUMNS)
        return [
            (situation, self.other.answer, self.answer)
            for situation in {entry.situation, *pairs}
            if governing([entry], situation, [entry.play])
        ]


def sides_of(entries: Iterable[IndexPlay]) -> dict[Situation, IndexSide]:
    sides = (
        IndexSide(entry, answer) for entry in entries for answer in (entry.play, entry.otherwise)
    )
    return {side.cell: side for side in sides}


def index_question(
    side: IndexSide,
    rules: Rules,
    system: CountSystem,
    stream: Stream,
    by_tray: bool = False,
    misplayed: TableView | None = None,
) -> TableView:
    """`by_tray`, every fair estimate of the decks left gives the same play.

    A hand that was `misplayed` at the table comes back with its cards, and about its count.
    """
    entry, steps = side.entry, _STEPS_FROM_THE_EDGE[stream.below(len(_STEPS_FROM_THE_EDGE))]
    aim = entry.index + steps if side.is_above else entry.index - 1 - steps
    view = misplayed and deal_again(entry.situation, rules, misplayed)
    if misplayed:
        lowest, highest = entry.index - COUNTS_EACH_SIDE, entry.index + COUNTS_EACH_SIDE - 1
        aim = min(max(math.floor(count_of(misplayed, system).true), lowest), highest)
    if view is None or index_among([entry], view) is None:
        view = deal_to(entry.situation, rules, stream, _sizes_for(entry))
    shoes = (
        shoe
        for unseen in _depths(rules, stream, by_tray)
        for running in _running_counts(aim, unseen)
        if _answers(entry, Tray(rules.decks, rules.shoe_size - unseen, running), by_tray)
        == {side.answer}
        if (shoe := _typical_cards(view.unseen, system, unseen, running))
    )
    left = next(shoes)
    seen = tuple(held - cards for held, cards in zip(full_shoe(rules), left, strict=True))
    return replace(view, seen=seen, undealt=sum(left) - rules.has_hole_card)


def tray_of(view: TableView, system: CountSystem) -> Tray:
    """With every card that has been seen in it."""
    return Tray(view.rules.decks, sum(view.seen), count_of(view, system).running)


def _sizes_for(entry: IndexPlay) -> tuple[int, ...]:
    if entry.play is not Play.STAND:
        return (2,)
    # With two cards, it would be a question about surrender.
    return (3, 3, 4) if entry.after_surrender else USUAL_SIZES


def _depths(rules: Rules, stream: Stream, by_tray: bool) -> list[int]:
    """How many cards may be unseen, from a random start. With no tray, they divide neatly."""
    neat = DECK_SIZE if rules.decks >= _DECKS_FOR_WHOLE_DECKS else DECK_SIZE // 4
    fewest = max(DECK_SIZE // 2, min(rules.shoe_size - rules.cut_position, rules.shoe_size // 2))
    depths = [n for n in range(fewest, rules.shoe_size * 3 // 4 + 1) if by_tray or n % neat == 0]
    start = stream.below(len(depths))
    return depths[start:] + depths[:start]


def _running_counts(aim: int, unseen: int) -> list[int]:
    """Those that come nearest to the true count aimed at, first."""
    reaching = math.ceil(aim * unseen / DECK_SIZE)
    tried = range(reaching - _RUNNING_COUNTS_TRIED, reaching + _RUNNING_COUNTS_TRIED + 1)
    return sorted(tried, key=lambda running: abs(running - reaching))


def _answers(entry: IndexPlay, tray: Tray, by_tray: bool) -> set[Play]:
    return set(map(entry.at, tray.count.fair_counts if by_tray else [tray.count.true]))


def _typical_cards(
    pool: Composition, system: CountSystem, unseen: int, running: int
) -> Composition | None:
    """So many of the `pool`, that are left at this running count. None if it has too few."""
    average = typical_unseen(pool, unseen, system, running * DECK_SIZE / unseen)
    left, tags, values = list(pool), system.tags, range(len(pool))

    def excess(value: int) -> float:
        return left[value] - average[value]

    for _ in range(sum(pool) - unseen):
        left[max(values, key=excess)] -= 1
    # Whole cards can leave the count a little out, so some are swapped for others.
    while error := running + system.running_count(tuple(left)):
        swaps = [
            (out, back)
            for out, back in permutations(values, 2)
            if left[out] and left[back] < pool[back]
            if abs(error - tags[out] + tags[back]) < abs(error)
        ]
        if not swaps:
            return None
        out, back = max(swaps, key=lambda swap: excess(swap[0]) - excess(swap[1]))
        left[out] -= 1
        left[back] += 1
    return tuple(left)
