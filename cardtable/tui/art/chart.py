"""The strategy chart, a section at a time."""

from collections.abc import Callable

from cardtable.blackjack.actions import Play
from cardtable.coach.chart import Chart, cell_label, plays_in
from cardtable.coach.verdicts import Situation
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink

PLAY_INKS = {
    Play.HIT: Ink.WHITE_CHIP,
    Play.STAND: Ink.RED_CHIP,
    Play.DOUBLE: Ink.BLUE_CHIP,
    Play.SPLIT: Ink.GREEN_CHIP,
    Play.SURRENDER: Ink.PURPLE_CHIP,
}
ROW_LABEL_WIDTH = 6

CellPainter = Callable[[Situation, int], Span]
"""Draws one cell in so many columns."""


def cell_text(cell: str, width: int) -> str:
    """The play, and its first fallback if there is room."""
    return cell_label(cell)[: min(2, width)]


def dark_cell(text: str) -> Span:
    return Span(text, Ink.HIGHLIGHT, True, Ink.DARK)


def lit_cell(text: str) -> Span:
    """For a row on its own, where a dark cell would look like a gap in it."""
    return Span(text, Ink.DARK, True, Ink.LIT_CELL)


def play_cells(
    chart: Chart, marked: Situation | None = None, mark: Callable[[str], Span] = dark_cell
) -> CellPainter:
    def paint(situation: Situation, width: int) -> Span:
        cell = chart.cell(situation)
        if situation == marked:
            text = cell_text(cell, width - 1)
            return mark(f"▸{text}".ljust(width))
        text = cell_text(cell, width)
        text = f" {text}" if width > 2 else text
        return Span(text.ljust(width), Ink.DARK, False, PLAY_INKS[plays_in(cell)[0]])

    return paint


def section_width(cell_width: int) -> int:
    return ROW_LABEL_WIDTH + 10 * cell_width


def heading_line(
    chart: Chart, section: str, cell_width: int, marked: Situation | None = None
) -> Line:
    line = [Span(section.title().ljust(ROW_LABEL_WIDTH), Ink.GOLD, True)]
    for up in chart.columns:
        here = marked is not None and (marked.section, marked.up) == (section, up)
        text = up.replace("T", "10") if cell_width > 2 else up
        text = text.rjust(2) if cell_width > 2 else text
        line.append(Span(text.ljust(cell_width), Ink.GOLD if here else Ink.SOFT, here))
    return line


def row_line(
    chart: Chart,
    section: str,
    row: str,
    cell_width: int,
    cells: CellPainter,
    marked: Situation | None = None,
) -> Line:
    here = marked is not None and (marked.section, marked.row) == (section, row)
    label = f"{row},{row}" if section == "pairs" else row
    return [
        Span(f"{label} ".rjust(ROW_LABEL_WIDTH), Ink.GOLD if here else Ink.SOFT, here),
        *(cells(Situation(section, row, up), cell_width) for up in chart.columns),
    ]


def section_lines(
    chart: Chart, section: str, cell_width: int, cells: CellPainter, marked: Situation | None = None
) -> list[Line]:
    rows = chart.sections[section]
    return [
        heading_line(chart, section, cell_width, marked),
        *(row_line(chart, section, row, cell_width, cells, marked) for row in rows),
    ]


def columns_of_sections(
    chart: Chart, width: int, cells: CellPainter, marked: Situation | None = None
) -> list[list[Line]]:
    """The three sections in as many columns, each `section_width(3)` wide, as `width` holds."""
    hard, soft, pairs = (section_lines(chart, name, 3, cells, marked) for name in chart.sections)
    match (width + 2) // (section_width(3) + 2):
        case 0 | 1:
            return [[*hard, *soft, *pairs]]
        case 2:
            return [hard, [*soft, *pairs]]
        case _:
            return [hard, soft, pairs]


def scrolled(column: list[Line], first: int, rows: int) -> list[Line]:
    """From row `first` on. The heading stays put, so that the up cards can always be read."""
    headings = [line for line in column[: first + 1] if line[0].text.strip().isalpha()]
    return [*headings[-1:], *column[first + 1 : first + rows]]
