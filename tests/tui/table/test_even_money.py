"""A decision on even money is called that, wherever it is spoken of."""

import pytest

from cardtable.blackjack.rules import TABLES
from cardtable.coach.verdicts import Standard
from tests.line.test_plain import transcript
from tests.support.screen import playing
from tests.tui.table.reading import band, words_in

NATURAL = "AH AS KD KS"
# Two rounds of small cards go first, which takes two decks past the index.
RICH_IN_TENS = f"5H 6S 6D 5C 6H 6C  5S 6S 6D 5D 6H 6C  {NATURAL}"


def assert_says(player, *texts):
    for text in texts:
        assert text in player.screen
    # The cloth is printed with the side bet's odds, whatever is dealt.
    assert "insur" not in player.screen.lower().replace("insurance pays", "")


@pytest.mark.parametrize("size", [(80, 24), (120, 34)])
async def test_the_offer_and_the_coach_call_it_even_money(size):
    async with playing(NATURAL, size=size) as player:
        await player.press("enter", "enter")
        assert_says(player, "Answer the offer of even money first")
        await player.press("c")
        await player.wait_for_sums()
        assert_says(player, "Even money", "+$10.00", "+$10.39")
        await player.press("y")
        await player.wait_for_sums()
        assert_says(player, "Decline was better", "$0.39", "You win $10: even money")


async def test_a_counter_is_told_to_take_even_money():
    counting = {"rules": TABLES["downtown"], "standard": Standard.HILO}
    async with playing(RICH_IN_TENS, size=(120, 34), **counting) as player:
        await player.press("enter", "d", "enter", "d", "enter", "n")
        await player.wait_for_sums()
        assert_says(player, "Even money was")
        assert "Take even money at +2 or more" in words_in(player, "#result Remarks")


async def test_a_natural_that_pays_less_is_still_insured():
    async with playing(NATURAL, rules=TABLES["single-deck"]) as player:
        await player.press("enter", "enter")
        assert "Answer the offer of insurance first" in player.screen
        await player.press("y")
        await player.wait_for_sums()
        assert "Say no: insurance" in band(player)
        assert "needs a dealer blackjack 33%" in band(player)


def test_line_mode_calls_it_even_money():
    text = transcript(
        "play", "--plain", "--bankroll", 10, "--stack", NATURAL, stdin="10\nh\nhint\ny\n"
    )
    assert "Answer the offer of even money first" in text
    assert "On average: no +$10.39, yes +$10.00." in text
    assert "Costliest mistake: taking even money, in round 1." in text
    assert "insur" not in text.lower()
