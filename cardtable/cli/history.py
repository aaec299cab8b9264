"""`cardtable history`: a profile's finished rounds, oldest first."""

import csv
import itertools
import json
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from cardtable.blackjack.hand import Hand, score_of
from cardtable.blackjack.side_bets import SideBet
from cardtable.cli.options import any_case, csv_option, json_option, require_one_format
from cardtable.cli.output import Output, current_output
from cardtable.cli.progress import grading_progress, upgrade_progress
from cardtable.cli.streams import is_terminal
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.money import dollars, signed
from cardtable.deck import Cards
from cardtable.reports.history import CSV_COLUMNS, csv_rows, round_json
from cardtable.review.grader import Grader
from cardtable.settings import load_settings
from cardtable.store.paths import DEFAULT_PROFILE, no_rounds_words
from cardtable.store.rounds import SavedRound
from cardtable.store.save import Save

_Round = TypeVar("_Round")

_GAP = "  "
_CARDS_A_LINE = 4


@click.command("history")
@click.option("--profile", metavar="NAME", default=DEFAULT_PROFILE, help="Whose rounds (default).")
@click.option("--last", type=click.IntRange(min=0), metavar="N", help="Only the last N rounds.")
@csv_option
@click.option(
    "--standard",
    type=any_case(Standard),
    help="What the CSV's mistakes are judged against (as in your settings).",
)
@json_option
def command(
    *, profile: str, last: int | None, as_csv: bool, standard: str | None, as_json: bool
) -> None:
    """List your finished rounds, oldest first.

    \b
    Examples:
      cardtable history --last 20
      cardtable history --csv > rounds.csv
    """
    require_one_format(as_csv, as_json)
    if standard and not as_csv:
        raise InputError("--standard goes with --csv.")
    with Save.to_read(profile, upgrade_progress) as save:
        numbers = save.rounds.numbers(last)
        rounds = itertools.chain.from_iterable(save.rounds.pages(numbers))
        if as_csv:
            judged_by = Standard(standard) if standard else load_settings().standard
            _print_csv(Grader(save, judged_by), numbers)
        elif as_json:
            _print_json(_begun(rounds))
        elif save.rounds.count():
            _print_text(_begun(rounds), current_output())
        else:
            print(no_rounds_words(profile))


def _begun(stream: Iterator[_Round]) -> Iterator[_Round]:
    """Read before anything is printed, so that a save refused at once leaves no output."""
    return itertools.chain(list(itertools.islice(stream, 1)), stream)


def _print_csv(grader: Grader, numbers: range) -> None:
    # On a terminal the rows themselves show progress, and would run through the bar.
    ungraded = 0 if is_terminal(sys.stdout) else len(grader.ungraded(numbers))
    with grading_progress(ungraded) as on_graded:
        rows = _begun(csv_rows(grader, numbers, on_graded))
        writer = csv.DictWriter(sys.stdout, CSV_COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def _print_json(rounds: Iterable[SavedRound]) -> None:
    """A round at a time, so that memory does not grow with the save."""
    sys.stdout.write('{"rounds": [')
    for index, saved in enumerate(rounds):
        sys.stdout.write((", " if index else "") + json.dumps(round_json(saved)))
    print("]}")


def _print_text(rounds: Iterable[SavedRound], out: Output) -> None:
    you = "You".ljust(_hand_width(out))
    heading = _figures("Round", "Time", "Bet", "Net", "Bankroll") + f"{you}{_GAP}Dealer"
    day = None
    for saved in rounds:
        final, local = saved.final, saved.time.astimezone()
        if local.date() != day:
            print("\n" * (day is not None) + out.strong(str(local.date())))
            print(out.faint(heading))
            day = local.date()
        amounts = dollars(final.opening_bet), signed(saved.net), dollars(final.bankroll)
        figures = _figures(f"{saved.number:,}", f"{local:%H:%M}", *amounts)
        spots = final.your_spots if len(final.bets) > 1 else ()
        _print_row(figures, () if spots else final.hands, final.dealer_shown, out)
        for number, spot in enumerate(spots, 1):
            figures = _figures("Spot", str(number), dollars(spot.bet), signed(spot.net), "")
            _print_row(figures, spot.hands, (), out)
        for side in final.side_bets:
            print(_side_bet_line(side, has_spots=bool(spots)))


def _side_bet_line(side: SideBet, *, has_spots: bool) -> str:
    label = f"Side {side.spot + 1}" if has_spots else "Side"
    figures = _figures(label, side.name, dollars(side.bet), signed(side.net), "")
    return figures + side.kind.words if side.kind and side.returned else figures.rstrip()


def _print_row(figures: str, hands: Iterable[Hand], dealer: Cards, out: Output) -> None:
    yours = [line for hand in hands for line in _hand_lines(hand.cards, out)]
    for hand_line, dealer_line in itertools.zip_longest(
        yours, _hand_lines(dealer, out), fillvalue=" " * _hand_width(out)
    ):
        print(f"{figures}{hand_line}{_GAP}{dealer_line}".rstrip())
        figures = " " * len(figures)


def _figures(number: str, time: str, bet: str, net: str, bankroll: str) -> str:
    return f"{number:>6} {time:<5} {bet:>7} {net:>8} {bankroll:>10}{_GAP}"


def _hand_width(out: Output) -> int:
    return len("21 ") + out.span(_CARDS_A_LINE)


def _hand_lines(cards: Cards, out: Output) -> Iterator[str]:
    """On a terminal a long hand runs on below, so that a round fits 80 columns."""
    total = str(score_of(cards).total)
    length = _CARDS_A_LINE if out.width < sys.maxsize else max(1, len(cards))
    for start in range(0, len(cards), length):
        row = cards[start : start + length]
        padding = " " * (out.span(_CARDS_A_LINE) - out.span(len(row)))
        yield f"{'' if start else total:>2} {out.cards(row)}{padding}"
