"""`cardtable simulate`: what counting wins at a table, and what it risks."""

import json
import re
import sys
from contextlib import closing, suppress
from dataclasses import asdict

import click

from cardtable.blackjack.rules import Rules
from cardtable.cli.options import any_case, json_option, seed_option
from cardtable.cli.progress import progress
from cardtable.cli.root import INTERRUPTED
from cardtable.cli.rule_options import rule_options
from cardtable.cli.simulation_report import show
from cardtable.cli.streams import tell
from cardtable.coach.verdicts import Standard
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import AmountError, InputError
from cardtable.common.money import parse_amount
from cardtable.common.text import quoted, tidy_number
from cardtable.counting.figures import COUNTERS_BANKROLL, ROUNDS_AN_HOUR
from cardtable.counting.ramp import parse_ramp, parse_spread
from cardtable.counting.results import CountTable
from cardtable.counting.simulation import DEFAULT_ROUNDS, Question, Simulation, bets_from
from cardtable.counting.simulator import STANDARDS
from cardtable.game.simulating import simulated_batches

_LONG_RUN = 5_000_000
_POWER_OF_TEN = re.compile(r"(\d{1,9}(?:\.\d{1,9})?)e\+?(\d{1,2})", re.IGNORECASE)


@click.command("simulate")
@click.option("--ramp", metavar="RAMP", help='Bets by true count: "0:10 1:20 2:40". 0 watches.')
@click.option("--spread", metavar="LOW-HIGH", help="Find the best ramp between these bets.")
@click.option(
    "--standard",
    type=any_case(STANDARDS),
    default=str(Standard.HILO),
    help="Play by the chart, or with the Hi-Lo indices (hilo).",
)
@click.option("--bankroll", metavar="AMOUNT", help="For the risk of ruin ($10,000).")
@click.option(
    "--rounds", metavar="N", default=str(DEFAULT_ROUNDS), help="At least this many (50m)."
)
@click.option(
    "--rounds-an-hour", metavar="N", default=str(ROUNDS_AN_HOUR), help="For the hourly win (100)."
)
@seed_option
@click.option("--jobs", metavar="N", help="The most cores to use (all). The result is the same.")
@rule_options
@json_option
def command(
    rules: Rules | None,
    ramp: str | None,
    spread: str | None,
    standard: str,
    bankroll: str | None,
    rounds: str,
    rounds_an_hour: str,
    seed: str | None,
    jobs: str | None,
    as_json: bool,
) -> None:
    """Play millions of rounds to find what counting wins and risks.

    With no ramp or spread, it bets a flat $10, or the table's minimum. Ctrl-C stops it, and
    gives what it has so far.

    \b
    Examples:
      cardtable simulate --table strip --spread 15-180 --bankroll 10000
      cardtable simulate --ramp "0:10 1:20 2:40 3:80 4:120" --rounds 200m
    """
    rules = rules or Rules()
    question = Question(
        rules=rules,
        standard=Standard(standard),
        bets=bets_from(
            None if ramp is None else parse_ramp(ramp),
            None if spread is None else parse_spread(spread),
            rules,
        ),
        bankroll=COUNTERS_BANKROLL if bankroll is None else parse_amount(bankroll),
        rounds=_number(rounds, "rounds", "50m or 50,000,000"),
        rounds_an_hour=_number(rounds_an_hour, "rounds an hour", "100"),
    )
    most_jobs = None if jobs is None else _number(jobs, "jobs", "2")
    if as_json and question.note:
        tell(question.note)
    table = _run(question, fresh_seed() if seed is None else seed, most_jobs)
    was_stopped = table.rounds < question.rounds
    if was_stopped:
        tell(f"Stopped after {table.rounds:,} of {question.rounds:,} rounds.")
    if table.rounds and as_json:
        print(json.dumps(_as_json(question.answer(table))))
    elif table.rounds:
        show(question, table)
    if was_stopped:
        sys.stdout.flush()
        sys.exit(INTERRUPTED)


def _run(question: Question, seed: str, jobs: int | None) -> CountTable:
    """Every round asked for, or those played before Ctrl-C."""
    table, wanted = CountTable(), question.rounds
    with (
        suppress(KeyboardInterrupt),
        closing(
            simulated_batches(question.rules, question.standard, seed, wanted, jobs)
        ) as batches,
        progress(wanted, "Playing", "rounds", long=_LONG_RUN) as advance,
    ):
        for batch in batches:
            still_wanted = max(0, wanted - table.rounds)
            table += batch
            advance(min(batch.rounds, still_wanted))
    return table


def _number(text: str, what: str, example: str) -> int:
    """A whole number from 1 up, written as an amount may be, or as `5e7` or `50_000`."""
    typed = tidy_number(text).replace("_", "")
    if found := _POWER_OF_TEN.fullmatch(typed):
        typed = f"{float(found[0]):.2f}"
    with suppress(AmountError):
        number, fraction = divmod(parse_amount(typed), 100)
        if not fraction:
            return number
    raise InputError(f"{quoted(text)} is not a number of {what}. Try {example}.")


def _as_json(answer: Simulation) -> dict[str, object]:
    return asdict(answer) | {"counts": [row._asdict() for row in answer.counts]}
