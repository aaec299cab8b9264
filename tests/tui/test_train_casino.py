"""The casino test on the screen. Time is moved by hand."""

import re
from contextlib import asynccontextmanager

import pytest

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import parse_cards
from cardtable.counting.ramp import parse_ramp
from cardtable.play.casino.marking import results_in
from cardtable.play.game import Game
from cardtable.settings import DEFAULT_KEYS, CoachMode, CountMode
from cardtable.training import casino
from cardtable.training.drills import Drill
from cardtable.tui.cards.hand import Hand
from cardtable.tui.table.seats import Total
from tests.play.test_casino import right_bet, right_count, right_play
from tests.support.screen import playing

# One player on each side. The first busts, and the player has a hard 17 against a 9.
FIRST_BUSTS = "TC KH TD 9S 6C 7H QD 9C KS"


@pytest.fixture(autouse=True)
def dealer_who_waits(monkeypatch):
    monkeypatch.setitem(casino.PACES, 2, casino.PACES[2]._replace(card=1000))


@asynccontextmanager
async def seated(stack="", **options):
    async with playing(tab="train", **options) as player:
        await player.click("Casino test")
        await player.press("enter")
        table = player.tab_screen.table
        player.time = table.now()
        table.now = lambda: player.time
        if stack:
            rules = table.game.view.rules
            state = table.game._state
            steps = []
            Game._take(table.game, state, [SetTable(rules, "x", parse_cards(stack))], steps)
            table.game._ledger.commit(state, steps)
        yield player, table


async def land(player):
    player.tab_screen.playback.finish()
    player.tab_screen.update_scene()
    await player.settle()


async def let_pass(player, seconds):
    player.time += seconds
    player.tab_screen.watch_clock()
    player.tab_screen.update_scene()
    await player.settle()


def cards_in_sight(player):
    hands = (each for each in player.tab_screen.query(Hand) if each.region.area)
    return [card.card for hand in hands for card in hand.cards]


async def test_the_terms_are_stated_first():
    async with playing(tab="train", size=(71, 22)) as player:
        await player.click("Casino test")
        assert "Up to +1: $10 · +2: $20 · +3: $40 · +4: $60 · +5: $80" in player.screen
        assert "play 95% · count 80% · bets 90% · raises 75%" in player.screen
        await player.press("escape")
        player.game.save.ramps.adopt(player.view.rules, parse_ramp("0:0 2:50"))
        await player.press("enter", "right")
        assert "Bet by your ramp" in player.screen
        assert "Up to +1: watch · +2: $50" in player.screen
        assert "4 seconds for a play" in player.screen


@pytest.mark.parametrize("size", [(71, 22), (120, 34)])
async def test_nothing_helps_and_dead_hands_are_swept(size):
    helps = {"coach": CoachMode.ALWAYS, "count": CountMode.SHOWN}
    async with seated(FIRST_BUSTS, size=size, **helps) as (player, table):
        await player.press("enter", "s", "enter")
        assert table.playback.motion
        assert not table.game.sheet.plays
        await land(player)
        assert sorted(map(str, cards_in_sight(player))) == sorted(
            map(str, [*parse_cards("KH 7H TD QD 9S"), table.shown.dealer[1]])
        )
        assert not re.search(r"\b(26|20|\d{3} cards)\b|soft\s\s|Coach|ount", player.screen)
        assert not any(total.value.strip() for total in player.tab_screen.query(Total))
        for key in "gck":
            await player.press(key)
            assert "There is no coach" in player.screen
        await player.press("h")
        assert table.game.sheet.plays
        await land(player)
        assert not cards_in_sight(player)


@pytest.mark.parametrize(("away", "back"), [("escape", []), ("o", ["escape"]), ("]", ["["])])
@pytest.mark.parametrize("is_dealing", [False, True])
async def test_a_pause_hides_the_cards_and_stops_time(away, back, is_dealing):
    async with seated(FIRST_BUSTS) as (player, table):
        screen = player.tab_screen
        await player.press("enter")
        if not is_dealing:
            await land(player)
            await let_pass(player, 3)
        cards = cards_in_sight(player)
        await player.press(away)
        assert table.is_paused
        assert screen._tick is None
        assert away == "]" or not cards_in_sight(player)
        await player.press(*back, "s")
        await let_pass(player, 100)
        assert "Paused" in player.screen
        assert not cards_in_sight(player)
        await player.press("enter")
        assert cards_in_sight(player) == cards
        assert not table.game.sheet.plays
        assert is_dealing or " 5 s" in player.screen


async def test_the_dealer_moves_on_and_stops_for_an_empty_seat():
    async with seated(FIRST_BUSTS) as (player, table):
        for _ in range(3):
            await let_pass(player, 12)
            assert table.is_paused or "Out of time" in player.screen
            await land(player) if not table.is_paused else None
        assert [bet for _, bet in table.game.sheet.bets] == [None, None]
        assert [play for _, play in table.game.sheet.plays] == [None]
        assert "Paused" in player.screen
        await player.press("escape", "enter")
        assert "THE CHART" in player.screen
        assert not results_in(player.game.save)


async def test_a_test_is_marked_kept_and_leads_to_a_drill():
    async with seated() as (player, table):
        before, game, has_watched = player.view, table.game, False
        while not game.is_over:
            if game.asks_count:
                await player.press(*str(right_count(game) + 9), "enter")
            elif not has_watched:
                await player.press("w")
                has_watched = True
            elif game.view.phase is Phase.BET:
                table.do(right_bet(game))
            elif len(game.sheet.plays) < 3:
                await player.press(DEFAULT_KEYS[right_play(game)][0])
            else:
                table.do(right_play(game))
            table.playback.finish()
            if game.asks_count or len(game.sheet.plays) < 3:
                await land(player)
        await player.wait_for_sums()
        await player.press("enter")
        assert "Not yet" in player.screen
        assert "Work first on: count" in player.screen
        assert "Enter Drill: " in player.screen
        assert game.sheet.bets[0][1].stakes == ()
        await player.press("enter")
        assert player.tab_screen.drill in (Drill.COUNTDOWN, Drill.TRUE_COUNT)
        await player.go_to("train", "Progress")
        await player.press("up")
        assert re.search(r"steady +100% +0% +9\d% .* Not yet", player.screen)
        assert player.view == before
        assert player.app.services.side_game is None


async def test_a_refusal_lapses_with_its_decision_and_a_pause_shows_the_ramp():
    async with seated(FIRST_BUSTS) as (player, table):
        await player.press("h")
        assert "No hand is in play" in player.screen
        await let_pass(player, table.pace.between)
        assert "No hand is in play" not in player.screen
        await player.press("escape")
        assert "Up to +1: $10 · +2: $20 · +3: $40 · +4: $60 · +5: $80" in player.screen
