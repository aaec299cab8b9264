"""Small marks that must not mislead, whatever the terminal can show."""

import pytest

from cardtable.cards.notation import parse_cards
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.faces import CardSize, face, index_of
from cardtable.tui.art.look import Look
from cardtable.tui.art.plot import draw_plot


@pytest.mark.parametrize(("value", "row"), [(0, 4), (1, 0)])
def test_a_level_line_lies_at_its_height_on_the_scale(value, row):
    canvas = Canvas(20, 5, Look())
    draw_plot(canvas, canvas.region, [value] * 3, str, scale_if_level=(0, 1))
    assert [y for y in range(5) if canvas.chars[y][-1] != " "] == [row]


@pytest.mark.parametrize("ace", parse_cards("AH AD AS AC"))
def test_a_mostly_covered_ace_shows_its_suit_and_no_blot(ace):
    picture = face(ace, CardSize.MEDIUM, 6, Look(), Ink.DARK, Ink.CARD).chars[1:-1]
    assert "".join(map("".join, picture)).strip("▏ ") == index_of(ace)[1]


def test_in_ascii_the_filled_part_of_a_bar_differs_from_the_rest():
    assert Look(ascii=True).glyphs("━━──") == "==--"
