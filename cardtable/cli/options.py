"""Options that several commands share, among them one for each table rule."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import click

from cardtable.blackjack.rule_kinds import OneOf, Rule
from cardtable.blackjack.rules import DEFAULT_TABLE, RULES, TABLES
from cardtable.common.errors import InputError

_Command = Callable[..., None]

csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for spreadsheets.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
seed_option = click.option("--seed", metavar="TEXT", help="Any text: the same cards every time.")


def any_case(choices: Iterable[str]) -> "click.Choice[str]":
    return click.Choice([str(choice) for choice in choices], case_sensitive=False)


def require_one_format(as_csv: bool, as_json: bool) -> None:
    if as_csv and as_json:
        raise InputError("Choose one of --csv and --json.")


def rule_options(command: _Command) -> _Command:
    """Gives a command `--table` and a flag for each rule, which reach it as one argument.

    That is `rules`, and is None when none of them was used.
    """

    @functools.wraps(command)
    def with_rules(table: str | None, **options: Any) -> None:
        changes = {
            name: rule.read(given) if isinstance(given, str) else given
            for name, rule in RULES.items()
            if (given := options.pop(name)) is not None
        }
        rules = replace(TABLES[table or DEFAULT_TABLE], **changes) if table or changes else None
        command(rules=rules, **options)

    decorated: _Command = with_rules
    for rule in reversed(RULES.values()):
        decorated = _option_for(rule)(decorated)
    table = click.option("--table", type=any_case(TABLES), help="The rules to start from (vegas).")
    return table(decorated)


def _option_for(rule: Rule) -> Callable[[_Command], _Command]:
    flags = [f"--{flag}" for flag in rule.flags]
    if rule.opposite_flags:
        first, *others = (f"/--{flag}" for flag in rule.opposite_flags)
        # Click takes " /--flag" as a spelling of the off side alone.
        spellings = [flags[0] + first, *flags[1:], *(f" {other}" for other in others)]
        return click.option(rule.name, *spellings, default=None, help=rule.help_text)
    words = list(map(str, rule.kind.offered)) if isinstance(rule.kind, OneOf) else []
    return click.option(
        rule.name,
        *flags,
        metavar=rule.kind.placeholder,
        help=rule.help_text,
        shell_complete=lambda _ctx, _option, begun: [
            word for word in words if word.startswith(begun.lower())
        ],
    )
