"""Options that several commands share."""

from collections.abc import Iterable

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
seed_option = click.option("--seed", metavar="TEXT", help="Any text: the same cards every time.")


def any_case(choices: Iterable[str]) -> "click.Choice[str]":
    return click.Choice([str(choice) for choice in choices], case_sensitive=False)
