"""`cardtable indices`: the true count at which each Hi-Lo play changes, for the rules."""

import csv
import json
import sys
import textwrap

import click

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import rules_words
from cardtable.cli.options import csv_option, json_option, require_one_format, rule_options
from cardtable.cli.output import PROSE_WIDTH, current_output
from cardtable.coach.count import signed_count
from cardtable.coach.indices import (
    are_published,
    hand_words,
    index_plays,
    verb_for,
    waits_for_surrender,
)
from cardtable.reports.coach import indices_csv, indices_json


@click.command("indices")
@rule_options
@csv_option
@json_option
def command(rules: Rules | None, as_csv: bool, as_json: bool) -> None:
    """List the Hi-Lo index plays for the rules.

    An index is the true count at or above which a play changes. The list is the Illustrious 18
    and the Fab 4, as far as the rules allow each play.

    \b
    Examples:
      cardtable indices
      cardtable indices --table strip
      cardtable indices --decks 2 --h17 --csv > indices.csv
    """
    require_one_format(as_csv, as_json)
    rules = rules or Rules()
    if as_json:
        print(json.dumps(indices_json(rules)))
    elif as_csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows(indices_csv(rules))
    else:
        _say(f"Hi-Lo indices: {', '.join(rules_words(rules))}.")
        print()
        print_indices(rules)


def print_indices(rules: Rules) -> None:
    out, entries = current_output(), index_plays(rules)
    print(out.faint(f"{'Hand':<12}{'Play':<11}{'From':>4}   Below"))
    for entry in entries:
        play = verb_for(entry.play) + "*" * waits_for_surrender(rules, entry)
        index = out.strong(f"{signed_count(entry.index):>4}")
        print(f"{hand_words(entry):<12}{play:<11}{index}   {verb_for(entry.otherwise)}")
    print()
    if any(waits_for_surrender(rules, entry) for entry in entries):
        _say("* Only for a hand that may not surrender.")
    source = "the published ones" if are_published(rules) else "worked out for these rules"
    _say(f"Make the play at that true count or more. The numbers are {source}.")
    if rules.cut_position == 0:
        _say("This table shuffles after every round, so only the cards on the table count.")


def _say(text: str) -> None:
    out = current_output()
    for line in textwrap.wrap(text, min(out.width, PROSE_WIDTH)):
        print(out.faint(line))
