"""Going between the side games and the rest of the app."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.play.daily.game import DailyShoe
from cardtable.play.ladder.game import next_run
from cardtable.play.lobby import open_side_game, unfinished_side_game
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.play.side import Kind
from cardtable.store.paths import save_path
from tests.play.climbing import LOSS, staged
from tests.play.daily.playing import play, timid
from tests.support.screen import playing
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm
from tests.tui.games.seating import choose, chosen, words_in

KINDS = [Kind.DAILY, Kind.LADDER]


def tamper(statement):
    with closing(sqlite3.connect(save_path("ann"))) as connection, connection:
        connection.execute(statement)


def seat_of(player):
    """The game that leaving sums up, and the one that the next start opens."""
    return player.app.services.side_game, player.game.save.left_off()


def finish_the_day_and_fall(save):
    play(DailyShoe(save, date.today()), timid)
    staged(save, 205, table=2, stack=LOSS).act(Bet(15_00), Play.STAND)


@pytest.mark.parametrize("prepare", [lambda _: None, finish_the_day_and_fall])
async def test_passing_through_opens_no_dialog_and_changes_nothing(prepare):
    async with playing(profile="ann") as player:
        prepare(player.game.save)
        before = save_path("ann").read_bytes(), seat_of(player)
        for key, tab in zip(
            "]]][[[", ["daily", "ladder", "train", "ladder", "daily", "play"], strict=True
        ):
            await player.press(key)
            await player.wait_for_sums()
            assert (player.tab, player.dialog) == (tab, None)
        assert (save_path("ann").read_bytes(), seat_of(player)) == before


async def test_passing_through_the_others_keeps_the_seat_at_a_side_game():
    async with chosen(next_run, profile="ann") as (player, run):
        await player.press("enter", "enter", "[", "[", "[", "[", "q")
        assert player.tab == "history"
        assert seat_of(player) == (run, "ladder 1")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("keys", [("q",), ("enter", "enter", "enter")])
async def test_playing_there_or_quitting_from_there_takes_the_seat(kind, keys):
    async with playing(profile="ann") as player:
        await player.go_to(kind)
        await player.press(*keys)
        assert player.app.services.side_game.KIND is kind
        assert unfinished_side_game(player.game.save).KIND is kind


@pytest.mark.parametrize("kind", KINDS)
async def test_its_command_takes_the_seat_and_ordinary_play_takes_it_back(kind):
    async with chosen(lambda save: open_side_game(kind, save), profile="ann") as (player, game):
        assert (player.tab, seat_of(player)) == (kind, (game, f"{kind} {game.name}"))
        await player.press("escape")
        await player.go_to("play")
        await player.press("enter")
        assert player.app.services.side_game is unfinished_side_game(player.game.save) is None


@posix_only
@pytest.mark.parametrize(("keys", "is_told"), [("]]]q", False), ("]q", True), ("]\r]]q", True)])
def test_leaving_speaks_of_the_daily_shoe_only_if_the_player_sat_at_it(keys, is_told):
    with ForkedTerm("--profile", "ann", "--bankroll", "1000") as term:
        term.wait_for("Quit", 60)
        term.send(keys)
        assert term.wait_exit() == 0
        assert ("The daily shoe is saved" in term.screen()) is is_told
        assert "run" not in term.screen()


@pytest.mark.parametrize("name", ["switch", "lobby", "strategy chart", "set the bankroll"])
async def test_a_dialog_from_the_palette_leaves_the_player_at_the_side_game(name):
    async with playing(profile="ann", tab="daily") as player:
        await player.press("enter")
        seat = player.tab_screen
        await choose(player, name)
        assert bool(player.dialog) is (name in ("switch", "lobby"))
        await player.press("escape")
        assert player.app.screen is seat
        assert unfinished_side_game(player.game.save).KIND is Kind.DAILY


async def test_the_palette_never_opens_one_lobby_over_another():
    async with playing(tab="daily") as player:
        await player.press("l")
        await choose(player, "lobby")
        await player.press("escape")
        assert not player.dialog


async def test_a_profile_is_switched_to_where_it_left_off_and_has_games_of_its_own():
    OrdinaryGame.open(Seating("bob", bankroll=77_00)).close()
    async with playing(profile="ann", tab="daily") as player:
        await player.press("enter")
        before = player.screen
        await choose(player, "switch")
        await player.press(*"bob", "enter")
        assert player.tab == "play"
        await player.press("]")
        assert "Twenty rounds" in player.screen
        await choose(player, "switch")
        await player.press(*"ann", "enter")
        assert player.screen == before


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("way", ["key", "click", "start"])
async def test_a_damaged_game_is_named_in_its_tab_which_can_still_be_passed(kind, way):
    with OrdinaryGame.open(Seating("ann", bankroll=1000_00)) as game:
        open_side_game(kind, game.save).act(Bet(10_00))
    tamper(f"UPDATE games SET state = '[' || state WHERE game LIKE '{kind} %'")
    start = kind if way == "start" else "blackjack"
    async with playing(profile="ann", bankroll=None, seed=None, tab=start) as player:
        if way == "click":
            await player.click(kind.title(), row=0)
        elif way == "key":
            await player.press(*"]" * (1 + KINDS.index(kind)))
        assert (player.tab, player.dialog) == (kind, None)
        assert "is damaged" in words_in(player, player.tab_screen)
        await player.press("]")
        assert player.tab != kind
        tamper(f"UPDATE games SET state = substr(state, 2) WHERE game LIKE '{kind} %'")
        await player.press("[")
        assert "Bet $10" in player.screen


@pytest.mark.parametrize("damage", ["UPDATE rounds SET events = '['", "DROP TABLE rounds"])
@pytest.mark.parametrize(("tab", "keys"), [("daily", ["enter", "tab"]), ("ladder", ["t"])])
async def test_damaged_rounds_are_named_and_never_a_crash(damage, tab, keys):
    async with playing(profile="ann") as player:
        play(DailyShoe(player.game.save, date.today()), timid)
        staged(player.game.save, 5, stack=LOSS).act(Bet(5_00), Play.STAND)
        tamper(damage)
        await player.go_to(tab)
        seen = ""
        for key in [*keys, "escape"]:
            await player.wait_for_sums()
            seen += words_in(player, player.dialog.panel if player.dialog else player.tab_screen)
            await player.press(key)
        assert "is damaged" in seen
