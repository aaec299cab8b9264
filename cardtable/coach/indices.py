"""Hi-Lo index plays: the Illustrious 18 and the Fab 4, from Don Schlesinger's Blackjack Attack.

The numbers are as listed second-hand, after wizardofodds.com. Printings differ by one in places.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.coach.chart import INSURANCE, situation_of
from cardtable.coach.count import count_of
from cardtable.coach.verdicts import Situation

FEWEST_DECKS = 4

_PAIRS_PLAYED_AS_TOTALS = {"5": "10", "7": "14"}


@dataclass(frozen=True)
class IndexPlay:
    """Make `play` at a true count of `index` or more, and `otherwise` below it."""

    situation: Situation
    play: Play
    index: int
    otherwise: Play = Play.HIT

    def at(self, true_count: float) -> Play:
        return self.play if true_count >= self.index else self.otherwise


def _hard(total: int, up: str, play: Play, index: int) -> IndexPlay:
    return IndexPlay(Situation("hard", str(total), up), play, index)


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


@lru_cache(maxsize=32)
def index_plays(rules: Rules) -> tuple[IndexPlay, ...]:
    """Those that hold here. They were made for a shoe whose dealer peeks and stands on soft 17."""
    if rules.decks < FEWEST_DECKS or rules.h17 or not rules.counts_dealer_natural:
        return ()
    allowed = (entry for entry in ILLUSTRIOUS_18 + FAB_4 if _table_allows(rules, entry))
    return tuple(entry for entry in allowed if rules.peeks or not _needs_a_peek(entry))


def index_for(view: TableView) -> IndexPlay | None:
    """The entry that governs this decision, if any does."""
    situation = situation_of(view)
    if situation.section == "pairs" and situation.row in _PAIRS_PLAYED_AS_TOTALS:
        situation = replace(situation, section="hard", row=_PAIRS_PLAYED_AS_TOTALS[situation.row])
    for entry in index_plays(view.rules):
        if entry.situation == situation and _applies(entry, legal_plays(view)):
            return entry
    return None


def index_play_for(view: TableView) -> Play | None:
    """The play at the present true count, or None where basic strategy decides."""
    entry = index_for(view)
    return None if entry is None else entry.at(count_of(view).true)


def _applies(entry: IndexPlay, legal: tuple[Play, ...]) -> bool:
    """Standing on 15 or 16 is weighed against hitting only: a surrender on offer beats both."""
    stands_on_the_worst = entry.play is Play.STAND and entry.situation.row in ("15", "16")
    return entry.play in legal and not (stands_on_the_worst and Play.SURRENDER in legal)


def _needs_a_peek(entry: IndexPlay) -> bool:
    """A natural to come costs hitting and standing alike, but not a play that changes the stake."""
    changes_stake = entry.play in (Play.DOUBLE, Play.SPLIT, Play.SURRENDER)
    return changes_stake and entry.situation.up in ("T", "A")


def _table_allows(rules: Rules, entry: IndexPlay) -> bool:
    match entry.play:
        case Play.DOUBLE:
            return rules.double.allows(int(entry.situation.row), soft=False)
        case Play.SPLIT:
            return rules.max_hands > 1
        case Play.SURRENDER:
            return rules.surrender
        case _:
            return True
