"""A plan in words: each figure with its unit and its meaning, and what there is to warn of."""

from dataclasses import replace
from typing import NamedTuple

from cardtable.blackjack.words import limits_words, rules_words, table_name
from cardtable.common.money import dollars, dollars_within
from cardtable.counting.figures import ROUNDS_AN_HOUR, SCORE_BANKROLL
from cardtable.counting.plan import Plan, Prospect
from cardtable.counting.ramp import Ramp
from cardtable.counting.words import risk_words
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.art.rows import said

_SMALL_RISK = 0.05
_LARGE_RISK = 0.25
_CENTS_MATTER_UNDER = 100_00


class Reading(NamedTuple):
    """One figure. Its `meanings` are wordings from longest to shortest."""

    name: str
    value: Line
    meanings: tuple[str, ...]


def readings(plan: Plan, is_ascii: bool) -> list[Reading]:
    return [
        _win(plan, "+-" if is_ascii else "±"),
        _ruin(plan),
        _deviation(plan),
        _n0(plan),
        _score(plan),
    ]


def money(cents: float) -> str:
    """An estimate, to the cent only while it is small."""
    if abs(cents) < _CENTS_MATTER_UNDER:
        return dollars(round(cents), exact=True)
    return dollars_within(100 * round(cents / 100), 10)


def about(count: float) -> str:
    """To three figures: `47,300`, `12.5 million`."""
    rounded = float(f"{count:.3g}")
    for size, word in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if rounded >= size:
            return f"{rounded / size:g} {word}"
    return f"{rounded:,.0f}"


def win_span(plan: Plan) -> Span:
    hourly = plan.figures.hourly()
    ink = money_ink(hourly) if plan.figures.is_clear else Ink.TEXT
    return Span("+" * (hourly > 0) + money(hourly), ink, True)


def ruin_span(plan: Plan) -> Span:
    ruin = plan.figures.ruin(plan.bankroll)
    ink = Ink.GOOD if ruin <= _SMALL_RISK else Ink.GOLD if ruin < _LARGE_RISK else Ink.BAD
    return Span(risk_words(ruin), ink, True)


def table_wordings(plan: Plan) -> list[str]:
    """The rules, with ever fewer of the lesser ones."""
    rules = plan.rules
    phrases = rules_words(replace(rules, min_bet=None, max_bet=None))
    phrases.insert(1, f"{rules.penetration:.0%} dealt" if rules.penetration else "always shuffled")
    if limits := limits_words(rules):
        phrases.insert(2, limits)
    return [" · ".join(phrases[:count]) for count in range(len(phrases), 0, -1)]


def warnings(plan: Plan) -> list[Span]:
    """What the table changed of the spread, and then why the plan does not win."""
    note = plan.wanted and plan.wanted.note_at(plan.rules)
    found = [Span(note, Ink.GOLD, True)] if note else []
    if not plan.results.rounds:
        return found
    spread, loss = plan.spread.words, f"{money(-plan.figures.hourly())} an hour"
    match plan.prospect:
        case Prospect.NOTHING_TO_COUNT:
            verdict = "Counting cannot win here: the cards are shuffled after every round."
        case Prospect.SPREAD_LOSES:
            verdict = f"Counting cannot win here with {spread}, if you play every round."
        case Prospect.RAMP_LOSES:
            verdict = f"This ramp loses {loss}."
        case Prospect.TOO_CLOSE:
            return [*found, Span("Too close to call: this may win or lose a little.")]
        case Prospect.WINS:
            return found
    return [*found, Span(verdict, Ink.BAD, True)]


def _win(plan: Plan, either_way: str) -> Reading:
    error = Span(f" {either_way} {money(plan.figures.hourly_error())}")
    meanings = (
        f"the average of {ROUNDS_AN_HOUR} rounds played perfectly, {either_way} standard error",
        f"the average of {ROUNDS_AN_HOUR} rounds, {either_way} standard error",
        f"{ROUNDS_AN_HOUR} rounds' average {either_way} standard error",
        f"{ROUNDS_AN_HOUR} rounds' average {either_way} its error",
    )
    return Reading("Win an hour", [win_span(plan), error], meanings)


def _ruin(plan: Plan) -> Reading:
    bankroll = dollars_within(plan.bankroll, 10)
    meanings = [
        f"the chance of ever losing all {bankroll}",
        f"chance of ever losing all {bankroll}",
    ]
    if needed := plan.figures.bankroll_for(_SMALL_RISK):
        safer = f"{dollars_within(round(float(f'{needed:.3g}')), 10)} makes it {_SMALL_RISK:.0%}"
        meanings = [f"{meanings[1]}; {safer}", f"of ever losing it all; {safer}", *meanings]
    return Reading("Risk of ruin", [ruin_span(plan)], tuple(meanings))


def _deviation(plan: Plan) -> Reading:
    swing = money(plan.figures.deviation_over(ROUNDS_AN_HOUR))
    meanings = (
        "luck: about 2 hours in 3 end this near the average",
        "2 hours in 3 end this near the average",
        "how far luck moves a usual hour",
    )
    return Reading("Deviation", [Span(swing, bold=True), Span(" an hour")], meanings)


def _n0(plan: Plan) -> Reading:
    if (rounds := plan.figures.n0) is None:
        return Reading("N0", [Span("never", bold=True)], ("time for the win to match the luck",))
    hours = f"{about(max(1, rounds / ROUNDS_AN_HOUR))} hours"
    meanings = (
        f"{hours} for the win to grow to one deviation",
        f"{hours} until the win matches luck",
        f"{hours} to match the luck",
    )
    return Reading("N0", [Span(about(rounds), bold=True), Span(" rounds")], meanings)


def _score(plan: Plan) -> Reading:
    if (score := plan.figures.score) is None:
        return Reading("SCORE", [Span("none", bold=True)], ("ranks games, but only winning ones",))
    bankroll = dollars(SCORE_BANKROLL)
    meanings = (
        f"ranks games: the win with bets sized for {bankroll}",
        f"the win with bets sized for {bankroll}",
    )
    return Reading(
        "SCORE", [Span(money(100 * score), bold=True), Span(" per 100 rounds")], meanings
    )


def ramp_titles(plan: Plan) -> list[Line]:
    name = Span("Best ramp" if plan.ramp == plan.best else "Your ramp", bold=True)
    average = f" · average bet {money(plan.figures.average_bet)}"
    return [[name, Span(average, Ink.SOFT)], [name]]


def summaries(plan: Plan) -> list[Line]:
    """For where the ramp is edited out of sight of the figures."""
    win, ruin = win_span(plan), ruin_span(plan)
    return [[win, Span(hour, Ink.SOFT), ruin] for hour in (" an hour, ruin ", "/h ruin ")]


def adoption_lines(plan: Plan, adopted: Ramp | None) -> list[Line]:
    if adopted is None:
        return said("Not adopted: bets are not graded", "Not adopted")
    if adopted == plan.ramp:
        graded = f"✓ Adopted: bets at {table_name(plan.rules)} are graded by it"
        return said(graded, "✓ Adopted for graded bets", "✓ Adopted", ink=Ink.GOOD, bold=True)
    other = f"Adopted: another, {adopted.spread.words}"
    return said(f"Adopted instead: {adopted}", other, "Other adopted", ink=Ink.GOLD)


def progress_lines(rounds: int, is_done: bool) -> list[Line]:
    if not rounds:
        return []
    count, short = about(rounds), f"{rounds / 1e6:.0f}M"
    if is_done:
        return said(f"From {count} simulated rounds", f"{count} rounds", f"{short} rounds", short)
    return said(f"Sharpening: {count} rounds so far", f"{count} rounds so far", short)
