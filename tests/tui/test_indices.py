"""Indices at the table: on the chart, and in a correction."""

from types import SimpleNamespace

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import COLUMNS
from cardtable.coach.verdicts import IndexPlay, Situation, Standard
from cardtable.store.settings import CountMode
from cardtable.tui.art.chart import play_cells
from cardtable.tui.art.indices import with_indices
from tests.support.screen import playing

TWELVE_V_THREE = "TH 3S 2C 8D 9S"


async def test_a_key_puts_the_indices_on_the_chart_and_takes_them_off():
    async with playing(TWELVE_V_THREE) as player:
        await player.press("enter", "g")
        await player.wait_for_sums()
        plain = player.screen
        assert "+3" not in plain
        await player.press("i")
        await player.wait_for_sums()
        assert "12  +3▸+2  0 -2 -1 H" in player.screen
        await player.press("end")
        assert "▸12 v 3     stand        +2  hit" in player.screen
        await player.press("i")
        assert player.screen == plain


async def test_the_hi_lo_standard_shows_them_and_names_the_one_that_was_missed():
    async with playing(TWELVE_V_THREE, standard=Standard.HILO, count=CountMode.SHOWN) as player:
        await player.press("enter", "g")
        await player.wait_for_sums()
        assert "▸+2" in player.screen
        await player.press("escape")
        assert "True count       +0.2" in player.screen
        await player.press("s")
        await player.wait_for_sums()
        assert "Stand at +2 or more; the count was +0.2." in player.screen
        await player.resize(40, 12)
        assert "index +2, count +0.2" in player.screen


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
    cells = with_indices(play_cells(chart), Rules(surrender=True), entries, None)
    rows = [
        "".join(cells(Situation("hard", row, up), 3).text for up in COLUMNS[-4:])
        for row in ("15", "16")
    ]
    assert rows == [" H +2 -1* Rh", " H  R* R* Rh"]
