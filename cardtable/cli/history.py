"""`cardtable history`: a profile's finished rounds, oldest first."""

import csv
import itertools
import json
import sys
from collections.abc import Iterable

import click

from cardtable.blackjack.hand import score_of
from cardtable.blackjack.words import table_name
from cardtable.cli.card_ink import Ink, ink_for_output
from cardtable.cli.options import json_option
from cardtable.deck import Cards
from cardtable.errors import InputError
from cardtable.line.objects import hand_json
from cardtable.money import dollars, signed
from cardtable.notation import codes_of
from cardtable.store.paths import DEFAULT_PROFILE, profile_name
from cardtable.store.record import Record, RoundSummary
from cardtable.text import quoted

_TOTAL_WIDTH = 3
_USUAL_CARDS = 4
_CSV_COLUMNS = (
    *("number", "time", "table", "dealer", "hands", "outcomes"),
    *("bet_cents", "insurance_cents", "net_cents", "bankroll_cents"),
)


@click.command("history")
@click.option("--profile", metavar="NAME", default=DEFAULT_PROFILE, help="Whose rounds (default).")
@click.option("--last", type=click.IntRange(min=0), metavar="N", help="Only the last N rounds.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for spreadsheets.")
@json_option
def command(profile: str, last: int | None, as_csv: bool, as_json: bool) -> None:
    """List your finished rounds, oldest first.

    \b
    Examples:
      cardtable history --last 20
      cardtable history --csv > rounds.csv
    """
    if as_csv and as_json:
        raise InputError("Choose one of --csv and --json.")
    with Record.open(profile) as record:
        stream = record.stream(last)
        # Read before anything is printed, so that a save refused at once leaves no output.
        rounds = itertools.chain(list(itertools.islice(stream, 1)), stream)
        if as_json:
            _print_json(rounds)
        elif as_csv:
            _print_csv(rounds)
        elif record.totals().rounds:
            _print_text(rounds, ink_for_output())
        else:
            print(f"The profile {quoted(profile_name(profile))} has no finished rounds.")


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


def _print_json(rounds: Iterable[RoundSummary]) -> None:
    """A round at a time, so that memory does not grow with the record."""
    sys.stdout.write('{"rounds": [')
    for index, summary in enumerate(rounds):
        entry = _fields(summary) | {
            "dealer": codes_of(summary.dealer),
            "hands": [hand_json(hand) for hand in summary.hands],
        }
        sys.stdout.write((", " if index else "") + json.dumps(entry))
    print("]}")


def _print_csv(rounds: Iterable[RoundSummary]) -> None:
    writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for summary in rounds:
        cards = {
            "dealer": " ".join(codes_of(summary.dealer)),
            "hands": " / ".join(" ".join(codes_of(hand.cards)) for hand in summary.hands),
            "outcomes": " / ".join(str(hand.outcome) for hand in summary.hands),
        }
        writer.writerow(_fields(summary) | cards)


def _print_text(rounds: Iterable[RoundSummary], ink: Ink) -> None:
    heading = _row("Round", "Time", "Bet", "Net", "Bankroll", _padded("You", len("You"), ink))
    day = None
    for summary in rounds:
        local = summary.time.astimezone()
        if local.date() != day:
            print("\n" * (day is not None) + ink.strong(str(local.date())))
            print(ink.faint(f"{heading}  Dealer"))
            day = local.date()
        first, *others = (_hand(hand.cards, ink) for hand in summary.hands)
        amounts = dollars(summary.bet), signed(summary.net), dollars(summary.bankroll)
        row = _row(f"{summary.number:,}", f"{local:%H:%M}", *amounts, first)
        print(f"{row}  {_hand(summary.dealer, ink).rstrip()}")
        for hand in others:
            print(_row("", "", "", "", "", hand).rstrip())


def _row(number: str, time: str, bet: str, net: str, bankroll: str, hand: str) -> str:
    return f"{number:>7} {time:<5} {bet:>7} {net:>8} {bankroll:>10}  {hand}"


def _hand(cards: Cards, ink: Ink) -> str:
    shown = f"{score_of(cards).total:>2} {ink.cards(cards)}"
    return _padded(shown, _TOTAL_WIDTH + ink.span(len(cards)), ink)


def _padded(text: str, width: int, ink: Ink) -> str:
    """`width` is the columns that `text` takes, which colour codes hide from `len`."""
    return text + " " * (_TOTAL_WIDTH + ink.span(_USUAL_CARDS) - width)
