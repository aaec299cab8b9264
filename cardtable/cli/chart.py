"""`cardtable chart`: basic strategy, computed for the rules."""

import csv
import json
import sys
import textwrap

import click

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import rules_words
from cardtable.cli.indices import print_indices
from cardtable.cli.options import csv_option, json_option, require_one_format, rule_options
from cardtable.cli.output import INDEX_MARK, PLAY_FILLS, PROSE_WIDTH, on_terminal, terminal_console
from cardtable.coach import ask
from cardtable.coach.chart import LETTERS, Chart, cell_label, plays_in, situations_in
from cardtable.coach.count import signed_count
from cardtable.coach.indices import IndexCell, index_cells, index_label, index_plays
from cardtable.coach.verdicts import Situation
from cardtable.reports.coach import chart_csv, chart_json

_LABEL = 6
_GAP = 3
_NO_INDEX = IndexCell(None, None)

Indexed = dict[Situation, IndexCell]


@click.command("chart")
@click.option("--indices", is_flag=True, help="Add the Hi-Lo indices, for a counter.")
@rule_options
@csv_option
@json_option
def command(indices: bool, rules: Rules | None, as_csv: bool, as_json: bool) -> None:
    """Show basic strategy, computed for the rules.

    Find your hand on the left and the dealer's up card along the top.

    \b
    Examples:
      cardtable chart
      cardtable chart --decks 2 --h17 --no-surrender
      cardtable chart --table strip --indices
      cardtable chart --csv > chart.csv
    """
    require_one_format(as_csv, as_json)
    rules = rules or Rules()
    if as_json:
        print(json.dumps(chart_json(rules, indices)))
    elif as_csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows(chart_csv(rules, indices))
    else:
        chart = ask.chart(rules)
        indexed = index_cells(rules, index_plays(rules) if indices else ())
        heading = f"Basic strategy: {', '.join(rules_words(rules))}."
        show = _draw if on_terminal() else _print
        show(chart, indexed, heading, _note(chart, rules, indices))
        if indices:
            print()
            print_indices(rules)


def _print(chart: Chart, indexed: Indexed, heading: str, note: str) -> None:
    def text(situation: Situation) -> str:
        cell = indexed.get(situation, _NO_INDEX)
        label = index_label(cell.first) if cell.first else cell_label(chart.cell(situation))
        return label + cell.star

    width = 5 if indexed else 4
    print(textwrap.fill(heading, PROSE_WIDTH), end="\n\n")
    for section, rows in chart.sections.items():
        lines = [(section.capitalize(), map(_rank, chart.columns))]
        lines += [(_row_name(section, row), map(text, situations_in(section, row))) for row in rows]
        for name, texts in lines:
            print((name.ljust(_LABEL + 1) + "".join(each.ljust(width) for each in texts)).rstrip())
        print()
    print(", ".join(f"{cell_label(LETTERS[play])} {play}" for play in _plays_used(chart)) + ".")
    if note:
        print(note)


def _draw(chart: Chart, indexed: Indexed, heading: str, note: str) -> None:
    from rich.console import Group
    from rich.table import Table
    from rich.text import Text

    console = terminal_console()
    styles = {play: fill.style(console) for play, fill in PLAY_FILLS.items()}

    def painted(situation: Situation) -> tuple[str, str]:
        plays, cell = chart.cell(situation), indexed.get(situation, _NO_INDEX)
        if cell.first:
            label = f"{signed_count(cell.first.index):>2}{cell.star}"[:3]
            return _three_wide(label), f"{styles[cell.first.play]} {INDEX_MARK.style(console)}"
        return _three_wide(cell_label(plays) + cell.star), styles[plays_in(plays)[0]]

    def block(section: str) -> Text:
        top = "".join(_three_wide(_rank(up)) for up in chart.columns)
        lines = [Text(section.capitalize().ljust(_LABEL) + top, style="bold")]
        for row in chart.sections[section]:
            styled = map(painted, situations_in(section, row))
            lines.append(Text.assemble(_row_name(section, row).ljust(_LABEL), *styled))
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    keys = [
        Text.assemble((_three_wide(cell_label(LETTERS[play])), styles[play]), f" {play}")
        for play in _plays_used(chart)
    ]
    hard, others = block("hard"), Group(block("soft"), "", block("pairs"))
    console.print(heading, style="dim", width=min(console.width, PROSE_WIDTH))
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


def _note(chart: Chart, rules: Rules, has_indices: bool) -> str:
    sentences = []
    if set(_plays_used(chart)) - {Play.HIT, Play.STAND}:
        sentences.append("A small letter is the play when the one before is not allowed.")
    if has_indices:
        return "\n".join([*sentences, "A number is the true count from which to make that play."])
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
