"""`cardtable deal`: hands dealt in turn, and the kitty."""

import json

import click

from cardtable.cards.dealing import Order, arranged
from cardtable.cli.options import any_case, json_option, seed_option
from cardtable.cli.output import current_output, on_terminal
from cardtable.common.entropy import fresh_seed
from cardtable.deck import Cards, deal, new_deck, shuffled
from cardtable.reports.cards import deal_json


@click.command("deal")
@click.option("--players", type=int, default=4, metavar="N", help="Hands to deal (4).")
@click.option("--cards", "each", type=int, default=25, metavar="N", help="Cards each (25).")
@click.option("--decks", type=int, default=2, metavar="N", help="Decks, 1 to 8 (2).")
@click.option("--jokers/--no-jokers", default=True, help="Two jokers a deck, or none.")
@click.option("--sort", type=any_case(Order), default="suit", help="How hands are held (suit).")
@seed_option
@json_option
def command(
    players: int, each: int, decks: int, jokers: bool, sort: str, seed: str | None, as_json: bool
) -> None:
    """Deal hands in turn, and show the kitty that is left.

    With no options it is the deal of Sheng Ji and four-player Dou Dizhu: 108 cards, 25 each
    and a kitty of 8.

    \b
    Examples:
      cardtable deal --sort rank
      cardtable deal --cards 13 --decks 1 --no-jokers
    """
    deck = shuffled(new_deck(decks, jokers), fresh_seed() if seed is None else seed)
    dealt, left = deal(deck, players, each)
    hands = [arranged(hand, Order(sort)) for hand in dealt]
    kitty = arranged(left, Order(sort))
    if as_json:
        print(json.dumps(deal_json(hands, kitty)))
        return
    groups = {f"Player {seat}": hand for seat, hand in enumerate(hands, 1)}
    _show({**groups, "Kitty": kitty} if kitty else groups)


def _show(groups: dict[str, Cards]) -> None:
    out = current_output()
    indent = max(map(len, groups)) + 2
    for at, (label, cards) in enumerate(groups.items()):
        if at and on_terminal():
            print()
        margin = out.strong(label.ljust(indent))
        for row in out.rows(cards, indent):
            print(margin + out.cards(row))
            margin = " " * indent
