"""`cardtable equity`: each Hold'em hand's exact chances."""

from collections.abc import Sequence

import click

from cardtable.cards.notation import parse_groups
from cardtable.cli.options import json_option
from cardtable.cli.output import current_output
from cardtable.cli.poker import rejoined
from cardtable.common.errors import InputError
from cardtable.common.text import percent, plural
from cardtable.deck import Cards
from cardtable.poker.equity import Equities, equity
from cardtable.poker.holdem import HOLE_SIZE, MAX_PLAYERS
from cardtable.reports.poker import equity_json

_COLUMN = 9
_LONGEST_BAR = 40


@click.command("equity")
@click.argument("typed", metavar="HAND HAND...", nargs=-1)
@click.option("--board", default="", metavar="CARDS", help="Up to five board cards.")
@json_option
def command(typed: tuple[str, ...], board: str, as_json: bool) -> None:
    """Work out exact Hold'em chances over every board.

    Give 2 to 10 hands of two cards, without jokers. Equity is a hand's average share of the
    pot: its wins, and its part of each tie.

    \b
    Examples:
      cardtable equity AsKs QhQd
      cardtable equity AhKh QsQd 9c8c --board "2h 7h Jc"
    """
    *holes, shared = parse_groups([*rejoined(typed), board])
    if not 2 <= len(holes) <= MAX_PLAYERS:
        raise InputError(
            f"Equity needs 2 to {MAX_PLAYERS} hands, such as AsKs QhQd, not {len(holes)}."
        )
    odds = equity(holes, shared)
    if as_json:
        print(equity_json(holes, odds))
    else:
        _show(holes, shared, odds)


def _show(holes: Sequence[Cards], board: Cards, odds: Equities) -> None:
    out = current_output()
    if board:
        print(f"Board  {out.cards(board)}\n")
    titles = "".join(title.rjust(_COLUMN) for title in ("Equity", "Wins", "Ties"))
    heading = "Hand".ljust(out.span(HOLE_SIZE)) + titles
    print(out.faint(heading))
    room = min(_LONGEST_BAR, out.width - len(heading) - 2)
    best = max(chance.equity for chance in odds.chances)
    for hole, chance in zip(holes, odds.chances, strict=True):
        share = _cell(chance.equity)
        line = out.cards(hole) + (out.strong(share) if chance.equity == best else share)
        line += _cell(chance.wins / odds.boards) + _cell(chance.ties / odds.boards)
        print(f"{line}  {out.bar(chance.equity, room)}".rstrip())
    print(out.faint(f"\nExact, over {plural(odds.boards, 'board')}."))


def _cell(fraction: float) -> str:
    return percent(fraction, 2).rjust(_COLUMN)
