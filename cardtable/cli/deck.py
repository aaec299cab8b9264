"""`cardtable deck`: the flat deck, in order or shuffled."""

import json

import click

from cardtable.cli.options import json_option, seed_option
from cardtable.cli.output import current_output, on_terminal
from cardtable.common.entropy import fresh_seed
from cardtable.deck import new_deck, shuffled
from cardtable.reports.cards import deck_json


@click.command("deck")
@click.option("--shuffle", is_flag=True, help="Shuffle it first. A seed does so too.")
@seed_option
@click.option("--decks", type=int, default=1, metavar="N", help="Decks end to end, 1 to 8.")
@click.option("--jokers", is_flag=True, help="Add each deck's two jokers.")
@click.option("--numbers", is_flag=True, help="Show each card's number, 0 to 53.")
@json_option
def command(
    shuffle: bool, seed: str | None, decks: int, jokers: bool, numbers: bool, as_json: bool
) -> None:
    """Show the deck, in order or shuffled.

    A card is a number n. Its rank is n % 13, from ace to king, and its suit is n % 4: hearts,
    diamonds, spades, clubs. 52 and 53 are the black and red jokers.

    \b
    Examples:
      cardtable deck --numbers
      cardtable deck --shuffle --seed friday --jokers
    """
    cards = new_deck(decks, jokers)
    if shuffle or seed is not None:
        cards = shuffled(cards, fresh_seed() if seed is None else seed)
    if as_json:
        print(json.dumps(deck_json(cards)))
    elif numbers and not on_terminal():
        print(*cards)
    else:
        out = current_output()
        for at, row in enumerate(out.rows(cards)):
            if at:
                print()
            print(out.cards(row))
            if numbers:
                print(out.faint(" ".join(f"{card:>{out.card_width}}" for card in row)))
