"""The chips, the shoe and the shuffle say what is true, and keep to their places."""

import itertools
import math
import re

import pytest
from rich.color import Color, ColorSystem
from textual.geometry import Region

from cardtable.settings import ThemeName
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.chips import draw_chips
from cardtable.tui.art.colours import CLAY_INKS, Ink
from cardtable.tui.art.look import Depth, Look
from cardtable.tui.art.shoe import TRAY_WIDTH, draw_riffle, draw_shoe, draw_tray

LOOKS = [Look(), Look(depth=Depth.SIXTEEN), Look(ascii=True), Look(depth=Depth.NONE)]


def drawn(draw, *args, look=LOOKS[0], size=(20, 12)):
    canvas = Canvas(*size, look)
    draw(canvas, *args)
    return canvas


def rows_of(canvas):
    return [canvas.look.glyphs(canvas.strip(y).text) for y in range(canvas.height)]


def extent(canvas):
    cells = itertools.product(range(canvas.width), range(canvas.height))
    return Region.from_union([Region(x, y, 1, 1) for x, y in cells if canvas.chars[y][x] != " "])


def worth_of(canvas):
    """What a player would make of the figures on the chips, and the counts beside them."""
    cents = 0
    for row in rows_of(canvas):
        chip = r"(?:(\d)×)?[▐( ]*(?:\$([\d.]+)(K?)|(\d+)[¢c])[ ▌)]*(?:[×x](\d))?"
        for before, figure, thousands, coin, after in re.findall(chip, row):
            each = int(coin) if coin else round(float(figure) * (100_000 if thousands else 100))
            cents += each * int(before or after or 1)
    return cents


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [(13, 7), (14, 10), (23, 5), (13, 3)])
def test_the_chips_drawn_add_up_to_the_stake(size, look):
    for cents in [*range(100, 1_000_00, 700), 37_50, 999_00, 6_631_00]:
        canvas = drawn(draw_chips, cents, look=look, size=size)
        assert worth_of(canvas) == cents, rows_of(canvas)


def test_without_colour_the_chips_say_what_they_are():
    rows = rows_of(drawn(draw_chips, 135_00, look=Look(ascii=True), size=(13, 3)))
    assert [row.replace(" ", "") for row in rows] == ["($5)x2", "($25)", "($100)"]


@pytest.mark.parametrize("cents", [1, 37_50, 999_99, 400_000_00, 999_999_999_99, 10**17])
def test_any_stake_can_be_drawn_in_ascii(cents):
    text = "".join(rows_of(drawn(draw_chips, cents, look=Look(ascii=True), size=(13, 7))))
    assert text.strip()
    assert text.isascii()
    assert "?" not in text


@pytest.mark.parametrize("depth", [Depth.FULL, Depth.PALETTE])
@pytest.mark.parametrize("theme", [name for name in ThemeName if name != "terminal"])
def test_every_chip_stands_out_from_the_felt(theme, depth):
    system = ColorSystem.TRUECOLOR if depth is Depth.FULL else ColorSystem.EIGHT_BIT
    colours = Look(theme, depth=depth).colours
    felt, *clays = (
        Color.parse(colours[ink]).downgrade(system).get_truecolor()
        for ink in (Ink.FELT, *CLAY_INKS)
    )
    assert len(set(clays)) == len(CLAY_INKS)
    assert min(math.dist(felt, clay) for clay in clays) > 60


@pytest.mark.parametrize("rows", [1, 2, 4])
def test_the_shoe_empties_as_the_tray_fills(rows):
    def cards_in(canvas):
        return sum(Ink.CARD in pen[:2] for row in canvas.pens for pen in row)

    shoe = [cards_in(drawn(draw_shoe, 16, left, 0, size=(16, rows))) for left in (1, 0.5, 0.01, 0)]
    assert shoe[0] > shoe[1] > shoe[2] > shoe[3] == 0
    tray = [cards_in(drawn(draw_tray, 0, 0, rows, full)) for full in (0, 0.01, 1)]
    assert tray == [0, TRAY_WIDTH - 2, rows * (TRAY_WIDTH - 2)]


@pytest.mark.parametrize("look", LOOKS)
def test_the_cut_card_moves_up_to_the_mouth(look):
    tops = [
        drawn(draw_shoe, 16, cut + 0.25, cut, look=look, size=(16, 4)).pens[0]
        for cut in (0.75, 0.01)
    ]
    first, last = ([ink for ink, _, _ in top].index(Ink.CUT_CARD) for top in tops)
    assert 0 < first < last == 16 - 5


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [(26, 3), (30, 7), (110, 13)])
def test_the_riffle_stays_in_its_area_and_ends_as_it_began(size, look):
    area, room = Region(2, 2, *size), (size[0] + 4, size[1] + 4)
    frames = [drawn(draw_riffle, area, step / 12, look=look, size=room) for step in range(13)]
    assert all(area.contains_region(extent(frame)) for frame in frames)
    assert extent(frames[4]).width > 2 * extent(frames[0]).width
    assert (frames[0].chars, frames[0].pens) == (frames[-1].chars, frames[-1].pens)
