"""What the table says of money is what happened to it."""

import pytest

from cardtable.blackjack.rules import TABLES
from tests.support.screen import playing
from tests.tui.table.reading import (
    WINNER,
    band,
    bet_box,
    cell_of,
    click,
    words_in,
    yours,
)


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_beside_a_settled_hand_is_its_own_stake_and_never_the_next_bet(size):
    async with playing("6H 6S 5C TD TC TS", size=size) as player:
        await player.press(*"25", "enter", "d")
        settled = words_in(player, "Felt")
        assert yours(player)[0].words.endswith("Bet $50 Won $50")
        assert bet_box(player) == "25"
        await player.press(*"777")
        assert (words_in(player, "Felt"), bet_box(player)) == (settled, "777")


async def test_each_of_several_hands_has_its_own_stake_and_result():
    async with playing("TH 9H 8H TS TD 7D TC 8S") as player:
        await player.press(*"5+20+35", "enter", "s", "s", "s")
        assert [seat.words for seat in yours(player)] == [
            "20 Bet $5 Won $5",
            "16 Bet $20 Lost $20",
            "18 Bet $35 Push",
        ]
        assert "You lose $15" in band(player)


@pytest.mark.parametrize("hole", ["KS", "5S"])
async def test_even_money_is_explained_and_reported_as_even_money(hole):
    async with playing(f"AH AS KD {hole}") as player:
        await player.press(*"20", "enter")
        assert "Take even money, and win $20 whatever the dealer has?" in band(player)
        assert "If not, you win $30, or only tie" in band(player)
        await player.press("y")
        assert "You win $20: even money" in band(player)
        assert yours(player) == [("21", "even money Bet $20 Won $20")]
        assert "B L A C K" not in band(player)


async def test_a_chip_adds_to_the_bet_shown_however_that_came_there():
    async with playing(WINNER) as player:
        for keys, after in [([], "35"), ("7", "32"), (["enter", "s"], "57"), ("+", "82x2")]:
            await player.press(*keys)
            await click(player, " 25 ")
            assert bet_box(player) == after


@pytest.mark.parametrize(
    ("table", "bankroll", "typed", "chip", "reason"),
    [
        ("london", 9000_00, "490", " 25 ", "maximum is $500"),
        ("vegas", 100_00, "90", " 25 ", "more than your bankroll"),
        ("vegas", 100_00, "40x2", " 25 ", "more than your bankroll"),
    ],
)
async def test_a_chip_never_offers_a_bet_that_is_refused(table, bankroll, typed, chip, reason):
    async with playing(rules=TABLES[table], bankroll=bankroll) as player:
        lit = player.app.screen.get_style_at(*cell_of(player, chip)).bgcolor
        await player.press(*typed)
        assert player.app.screen.get_style_at(*cell_of(player, chip)).bgcolor != lit
        await click(player, chip)
        assert bet_box(player) == typed
        assert reason in band(player)
        await click(player, " 5 ")
        await player.press("enter")
        assert player.view.round_number == 1
