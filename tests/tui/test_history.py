"""The History screen: its rounds, and luck against skill."""

import re
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from rich.color import Color
from textual import events

from cardtable.blackjack.actions import Bet, Play
from cardtable.coach.chart import INSURANCE, situation_of
from cardtable.coach.verdicts import Situation
from cardtable.settings import CoachMode, ThemeName
from cardtable.store.paths import save_path
from cardtable.training.drills import cells_around
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.plot import thinned
from cardtable.tui.history import listing
from cardtable.tui.messages import ChangeSettings
from tests.benchmarks.saves import build_save
from tests.support.screen import playing
from tests.support.scrolling import scroll_with
from tests.support.workers import replies_held

# Stands on 12 against a 2 and loses; then wins with 20 against 17.
TWO_ROUNDS = "TH 2S 2D TC 8H  KH 9S KD 8C"
# Hits 5, then stands on 12 against a 2; wins with 20; takes insurance; and stands on 12 again.
FOUR_ROUNDS = "3H 2S 2D TC 7H 8H  KH 9S KD 8C  QH AS QD 7C  TH 2C 2H TD 8D"
STAND = (Bet(10_00), Play.STAND)
PLAYS = {
    TWO_ROUNDS: STAND * 2,
    FOUR_ROUNDS: (
        Bet(10_00),
        Play.HIT,
        Play.STAND,
        *STAND,
        Bet(10_00),
        Play.YES,
        Play.STAND,
        *STAND,
    ),
}
SAVED = {"profile": "default", "bankroll": None, "seed": None}


async def open_history(player):
    await player.go_to("history")
    await player.wait_for_sums()
    await scroll_with(player)


@asynccontextmanager
async def looking_back(stack=TWO_ROUNDS, **options):
    async with playing(stack, **options) as player:
        player.game.act(*PLAYS[stack])
        await open_history(player)
        yield player


def words(player):
    return " ".join(player.screen.split())


def colour(player, ink):
    return Color.parse(player.app.look.colours[ink]).triplet


def colour_of(player, text):
    return next(style.color.triplet for run, style in player.runs if text in run)


def chosen(player):
    """What is lit, below the tabs."""
    lit = (
        run for run, style in player.runs if style.bgcolor.triplet == colour(player, Ink.HIGHLIGHT)
    )
    return " ".join("".join(lit).split()[1:])


async def test_an_empty_history_says_so():
    async with playing(tab="history") as player:
        for keys in (("enter", "down", "m", "e"), ("tab", "enter", "d", "down")):
            await player.press(*keys)
            assert "No rounds yet" in player.screen


async def test_totals_the_chart_and_the_list():
    async with looking_back() as player:
        for shown in ("$0 net in 2 rounds", "1 won · 1 lost · 0 pushed", "Wagered $20", "$990 ┤"):
            assert shown in words(player)
        assert chosen(player) == "2 20 K♥ K♦ 17 9♠ 8♣ $10 +$10 $1,000"
        assert "1 12 10♥ 2♦ 20 2♠ 10♣ 8♥ $10 -$10 ✗ $990" in words(player)


async def test_cards_in_the_list_have_their_colours_and_follow_the_options():
    async with looking_back() as player:
        assert "12  10♥ 2♦  " in player.screen
        assert colour_of(player, "2♠") == colour(player, Ink.TEXT)
        for changes, ink in (
            ({}, Ink.BAD),
            ({"theme": ThemeName.PAPER}, Ink.BAD),
            ({"four_colour": True}, Ink.GOLD),
        ):
            player.app.post_message(ChangeSettings(changes))
            await scroll_with(player)
            assert colour_of(player, "2♦") == colour(player, ink)


@pytest.mark.parametrize(
    ("size", "bet", "figure"),
    [
        ((40, 12), 1_117_50, "$1,117.50"),
        ((80, 24), 1_117_50, "$1,117.50"),
        ((80, 24), 123_456_50, "$123,456.50"),
        ((120, 34), 123_456_789_50, "$123,456,789.50"),
    ],
)
async def test_money_is_in_full_wherever_there_is_room(size, bet, figure):
    async with playing("KH 9S KD 8C", size=size, bankroll=bet) as player:
        player.game.act(Bet(bet), Play.STAND)
        await open_history(player)
        assert f"+{figure}" in chosen(player)
        assert not re.search(r"\d[KMB]", "\n".join(player.rows[2:]))


@pytest.mark.parametrize(
    ("size", "shown"),
    [
        ((40, 12), "12 hands"),
        ((80, 24), "12 hands, 3 spots"),
        ((130, 34), "18 18 18 18│19 19 19 19│17 17 17 17"),
    ],
)
async def test_the_list_holds_twelve_hands(size, shown):
    splits = " ".join(f"{rank}H {rank}D TH TD TS TC" for rank in "897")
    async with playing(f"8S 9S 7S 6S 8C 9C 7C JC {splits} QC", size=size) as player:
        player.game.act(Bet(1_00, 1_00, 1_00), *([Play.SPLIT] * 3 + [Play.STAND] * 4) * 3)
        await open_history(player)
        assert any(shown in row and "+$12" in row for row in player.rows)


async def test_going_to_a_round_by_number_and_by_mouse():
    async with looking_back() as player:
        await player.press("e", "9", "enter")
        assert "not a round from 1 to 2" in player.screen
        await player.press("1", "enter")
        assert chosen(player).startswith("1 12")
        await player.click("2 rounds", row=13)
        await player.click("K♥ K♦")
        assert chosen(player).startswith("2 20")
        await player.click("K♥ K♦")
        assert "Round 2" in player.screen


async def test_the_chart_and_the_wheel_choose_a_round():
    async with looking_back() as player:
        before = player.rows[3:11]
        player.send_click(60, 6)
        await player.settle()
        assert chosen(player).startswith("1 12")
        assert player.rows[3:11] != before
        player.app.post_message(events.MouseScrollUp(None, 20, 15, 0, 0, 0, False, False, False))
        await player.settle()
        assert chosen(player).startswith("2 20")


def test_a_thinned_line_keeps_its_ends_and_its_peaks():
    values = [5, *[4, 6] * 5_000, 99, *[4, 6] * 5_000, -7, 3]
    kept = thinned(values, 100)
    assert (kept[0], max(kept), min(kept), kept[-1]) == (5, 99, -7, 3)
    assert len(kept) <= 102


async def test_the_list_is_found_at_the_round_that_the_replay_was_left_on():
    async with looking_back() as player:
        await player.press("enter", "down", "escape")
        assert chosen(player).startswith("1 12")


async def test_a_long_record_is_read_in_parts_and_the_chosen_round_is_always_in_sight(
    home, monkeypatch
):
    monkeypatch.setattr(listing, "_READ_AT_ONCE", 100)
    build_save(home, 260)
    async with playing(tab="history", **SAVED) as player:
        await player.press("down", "]", "[", "o", "escape")
        await player.wait_for("net in 260 rounds")
        for keys, number in (("down", 258), ("pagedown " * 3, 228), ("end", 1), ("pageup", 11)):
            await player.press(*keys.split())
            assert chosen(player).startswith(f"{number} ")
        for size in ((40, 12), (200, 50), (12, 5), (71, 22)):
            await player.resize(*size)
            await scroll_with(player)
            assert size == (12, 5) or chosen(player).startswith("11 ")
        await player.press("tab")
        await player.wait_for("right by basic strategy")


async def test_only_the_mistakes_are_listed_and_replayed():
    async with looking_back(FOUR_ROUNDS, size=(100, 24)) as player:
        assert "4 rounds · 3 mistakes -$5" in words(player)
        await player.press("m")
        assert "3 rounds with mistakes" in player.rows[1]
        assert "K♥ K♦" not in player.screen
        await player.press("enter", "down", "down", "down")
        assert "Round 1" in player.screen
        assert "You chose: stand" in player.screen
        await player.press("escape", "m")
        assert "K♥ K♦" in player.screen


async def test_a_record_with_no_mistakes_says_so():
    async with playing("KH 9S KD 8C") as player:
        player.game.act(*STAND)
        await open_history(player)
        await player.press("m", "down", "enter")
        assert "No round has a mistake in it" in player.screen
        await scroll_with(player, "escape")
        assert chosen(player).startswith("1 20")


async def test_luck_against_skill_adds_up_and_names_the_habit():
    async with looking_back() as player:
        await scroll_with(player, "tab")
        for shown in ("edge -$0.07", "mistakes -$0.44", "Luck +$0.51", "50.0% right"):
            assert shown in words(player)
        assert chosen(player) == "Standing on 12 against a 2 Hit 1 $0.44"


async def test_luck_takes_in_rounds_that_the_trainer_has_graded_meanwhile():
    async with playing(TWO_ROUNDS) as player:
        for _ in range(2):
            player.game.act(*STAND)
            for place in (("train",), ("history", "Luck and skill")):
                await player.go_to(*place)
                await player.wait_for_sums()
        assert "deviations in 2 rounds" in player.screen


async def test_a_backlog_shows_its_progress():
    async with playing(TWO_ROUNDS, coach=CoachMode.OFF) as player:
        player.game.act(*STAND * 2)
        with replies_held(player.app.services.slow_worker):
            await player.go_to("history")
            assert "Grading 0 of 2" in player.rows[1]
            await player.press("tab")
            assert "Grading your plays: 0 of 2" in player.screen


async def test_in_a_small_window_luck_scrolls_to_the_habits_and_back():
    async with looking_back(size=(40, 12)) as player:
        await scroll_with(player, "tab")
        await scroll_with(player, "down")
        assert chosen(player).startswith("Standing on 12")
        await scroll_with(player, "up")
        assert "The table's edge" in player.screen


async def test_a_habit_leads_to_its_replays_and_back():
    async with looking_back(FOUR_ROUNDS) as player:
        await scroll_with(player, "tab")
        await player.click("Taking insurance")
        assert chosen(player).startswith("Taking insurance")
        await player.press("up")
        await player.click("Standing on 12")
        assert "Standing on 12 against a 2: 2 rounds" in player.rows[1]
        await player.press("enter", "down")
        assert "Round 1" in player.screen
        assert "You chose: stand" in player.screen
        await player.press("escape", "escape")
        assert chosen(player).startswith("Standing on 12")


@pytest.mark.parametrize(
    ("keys", "cell"), [([], Situation("hard", "12", "2")), (["down"], INSURANCE)]
)
async def test_a_habit_leads_to_its_drill(keys, cell):
    async with looking_back(FOUR_ROUNDS) as player:
        await player.press("tab", *keys)
        await player.click("Drill it")
        await player.wait_for_sums()
        drill = player.tab_screen
        assert situation_of(drill.question) == cell
        await player.press("n" if cell == INSURANCE else "h")
        await player.wait_for_sums()
        assert situation_of(drill.question) in set(cells_around(cell)) - {cell}
        await player.press("escape")
        assert "Your costliest habits" in player.screen
        assert "Your betting" not in player.screen


@pytest.mark.parametrize("read_at_once", [0, 100])
@pytest.mark.parametrize(
    "damage",
    ["UPDATE rounds SET events = '['", "UPDATE rounds SET bankroll = 'x'", "DROP TABLE transfers"],
)
async def test_damage_is_named_and_never_a_crash(damage, read_at_once, monkeypatch):
    monkeypatch.setattr(listing, "_READ_AT_ONCE", read_at_once)
    async with playing(TWO_ROUNDS, profile="ann") as player:
        player.game.act(*STAND)
        with closing(sqlite3.connect(save_path("ann"))) as connection, connection:
            connection.execute(damage)
        await player.go_to("history")
        await player.wait_for("damaged")
        for key in ("escape", "down", "m", "tab", "enter", "tab", "enter", "escape"):
            await player.press(key)
        assert player.app.is_running
