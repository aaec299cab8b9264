"""The Ladder's tables: which of them a bankroll belongs at, and a climb in words.

A saved run knows its table by the minimum bet. The manual's figures are measured on these values,
by `python -m tests.benchmarks.ladder`.
"""

from dataclasses import dataclass
from typing import NamedTuple

from cardtable.blackjack.rules import Doubling, Naturals, Rules
from cardtable.blackjack.words import limits_words
from cardtable.common.money import Cents, dollars

START: Cents = 200_00
TOP: Cents = 1_500_00


@dataclass(frozen=True)
class Rung:
    """One table, numbered from 1. `opens_at` is the bankroll that moves a player up to it."""

    number: int
    name: str
    opens_at: Cents
    rules: Rules

    @property
    def goal(self) -> Cents:
        """What opens the next table, or from the last one, reaches the top."""
        return TOP if self is RUNGS[-1] else RUNGS[self.number].opens_at

    @property
    def floor(self) -> Cents:
        """The least that keeps a seat. It is well short of `opens_at`, so one loss is no fall."""
        return self.rules.least_bet if self is RUNGS[0] else RUNGS[self.number - 2].opens_at


RUNGS = (
    Rung(1, "Back Room", START, Rules(min_bet=5_00, max_bet=20_00)),
    Rung(
        2,
        "Saloon",
        300_00,
        Rules(decks=2, h17=True, surrender=False, penetration=0.65, min_bet=15_00, max_bet=30_00),
    ),
    Rung(
        3,
        "Riverboat",
        450_00,
        Rules(
            decks=1,
            h17=True,
            double=Doubling.TEN_TO_ELEVEN,
            das=False,
            surrender=False,
            penetration=0.5,
            min_bet=25_00,
            max_bet=40_00,
        ),
    ),
    Rung(
        4,
        "Mayfair",
        700_00,
        Rules(naturals=Naturals.EUROPEAN, surrender=False, min_bet=40_00, max_bet=60_00),
    ),
    Rung(
        5,
        "Penthouse",
        1_000_00,
        Rules(decks=8, h17=True, resplit_aces=True, min_bet=60_00, max_bet=100_00),
    ),
)


def rung_of(rules: Rules) -> Rung:
    return min(RUNGS, key=lambda rung: abs(rung.rules.least_bet - rules.least_bet))


def rung_after(rung: Rung, bankroll: Cents) -> Rung:
    """Where a round at `rung` leaves a player who ends it with this much."""
    while bankroll >= rung.goal and rung is not RUNGS[-1]:
        rung = RUNGS[rung.number]
    while bankroll < rung.floor and rung is not RUNGS[0]:
        rung = RUNGS[rung.number - 2]
    return rung


def is_top(bankroll: Cents) -> bool:
    return bankroll >= TOP


def is_broke(bankroll: Cents) -> bool:
    """The first table is always open, so only its minimum counts."""
    return bankroll < RUNGS[0].floor


AIM = (
    f"Turn {dollars(START)} into {dollars(TOP)}, one hand at a time, through {len(RUNGS)} tables "
    "with rising limits and rules of their own. There is no rebuy."
)


class TableMove(NamedTuple):
    """A change of table, after a round."""

    left: Rung
    reached: Rung

    @property
    def is_up(self) -> bool:
        return self.reached.number > self.left.number

    @property
    def headline(self) -> str:
        name = self.reached.name
        return f"The {name} is open" if self.is_up else f"Back down to the {name}"


def place_words(rung: Rung) -> str:
    return f"table {rung.number} of {len(RUNGS)}"


def distance_words(rung: Rung, bankroll: Cents) -> str:
    """For a bankroll that is short of the goal."""
    above = "top" if rung is RUNGS[-1] else RUNGS[rung.number].name
    return f"{dollars(rung.goal - bankroll)} to the {above}"


def terms_words(rung: Rung) -> str:
    """The limits, and the bankrolls at which the player leaves this table."""
    above = "is the top" if rung is RUNGS[-1] else f"opens the {RUNGS[rung.number].name}"
    below = "the run ends" if rung is RUNGS[0] else "you go back down"
    return (
        f"Bets at the {rung.name} are {limits_words(rung.rules)}. "
        f"{dollars(rung.goal)} {above}, and under {dollars(rung.floor)} {below}."
    )
