"""`cardtable holdem`: a Hold'em deal and its showdown."""

import click

from cardtable.cards.notation import parse_groups
from cardtable.cli.options import json_option, seed_option
from cardtable.cli.output import current_output
from cardtable.cli.poker import GAP, aligned, names_for, ranked_line, rejoined, verdict
from cardtable.common.entropy import fresh_seed
from cardtable.deck import is_joker
from cardtable.poker.holdem import DEFAULT_PLAYERS, HOLE_SIZE, Holdem, deal_holdem
from cardtable.poker.strength import HAND_SIZE
from cardtable.reports.poker import holdem_json

_MAKES = " > "


@click.command("holdem")
@click.argument("typed", metavar="[HAND]...", nargs=-1)
@click.option("--players", type=int, metavar="N", help="1 to 10 (the hands given, or 4).")
@click.option("--board", default="", metavar="CARDS", help="Up to five board cards.")
@click.option("--jokers", is_flag=True, help="Add the two wild jokers. Naming one does so too.")
@seed_option
@json_option
def command(
    typed: tuple[str, ...],
    players: int | None,
    board: str,
    jokers: bool,
    seed: str | None,
    as_json: bool,
) -> None:
    """Deal Texas Hold'em and show down.

    Each HAND is one or both of a player's hole cards. Whatever is not given is dealt from the
    cards that remain.

    \b
    Examples:
      cardtable holdem --players 6
      cardtable holdem AsKs QhQd --board "2h 7h Jc"
    """
    *holes, shared = groups = parse_groups([*rejoined(typed), board])
    game = deal_holdem(
        (len(holes) or DEFAULT_PLAYERS) if players is None else players,
        fresh_seed() if seed is None else seed,
        holes=holes,
        board=shared,
        jokers=jokers or any(is_joker(card) for group in groups for card in group),
    )
    if as_json:
        print(holdem_json(game))
    else:
        _show(game)


def _show(game: Holdem) -> None:
    out = current_output()
    standings = game.standings()
    print(f"Board{GAP}{out.cards(game.board)}\n")
    among, width = len(standings), out.span(HOLE_SIZE) + len(_MAKES) + out.span(HAND_SIZE)
    unlabelled = [None] * among
    names = aligned(names_for(unlabelled, "Player"))
    for standing in standings:
        cards = (
            out.cards(game.holes[standing.index])
            + out.faint(_MAKES)
            + out.cards(standing.hand.best)
        )
        who = names[standing.index]
        print(ranked_line(out, standing, among=among, who=who, cards=cards, cards_width=width))
    if among > 1:
        winners = [standing.index for standing in standings if standing.place == 1]
        print(f"\n{out.strong(verdict(winners, unlabelled))}")
