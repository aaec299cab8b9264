"""A question for the simulator, and its answer, as the command and the API share them."""

from dataclasses import KW_ONLY, dataclass

from cardtable.blackjack.legality import why_not_bankroll
from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents
from cardtable.counting.best_ramp import best_ramp
from cardtable.counting.figures import figures_of
from cardtable.counting.ramp import Ramp, Spread
from cardtable.counting.results import CountRow, CountTable

DEFAULT_ROUNDS = 50_000_000
MOST_ROUNDS = 10**12
MOST_ROUNDS_AN_HOUR = 10_000


@dataclass(frozen=True)
class Simulation:
    """What a ramp wins and risks. Money is cents, and of one round unless it is hourly."""

    rounds: int
    average_bet_cents: float
    win_cents: float
    error_cents: float
    sd_cents: float
    hourly_cents: float
    n0: float | None
    score: float | None
    ruin: float
    ramp: dict[int, Cents]
    counts: tuple[CountRow, ...]
    note: str | None


@frozen
class Question:
    """It is checked as it is made, so that nothing is refused after a long run.

    `bets` is a ramp to price, or a spread to find the best ramp for.
    """

    _: KW_ONLY
    rules: Rules
    standard: Standard
    bets: Ramp | Spread
    bankroll: Cents
    rounds: int
    rounds_an_hour: int

    def __post_init__(self) -> None:
        if isinstance(self.bets, Ramp) and (reason := self.bets.why_not_at(self.rules)):
            raise InputError(reason)
        if reason := why_not_bankroll(self.bankroll):
            raise InputError(reason)
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise InputError(f"A simulation plays from 1 to {MOST_ROUNDS:,} rounds.")
        if not 1 <= self.rounds_an_hour <= MOST_ROUNDS_AN_HOUR:
            raise InputError(f"An hour has from 1 to {MOST_ROUNDS_AN_HOUR:,} rounds.")

    @property
    def note(self) -> str | None:
        """How the table's limits changed the spread, if they did."""
        return self.bets.note_at(self.rules) if isinstance(self.bets, Spread) else None

    def ramp_for(self, table: CountTable) -> Ramp:
        if isinstance(self.bets, Ramp):
            return self.bets
        return best_ramp(table, self.bets.at(self.rules))

    def answer(self, table: CountTable) -> Simulation:
        ramp = self.ramp_for(table)
        figures = figures_of(table, ramp)
        return Simulation(
            rounds=figures.rounds,
            average_bet_cents=figures.average_bet,
            win_cents=figures.win,
            error_cents=figures.error,
            sd_cents=figures.deviation,
            hourly_cents=figures.hourly(self.rounds_an_hour),
            n0=figures.n0,
            score=figures.score,
            ruin=figures.ruin(self.bankroll),
            ramp=dict(ramp.steps),
            counts=table.rows,
            note=self.note,
        )


def bets_from(ramp: Ramp | None, spread: Spread | None, rules: Rules) -> Ramp | Spread:
    if ramp and spread:
        raise InputError("Give a ramp to price, or a spread to find a ramp for, but not both.")
    return ramp or spread or Ramp.flat(rules)
