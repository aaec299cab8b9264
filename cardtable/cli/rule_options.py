"""The options that describe a table."""

import functools
from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

import click

from cardtable.blackjack.rules import DEFAULT_TABLE, TABLES, Doubling, Naturals, Payout, Rules
from cardtable.cli.options import any_case
from cardtable.text import quoted, tidy

Command = Callable[..., None]


def _fraction(_ctx: click.Context, _param: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    typed = tidy(text).replace(",", ".")
    try:
        return float(typed[:-1]) / 100 if typed.endswith("%") else float(typed)
    except ValueError:
        raise click.BadParameter(f"{quoted(text)} is not a fraction, such as 0.75.") from None


_RULE_OPTIONS = (
    click.option("--table", type=any_case(TABLES), help="The rules to start from (vegas)."),
    click.option("--decks", type=int, metavar="N", help="Decks in the shoe, 1 to 8."),
    click.option("--h17/--s17", default=None, help="The dealer hits, or stands on, soft 17."),
    click.option("--payout", type=any_case(Payout), help="What a natural pays."),
    click.option("--double", type=any_case(Doubling), help="Which hands may double."),
    click.option("--das/--no-das", default=None, help="Doubling after a split."),
    click.option("--max-hands", type=int, metavar="N", help="Split up to N hands, 1 to 4."),
    click.option("--resplit-aces/--no-resplit-aces", default=None, help="Splitting aces again."),
    click.option("--surrender/--no-surrender", default=None, help="Late surrender."),
    click.option("--naturals", type=any_case(Naturals), help="Peek first, or pay at once."),
    click.option(
        "--penetration",
        callback=_fraction,
        metavar="FRACTION",
        help="How much is dealt before a shuffle, 0 to 0.9.",
    ),
)


def rule_options(command: Command) -> Command:
    """Gives the command one argument, `rules`, which is None when no rule option was used."""

    @functools.wraps(command)
    def with_rules(table: str | None, **options: Any) -> None:
        given = {field.name: options.pop(field.name) for field in fields(Rules)}
        changes = {name: value for name, value in given.items() if value is not None}
        rules = replace(TABLES[table or DEFAULT_TABLE], **changes) if table or changes else None
        command(rules=rules, **options)

    decorated: Command = with_rules
    for option in reversed(_RULE_OPTIONS):
        decorated = option(decorated)
    return decorated
