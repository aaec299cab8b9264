"""Shares out the felt's few rows of words between the coach and the table."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import DOT
from cardtable.tui.widgets.felt import coach_panel
from cardtable.tui.widgets.felt.layout import FeltLayout
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.words import round_lines

Wordings = Sequence[Line]

_WHY = Span("Why: ", Ink.GOLD, True)


def paint_remarks(table: Canvas, layout: FeltLayout, scene: Scene) -> None:
    """A mistake covers the printed rules. The rest take the rows that are left."""
    rows, mistake = [layout.remark, layout.message], _mistake(scene)
    message = scene.messages
    over_print = [Region(1, y, table.width - 2, 1) for y in layout.print_rows] if mistake else []
    if over_print:
        rows = [row for row in rows if row.y > over_print[-1].y]
    if mistake and len(over_print) + len(rows) == len(mistake) and _repeats_the_hand(scene):
        message = ()
    remarks = _in_order(layout, scene, [] if over_print else mistake)
    if len(over_print) == 1:
        # A second line there would touch the cards, so the reason goes below them if it can.
        verdict, reason = mistake
        if any(remarks) + bool(message) < len(rows):
            why = [wording for line in reason for wording in ([_WHY, *line], line)]
            remarks = [why, *filter(None, remarks)]
        else:
            both = [[*first, DOT, *second] for first in verdict for second in reason]
            mistake = [[*both, *verdict]]
    _paint_rows(table, layout, over_print, mistake)
    if message:
        remarks = [*(remarks[:1] or [[]]), message][-len(rows) :]
    _paint_rows(table, layout, rows, remarks)


def _mistake(scene: Scene) -> list[Wordings]:
    if scene.mistake is None:
        return []
    return [
        coach_panel.mistake_lines(scene.mistake),
        coach_panel.reason_lines(scene.mistake.reason),
    ]


def _in_order(layout: FeltLayout, scene: Scene, mistake: list[Wordings]) -> list[Wordings]:
    """The most pressing first."""
    if scene.advice is None:
        return mistake
    values = [] if layout.has_panels else [coach_panel.advice_lines(scene.view, scene.advice)]
    difference = coach_panel.difference_lines(scene.view, scene.advice, scene.standard)
    return [*values, *mistake, difference or coach_panel.reason_lines(scene.reason)]


def _repeats_the_hand(scene: Scene) -> bool:
    """Whether the message is only a result that the label of a lone hand gives too."""
    view = scene.view
    is_alone = len(view.hands) == 1 and not view.insurance
    return is_alone and list(scene.messages) == round_lines(view)


def _paint_rows(
    table: Canvas, layout: FeltLayout, rows: Sequence[Region], remarks: Sequence[Wordings]
) -> None:
    said = [(row, wordings) for row, wordings in zip(rows, remarks, strict=False) if wordings]
    if any(layout.band.overlaps(row) for row, _ in said):
        table.fill(layout.band, Ink.FELT)
    for row, wordings in said:
        table.fill(row, Ink.FELT)
        table.centred(row.y, first_that_fits(row.width, *wordings))
