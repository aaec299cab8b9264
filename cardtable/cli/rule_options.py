"""The options that describe a table: `--table`, and one for each rule."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from cardtable.blackjack.rule_description import Rule
from cardtable.blackjack.rule_values import OneOf
from cardtable.blackjack.rules import DEFAULT_TABLE, RULES, TABLES
from cardtable.cli.options import any_case

Command = Callable[..., None]


def _option_for(rule: Rule) -> Callable[[Command], Command]:
    flags = [f"--{flag}" for flag in rule.flags]
    if rule.opposite_flags:
        first, *others = (f"/--{flag}" for flag in rule.opposite_flags)
        # Click takes " /--flag" as a spelling of the off side alone.
        spellings = [flags[0] + first, *flags[1:], *(f" {other}" for other in others)]
        return click.option(rule.name, *spellings, default=None, help=rule.help_text)
    words = list(map(str, rule.values.offered)) if isinstance(rule.values, OneOf) else []
    return click.option(
        rule.name,
        *flags,
        metavar=rule.values.placeholder,
        help=rule.help_text,
        shell_complete=lambda _ctx, _option, begun: [
            word for word in words if word.startswith(begun.lower())
        ],
    )


def rule_options(command: Command) -> Command:
    """Gives the command one argument, `rules`, which is None when no rule option was used."""

    @functools.wraps(command)
    def with_rules(table: str | None, **options: Any) -> None:
        changes = {
            name: rule.read(given) if isinstance(given, str) else given
            for name, rule in RULES.items()
            if (given := options.pop(name)) is not None
        }
        rules = replace(TABLES[table or DEFAULT_TABLE], **changes) if table or changes else None
        command(rules=rules, **options)

    decorated: Command = with_rules
    for rule in reversed(RULES.values()):
        decorated = _option_for(rule)(decorated)
    return click.option("--table", type=any_case(TABLES), help="The rules to start from (vegas).")(
        decorated
    )
