"""Questions on the index plays: a real position, in a shoe whose count is near the index."""

import math
from collections.abc import Iterator
from dataclasses import replace

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import TEN
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition, TableView
from cardtable.coach.count import TAGS, count_of, true_count
from cardtable.coach.indices import index_for
from cardtable.coach.supply import full_shoe
from cardtable.coach.verdicts import IndexPlay
from cardtable.deck import DECK_SIZE, Stream
from cardtable.training.deviations import Side
from cardtable.training.hands import USUAL_SIZES, deal_again, deal_to
from cardtable.training.tray import Tray

COUNTS_EACH_SIDE = 4
"""A question's count is aimed no further than this from its index."""

# Most often at the edge, where the play changes.
_STEPS_FROM_THE_EDGE = (0, 0, 1, 2)
_DECKS_FOR_WHOLE_DECKS = 4
_RUNNING_COUNTS_TRIED = 12
_NEUTRAL_SHARE = 12 / DECK_SIZE


def index_question(
    side: Side, rules: Rules, stream: Stream, by_tray: bool = False, missed: TableView | None = None
) -> TableView:
    """`by_tray`, every fair estimate of the decks left gives the same play.

    A hand that was `missed` at the table comes back with its cards, and about its count.
    """
    entry, steps = side.entry, _STEPS_FROM_THE_EDGE[stream.below(len(_STEPS_FROM_THE_EDGE))]
    aim = entry.index + steps if side.is_above else entry.index - 1 - steps
    view = missed and deal_again(entry.situation, rules, missed)
    if missed:
        lowest, highest = entry.index - COUNTS_EACH_SIDE, entry.index + COUNTS_EACH_SIDE - 1
        aim = min(max(math.floor(count_of(missed).true), lowest), highest)
    if view is None or index_for(view, [entry]) is None:
        view = deal_to(entry.situation, rules, stream, _sizes_for(entry))
    shoes = (
        shoe
        for unseen in _depths(rules, stream, by_tray)
        for running in _running_counts(aim, unseen)
        if _answers(entry, Tray(rules.decks, rules.shoe_size - unseen, running), by_tray)
        == {side.answer}
        if (shoe := _typical_cards(view.unseen, unseen, running))
    )
    left = next(shoes)
    seen = tuple(held - cards for held, cards in zip(full_shoe(rules), left, strict=True))
    return replace(view, seen=seen, undealt=sum(left) - rules.has_hole_card)


def tray_of(view: TableView) -> Tray:
    """With every card that has been seen in it."""
    return Tray(view.rules.decks, sum(view.seen), count_of(view).running)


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
    if by_tray:
        return {entry.at(tray.true_count(decks)) for decks in tray.widest_estimates}
    return {entry.at(true_count(tray.running, tray.decks * DECK_SIZE - tray.discards))}


def _typical_cards(supply: Composition, unseen: int, running: int) -> Composition | None:
    """So many of the `supply`, with `running` more high cards than low. None if it has too few."""
    for wanted in _mixes(unseen, running):
        if all(0 < cards <= _tagged(supply, tag) for tag, cards in wanted.items()):
            left = list(supply)
            for tag, cards in wanted.items():
                places = [place for place, each in enumerate(TAGS) if each == tag]
                for _ in range(_tagged(supply, tag) - cards):
                    left[max(places, key=lambda place: left[place] / _ranks(place))] -= 1
            return tuple(left)
    return None


def _mixes(unseen: int, running: int) -> Iterator[dict[int, int]]:
    """Cards by tag, with the likeliest number of sevens, eights and nines first."""
    neutrals = range((unseen - running) % 2, unseen // 2, 2)
    for neutral in sorted(neutrals, key=lambda cards: abs(cards - unseen * _NEUTRAL_SHARE)):
        low = (unseen - neutral - running) // 2
        yield {1: low, 0: neutral, -1: low + running}


def _tagged(cards: Composition, tag: int) -> int:
    return sum(held for held, each in zip(cards, TAGS, strict=True) if each == tag)


def _ranks(place: int) -> int:
    return 4 if place == TEN - 1 else 1
