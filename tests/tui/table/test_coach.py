"""The coach and the count at the table."""

import re

import pytest

from cardtable.blackjack.rules import TABLES
from cardtable.coach.count import count_of
from cardtable.coach.verdicts import Standard
from cardtable.settings import CoachMode, CountMode, Speed, load_settings
from cardtable.tui.messages import ChangeSettings
from tests.support.quiz import quiz_after
from tests.support.screen import playing
from tests.support.workers import replies_held
from tests.tui.table.reading import (
    SIXTEEN_V_TEN,
    frames,
    words_in,
)

SIXTEEN_V_SIX = "TH 6S 6C 8D KH"
WORDS = "The dealer's 6 busts 42% of the time, so stand and take no risk."
SHORT = "Dealer busts 42%, so take no risk"


async def test_c_opens_and_closes_the_coach_s_panel_and_never_turns_the_coach_off():
    async with playing(SIXTEEN_V_TEN) as player:
        await player.press("2", "5", "enter", "c")
        await player.wait_for_sums()
        panel = words_in(player, "Placard")
        assert panel.startswith("SURRENDER is best Surrender -$12.50 Hit -$13.38 Stand -$13.42")
        assert panel.endswith("A hit busts 61% Dealer busts 23%")
        await player.press("c")
        assert "Dealer busts" not in player.screen
        assert load_settings().coach is CoachMode.MISTAKES
        await player.press("s")
        assert "Surrender was better" in player.screen


async def test_a_mistake_gets_one_line_until_the_next_decision():
    async with playing("TH 6S 3C 8D 2H") as player:
        await player.press("enter", "h")
        await player.wait_for_sums()
        assert "Stand was better. Hitting 13 against a 6 costs $0.8" in player.screen
        assert "on average" in player.screen
        await player.press("s")
        await player.wait_for_sums()
        assert "was better" not in player.screen


@pytest.mark.parametrize(
    ("size", "reason"),
    [((120, 34), WORDS), ((80, 24), WORDS), ((71, 22), WORDS), ((40, 12), SHORT)],
)
async def test_a_mistake_shows_its_cost_with_its_reason(size, reason):
    async with playing(SIXTEEN_V_SIX, size=size) as player:
        await player.press("enter", "h")
        await player.wait_for_sums()
        for words in ("You lose $10", "Stand was better", "$2.68 on average", reason):
            assert words in words_in(player, "#result Remarks")


async def test_on_the_smallest_table_a_prompt_outranks_the_reason():
    async with playing(SIXTEEN_V_SIX, size=(40, 12), bankroll=10_00) as player:
        await player.press("enter", "h")
        await player.wait_for_sums()
        assert "Stand was better" in player.screen
        assert "Out of money" in player.screen


async def test_a_mistake_made_after_some_thought_is_told_in_the_same_frame():
    async with playing(SIXTEEN_V_TEN) as player:
        await player.press("enter")
        await player.wait_for_sums()
        assert "is best" not in player.screen
        with replies_held(player.app.services.quick_worker):
            await player.press("s")
            assert "Surrender was better" in player.screen


async def test_a_one_cent_surrender_is_valued_as_the_whole_cent_that_it_loses():
    async with playing(SIXTEEN_V_TEN, bankroll=1, coach=CoachMode.ALWAYS) as player:
        await player.press("enter")
        await player.wait_for_sums()
        assert "HIT  is best" in player.screen


async def test_with_the_coach_off_nothing_is_asked():
    async with playing(SIXTEEN_V_TEN, coach=CoachMode.OFF) as player:
        await player.press("enter", "d")
        assert not player.app.services.quick_worker.busy


async def test_a_late_answer_is_never_shown_against_a_later_hand():
    async with playing(f"TH 6S TC 8D KH {SIXTEEN_V_TEN}", coach=CoachMode.ALWAYS) as player:
        await player.press("enter", "h", "y", "enter")
        screens = [player.screen]
        while player.is_calculating:
            await player.pilot.pause(0.005)
            screens.append(player.screen)
        assert not any("was better" in frame or "STAND  is best" in frame for frame in screens)
        await player.settle()
        assert "SURRENDER  is best" in player.screen
        assert "was better" not in player.screen


async def test_the_coach_says_where_the_chart_and_perfect_play_differ():
    options = {"coach": CoachMode.ALWAYS, "standard": Standard.BASIC}
    async with playing("4H KS 7C 8D 5S", **options) as player:
        await player.press("enter", "h")
        await player.wait_for_sums()
        assert "The chart says hit; with the cards seen, stand is worth" in player.screen


async def test_the_game_goes_on_if_the_coach_s_process_dies():
    async with playing(f"{SIXTEEN_V_TEN} 2D", coach=CoachMode.ALWAYS) as player:
        await player.press("enter")
        await player.wait_for_sums()
        player.app.services.quick_worker._process.kill()
        await player.press("h")
        await player.wait_for_sums()
        assert "STAND  is best" in player.screen


async def test_the_edge_with_the_count_follows_the_standard_even_within_a_round():
    async with playing(SIXTEEN_V_TEN, count=CountMode.SHOWN, rules=TABLES["single-deck"]) as player:
        await player.wait_for("Your edge  -1.88%")
        await player.press("enter")
        player.app.post_message(ChangeSettings({"standard": Standard.PERFECT}))
        await player.wait_for("Edge dealt -1.84%")


async def test_the_count_keeps_step_with_the_cards_shown():
    async with playing("5H 6S 4C 3D KH TD", count=CountMode.SHOWN, speed=Speed.SLOW) as player:

        def running():
            return words_in(player, "Shoe").partition("Running count ")[2].split()[0]

        await player.press("enter")
        assert [running() async for _ in frames(player, [0.95])] == ["0", "+1", "+2", "+3"]
        await player.press("s")
        assert [running() async for _ in frames(player, [0.95])][:3] == ["+3", "+4", "+3"]
        assert running() == f"{count_of(player.view).running:+}"


async def test_the_quiz_asks_after_a_few_rounds_and_asks_again_for_nonsense(monkeypatch):
    quiz_after(monkeypatch, 3)
    async with playing("TH 9S TD 8C " * 4, count=CountMode.QUIZ) as player:
        await player.press(*["enter", "s"] * 3)
        assert "What is the running count?" in player.screen
        assert "-6" not in player.screen
        for key in "hwa":
            await player.press(key)
            assert "Type the count" in player.screen
        await player.press("-", "x", "enter")
        assert "not a whole number" in player.screen
        await player.press("−", "5")
        await player.click("▼")
        await player.press("enter")
        assert "Right: the count is -6" in player.screen
        await player.press("enter")
        assert player.view.round_number == 4


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 34)])
async def test_the_quiz_hides_the_cards_left_and_can_ask_the_true_count(size, monkeypatch):
    quiz_after(monkeypatch, 2, true_count=True)
    async with playing("TH TS TD KC " * 2, size=size, count=CountMode.QUIZ) as player:
        for key in ("enter", "s", "enter", "s"):
            await player.press(key)
            assert str(player.view.undealt) not in player.screen
        assert "true count?" in player.screen.lower()
        assert "Discards" in player.screen
        await player.press("-", "8", "enter")
        assert "-8 ÷ 6" in player.screen
        assert "-2, not -8" in player.screen
        await player.press("k", "x")
        assert str(player.view.undealt) in player.screen


async def test_the_hi_lo_standard_names_the_index_behind_a_mistake():
    async with playing("TH 3S 2C 8D 9S", standard=Standard.HILO, count=CountMode.SHOWN) as player:
        await player.press("enter")
        await player.wait_for_sums()
        assert re.search(r"True count +\+0\.2", player.screen)
        await player.press("s")
        await player.wait_for_sums()
        assert "at +2 or more; the count was +0.2." in words_in(player, "#result Remarks")
        await player.resize(40, 12)
        assert "at +2 or more; the count was +0.2." in player.screen


async def test_with_five_plays_the_panel_still_gives_both_chances():
    async with playing("8H KS 8C 7D", coach=CoachMode.ALWAYS, size=(71, 22)) as player:
        await player.press("enter")
        await player.wait_for("Dealer busts")
        assert "A hit busts" in player.screen
        assert player.rows[1].split()[:2] == ["SPLIT", "-$4.75"]


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_a_verdict_on_the_last_hand_says_so(size):
    async with playing("TH 2C 6S 3C 3D 8D 2H 9H", size=size) as player:
        await player.press("plus", "enter", "d")
        await player.wait_for("Last hand: Stand was better")
        await player.press("s")
        await player.wait_for("Hit was better")
        assert "Last hand" not in player.screen


async def test_the_panel_gives_the_chance_that_insurance_bets_on():
    async with playing("TH AS 9C 8D", coach=CoachMode.ALWAYS) as player:
        await player.press("enter")
        await player.wait_for_sums()
        assert words_in(player, "Placard").endswith("Dealer blackjack 31%")
