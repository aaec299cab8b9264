"""A simulation's answer in words. The figures come last, where a terminal leaves them in sight."""

import math
import textwrap
from collections.abc import Iterator
from dataclasses import replace

from cardtable.blackjack.words import rules_words
from cardtable.cli.output import Output, current_output
from cardtable.coach.count import signed_count
from cardtable.coach.grading import STANDARD_NAMES
from cardtable.common.money import dollars, signed
from cardtable.common.text import percent, plural
from cardtable.counting.figures import Figures, figures_of
from cardtable.counting.ramp import COUNTS, Ramp, Spread
from cardtable.counting.results import CountRow, CountTable
from cardtable.counting.simulation import Question
from cardtable.counting.words import risk_words

_WIDEST = 79
_LABEL_WIDTH = 15
_COLUMNS = "{:>11}{:>11}{:>9}{:>10}"
_SAFE_RUIN = 0.05


def show(question: Question, table: CountTable) -> None:
    out, ramp = current_output(), question.ramp_for(table)
    figures, width = figures_of(table, ramp), min(out.width, _WIDEST)
    print(out.faint(_COLUMNS.format("True count", "How often", "Edge", "Bet")))
    for row in table.rows:
        if row.rounds:
            print(_count_line(row, ramp))
    print()
    if question.note:
        print(textwrap.fill(question.note, width), end="\n\n")
    for label, figure, meaning in _lines(question, ramp, figures):
        _show_figure(out, width, label, figure, meaning)
    if not figures.is_clear:
        doubt = "That is too few rounds to tell whether this wins or loses. Try more --rounds."
        print("\n" + textwrap.fill(doubt, width))
    method = (
        f"{plural(figures.rounds, 'round')} alone at the table, by "
        f"{STANDARD_NAMES[question.standard]}, with an exact count and no mistakes: "
        f"{', '.join(rules_words(question.rules))}."
    )
    print("\n" + out.faint(textwrap.fill(method, width)))


def _count_line(row: CountRow, ramp: Ramp) -> str:
    beyond = {COUNTS[0]: " or less", COUNTS[-1]: " or more"}.get(row.true_count, "")
    bet = ramp.bet_at(row.true_count)
    return _COLUMNS.format(
        signed_count(row.true_count) + beyond,
        percent(row.frequency, 2),
        f"{row.mean:+.2%}",
        dollars(bet) if bet else "watch",
    )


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
    if figures.n0 and figures.score and (safe := figures.bankroll_for(_SAFE_RUIN)):
        yield "Bankroll", _whole_dollars(safe), f" would put that risk at {_SAFE_RUIN:.0%}"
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
