"""`cardtable chart`: basic strategy, computed for the rules."""

import json
import textwrap
from dataclasses import asdict

import click

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import rules_words
from cardtable.cli.options import json_option
from cardtable.cli.output import on_terminal
from cardtable.cli.rule_options import rule_options
from cardtable.coach import ask
from cardtable.coach.chart import LETTERS, Chart, cell_label, plays_in

_WIDEST = 78
_LABEL = 6
_GAP = 3
_STYLES = {
    Play.HIT: "#16161a on #f7f2e3",
    Play.STAND: "#16161a on #e5b93c",
    Play.DOUBLE: "bold #ffffff on #1d7a46",
    Play.SPLIT: "bold #ffffff on #2563b0",
    Play.SURRENDER: "bold #ffffff on #c0182b",
}


@click.command("chart")
@rule_options
@json_option
def command(rules: Rules | None, as_json: bool) -> None:
    """Show basic strategy, computed for the rules.

    Find your hand on the left and the dealer's up card along the top.

    \b
    Examples:
      cardtable chart
      cardtable chart --decks 2 --h17 --no-surrender
    """
    rules = rules or Rules()
    chart = ask.chart(rules)
    heading = f"Basic strategy: {', '.join(rules_words(rules))}."
    note = _note(chart, rules)
    if as_json:
        print(json.dumps(asdict(chart)))
    elif on_terminal():
        _draw(chart, heading, note)
    else:
        _print(chart, heading, note)


def _print(chart: Chart, heading: str, note: str) -> None:
    print(textwrap.fill(heading, _WIDEST), end="\n\n")
    for section, rows in chart.sections.items():
        lines = [(section.capitalize(), map(_rank, chart.columns))]
        lines += [(_row_name(section, row), map(cell_label, cells)) for row, cells in rows.items()]
        for name, texts in lines:
            print((name.ljust(_LABEL + 1) + "".join(text.ljust(4) for text in texts)).rstrip())
        print()
    print(", ".join(f"{cell_label(LETTERS[play])} {play}" for play in _plays_used(chart)) + ".")
    if note:
        print(note)


def _draw(chart: Chart, heading: str, note: str) -> None:
    from rich.console import Console, Group
    from rich.table import Table
    from rich.text import Text

    def block(section: str) -> Text:
        top = "".join(_three_wide(_rank(up)) for up in chart.columns)
        lines = [Text(section.capitalize().ljust(_LABEL) + top, style="bold")]
        for row, cells in chart.sections[section].items():
            styled = ((_three_wide(cell_label(cell)), _STYLES[plays_in(cell)[0]]) for cell in cells)
            lines.append(Text.assemble(_row_name(section, row).ljust(_LABEL), *styled))
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    keys = [
        Text.assemble((_three_wide(cell_label(LETTERS[play])), _STYLES[play]), f" {play}")
        for play in _plays_used(chart)
    ]
    console = Console(highlight=False, markup=False)
    hard, others = block("hard"), Group(block("soft"), "", block("pairs"))
    console.print(heading, style="dim", width=min(console.width, _WIDEST))
    if console.width >= 2 * (_LABEL + 3 * len(chart.columns)) + _GAP:
        # The legend fills the room under the hard totals, which keeps the whole to one screen.
        legend = Text("\n").join(Text("  ").join(part) for part in (keys[:3], keys[3:]))
        grid = Table.grid(padding=(0, _GAP))
        grid.add_row(Group(hard, "", legend), others)
        console.print(grid)
    else:
        console.print(Group(hard, "", others, "", Text("  ").join(keys)))
    if note:
        console.print(note, style="dim")


def _note(chart: Chart, rules: Rules) -> str:
    sentences = []
    if set(_plays_used(chart)) - {Play.HIT, Play.STAND}:
        sentences.append("A small letter is the play when the one before is not allowed.")
    if rules.offers_insurance:
        sentences.append("Never insure.")
    return " ".join(sentences)


def _plays_used(chart: Chart) -> list[Play]:
    cells = {cell for rows in chart.sections.values() for row in rows.values() for cell in row}
    return [play for play in LETTERS if any(play in plays_in(cell) for cell in cells)]


def _three_wide(label: str) -> str:
    return label if len(label) >= 3 else f" {label:<2}"


def _rank(key: str) -> str:
    return key.replace("T", "10")


def _row_name(section: str, row: str) -> str:
    return f"{_rank(row)},{_rank(row)}" if section == "pairs" else row
