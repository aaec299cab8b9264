"""Questions about a hand: dealing one that falls on a cell of the chart, and grading the answer."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, BLACKJACK, TEN, score_from, value_of
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.chart import INSURANCE, Chart, situation_of, value_of_key
from cardtable.coach.count import Count
from cardtable.coach.grading import judge_by_chart
from cardtable.coach.position import position
from cardtable.coach.verdicts import Advice, IndexPlay, Situation, Standard
from cardtable.common.errors import CardError, IllegalActionError
from cardtable.deck import SUITS, Cards, Stream, new_deck

USUAL_SIZES = (2, 2, 2, 2, 2, 2, 2, 3, 3, 4)
"""How many cards a hand has: one of these, picked at random."""

_MOST_CARDS = max(USUAL_SIZES)
_ALWAYS_SPLIT = ((ACE, ACE), (8, 8))


def deal_to(
    cell: Situation, rules: Rules, stream: Stream, sizes: tuple[int, ...] = USUAL_SIZES
) -> TableView:
    """A longer hand is one that sensible hits lead to. Hard 20 always is; hard 5 never can be."""
    up = value_of_key(cell.up)
    if cell == INSURANCE:
        values: tuple[int, ...] = (2 + stream.below(TEN - 1), 2 + stream.below(TEN - 1))
    elif cell.section == "pairs":
        values = (value_of_key(cell.row),) * 2
    else:
        values = _hand_of(cell, rules, stream, sizes)
    up_card, *hand = _cards_worth((up, *values), rules, stream)
    view = position(rules, tuple(hand), up_card)
    return replace(view, phase=Phase.INSURANCE) if cell == INSURANCE else view


def deal_again(cell: Situation, rules: Rules, played: TableView) -> TableView | None:
    """A hand from the table as a question, unless it would now fall on another cell."""
    assert played.active_hand
    with suppress(CardError):
        view = position(rules, played.active_hand.cards, played.dealer_shown[0])
        view = replace(view, phase=played.phase)
        if situation_of(view) == cell:
            return view
    return None


def _hand_of(
    cell: Situation, rules: Rules, stream: Stream, sizes: tuple[int, ...]
) -> tuple[int, ...]:
    up = value_of_key(cell.up)
    hands = [
        hand
        for hand in _hands_by_row(_highest_hit(up))[cell.section, cell.row]
        if (*hand, up).count(up) <= len(SUITS) * rules.decks
    ]
    possible = sorted({len(hand) for hand in hands})
    wanted = [size for size in sizes if size in possible] or possible
    size = wanted[stream.below(len(wanted))]
    hands = [hand for hand in hands if len(hand) == size]
    return hands[stream.below(len(hands))]


def _highest_hit(up: int) -> int:
    """The highest hard total that players hit against this card."""
    return {2: 12, 3: 12, 4: 11, 5: 11, 6: 11}.get(up, 16)


@cache
def _hands_by_row(highest_hit: int) -> dict[tuple[str, str], list[tuple[int, ...]]]:
    rows = defaultdict(list)

    def grow(hand: tuple[int, ...]) -> None:
        total, soft = score_from(sum(hand), ACE in hand)
        if total >= BLACKJACK:
            return
        if len(hand) > 2 or len(set(hand)) == 2:
            rows["soft" if soft else "hard", str(total)].append(hand)
        draws = total <= (17 if soft else highest_hit) and hand not in _ALWAYS_SPLIT
        if len(hand) < 2 or (draws and len(hand) < _MOST_CARDS):
            for value in range(ACE, TEN + 1):
                grow((*hand, value))

    grow(())
    return dict(rows)


def _cards_worth(values: tuple[int, ...], rules: Rules, stream: Stream) -> Cards:
    """Out of one shoe, so that no card shows more often than the shoe holds it."""
    shoe, cards = list(new_deck(rules.decks)), []
    for value in values:
        matching = [card for card in shoe if value_of(card) == value]
        cards.append(matching[stream.below(len(matching))])
        shoe.remove(cards[-1])
    return tuple(cards)


@dataclass(frozen=True, slots=True)
class GradedPlay:
    """A play can be `right` and not the `taught` one, if it is worth as much with these cards."""

    played: Play
    taught: Play
    right: bool

    @property
    def needs_explaining(self) -> bool:
        return self.played is not self.taught


def grade_by_advice(view: TableView, play: Play, advice: Advice) -> GradedPlay:
    """By the chart alone, whatever the count."""
    _require_legal(view, play)
    mistake = judge_by_chart(view, play, advice)
    return GradedPlay(play, advice.plays[Standard.BASIC], mistake is None)


def grade_by_chart(view: TableView, play: Play, chart: Chart | None) -> GradedPlay | None:
    """The chart's own play is right at once. For any other, None: only advice can grade it."""
    _require_legal(view, play)
    return GradedPlay(play, play, True) if chart and chart.play_for(view) is play else None


def grade_by_index(view: TableView, play: Play, entry: IndexPlay, count: Count) -> GradedPlay:
    _require_legal(view, play)
    taught = entry.at(count.true)
    return GradedPlay(play, taught, play is taught)


def _require_legal(view: TableView, play: Play) -> None:
    """A play that the table would refuse is asked again, and is no mistake."""
    if reason := why_not(view, play):
        raise IllegalActionError(reason)
