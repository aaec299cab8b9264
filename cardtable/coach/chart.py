"""A basic-strategy chart as a plain value, and where a hand falls on it."""

from dataclasses import dataclass

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import Hand, value_of
from cardtable.blackjack.legality import NO_HAND, why_not
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.verdicts import Situation
from cardtable.common.errors import IllegalActionError
from cardtable.deck import RANKS

Rows = dict[str, tuple[str, ...]]

COLUMNS = tuple("23456789TA")
HARD_TOTALS = range(5, 22)
SOFT_TOTALS = range(13, 22)
ROW_NAMES = {
    "hard": tuple(map(str, HARD_TOTALS)),
    "soft": tuple(map(str, SOFT_TOTALS)),
    "pairs": COLUMNS,
}
INSURANCE = Situation("insurance", "insurance", "A")
LETTERS = {Play.HIT: "H", Play.STAND: "S", Play.DOUBLE: "D", Play.SPLIT: "P", Play.SURRENDER: "U"}
NEVER_INSURE = "N"

_PLAYS = {letter: play for play, letter in LETTERS.items()} | {NEVER_INSURE: Play.NO}


@dataclass(frozen=True)
class Chart:
    """A cell is a play, then its fallbacks in lower case: `Dh` is double, or else hit."""

    columns: tuple[str, ...]
    hard: Rows
    soft: Rows
    pairs: Rows

    @property
    def sections(self) -> dict[str, Rows]:
        return {"hard": self.hard, "soft": self.soft, "pairs": self.pairs}

    def cell(self, situation: Situation) -> str:
        if situation.section == INSURANCE.section:
            return NEVER_INSURE
        return self.sections[situation.section][situation.row][self.columns.index(situation.up)]

    def play_for(self, view: TableView) -> Play:
        return first_legal(self.cell(situation_of(view)), view)


def situations_in(section: str, row: str) -> list[Situation]:
    return [Situation(section, row, up) for up in COLUMNS]


def first_legal(cell: str, view: TableView) -> Play:
    # A split ace may not hit, whatever its cell says.
    return next((play for play in plays_in(cell) if why_not(view, play) is None), Play.STAND)


def plays_in(cell: str) -> tuple[Play, ...]:
    return tuple(_PLAYS[letter] for letter in cell.upper())


def cell_label(cell: str) -> str:
    """A cell as players see it. Surrender is `U` in data and `R`, its key, on show."""
    return cell.replace("U", "R").replace("u", "r")


def key_of(value: int) -> str:
    """A card's value as the chart writes it: `A`, `2` to `9`, `T`."""
    return RANKS[value - 1]


def value_of_key(key: str) -> int:
    return RANKS.index(key) + 1


def hand_to_play(view: TableView) -> Hand:
    hand = view.active_hand
    if hand is None or view.phase not in (Phase.PLAY, Phase.INSURANCE):
        raise IllegalActionError(NO_HAND)
    return hand


def situation_of(view: TableView) -> Situation:
    hand = hand_to_play(view)
    if view.phase is Phase.INSURANCE:
        return INSURANCE
    up = key_of(value_of(view.dealer_shown[0]))
    if hand.is_pair and not _plays_as_total(view, hand):
        return Situation("pairs", key_of(value_of(hand.cards[0])), up)
    return Situation("soft" if hand.soft else "hard", str(hand.total), up)


def _plays_as_total(view: TableView, pair: Hand) -> bool:
    """Two eights with no money to split are a hard 16. Hard 4 and soft 12 have no row to go to."""
    split_denied = view.rules.max_hands > 1 and why_not(view, Play.SPLIT) is not None
    return split_denied and pair.total in (SOFT_TOTALS if pair.soft else HARD_TOTALS)
