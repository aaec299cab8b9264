"""The chips, the shoe and the shuffle say what is true, and keep to their places."""

import itertools
import math
from collections import Counter

import pytest
from rich.color import Color, ColorSystem
from textual.geometry import Region

from cardtable.blackjack.chips import CHIPS, chip_counts
from cardtable.blackjack.rules import TABLES
from cardtable.store.settings import ThemeName
from cardtable.tui.art.canvas import Canvas, width_of
from cardtable.tui.art.chips import chip_button, chips_line, draw_chips, draw_circle
from cardtable.tui.art.ink import CLAY_INKS, Ink
from cardtable.tui.art.look import Depth, Look
from cardtable.tui.art.shoe import SHOE_WIDTH, TRAY_WIDTH, draw_riffle, draw_shoe, draw_tray
from tests.support.screen import playing

LOOKS = [Look(), Look(depth=Depth.SIXTEEN), Look(ascii=True), Look(depth=Depth.NONE)]


def drawn(draw, *args, look=LOOKS[0], size=(20, 12)):
    canvas = Canvas(*size, look)
    draw(canvas, *args)
    return canvas


def rows_of(canvas):
    return [canvas.strip(y).text for y in range(canvas.height)]


def extent(canvas):
    cells = itertools.product(range(canvas.width), range(canvas.height))
    return Region.from_union([Region(x, y, 1, 1) for x, y in cells if canvas.chars[y][x] != " "])


def test_the_chips_drawn_add_up_to_the_stake():
    worth = dict(zip(CLAY_INKS, CHIPS, strict=False))
    for dollars in [*range(1, 1_000, 7), 999, 24_999, 631_631]:
        canvas = drawn(draw_chips, 0, 8, 100 * dollars)
        lefts = [0, 4] if canvas.chars[8][0] != " " else [1]
        seen = Counter()
        for x, y in itertools.product(lefts, range(canvas.height)):
            ink, surface, _ = canvas.pens[y][x]
            seen.update(worth[each] for each in (ink, surface) if each in worth)
        assert seen == chip_counts(100 * dollars)


def test_without_colour_the_chips_say_what_they_are():
    rows = rows_of(drawn(draw_chips, 0, 2, 135_00, look=Look(ascii=True), size=(7, 3)))
    assert [row.strip() for row in rows] == ["(5)x2", "(25)", "(100)"]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("cents", [1, 37_50, 999_99, 400_000_00, 999_999_999_99, 10**17])
def test_any_stake_keeps_to_its_room(cents, look):
    circle = drawn(draw_circle, 5, 4, cents, look=look)
    assert Region(5, 2, 9, 7).contains_region(extent(circle))
    assert not look.ascii or "?" not in "".join(rows_of(circle))
    assert Region(5, 3, 7, 6).contains_region(extent(drawn(draw_chips, 5, 8, cents, look=look)))
    assert 0 < width_of(chips_line(cents, 4)) <= 4


def test_a_button_names_its_chip():
    buttons = [chip_button(chip, print) for chip in (CHIPS[2], CHIPS[5])]
    assert [(each.text, each.surface, each.on_click) for each in buttons] == [
        (" 25 ", Ink.GREEN_CLAY, print),
        (" 1K ", Ink.ORANGE_CLAY, print),
    ]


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

    shoe = [cards_in(drawn(draw_shoe, 0, 0, rows, left, None)) for left in (1, 0.5, 0.01, 0)]
    assert shoe[0] > shoe[1] > shoe[2] > shoe[3] == 0
    tray = [cards_in(drawn(draw_tray, 0, 0, rows, full)) for full in (0, 0.01, 1)]
    assert tray == [0, TRAY_WIDTH - 2, rows * (TRAY_WIDTH - 2)]


@pytest.mark.parametrize("look", LOOKS)
def test_the_cut_card_moves_up_to_the_mouth(look):
    tops = [drawn(draw_shoe, 0, 0, 4, cut + 0.25, cut, look=look).pens[0] for cut in (0.75, 0.01)]
    first, last = ([ink for ink, _, _ in top].index(Ink.CUT_CARD) for top in tops)
    assert 0 < first < last == SHOE_WIDTH - 5


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [(26, 3), (30, 7), (110, 13)])
def test_the_riffle_stays_in_its_area_and_ends_as_it_began(size, look):
    area, room = Region(2, 2, *size), (size[0] + 4, size[1] + 4)
    frames = [drawn(draw_riffle, area, step / 12, look=look, size=room) for step in range(13)]
    assert all(area.contains_region(extent(frame)) for frame in frames)
    assert extent(frames[4]).width > 2 * extent(frames[0]).width
    assert (frames[0].chars, frames[0].pens) == (frames[-1].chars, frames[-1].pens)


async def test_the_panel_says_when_the_shoe_is_new():
    async with playing(rules=TABLES["single-deck"]) as player:
        while not player.view.shuffled:
            await player.press("enter", "n", "s")
        assert "Just shuffled" in player.screen
