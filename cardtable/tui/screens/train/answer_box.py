"""Sets an input within a row of painted text, between two arrows that can be clicked."""

from textual.geometry import Region

from cardtable.tui.art.canvas import Line, Span, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import Rows, placed_rows
from cardtable.tui.widgets.inputs import SteppedInput

_GAP = Span(" " * 6, surface=Ink.WELL)


def box_line(box: SteppedInput) -> Line:
    """The arrows, and between them a gap for the input to lie over."""
    down, up = box.arrows()
    return [down, Span(" ", surface=Ink.WELL), _GAP, up]


def box_region(area: Region, rows: Rows) -> Region:
    """Where the gap falls when these rows are painted in `area`. Empty if they have none."""
    for (x, y), line in placed_rows(area, rows):
        if _GAP in line:
            return Region(x + width_of(line[: line.index(_GAP)]), y, width_of([_GAP]), 1)
    return Region()
