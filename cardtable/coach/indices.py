"""Index plays: which a table has, which one decides a hand, and how players read them.

They are Don Schlesinger's Illustrious 18 and Fab 4. The published Hi-Lo numbers are as listed
second-hand, after wizardofodds.com, and printings differ by one in places. For other rules or tags
the engine works them out, which loads NumPy: a screen asks a worker.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, Hand, Spot, Turn
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import FIRST_BET, Phase, TableView
from cardtable.coach.basic import cell_for, whole_chart
from cardtable.coach.cards_left import cards_of
from cardtable.coach.chart import (
    INSURANCE,
    LETTERS,
    ROW_NAMES,
    Chart,
    cell_label,
    key_of,
    plays_in,
    situation_of,
    situations_in,
    value_of_key,
)
from cardtable.coach.count import HI_LO, CountSystem, signed_count, true_count_words
from cardtable.coach.verdicts import IndexPlay, Situation, Standard
from cardtable.common.money import MAX_BANKROLL

FEWEST_DECKS = 4
FURTHEST_INDEX = 10

_VERBS = {Play.YES: "insure", Play.NO: "decline"}


def _hard(total: int, up: str, play: Play, index: int) -> IndexPlay:
    """A shoe's chart never splits fives, nor sevens against a ten, and gives up its worst hands."""
    return IndexPlay(
        Situation("hard", str(total), up),
        play,
        index,
        covers_pair=total in (10, 14),
        after_surrender=play is Play.STAND and total in (15, 16),
    )


ILLUSTRIOUS_18 = (
    IndexPlay(INSURANCE, Play.YES, 3, Play.NO),
    _hard(16, "T", Play.STAND, 0),
    _hard(15, "T", Play.STAND, 4),
    IndexPlay(Situation("pairs", "T", "5"), Play.SPLIT, 5, Play.STAND),
    IndexPlay(Situation("pairs", "T", "6"), Play.SPLIT, 4, Play.STAND),
    _hard(10, "T", Play.DOUBLE, 4),
    _hard(12, "3", Play.STAND, 2),
    _hard(12, "2", Play.STAND, 3),
    _hard(11, "A", Play.DOUBLE, 1),
    _hard(9, "2", Play.DOUBLE, 1),
    _hard(10, "A", Play.DOUBLE, 4),
    _hard(9, "7", Play.DOUBLE, 3),
    _hard(16, "9", Play.STAND, 5),
    _hard(13, "2", Play.STAND, -1),
    _hard(12, "4", Play.STAND, 0),
    _hard(12, "5", Play.STAND, -2),
    _hard(12, "6", Play.STAND, -1),
    _hard(13, "3", Play.STAND, -2),
)
FAB_4 = (
    _hard(14, "T", Play.SURRENDER, 3),
    _hard(15, "T", Play.SURRENDER, 0),
    _hard(15, "9", Play.SURRENDER, 2),
    _hard(15, "A", Play.SURRENDER, 1),
)


def are_published(rules: Rules, system: CountSystem = HI_LO) -> bool:
    """The published numbers are Hi-Lo's, for a shoe whose dealer peeks and stands on soft 17."""
    return system == HI_LO and rules.decks >= FEWEST_DECKS and rules.peeks and not rules.h17


@lru_cache(maxsize=32)
def index_plays(rules: Rules, system: CountSystem = HI_LO) -> tuple[IndexPlay, ...]:
    """Those that the rules allow, less any whose index lies beyond 10 either way."""
    return _at_table(rules, system, ILLUSTRIOUS_18 + FAB_4)


def _at_table(
    rules: Rules, system: CountSystem, published: Iterable[IndexPlay]
) -> tuple[IndexPlay, ...]:
    return tuple(filter(None, (_entry_at(rules, system, entry) for entry in published)))


@lru_cache(maxsize=704)
def _entry_at(rules: Rules, system: CountSystem, published: IndexPlay) -> IndexPlay | None:
    """One at a time, so that advice on a hand pays for no other hand's index."""
    if not _table_allows(rules, published):
        return None
    if not are_published(rules, system):
        return _worked_out(rules, system, published)
    if rules.max_hands == 1 and _pair_making(published.situation):
        return replace(published, covers_pair=True)
    return published


def _worked_out(rules: Rules, system: CountSystem, entry: IndexPlay) -> IndexPlay | None:
    from cardtable.coach.engine.crossings import crossing

    cell, pair = cell_for(rules, entry.situation), _pair_making(entry.situation)
    entry = replace(
        entry,
        # A pair with a play of its own, such as two sevens from one deck, keeps it.
        covers_pair=pair is not None and cell_for(rules, pair) == cell,
        after_surrender=entry.play is Play.STAND and _is_given_up(rules, system, entry.situation),
    )
    index = crossing(rules, system, entry, FURTHEST_INDEX)
    return None if index is None else replace(entry, index=index)


def _pair_making(situation: Situation) -> Situation | None:
    if situation.section != "hard" or int(situation.row) % 2:
        return None
    return Situation("pairs", key_of(int(situation.row) // 2), situation.up)


def _is_given_up(rules: Rules, system: CountSystem, situation: Situation) -> bool:
    """By the chart or by an index. Standing is weighed against hitting, and this beats both."""
    surrenders = _at_table(rules, system, _on_the_hand(FAB_4, situation))
    return bool(surrenders) or Play.SURRENDER in plays_in(cell_for(rules, situation))


def _table_allows(rules: Rules, entry: IndexPlay) -> bool:
    match entry.play:
        case Play.YES:
            return rules.offers_insurance
        case Play.DOUBLE:
            return rules.double.allows(int(entry.situation.row), soft=False)
        case Play.SPLIT:
            return rules.max_hands > 1
        case Play.SURRENDER:
            return rules.surrenders_against(value_of_key(entry.situation.up))
        case _:
            return True


def index_for(view: TableView, system: CountSystem) -> IndexPlay | None:
    """The entry that governs this decision. No other hand's index is worked out."""
    wanted = _on_the_hand(ILLUSTRIOUS_18 + FAB_4, situation_of(view))
    return index_among(_at_table(view.rules, system, wanted), view)


def index_among(entries: Iterable[IndexPlay], view: TableView) -> IndexPlay | None:
    """As `index_for`, given the table's entries, so that nothing is worked out."""
    situation = situation_of(view)
    wanted = _on_the_hand(entries, situation)
    # Few hands have an index, and the rest are spared asking what is legal.
    return governing(wanted, situation, legal_plays(view)) if wanted else None


def governing(
    entries: Iterable[IndexPlay], situation: Situation, legal: Collection[Play]
) -> IndexPlay | None:
    """Of a table's entries, the one that decides this hand. None leaves it to the chart."""
    return next((entry for entry in entries if _governs(entry, situation, legal)), None)


def _on_the_hand(entries: Iterable[IndexPlay], situation: Situation) -> list[IndexPlay]:
    cells = (situation, _as_total(situation))
    return [entry for entry in entries if entry.situation in cells]


def _governs(entry: IndexPlay, situation: Situation, legal: Collection[Play]) -> bool:
    if entry.play not in legal or (entry.after_surrender and Play.SURRENDER in legal):
        return False
    return entry.situation == situation or (
        entry.covers_pair and entry.situation == _as_total(situation)
    )


def _as_total(situation: Situation) -> Situation:
    if situation.section != "pairs" or value_of_key(situation.row) == ACE:
        return situation
    return Situation("hard", str(2 * value_of_key(situation.row)), situation.up)


@dataclass(frozen=True, eq=False)
class Book:
    """How the chart and any indices play a hand, with money enough for every double and split.

    A hand is given by its values, so that the engine and the simulator can follow.
    """

    rules: Rules
    system: CountSystem
    chart: Chart
    indices: tuple[IndexPlay, ...]

    @property
    def insures_from(self) -> int | None:
        return next((entry.index for entry in self.indices if entry.situation == INSURANCE), None)

    def choice(self, values: tuple[int, ...], up: int, hands: int) -> tuple[int, Play, Play]:
        """An index, the play from it up, and the play below it, for one of a spot's `hands`."""
        hand = Hand(cards_of(values), FIRST_BET, from_split=hands > 1)
        view = TableView(
            rules=self.rules,
            bankroll=MAX_BANKROLL,
            undealt=self.rules.shoe_size,
            phase=Phase.PLAY,
            dealer=cards_of((up,)),
            spots=(Spot(bet=FIRST_BET, hands=(hand,) * hands),),
            turn=Turn(0),
        )
        if entry := index_among(self.indices, view):
            return entry.index, entry.play, entry.otherwise
        play = self.chart.play_for(view)
        return 0, play, play


@lru_cache(maxsize=8)
def book_for(rules: Rules, standard: Standard, system: CountSystem) -> Book:
    # The chart comes first, as the indices can then read their cells from it.
    chart = whole_chart(rules)
    indices = index_plays(rules, system) if standard is Standard.HILO else ()
    return Book(rules, system, chart, indices)


class IndexCell(NamedTuple):
    """The entries for a cell of the chart: with every play on offer, and once surrender is not."""

    first: IndexPlay | None
    later: IndexPlay | None

    @property
    def star(self) -> str:
        return "*" if self.later else ""


def index_cells(rules: Rules, entries: Sequence[IndexPlay]) -> dict[Situation, IndexCell]:
    """Only the cells that have an index."""
    offered = [play for play in Play if play is not Play.SURRENDER or rules.surrender]
    cells = {}
    for section, rows in ROW_NAMES.items():
        for situation in (cell for row in rows for cell in situations_in(section, row)):
            first = governing(entries, situation, offered)
            later = governing(entries, situation, (Play.HIT, Play.STAND))
            if first or later:
                cells[situation] = IndexCell(first, None if later == first else later)
    return cells


def waits_for_surrender(rules: Rules, entry: IndexPlay) -> bool:
    """Whether lists star this entry."""
    return entry.after_surrender and rules.surrender


def verb_for(play: Play) -> str:
    return _VERBS.get(play, play.value)


def hand_words(entry: IndexPlay) -> str:
    """`16 v 10`, `10,10 v 5`, `Insurance`."""
    if entry.situation == INSURANCE:
        return "Insurance"
    row, up = (key.replace("T", "10") for key in (entry.situation.row, entry.up))
    return f"{row},{row} v {up}" if entry.situation.section == "pairs" else f"{row} v {up}"


def threshold_words(entry: IndexPlay, even_money: bool = False) -> str:
    """`Stand at +4 or more`."""
    verb = "take even money" if even_money else verb_for(entry.play)
    return f"{verb.capitalize()} at {signed_count(entry.index)} or more"


def index_label(entry: IndexPlay) -> str:
    """`S+4`: stand from +4 up."""
    return cell_label(LETTERS[entry.play]) + signed_count(entry.index)


def index_words(entry: IndexPlay, true_count: float | None = None, even_money: bool = False) -> str:
    """`Stand at +4 or more, otherwise hit. The true count is +3.9.`"""
    rule = f"{threshold_words(entry, even_money)}, otherwise {verb_for(entry.otherwise)}."
    if true_count is None:
        return rule
    return f"{rule} The true count is {true_count_words(true_count)}."
