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


def usual_spelling(word: str) -> str:
    """`H17` as `h17`, and `max_hands` or `single deck` with a hyphen."""
    return "-".join(word.lower().replace("_", " ").split())


class _TableOption(click.Option):
    """Players write rules as `H17` and `DAS`, so a command that takes them ignores letter case."""

    def add_to_parser(self, parser: Any, ctx: click.Context) -> None:
        ctx.token_normalize_func = ctx.token_normalize_func or usual_spelling
        super().add_to_parser(parser, ctx)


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
    return click.option(
        "--table", cls=_TableOption, type=any_case(TABLES), help="The rules to start from (vegas)."
    )(decorated)
