"""Switching profiles without leaving the app."""

import time

import pytest

from cardtable.blackjack.view import Phase
from cardtable.common.errors import SaveError
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.paths import profiles, save_path
from cardtable.tui.dialogs.profiles import ChooseProfile
from cardtable.tui.places import Tab
from tests.store.frozen import long_old_save
from tests.support.commands import CARDTABLE
from tests.support.screen import playing
from tests.support.systems import posix_only
from tests.support.terminal import Term

WINNER = "TH 9S TD 8C"
CHOOSE = ("ctrl+p", *"switch", "enter")


@pytest.fixture(autouse=True)
def bob(home):
    OrdinaryGame.open(Seating("bob", bankroll=77_00)).close()


def words(player):
    return " ".join(player.screen.replace("│", " ").split())


async def test_an_open_round_waits_in_the_old_profile():
    async with playing(WINNER, profile="ann") as player:
        await player.press("enter")
        before = player.screen
        await player.press(*CHOOSE, "down", "enter")
        assert (player.game.save.profile, player.view.phase) == ("bob", Phase.BET)
        assert "bob · Bankroll $77.00" in player.rows[0]
        await player.click("bob", row=0)
        await player.click("ann")
        assert player.screen == before
        await player.press("s")
        assert player.view.bankroll == 1010_00


async def test_the_lock_moves_to_the_new_save():
    async with playing(profile="ann") as player:
        await player.press(*CHOOSE, *"Bob", "enter")
        OrdinaryGame.open(Seating("ann")).close()
        with pytest.raises(SaveError, match="already open"):
            OrdinaryGame.open(Seating("bob"))


async def test_no_screen_or_answer_of_the_old_profile_survives():
    async with playing(WINNER, profile="ann") as player:
        await player.press("enter", "s", *"]" * len(Tab))
        old = [screen for tab in Tab for screen in player.app.tabs.screens[tab]]
        player.app.services.slow_worker.ask("slow", time.sleep, 600, then=print)
        await player.press(*CHOOSE, *"bob", "enter")
        assert not player.app.services.slow_worker.busy
        assert not any(screen.is_attached for screen in old)
        for _ in Tab:
            await player.press("]")
            assert "bob" in player.rows[0]
            assert "$1,010" not in player.screen


@posix_only
@pytest.mark.long
def test_a_long_upgrade_shows_its_progress_and_keys_wait_for_it():
    long_old_save(40_000)
    with Term([*CARDTABLE, "--profile", "bob"]) as term:
        term.wait_for("Quit", 60)
        term.send("\x10switch\rdefault\ro")
        term.wait_for(r"(?s)Opening default.*Upgrading 40,000 rounds.*━╸?─", 60)
        term.wait_for("Four-colour deck", 120)
        assert "bob" not in term.screen()


async def test_a_locked_profile_is_refused_and_play_goes_on():
    async with playing(WINNER, profile="ann") as player:
        with OrdinaryGame.open(Seating("bob")):
            await player.press("enter", *CHOOSE, *"bob", "enter")
        assert "already open" in words(player)
        await player.press("enter", "s")
        assert (player.game.save.profile, player.view.bankroll) == ("ann", 1010_00)


async def test_a_damaged_profile_is_refused_and_left_alone():
    rubbish = b"not a save" * 500
    save_path("bob").write_bytes(rubbish)
    async with playing(WINNER, profile="ann") as player:
        await player.press("enter", *CHOOSE, *"bob", "enter")
        assert "damaged" in words(player)
        await player.press("enter", "s")
        assert (player.game.save.profile, player.view.bankroll) == ("ann", 1010_00)
    assert save_path("bob").read_bytes() == rubbish


async def test_a_new_profile_takes_a_seat_from_a_practice_game_in_one_burst():
    async with playing() as player:
        await player.press(*CHOOSE, *"Zoë q", "enter", *"250", "enter")
        assert (player.game.save.profile, player.view.bankroll) == ("Zoë q", 250_00)
        assert player.dialog is None
    assert profiles() == ["bob", "zoë q"]


async def test_it_works_from_the_seat_in_one_burst():
    async with playing(profile="ann", bankroll=None) as player:
        await player.press(*CHOOSE, "escape")
        assert "Welcome to blackjack" in player.screen
        await player.press(*CHOOSE, "down", "enter", "b", "5", "enter")
        assert (player.game.save.profile, player.view.bankroll, player.dialog) == (
            "bob",
            5_00,
            None,
        )


@pytest.mark.parametrize("keys", [["enter"], [*" ANN ", "enter"], [*"bob", "escape"]])
async def test_the_current_profile_or_escape_changes_nothing(keys):
    async with playing(profile="Ann") as player:
        game = player.game
        await player.press(*CHOOSE, *keys)
        assert player.game is game
        assert player.dialog is None


@pytest.mark.parametrize(
    ("typed", "reason"), [("../x", "cannot contain"), ("[/]", '"[/]"'), ("  ", "from 1 to 40")]
)
async def test_a_bad_name_is_refused_in_the_dialog(typed, reason):
    async with playing(profile="ann", size=(40, 12)) as player:
        await player.press(*CHOOSE, *typed, "enter")
        assert isinstance(player.dialog, ChooseProfile)
        await player.wait_for(reason.split()[0])
        assert reason in words(player)
        assert profiles() == ["ann", "bob"]
        await player.press(*"bob", "enter")
        assert player.game.save.profile == "bob"
