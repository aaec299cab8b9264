"""The API's simulator."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import SupportsIndex

from cardtable.api.arguments import as_items, as_seed, as_whole, shown
from cardtable.api.blackjack import as_rules
from cardtable.blackjack.rules import DEFAULT_TABLE, Rules
from cardtable.coach.verdicts import Standard
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import InputError
from cardtable.common.text import tidy
from cardtable.counting.figures import COUNTERS_BANKROLL, ROUNDS_AN_HOUR
from cardtable.counting.ramp import Ramp, Spread, parse_ramp, parse_spread
from cardtable.counting.results import CountTable
from cardtable.counting.simulation import DEFAULT_ROUNDS, Question, Simulation, bets_from
from cardtable.counting.simulator import STANDARDS
from cardtable.game.simulating import simulated_batches


def simulate(
    rules: Rules | str = DEFAULT_TABLE,
    *,
    ramp: Mapping[int, int] | str | None = None,
    spread: Sequence[SupportsIndex] | str | None = None,
    standard: str = Standard.HILO,
    bankroll: SupportsIndex = COUNTERS_BANKROLL,
    rounds: SupportsIndex = DEFAULT_ROUNDS,
    rounds_an_hour: SupportsIndex = ROUNDS_AN_HOUR,
    seed: object = None,
    jobs: SupportsIndex | None = None,
) -> Simulation:
    """What a ramp wins and risks, or the best ramp for a spread. Text is dollars, numbers cents."""
    rules = as_rules(rules)
    question = Question(
        rules=rules,
        standard=_as_standard(standard),
        bets=bets_from(_as_ramp(ramp), _as_spread(spread), rules),
        bankroll=as_whole(bankroll, "A bankroll, in whole cents,"),
        rounds=as_whole(rounds, "The number of rounds"),
        rounds_an_hour=as_whole(rounds_an_hour, "The number of rounds an hour"),
    )
    text = fresh_seed() if seed is None else as_seed(seed)
    batches = simulated_batches(rules, question.standard, text, question.rounds, _as_jobs(jobs))
    with closing(batches):
        return question.answer(sum(batches, CountTable()))


def _as_standard(value: object) -> Standard:
    name = tidy(value).lower().replace("-", "") if isinstance(value, str) else None
    if name is None or name not in STANDARDS:
        raise InputError(f"{shown(value)} is not a standard. Choose from {', '.join(STANDARDS)}.")
    return Standard(name)


def _as_ramp(value: object) -> Ramp | None:
    if value is None or isinstance(value, str):
        return None if value is None else parse_ramp(value)
    if not isinstance(value, Mapping):
        raise InputError(f"A ramp is a dictionary of true counts to cents, not {shown(value)}.")
    return Ramp(
        tuple(
            (as_whole(count, "A true count"), as_whole(bet, "A bet, in whole cents,"))
            for count, bet in value.items()
        )
    )


def _as_spread(value: object) -> Spread | None:
    if value is None or isinstance(value, str):
        return None if value is None else parse_spread(value)
    ends = as_items(value, "A spread", ordered=True)
    if len(ends) != 2:
        raise InputError(f"A spread is a low bet and a high one, not {shown(value)}.")
    return Spread(*sorted(as_whole(end, "A bet, in whole cents,") for end in ends))


def _as_jobs(value: object) -> int | None:
    jobs = None if value is None else as_whole(value, "The number of jobs")
    if jobs is not None and jobs < 1:
        raise InputError("A simulation needs at least one job.")
    return jobs
