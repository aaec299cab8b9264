"""Options that several commands share."""

from collections.abc import Iterable

import click

from cardtable.common.errors import InputError

csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for spreadsheets.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
seed_option = click.option("--seed", metavar="TEXT", help="Any text: the same cards every time.")


def any_case(choices: Iterable[str]) -> "click.Choice[str]":
    return click.Choice([str(choice) for choice in choices], case_sensitive=False)


def require_one_format(as_csv: bool, as_json: bool) -> None:
    if as_csv and as_json:
        raise InputError("Choose one of --csv and --json.")
