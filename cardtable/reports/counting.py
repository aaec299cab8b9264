"""What `simulate` tells a program: the API's answer, and the command's JSON."""

import math
from dataclasses import asdict, dataclass

from cardtable.common.money import Cents
from cardtable.counting.figures import CountRow, CountTable, figures_of
from cardtable.counting.simulation import Question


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
    spots: dict[int, int]
    trip_ruin: float | None
    bankroll_needed_cents: Cents | None


def simulation_of(question: Question, table: CountTable) -> Simulation:
    ramp = question.ramp_for(table)
    figures = figures_of(table, ramp)
    trip = question.hours and question.hours * question.rounds_an_hour
    needed = question.risk and figures.bankroll_for(question.risk)
    return Simulation(
        rounds=figures.rounds,
        average_bet_cents=figures.average_bet,
        win_cents=figures.win,
        error_cents=figures.error,
        sd_cents=figures.deviation,
        hourly_cents=figures.hourly(question.rounds_an_hour),
        n0=figures.n0,
        score=figures.score,
        ruin=figures.ruin(question.bankroll),
        ramp=ramp.bets,
        counts=table.rows,
        note=question.note,
        spots=ramp.spots,
        trip_ruin=None if trip is None else figures.trip_ruin(question.bankroll, trip),
        bankroll_needed_cents=None if needed is None else math.ceil(needed),
    )


def simulation_json(simulation: Simulation) -> dict[str, object]:
    return asdict(simulation) | {"counts": [row._asdict() for row in simulation.counts]}
