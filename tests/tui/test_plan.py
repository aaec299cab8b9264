"""The Plan view."""

import re
from contextlib import asynccontextmanager

import pytest

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.rules import TABLES
from cardtable.counting.ramp import Spread, parse_ramp
from cardtable.counting.tactics import Tactics
from tests.counting.made_up import results_with
from tests.support.screen import playing
from tests.support.workers import replies_held

STRIP, VEGAS = TABLES["strip"], TABLES["vegas"]


@asynccontextmanager
async def planning(edge_at_zero=-0.002, **options):
    """With the table's rounds already played."""
    async with playing(tab="train", **options) as player:
        player.tab_screen.views[-1].planner.add(results_with(edge_at_zero))
        await player.press("shift+tab")
        yield player


def plan_of(player):
    return player.tab_screen.view.planner.plan


def row_with(player, text):
    return next(row for row in player.rows if text in row)


async def test_a_spread_under_the_minimum_is_answered_for_the_minimum():
    async with planning() as player:
        await player.press("b", *"10k", "tab", *"$10 to $120", "enter", "t", "up", "up", "enter")
        assert "$10 is under this table's minimum of $15, so this is for $15 to" in player.screen
        await player.wait_for_sums()
        plan = plan_of(player)
        assert (plan.rules, plan.bankroll, plan.spread) == (STRIP, 10_000_00, Spread(15_00, 120_00))
        assert f"{abs(plan.figures.hourly()) / 100:.2f} ±" in row_with(player, "Win an hour")
        assert "simulated rounds" in player.rows[1]
        assert player.view.rules == VEGAS


async def test_it_rests_out_of_sight_and_keeps_what_it_has():
    async with playing(tab="train", rules=TABLES["classic"]) as player:
        await player.wait_for_sums()
        worker = player.app.services.slow_worker
        with replies_held(worker):
            for away, back in (("tab", "shift+tab"), ("]", "[")):
                await player.press(*["shift+tab"] * (away == "tab"), "up", "a", "5")
                assert worker.busy
                assert "Simulating" in player.screen
                await player.press(away)
                assert not worker.busy
                await player.press(back)
        await player.wait_for_sums()
        assert "Counting cannot win here: the cards are shuffled" in player.screen
        shown = player.screen
        await player.press("]", "[")
        await player.wait_for_sums()
        assert player.screen == shown


async def test_editing_the_ramp_changes_the_figures_with_no_more_sums():
    async with planning() as player:
        best, win = plan_of(player).ramp, row_with(player, "Win an hour")
        await player.press("up", "right", *"$95", "enter", *["left"] * 4, "down")
        bets = [plan_of(player).ramp.bet_at(count) for count in (-2, -1, 1, 2)]
        assert bets == [0, 10_00, best.bet_at(1) + 5_00, 95_00]
        assert "watch" in player.screen
        assert "Your ramp" in player.screen
        assert row_with(player, "Win an hour") != win
        assert not player.app.services.slow_worker.busy
        await player.press("x")
        assert row_with(player, "Win an hour") == win


async def test_the_mouse_sets_a_bar_and_leaves_a_box():
    async with planning() as player:
        await player.click("$10,000", row=2)
        await player.press(*"25k")
        y = player.rows.index(row_with(player, "True count"))
        player.send_click(player.rows[y].index("+1"), y - 4)
        await player.settle()
        assert (plan_of(player).bankroll, plan_of(player).ramp.bet_at(1)) == (25_000_00, 120_00)
        await player.click("1,000 hours")
        assert "10,000 hours" in player.screen


async def test_the_mouse_chooses_a_count_a_table_and_adopts():
    async with planning() as player:
        before = plan_of(player).ramp
        y = player.rows.index(row_with(player, "True count"))
        for mark, count in (("+3", "+3"), ("▸", "+8"), ("◂", "-1")):
            await player.click(mark, row=y)
            assert f"Bet at {count}" in player.screen
        await player.click("Adopt")
        assert player.game.save.ramps.adopted(VEGAS) == before
        await player.click("vegas")
        await player.click("strip")
        assert plan_of(player).rules == STRIP


async def test_a_box_left_with_bad_input_says_why_and_shows_the_plan_again():
    async with planning() as player:
        await player.press("b", *"1x")
        await player.click("Win an hour")
        assert "$10,000" in player.rows[2]
        assert '"1x" is not an amount' in player.screen


async def test_bad_input_is_named_and_changes_nothing():
    async with planning(rules=STRIP) as player:
        before = plan_of(player)
        for keys, reason in (
            (["s", *"10"], '"10" is not a spread'),
            (["b", *"1x"], '"1x" is not an amount'),
            (["b", *"2bn"], "from $0.01 to $1,000,000,000"),
            (["5"], "under this table's minimum"),
        ):
            await player.press(*keys, "enter")
            assert reason in player.screen
            await player.press("escape")
        assert plan_of(player) == before
        assert "$10,000" in player.rows[2]


async def test_a_ramp_is_adopted_for_its_table_and_dropped():
    async with planning() as player:
        ramps = player.game.save.ramps
        await player.press("up", "a")
        ramp = plan_of(player).ramp
        assert (ramps.adopted(VEGAS), ramps.adopted(STRIP)) == (ramp, None)
        assert "✓ adopted" in player.screen
        await player.press("x")
        assert "another is adopted" in player.screen
        await player.press("a", "a")
        assert ramps.adopted(VEGAS) is None
        assert "not adopted" in player.screen


async def test_it_follows_the_player_to_a_table_and_shows_its_adopted_ramp():
    async with planning() as player:
        ramp, classic = plan_of(player).with_bet(1, 77_00).ramp, TABLES["classic"]
        await player.press("]")
        player.game.act(SetTable(classic))
        player.game.save.ramps.adopt(classic, ramp)
        await player.press("[")
        assert "classic (yours)" in player.screen
        assert plan_of(player).ramp == ramp


async def test_a_spread_that_cannot_win_says_so():
    async with planning(-0.03) as player:
        assert "Counting cannot win here with $10 to $120" in player.screen
        assert "100%" in row_with(player, "Risk of ruin")


async def test_every_part_can_be_seen_at_any_size_in_ascii():
    async with planning(ascii=True, rules=STRIP) as player:
        await player.press("s", *"10-120", "enter")
        for size in ((40, 12), (57, 21), (150, 13), (80, 24), (200, 50)):
            await player.resize(*size)
            seen = ""
            for _ in range(6):
                await player.press("pagedown")
                seen += player.screen
            for part in ("minimum", "Win an hour", "SCORE", "How often", "ruined", "9 "):
                assert part in seen, size
            assert seen.isascii()
            assert "?" not in seen.replace("? Help", "")


async def test_it_outlasts_a_window_that_is_too_small():
    async with planning() as player:
        await player.press("5")
        await player.resize(12, 5)
        await player.resize(80, 24)
        await player.press("5", "enter")
        assert plan_of(player).ramp.bet_at(1) == 55_00


@pytest.mark.parametrize(("bankroll", "spread"), [("0.01", "0.01-0.01"), ("1bn", "1-1bn")])
async def test_the_least_and_the_most(bankroll, spread):
    async with planning() as player:
        await player.press("b", *bankroll, "tab", *spread, "enter", "up", "h", "h")
        assert player.tab_screen.notice == ""
        assert "…" not in player.screen


async def test_more_of_the_plan():
    async with planning() as player:
        plain = plan_of(player)
        await player.click("More", row=2)
        await player.press(*"2 from +2", "tab", *"-2", "down", *"60", "tab", *"2.5", "tab", "1")
        await player.press("enter")
        await player.wait_for_sums()
        plan = plan_of(player)
        assert (plan.pace, plan.risk, plan.ramp.spots[2]) == (60, 0.01, 2)
        assert min(row.true_count for row in plan.results.rows if row.rounds) == -1
        for words in ("2 spots from +2 · leaving at -2", "2.5 hours", "60 rounds", "x2", "1%"):
            assert words in player.screen
        await player.press("a")
        assert player.game.save.ramps.adopted(VEGAS).spots[2] == 2
        await player.press("m", "1", "tab", *"never", "enter")
        assert plan_of(player).results == plain.results
        assert not player.app.services.slow_worker.busy


async def test_a_term_that_is_refused_is_named_and_typed_again():
    async with planning() as player:
        await player.press("m", "4", "tab", "1", "enter")
        assert "from 1 to 3 spots" in player.screen
        await player.press("1", "enter")
        assert "must be below 0" in player.screen
        await player.press(*"-1", "enter")
        assert plan_of(player).tactics == Tactics(leave_at=-1)


async def test_spots_typed_on_the_ramp_are_dealt_afresh_and_go_to_another_table():
    async with planning() as player:
        await player.press("right", *"45x2", "enter")
        await player.wait_for_sums()
        plan = plan_of(player)
        assert [len(plan.ramp.stakes_at(count)) for count in (1, 2, 10)] == [1, 2, 2]
        assert plan.results.rows[12].variance > 2 * plan.results.rows[11].variance
        await player.press("t", "up", "up", "enter")
        assert (plan_of(player).rules, plan_of(player).tactics) == (STRIP, plan.tactics)


async def test_a_spread_from_nothing_watches_and_a_small_bankroll_is_told():
    async with planning() as player:
        await player.press("s", *"0-150", "enter")
        assert "watch" in player.screen
        assert "too small" not in player.screen
        await player.press("b", *"500", "enter")
        assert "$500 is too small for the best ramp: a risk of 5% takes $" in player.screen


async def test_an_adopted_ramp_that_watches_opens_with_a_spread_from_nothing():
    async with planning() as player:
        await player.press("]")
        player.game.act(SetTable(STRIP))
        player.game.save.ramps.adopt(STRIP, parse_ramp("0:0 1:20 4:150"))
        await player.press("[")
        assert plan_of(player).spread == Spread(0, 150_00)


async def test_two_warnings_are_both_told_to_their_ends():
    async with planning(rules=STRIP) as player:
        await player.press("b", *"100", "tab", *"5-9000", "enter")
        told = " ".join(" ".join(player.rows[3:5]).split())
        assert re.fullmatch(
            r"The table allows \$15 to \$2,000\. \$100 is too small .* takes \S+\.", told
        )
