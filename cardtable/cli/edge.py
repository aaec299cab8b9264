"""`cardtable edge`: what a table's rules cost."""

import json
import math
import textwrap

import click

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import rules_words
from cardtable.cli.options import json_option
from cardtable.cli.output import PROSE_WIDTH, current_output
from cardtable.cli.rule_options import rule_options
from cardtable.coach import ask
from cardtable.common.money import dollars

_ROUNDS, _BET = 100, 10_00


@click.command("edge")
@rule_options
@json_option
def command(rules: Rules | None, as_json: bool) -> None:
    """Work out the house edge of a first round under best play.

    \b
    Examples:
      cardtable edge
      cardtable edge --decks 8 --h17 --payout 6:5
    """
    rules = rules or Rules()
    odds = ask.odds(rules)
    if as_json:
        print(json.dumps({"edge": odds.edge, "variance": odds.variance}))
        return
    out = current_output()
    expected = dollars(round(abs(odds.edge) * _ROUNDS * _BET), exact=True)
    swing = dollars(round(math.sqrt(odds.variance * _ROUNDS) * _BET / 100) * 100)
    meaning = (
        f"With best play, {_ROUNDS} rounds at {dollars(_BET)} {'lose' if odds.edge > 0 else 'win'} "
        f"{expected} on average, give or take {swing}."
    )
    favour = " (in the player's favour)" if odds.edge < 0 else ""
    width = min(out.width, PROSE_WIDTH)
    print(f"House edge: {out.strong(f'{odds.edge:.4%}')}{favour}")
    print(textwrap.fill(meaning, width), end="\n\n")
    print(out.faint(textwrap.fill(", ".join(rules_words(rules)) + ".", width)))
