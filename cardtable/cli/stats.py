"""`cardtable stats`: a profile's totals, and how much of the result was luck."""

import json
from collections.abc import Iterator

import click

from cardtable.blackjack.words import PLAY_NAMES
from cardtable.cli.options import any_case, json_option
from cardtable.cli.output import Output, current_output
from cardtable.cli.progress import grading_progress, upgrade_progress
from cardtable.coach.grading import STANDARD_NAMES, habit_words
from cardtable.coach.verdicts import Standard
from cardtable.common.money import cost_words, dollars, signed
from cardtable.common.text import plural
from cardtable.reports.history import HABITS_LISTED, stats_json
from cardtable.review.grader import Grader
from cardtable.review.summary import Review, accuracy_words, bet_words
from cardtable.settings import load_settings
from cardtable.store.paths import DEFAULT_PROFILE, no_rounds_words
from cardtable.store.rounds import Totals
from cardtable.store.save import Save

_BAR_WIDTH = 20


@click.command("stats")
@click.option("--profile", metavar="NAME", default=DEFAULT_PROFILE, help="Whose record (default).")
@click.option(
    "--standard",
    type=any_case(Standard),
    help="What a play is judged against (as in your settings).",
)
@json_option
def command(profile: str, standard: str | None, as_json: bool) -> None:
    """Show your totals, and luck against skill.

    Your net is what the table and your betting were expected to bring, less what mistakes
    cost, plus luck. Rounds not yet graded are graded first.

    \b
    Examples:
      cardtable stats
      cardtable stats --standard perfect --json
    """
    judged_by = Standard(standard) if standard else load_settings().standard
    with Save.to_read(profile, upgrade_progress) as save:
        grader, totals = Grader(save, judged_by), save.rounds.totals()
        with grading_progress(len(grader.ungraded())) as on_graded:
            review = grader.review_now(totals, on_graded)
    if as_json:
        print(json.dumps(stats_json(totals, review)))
    elif totals.rounds:
        out = current_output()
        print(*_total_lines(totals, out), "", *_luck_lines(review, out), sep="\n")
        print("", *_skill_lines(review, out), sep="\n")
    else:
        print(no_rounds_words(profile))


def _line(label: str, figure: str, note: str = "") -> str:
    return f"  {label:<22}{figure:>14}  {note}".rstrip()


def _total_lines(totals: Totals, out: Output) -> Iterator[str]:
    yield out.strong(plural(totals.rounds, "round"))
    for label, count in (("Won", totals.won), ("Lost", totals.lost), ("Pushed", totals.pushed)):
        share = count / totals.rounds
        yield _line(label, f"{count:,}", f"{share:>6.1%} {out.bar(share, _BAR_WIDTH)}")
    yield _line("Blackjacks", f"{totals.naturals:,}", f"{totals.naturals / totals.rounds:>6.1%}")
    yield _line("Best run", f"{totals.best_run:,}", out.faint("won in a row"))
    yield _line("Worst run", f"{totals.worst_run:,}", out.faint("lost in a row"))
    yield _line("Wagered", dollars(totals.wagered, exact=True))
    yield _line("Bought in", dollars(totals.buy_ins, exact=True))
    if totals.cash_outs:
        yield _line("Cashed out", dollars(totals.cash_outs, exact=True))


def _luck_lines(review: Review, out: Output) -> Iterator[str]:
    account = review.account
    yield out.strong("Luck against skill")
    parts = review.parts("Expected at the table", "Betting", "Beating the chart", "Mistakes")
    notes = {"Betting": "against a flat bet", "Luck": account.deviation_words}
    for label, cents in parts.items():
        note = out.faint(notes[label]) if label in notes else ""
        yield _line(label, signed(cents, exact=True), note)
    yield out.strong(_line("Net", signed(account.net_cents, exact=True)))
    yield f"  That is {account.words}."


def _skill_lines(review: Review, out: Output) -> Iterator[str]:
    yield out.strong(f"Judged by {STANDARD_NAMES[review.standard]}")
    counts = f"{plural(review.mistakes, 'mistake')} in {plural(review.decisions, 'decision')}"
    if review.decisions:
        yield _line("Accuracy", review.accuracy_words, out.faint(counts))
    else:
        yield "  No decisions yet."
    if review.bets.made:
        yield _line("Bets", accuracy_words(*review.bets), out.faint(bet_words(review.bets)))
    if review.habits:
        yield ""
        yield out.strong("Costliest habits")
    for habit in review.habits[:HABITS_LISTED]:
        doing = habit_words(habit.situation, habit.played).capitalize()
        cost = f"{plural(habit.times, 'time')}, {cost_words(habit.cost)}"
        better = f"(better: {PLAY_NAMES[habit.better].lower()})"
        yield f"  {doing}: {cost} {out.faint(better)}"
