"""Shares out the felt's few rows of words between the coach and the table."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.tui.art.canvas import Canvas, Line, first_that_fits
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt import coach_panel
from cardtable.tui.widgets.felt.layout import FeltLayout
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.words import round_lines

Wordings = Sequence[Line]


def paint_remarks(table: Canvas, layout: FeltLayout, scene: Scene) -> None:
    """A mistake and its reason cover the printed rules. The rest take the rows that are left."""
    rows, mistake = [layout.remark, layout.message], _mistake(scene)
    message = scene.messages
    if mistake and layout.print_rows:
        last = Region(1, layout.print_rows[-1], table.width - 2, 1)
        over_print = [last.translate((0, -1)), last]
        _paint_rows(table, layout, over_print, mistake)
        rows, mistake = [row for row in rows if row.y > last.y], []
    elif mistake and _repeats_the_hand(scene):
        message = ()
    remarks = _in_order(layout, scene, mistake)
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
