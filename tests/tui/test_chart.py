"""The strategy chart's dialog, with and without the indices."""

from types import SimpleNamespace

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import COLUMNS
from cardtable.coach.verdicts import IndexPlay, Situation, Standard
from cardtable.settings import ThemeName
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.look import Depth, Look
from cardtable.tui.dialogs.chart import with_indices
from cardtable.tui.widgets.chart_grid import PLAY_INKS, play_cells
from tests.support.screen import playing
from tests.support.scrolling import scroll_with

SIXTEEN_V_TEN = "9H KS 7C 8D"
TWELVE_V_THREE = "TH 3S 2C 8D 9S"


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_the_chart_marks_the_hand_in_play_even_when_it_must_scroll(size):
    async with playing(SIXTEEN_V_TEN, size=size) as player:
        await player.press("enter", "g")
        await player.wait_for("▸Rh")
        (row,) = [row for row in player.rows if "▸Rh" in row]
        assert row.split()[1] == "16"
        assert " 9 10  A" in player.screen


@pytest.mark.parametrize("size", [(71, 22), (80, 24), (120, 34)])
async def test_the_whole_chart_and_its_legend_show_without_scrolling(size):
    async with playing(size=size) as player:
        await player.press("g")
        await player.wait_for("Surrender")
        for text in ("Hard", "Soft", "2,2", "A,A"):
            assert text in player.screen


async def test_a_key_puts_the_indices_on_the_chart_and_takes_them_off():
    async with playing(TWELVE_V_THREE) as player:
        await player.press("enter", "g")
        await player.wait_for_sums()
        plain = player.screen
        assert "+3" not in plain
        await player.press("i")
        await player.wait_for("12  +3▸+2  0 -2 -1 H")
        await scroll_with(player, "end")
        assert "▸12 v 3     stand       +2  hit" in player.screen
        await scroll_with(player, "i")
        assert player.screen == plain


async def test_a_counter_s_chart_opens_with_the_indices():
    async with playing(TWELVE_V_THREE, standard=Standard.HILO) as player:
        await player.press("enter", "g")
        await player.wait_for("▸+2")
        assert "Hi-Lo indices: vegas table" in player.screen


@pytest.mark.parametrize("look", [*map(Look, ThemeName), Look(depth=Depth.NONE)])
def test_a_lit_cell_differs_from_every_play_next_to_it(look):
    lit = look.style((Ink.DARK, Ink.LIT_CELL, True))
    others = [look.style((Ink.DARK, fill, False)) for fill in PLAY_INKS.values()]
    assert (lit.bgcolor, lit.reverse) not in [(each.bgcolor, each.reverse) for each in others]


def test_a_starred_cell_keeps_clear_of_its_neighbours():
    surrenders = [("15", "9", 2), ("15", "T", -1)]
    stands = [("15", "T", 4), ("16", "9", 5), ("16", "T", 0)]
    entries = [
        *(IndexPlay(Situation("hard", row, up), Play.SURRENDER, at) for row, up, at in surrenders),
        *(
            IndexPlay(Situation("hard", row, up), Play.STAND, at, after_surrender=True)
            for row, up, at in stands
        ),
    ]
    chart = SimpleNamespace(cell=lambda cell: "Uh" if cell.up in "9TA" else "H")
    cells = with_indices(play_cells(chart), Rules(surrender=True), entries)
    rows = [[cells[Situation("hard", row, up)] for up in COLUMNS[-4:]] for row in ("15", "16")]
    texts = ["".join((cell.lead + cell.label).ljust(3) for cell in row) for row in rows]
    assert texts == ["H  +2 -1* Rh", " H  R* R* Rh"]


async def test_the_key_bar_offers_to_scroll_only_while_there_is_more_to_see():
    async with playing() as player:
        await player.press("g")
        await player.wait_for_sums()
        assert "Scroll" not in player.rows[-1]
        await player.press("i")
        await player.wait_for_sums()
        await player.wait_for("↑↓ Scroll")
