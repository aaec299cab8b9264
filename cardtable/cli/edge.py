"""`cardtable edge`: what a table's rules cost."""

import json
import math
import textwrap

import click

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.side_bets import side_edges
from cardtable.blackjack.words import rules_words
from cardtable.cli.options import json_option, rule_options
from cardtable.cli.output import PROSE_WIDTH, current_output
from cardtable.coach.edge import chart_edge, is_rough, odds
from cardtable.common.money import dollars
from cardtable.common.text import series
from cardtable.reports.coach import edge_json

_ROUNDS, _BET = 100, 10_00
_ROUGH = "That is only rough: what the cut card costs is hard to estimate at this table."


@click.command("edge")
@rule_options
@json_option
def command(rules: Rules | None, as_json: bool) -> None:
    """Work out the house edge: what basic strategy loses, per bet.

    \b
    Examples:
      cardtable edge
      cardtable edge --decks 8 --h17 --payout 6:5
    """
    rules = rules or Rules()
    if as_json:
        print(json.dumps(edge_json(rules)))
        return
    first, edge = odds(rules), chart_edge(rules)
    out = current_output()
    expected = dollars(round(abs(edge) * _ROUNDS * _BET), exact=True)
    swing = dollars(round(math.sqrt(first.variance * _ROUNDS) * _BET / 100) * 100)
    meaning = (
        f"By basic strategy, {_ROUNDS} rounds at {dollars(_BET)} {'lose' if edge > 0 else 'win'} "
        f"{expected} on average, give or take {swing}."
    )
    first_round = f"Best play in the first round of a shoe faces an edge of {first.edge:.4%}."
    sides = series(f"{each:.2%} on {name}" for name, each in side_edges(rules.decks).items())
    favour = " (in the player's favour)" if edge < 0 else ""
    width = min(out.width, PROSE_WIDTH)
    print(f"House edge: {out.strong(f'{edge:.2%}')}{favour}")
    for sentence in (meaning, *[_ROUGH] * is_rough(rules), first_round, f"Side bets cost {sides}."):
        print(textwrap.fill(sentence, width))
    print()
    print(out.faint(textwrap.fill(", ".join(rules_words(rules)) + ".", width)))
