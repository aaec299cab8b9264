"""Hi-Lo index plays for any table: Don Schlesinger's Illustrious 18 and Fab 4.

The published numbers are as listed second-hand, after wizardofodds.com. Printings differ by one
in places. For other rules the engine works them out, which loads NumPy: a screen asks a worker.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.coach.basic import cell_for
from cardtable.coach.chart import INSURANCE, key_of, plays_in, situation_of, value_of_key
from cardtable.coach.count import count_of
from cardtable.coach.verdicts import IndexPlay as IndexPlay
from cardtable.coach.verdicts import Situation

FEWEST_DECKS = 4
FURTHEST_INDEX = 10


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


def are_published(rules: Rules) -> bool:
    """The published numbers were made for a shoe whose dealer peeks and stands on soft 17."""
    return rules.decks >= FEWEST_DECKS and rules.peeks and not rules.h17


@lru_cache(maxsize=32)
def index_plays(rules: Rules) -> tuple[IndexPlay, ...]:
    """Those that the rules allow, less any whose index lies beyond 10 either way."""
    return _at_table(rules, ILLUSTRIOUS_18 + FAB_4)


def governing(
    entries: Iterable[IndexPlay], situation: Situation, legal: Collection[Play]
) -> IndexPlay | None:
    """Of a table's entries, the one that decides this hand. None leaves it to the chart."""
    return next((entry for entry in entries if _governs(entry, situation, legal)), None)


def index_for(view: TableView, entries: Iterable[IndexPlay] | None = None) -> IndexPlay | None:
    """The entry that governs this decision. Given the table's `entries`, it works nothing out."""
    situation = situation_of(view)
    if entries is None:
        cells = (situation, _as_total(situation))
        wanted = (entry for entry in ILLUSTRIOUS_18 + FAB_4 if entry.situation in cells)
        entries = _at_table(view.rules, wanted)
    return governing(entries, situation, legal_plays(view))


def index_play_for(view: TableView) -> Play | None:
    """The play at the present true count, or None where basic strategy decides."""
    entry = index_for(view)
    return None if entry is None else entry.at(count_of(view).true)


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


def _pair_making(situation: Situation) -> Situation | None:
    if situation.section != "hard" or int(situation.row) % 2:
        return None
    return Situation("pairs", key_of(int(situation.row) // 2), situation.up)


def _at_table(rules: Rules, published: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
    return tuple(filter(None, (_entry_at(rules, entry) for entry in published)))


@lru_cache(maxsize=704)
def _entry_at(rules: Rules, published: IndexPlay) -> IndexPlay | None:
    """One at a time, so that advice on a hand pays for no other hand's index."""
    if not _table_allows(rules, published):
        return None
    if not are_published(rules):
        return _worked_out(rules, published)
    if rules.max_hands == 1 and _pair_making(published.situation):
        return replace(published, covers_pair=True)
    return published


def _worked_out(rules: Rules, entry: IndexPlay) -> IndexPlay | None:
    from cardtable.coach.engine.crossings import crossing

    count = crossing(rules, entry, reach=FURTHEST_INDEX + 0.5)
    if count is None:
        return None
    cell, pair = cell_for(rules, entry.situation), _pair_making(entry.situation)
    return replace(
        entry,
        index=round(count),
        # A pair with a play of its own, such as two sevens from one deck, keeps it.
        covers_pair=pair is not None and cell_for(rules, pair) == cell,
        after_surrender=entry.play is Play.STAND and _is_given_up(rules, entry.situation),
    )


def _is_given_up(rules: Rules, situation: Situation) -> bool:
    """By the chart or by an index. Standing is weighed against hitting, and this beats both."""
    surrenders = _at_table(rules, (entry for entry in FAB_4 if entry.situation == situation))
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
