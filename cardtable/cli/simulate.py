"""`cardtable simulate`: what counting wins at a table, and what it risks."""

import json
import math
import sys
import textwrap
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace

import click

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import rules_words
from cardtable.cli.options import any_case, json_option, rule_options, seed_option
from cardtable.cli.output import Output, current_output
from cardtable.cli.progress import progress
from cardtable.cli.root import INTERRUPTED
from cardtable.cli.streams import tell
from cardtable.coach.count import HI_LO, signed_count
from cardtable.coach.grading import STANDARD_NAMES
from cardtable.coach.verdicts import Standard
from cardtable.common.entropy import fresh_seed
from cardtable.common.money import dollars, parse_amount, signed
from cardtable.common.text import percent, plural
from cardtable.counting.cores import simulated_batches
from cardtable.counting.figures import (
    COUNTERS_BANKROLL,
    ROUNDS_AN_HOUR,
    SMALL_RISK,
    CountRow,
    CountTable,
    Figures,
    figures_of,
    risk_words,
)
from cardtable.counting.ramp import COUNTS, Ramp, Spread, parse_ramp, parse_spread
from cardtable.counting.simulation import DEFAULT_ROUNDS, STANDARDS, Question, bets_from
from cardtable.counting.terms import (
    chosen_risk_words,
    hours_words,
    parse_hours,
    parse_leave_at,
    parse_number,
    parse_pace,
    parse_risk,
)
from cardtable.reports.counting import simulation_json, simulation_of

_LONG_RUN = 5_000_000
_WIDEST = 79
_LABEL_WIDTH = 15
_COLUMNS = "{:>11}{:>11}{:>9}{:>10} {}"


@click.command("simulate")
@click.option(
    "--ramp", metavar="RAMP", help='Bets by true count: "0:10 2:40". 0 watches; 40x2 is two spots.'
)
@click.option(
    "--spread",
    metavar="LOW-HIGH",
    help="Find the best ramp between these bets. From 0, it watches.",
)
@click.option("--leave-at", metavar="COUNT", help="Find a fresh shoe at this true count or lower.")
@click.option(
    "--standard",
    type=any_case(STANDARDS),
    default=str(Standard.HILO),
    help="Play by the chart, or with the Hi-Lo indices (hilo).",
)
@click.option("--bankroll", metavar="AMOUNT", help="For the risk of ruin ($10,000).")
@click.option("--hours", metavar="N", help="Give the risk on a trip of this length.")
@click.option("--risk", metavar="PERCENT", help="Give the bankroll for this risk of ruin (5%).")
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
    leave_at: str | None,
    standard: str,
    bankroll: str | None,
    hours: str | None,
    risk: str | None,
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
      cardtable simulate --ramp "0:15 2:45x2" --leave-at -2 --hours 10
    """
    rules = rules or Rules()
    question = Question(
        rules=rules,
        standard=Standard(standard),
        system=HI_LO,
        bets=bets_from(
            None if ramp is None else parse_ramp(ramp),
            None if spread is None else parse_spread(spread),
            rules,
        ),
        bankroll=COUNTERS_BANKROLL if bankroll is None else parse_amount(bankroll),
        rounds=parse_number(rounds, "rounds", "50m or 50,000,000"),
        rounds_an_hour=parse_pace(rounds_an_hour),
        leave_at=None if leave_at is None else parse_leave_at(leave_at),
        hours=None if hours is None else parse_hours(hours),
        risk=None if risk is None else parse_risk(risk),
    )
    most_jobs = None if jobs is None else parse_number(jobs, "jobs", "2")
    if as_json and question.note:
        tell(question.note)
    table = _run(question, fresh_seed() if seed is None else seed, most_jobs)
    was_stopped = table.rounds < question.rounds
    if was_stopped:
        tell(f"Stopped after {table.rounds:,} of {question.rounds:,} rounds.")
    if table.rounds and as_json:
        print(json.dumps(simulation_json(simulation_of(question, table))))
    elif table.rounds:
        _show(question, table)
    if was_stopped:
        sys.stdout.flush()
        sys.exit(INTERRUPTED)


def _run(question: Question, seed: str, jobs: int | None) -> CountTable:
    """Every round asked for, or those played before Ctrl-C."""
    table, wanted = CountTable(), question.rounds
    with (
        suppress(KeyboardInterrupt),
        closing(simulated_batches(question, seed, jobs)) as batches,
        progress(wanted, "Playing", "rounds", long=_LONG_RUN) as advance,
    ):
        for batch in batches:
            still_wanted = max(0, wanted - table.rounds)
            table += batch
            advance(min(batch.rounds, still_wanted))
    return table


def _show(question: Question, table: CountTable) -> None:
    out, ramp = current_output(), question.ramp_for(table)
    figures, width = figures_of(table, ramp), min(out.width, _WIDEST)
    print(out.faint(_COLUMNS.format("True count", "How often", "Edge", "Bet", "").rstrip()))
    for row in table.rows:
        if row.rounds:
            print(_count_line(row, ramp))
    print()
    if question.note:
        print(textwrap.fill(question.note, width), end="\n\n")
    for label, figure, meaning in _lines(question, ramp, figures):
        _show_figure(out, width, label, figure, meaning)
    if caution := _caution(question, figures):
        print("\n" + textwrap.fill(caution, width))
    leaving = ""
    if question.leave_at is not None:
        leaving = f"leaving for a fresh shoe at {signed_count(question.leave_at)} or lower, "
    method = (
        f"{plural(figures.rounds, 'round')} alone at the table, {leaving}by "
        f"{STANDARD_NAMES[question.standard]}, with an exact count and no mistakes: "
        f"{', '.join(rules_words(question.rules))}."
    )
    print("\n" + out.faint(textwrap.fill(method, width)))


def _caution(question: Question, figures: Figures) -> str | None:
    if not figures.average_bet:
        return "The count never got high enough for this ramp to bet."
    if not figures.is_clear:
        return "That is too few rounds to tell whether this wins or loses. Try more --rounds."
    if isinstance(question.bets, Spread) and figures.win < 0:
        return "Counting cannot win here with that spread."
    return None


def _count_line(row: CountRow, ramp: Ramp) -> str:
    beyond = {COUNTS[0]: " or less", COUNTS[-1]: " or more"}.get(row.true_count, "")
    _, bet, spots = ramp.step_at(row.true_count)
    return _COLUMNS.format(
        signed_count(row.true_count) + beyond,
        percent(row.frequency, 2),
        f"{row.mean / spots:+z.2%}",
        dollars(bet) if bet else "watch",
        f"on each of {spots} spots" if spots > 1 else "",
    ).rstrip()


def _show_figure(out: Output, width: int, label: str, figure: str, meaning: str) -> None:
    text = textwrap.fill(
        figure + meaning,
        max(width, 2 * _LABEL_WIDTH),
        initial_indent=label.ljust(_LABEL_WIDTH),
        subsequent_indent=" " * _LABEL_WIDTH,
        break_on_hyphens=False,
    )
    print(text[:_LABEL_WIDTH] + text[_LABEL_WIDTH:].replace(figure, out.strong(figure), 1))


def _lines(question: Question, ramp: Ramp, figures: Figures) -> Iterator[tuple[str, str, str]]:
    """Each figure's label, the figure, and its unit."""
    pace, is_best = question.rounds_an_hour, isinstance(question.bets, Spread)
    yield "Best ramp" if is_best else "Ramp", str(ramp), " (true count:dollars)"
    yield (
        "Win an hour",
        signed(round(figures.hourly(pace)), exact=True),
        f" at {plural(pace, 'round')} an hour, with a standard error of "
        + dollars(math.ceil(figures.hourly_error(pace)), exact=True),
    )
    yield (
        "Deviation",
        _whole_dollars(figures.deviation_over(pace)),
        f" an hour, and {dollars(round(figures.deviation), exact=True)} a round",
    )
    yield (
        "Average bet",
        dollars(round(figures.average_bet), exact=True),
        f" a round, of which you {'win' if figures.win > 0 else 'lose'} {abs(figures.edge):.2%}",
    )
    yield (
        "Risk of ruin",
        risk_words(figures.ruin(question.bankroll)),
        _ruin_words(question, figures),
    )
    risk = question.risk or SMALL_RISK
    if (needed := figures.bankroll_for(risk)) or question.risk:
        bankroll = _whole_dollars(needed) if needed else "none"
        yield "Bankroll", bankroll, f" would put that risk at {chosen_risk_words(risk)}"
    if question.hours:
        rounds = question.hours * pace
        yield (
            "Risk on a trip",
            risk_words(figures.trip_ruin(question.bankroll, rounds)),
            f" chance of losing all {dollars(question.bankroll)} within "
            + hours_words(question.hours),
        )
    if figures.n0 and figures.score:
        yield (
            "N0",
            plural(round(figures.n0), "round"),
            f", or {plural(round(figures.n0 / pace), 'hour')}, for the win to equal one deviation",
        )
        yield (
            "SCORE",
            f"{figures.score:.1f}",
            " dollars per 100 rounds, with bets sized for $10,000",
        )
    else:
        yield "N0 and SCORE", "none", ", as this way of betting does not win"


def _ruin_words(question: Question, figures: Figures) -> str:
    """With the range that two standard errors of the win allow."""
    least, most = (
        risk_words(
            replace(figures, win=figures.win + errors * figures.error).ruin(question.bankroll)
        )
        for errors in (2, -2)
    )
    within = "" if least == most else f" (likely {least} to {most})"
    return f" chance of ever losing all {dollars(question.bankroll)}{within}"


def _whole_dollars(cents: float) -> str:
    return dollars(round(cents / 100) * 100 or round(cents))
