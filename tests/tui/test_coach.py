"""The coach and the count at the table."""

from cardtable.coach.count import count_of
from cardtable.coach.verdicts import Standard
from cardtable.store.settings import CoachMode, CountMode, Speed, load_settings
from tests.support.quiz import quiz_after
from tests.support.screen import BUTTONS, playing

SIXTEEN_V_TEN = "9H KS 7C 8D"


async def test_c_opens_and_closes_the_coach_s_panel_and_never_turns_the_coach_off():
    async with playing(SIXTEEN_V_TEN) as player:
        await player.press("2", "5", "enter", "c")
        await player.wait_for_sums()
        for shown in ("▸ Surrender   -$12.50", "Hit         -$13.38", "Stand       -$13.42"):
            assert shown in player.screen
        assert "Dealer busts      23%" in player.screen
        assert "A hit busts       61%" in player.screen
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


async def test_a_mistake_made_after_some_thought_is_told_in_the_same_frame():
    async with playing(SIXTEEN_V_TEN) as player:
        await player.press("enter")
        await player.wait_for_sums()
        assert "Surrender  " not in "".join(player.rows[:BUTTONS])
        await player.press("s")
        assert not player.app.services.quick_worker.busy
        assert "Surrender was better" in player.screen


async def test_a_one_cent_surrender_is_valued_as_the_whole_cent_that_it_loses():
    async with playing(SIXTEEN_V_TEN, bankroll=1, coach=CoachMode.ALWAYS) as player:
        await player.press("enter")
        await player.wait_for_sums()
        assert "▸ Hit" in player.screen


async def test_with_the_coach_off_nothing_is_asked():
    async with playing(SIXTEEN_V_TEN, coach=CoachMode.OFF) as player:
        await player.press("enter", "d")
        assert not player.app.services.quick_worker.busy


async def test_a_late_answer_is_never_shown_against_a_later_hand():
    async with playing(f"TH 6S TC 8D KH {SIXTEEN_V_TEN}", coach=CoachMode.ALWAYS) as player:
        await player.press("enter", "h", "enter")
        frames = [player.screen]
        while player.is_calculating:
            await player.pilot.pause(0.005)
            frames.append(player.screen)
        assert not any("was better" in frame or "▸ Stand" in frame for frame in frames)
        await player.settle()
        assert "▸ Surrender" in player.screen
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
        assert "▸ Stand" in player.screen


async def test_the_chart_marks_the_hand_in_play_even_when_it_must_scroll():
    for size in ((80, 24), (40, 12)):
        async with playing(SIXTEEN_V_TEN, size=size) as player:
            await player.press("enter", "g")
            await player.wait_for_sums()
            (row,) = [row for row in player.rows if "▸Rh" in row]
            assert row.split()[1] == "16"


async def test_the_count_keeps_step_with_the_cards_shown(clock):
    async with playing("5H 6S 4C 3D KH TD", count=CountMode.SHOWN, speed=Speed.SLOW) as player:
        await player.wait_for("-0.33%")
        await player.press("enter")
        assert count_of(player.table.shown).running == 0
        assert "Running count      +1" not in player.screen
        while "Running count      +1" not in player.screen:
            assert player.table.playback.running
            clock.now += 0.1
            await player.pilot.pause(0.02)
        await player.press("x")
        assert "Running count      +3" in player.screen
        await player.press("s", "escape")
        assert "Running count      +3" in player.screen
        assert count_of(player.view).running == 3


async def test_the_quiz_asks_after_a_few_rounds_and_asks_again_for_nonsense(monkeypatch):
    quiz_after(monkeypatch, 3)
    async with playing("TH 9S TD 8C " * 4, count=CountMode.QUIZ) as player:
        await player.press(*["enter", "s"] * 3)
        assert "What is the running count?" in player.screen
        assert "-6" not in player.screen
        await player.press("h")
        assert "Type the count" in player.screen
        await player.press("-", "x", "enter")
        assert "not a whole number" in player.screen
        await player.press("−", "5")
        await player.click("▼")
        await player.press("enter")
        assert "Right: the count is -6" in player.screen
        await player.press("enter")
        assert player.view.round_number == 4
