"""`cardtable history`: a profile's finished rounds, oldest first."""

import csv
import itertools
import json
import math
import sys
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

import click

from cardtable.blackjack.hand import Hand, score_of
from cardtable.blackjack.words import table_name
from cardtable.cards.notation import codes_of
from cardtable.cli.options import any_case, csv_option, json_option, require_one_format
from cardtable.cli.output import Output, current_output
from cardtable.cli.progress import grading_progress
from cardtable.cli.streams import is_terminal
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.money import dollars, signed
from cardtable.deck import Cards
from cardtable.line.objects import hand_json, others_json
from cardtable.store.paths import DEFAULT_PROFILE, no_rounds_words
from cardtable.store.record import Record, RoundSummary
from cardtable.store.settings import load_settings
from cardtable.store.sittings import first_rounds

if TYPE_CHECKING:
    from cardtable.game.export import GradedRound

_Round = TypeVar("_Round")

_GAP = "  "
_CARDS_A_LINE = 4
_CSV_COLUMNS = (
    *("number", "time", "table", "dealer", "hands", "outcomes"),
    *("bet_cents", "insurance_cents", "net_cents", "bankroll_cents"),
    *("spots", "spot_bets_cents", "hand_spots", "other_players", "sitting"),
    *("shoe", "true_count", "plays", "mistakes_cents"),
)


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
    with Record.open(profile) as record:
        if as_csv:
            _export(record, Standard(standard) if standard else load_settings().standard, last)
        elif as_json:
            _print_json(_begun(record.stream(last)), first_rounds(record.database))
        elif record.totals().rounds:
            _print_text(_begun(record.stream(last)), current_output())
        else:
            print(no_rounds_words(profile))


def _begun(stream: Iterator[_Round]) -> Iterator[_Round]:
    """Read before anything is printed, so that a save refused at once leaves no output."""
    return itertools.chain(list(itertools.islice(stream, 1)), stream)


def _export(record: Record, standard: Standard, last: int | None) -> None:
    from cardtable.game.export import graded_rounds  # It loads the coach.

    numbers, graded = record.numbers(last), record.grades.progress(standard).last_round
    # On a terminal the rows themselves show progress, and would run through the bar.
    ungraded = 0 if is_terminal(sys.stdout) else numbers.stop - max(numbers.start, graded + 1)
    with (
        grading_progress(ungraded) as on_graded,
        closing(graded_rounds(record, standard, numbers, on_graded)) as rounds,
    ):
        _print_csv(_begun(rounds), first_rounds(record.database))


def _fields(summary: RoundSummary) -> dict[str, object]:
    return {
        "number": summary.number,
        "time": summary.time.isoformat(),
        "table": table_name(summary.rules),
        "bet_cents": summary.bet,
        "insurance_cents": summary.insurance,
        "net_cents": summary.net,
        "bankroll_cents": summary.bankroll,
    }


def _print_json(rounds: Iterable[RoundSummary], sittings: Sequence[int]) -> None:
    """A round at a time, so that memory does not grow with the record."""
    sys.stdout.write('{"rounds": [')
    for index, summary in enumerate(rounds):
        entry = _fields(summary) | {
            "dealer": codes_of(summary.dealer),
            "hands": [hand_json(hand) for hand in summary.hands],
            "others": others_json(summary.others),
            "sitting": bisect_right(sittings, summary.number),
        }
        sys.stdout.write((", " if index else "") + json.dumps(entry))
    print("]}")


def _print_csv(rounds: Iterable["GradedRound"], sittings: Sequence[int]) -> None:
    writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for graded in rounds:
        summary = graded.summary
        cards = {
            "dealer": " ".join(codes_of(summary.dealer)),
            "hands": " / ".join(" ".join(codes_of(hand.cards)) for hand in summary.hands),
            "outcomes": " / ".join(str(hand.outcome) for hand in summary.hands),
        }
        # Not parted by slashes, which a spreadsheet would read as a date.
        seats = {
            "spots": len(summary.spots),
            "spot_bets_cents": "+".join(str(spot.bet) for spot in summary.spots),
            "hand_spots": " ".join(str(hand.spot) for hand in summary.hands),
            "other_players": len(summary.others),
        }
        course = {
            "sitting": bisect_right(sittings, summary.number),
            "shoe": graded.shoe,
            "true_count": math.floor(graded.true_count),
            "plays": " ".join(graded.plays),
            "mistakes_cents": round(graded.cost),
        }
        writer.writerow(_fields(summary) | cards | seats | course)


def _print_text(rounds: Iterable[RoundSummary], out: Output) -> None:
    you = "You".ljust(_hand_width(out))
    heading = _figures("Round", "Time", "Bet", "Net", "Bankroll") + f"{you}{_GAP}Dealer"
    day = None
    for summary in rounds:
        local = summary.time.astimezone()
        if local.date() != day:
            print("\n" * (day is not None) + out.strong(str(local.date())))
            print(out.faint(heading))
            day = local.date()
        amounts = dollars(summary.bet), signed(summary.net), dollars(summary.bankroll)
        figures = _figures(f"{summary.number:,}", f"{local:%H:%M}", *amounts)
        if len(summary.spots) == 1:
            _print_row(figures, summary.hands, summary.dealer, out)
            continue
        _print_row(figures, (), summary.dealer, out)
        for number, spot in enumerate(summary.spots, 1):
            figures = _figures("Spot", str(number), dollars(spot.bet), signed(spot.net), "")
            _print_row(figures, spot.hands, (), out)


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
