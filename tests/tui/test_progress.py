"""How Progress shares its rows between the skills, the table and the charts."""

from types import SimpleNamespace

from cardtable.game.skills import Skills
from cardtable.training.scores import Answer
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.look import Look
from cardtable.tui.screens.train.progress import ProgressView

ANSWERS = [Answer(1e9 + n, n % 3 > 0, 1.0 + n, 1) for n in range(9)]


def rows_of(width, height):
    view = ProgressView(SimpleNamespace(answers=lambda _: ANSWERS), Skills)
    view.arrive()
    view.paint(canvas := Canvas(width, height, Look()))
    return ["".join(row).strip() for row in canvas.chars]


def test_a_row_of_felt_parts_the_table_from_the_charts():
    rows = rows_of(80, 21)
    (last,) = [y for y, row in enumerate(rows) if row.startswith("Count at the table")]
    assert rows[last + 1] == ""
    assert rows[last + 2].startswith("Accuracy")


def test_a_small_window_spends_no_row_on_skills_that_have_no_marks():
    assert "Playing" in rows_of(80, 21)[0]
    assert "Right" in rows_of(40, 9)[0]
