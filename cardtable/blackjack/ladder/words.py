"""A climb in words, shared by the full screen and line mode."""

from typing import NamedTuple

from cardtable.blackjack.ladder.rungs import RUNGS, START, TOP, Rung
from cardtable.blackjack.words import limits_words
from cardtable.common.money import dollars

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


def terms_words(rung: Rung) -> str:
    """The limits, and the bankrolls at which the player leaves this table."""
    above = "is the top" if rung is RUNGS[-1] else f"opens the {RUNGS[rung.number].name}"
    below = "the run ends" if rung is RUNGS[0] else "you go back down"
    return (
        f"Bets at the {rung.name} are {limits_words(rung.rules)}. "
        f"{dollars(rung.goal)} {above}, and under {dollars(rung.floor)} {below}."
    )
