"""`cardtable ramp`: show, adopt or drop the ramp that a table grades your bets by."""

import json

import click

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import table_name
from cardtable.cli.display import profile_option
from cardtable.cli.options import json_option, rule_options
from cardtable.cli.progress import upgrade_progress
from cardtable.common.errors import InputError
from cardtable.counting.ramp import Ramp, parse_ramp
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.save import Save


@click.command("ramp")
@click.option("--adopt", metavar="RAMP", help="COUNT:BET pairs to grade your bets by from now on.")
@click.option("--drop", is_flag=True, help="Stop grading your bets.")
@profile_option
@rule_options
@json_option
def command(
    *, adopt: str | None, drop: bool, profile: str, rules: Rules | None, as_json: bool
) -> None:
    """Show, adopt or drop a table's bet ramp.

    With a ramp adopted, the table tells you a bet that is off it. With no rule options, this is
    for the table that you are at.

    \b
    Examples:
      cardtable ramp --table strip --adopt "0:15 2:60 4:180"
      cardtable ramp --adopt "0:15 2:45x2"
      cardtable ramp --drop
    """
    if adopt is not None and drop:
        raise InputError("Choose either --adopt or --drop.")
    new = None if adopt is None else parse_ramp(adopt)
    open_save = Save.to_play if new or drop else Save.to_read
    with open_save(profile, upgrade_progress) as save:
        ramps, rules = save.ramps, rules or OrdinaryGame(save, Seating()).view.rules
        old = ramps.adopted(rules)
        if new:
            if reason := new.why_not_at(rules):
                raise InputError(reason)
            ramps.adopt(rules, new)
        elif drop:
            ramps.adopt(rules, None)
        ramp = ramps.adopted(rules)
    if as_json:
        bets, spots = (ramp.bets, ramp.spots) if ramp else (None, None)
        print(json.dumps({"table": table_name(rules), "ramp": bets, "spots": spots}))
    else:
        print(_news(f"the {table_name(rules)} table", old, ramp))


def _news(table: str, old: Ramp | None, ramp: Ramp | None) -> str:
    if ramp:
        return f"Your bets at {table} are {'' if ramp == old else 'now '}graded by {ramp}"
    if old:
        return f"Your bets at {table} are no longer graded. The ramp was {old}"
    return f"No ramp is adopted for {table}."
