"""Where the coach's reasons show: at the table, in the replay and in the drills."""

import pytest

from cardtable.blackjack.rules import Rules
from cardtable.cards.notation import parse_cards
from cardtable.coach.position import position
from tests.support.screen import playing

SIXTEEN_V_SIX = "TH 6S 6C 8D KH"
WORDS = "The dealer's 6 busts 42% of the time, and a hit would bust you 61%."
SHORT = "Dealer busts 42%; a hit busts you 61%"


@pytest.mark.parametrize(
    ("size", "reason", "rows_down", "result"),
    [
        ((120, 34), WORDS, 1, "You lose $10"),
        ((80, 24), f"Why: {WORDS}", 10, "BUST -$10"),
        ((60, 20), f"Why: {SHORT}", 9, "BUST -$10"),
        ((40, 12), SHORT, 1, "-$10"),
    ],
)
async def test_a_mistake_shows_its_cost_with_its_reason_under_it(size, reason, rows_down, result):
    async with playing(SIXTEEN_V_SIX, size=size) as player:
        await player.press("enter", "h")
        await player.wait_for_sums()
        (row,) = [y for y, text in enumerate(player.rows) if "Stand was better" in text]
        assert "$2.68 on average" in player.rows[row]
        assert reason in player.rows[row + rows_down]
        assert result in player.screen


async def test_on_the_smallest_table_a_prompt_outranks_the_reason():
    async with playing(SIXTEEN_V_SIX, size=(40, 12), bankroll=10_00) as player:
        await player.press("enter", "h")
        await player.wait_for_sums()
        assert "Stand was better" in player.screen
        assert "Out of money" in player.screen


@pytest.mark.parametrize(("key", "reason"), [("h", SHORT), ("s", WORDS)])
async def test_the_replay_explains_a_decision_whether_or_not_it_was_right(key, reason):
    async with playing(SIXTEEN_V_SIX) as player:
        await player.press("enter", key, "[", "enter")
        await player.wait_for_sums()
        assert "You chose" in player.screen
        assert player.screen.count(reason) == 1


async def test_the_strategy_drill_explains_a_miss_and_a_play_that_was_barred():
    async with playing(tab="train") as player:
        eleven = position(Rules(), parse_cards("4H 5S 2D"), parse_cards("6C")[0])
        player.tab_screen.trainer.hand_for = lambda *_: eleven
        await player.press("enter", "s")
        await player.wait_for("Hit, not stand: only two cards may double")
        assert "One more card cannot bust you: hitting wins 64%" in player.screen
        assert "▸Dh" in player.screen
        await player.press("s")
        for size in (80, 24), (40, 12):
            await player.resize(*size)
            assert "Press H or Enter to go on." in player.screen
            assert "11  Dh" in player.screen
            assert "▸Dh" in player.screen
            assert "not stand" not in player.screen


async def test_the_index_drill_explains_a_miss_by_the_cards_left():
    async with playing(tab="train") as player:
        await player.click("Index plays")
        drill = player.tab_screen
        drill.next_cell = lambda: next(c for c in drill.cells if c.row == "12")
        drill.deal()
        await player.press("d")
        await player.wait_for("not a hand to bet more on")
        assert "or more, otherwise" in player.screen
        await player.resize(40, 12)
        assert "Esc Back" in player.screen
