"""Each dialog, by keyboard and by mouse."""

from dataclasses import fields

import pytest

from cardtable.blackjack.rules import TABLES, Rules
from cardtable.manual import PAGES
from cardtable.store.settings import Settings, load_settings, settings_path
from cardtable.tui.dialogs.options import OPTION_ROWS
from cardtable.tui.tabs import Tab
from tests.support.screen import playing

WINNER = "TH 9S TD 8C"


async def test_enter_takes_the_seat_as_it_stands():
    async with playing(WINNER, bankroll=None) as player:
        assert "Welcome to blackjack" in player.screen
        assert all(name.capitalize() in player.screen for name in TABLES)
        await player.press("enter")
        assert (player.view.bankroll, player.view.rules) == (1000_00, Rules())
        assert not player.view.hands


async def test_a_seat_with_another_bankroll_and_table_in_one_burst():
    async with playing(WINNER, bankroll=None) as player:
        await player.press(*"250", "down", "enter", "5", "enter", "s")
        assert (player.view.bankroll, player.view.rules) == (255_00, TABLES["classic"])


async def test_a_seat_by_mouse():
    async with playing(bankroll=None) as player:
        await player.click("Downtown")
        await player.click("Sit down")
        assert player.view.rules == TABLES["downtown"]
        assert player.dialog is None


@pytest.mark.parametrize(
    ("typed", "reason"), [("lots", "not an amount"), ("1000000001", "$1,000,000,000")]
)
async def test_a_bad_bankroll_keeps_the_dialog_open(typed, reason):
    async with playing(bankroll=None) as player:
        await player.press(*typed, "enter")
        assert reason in player.screen
        await player.press("5", "enter")
        assert player.view.bankroll == 5_00


async def test_the_other_screens_need_no_seat():
    async with playing(bankroll=None) as player:
        await player.press("]")
        assert (player.tab, player.dialog) == (Tab.DECK, None)
        await player.press("[")
        assert "Welcome to blackjack" in player.screen


async def test_the_bankroll_is_set_between_rounds_only():
    async with playing(WINNER) as player:
        await player.press("b", *"500", "enter", "enter", "b")
        assert "Finish this round first" in player.screen
        await player.press("s", "b", "7", "escape")
        assert player.view.bankroll == 510_00
        assert player.game.record.totals().net == 10_00


async def test_a_broke_player_is_offered_a_new_bankroll():
    async with playing("TH TS 7D 9C") as player:
        await player.press("a", "enter", "s")
        assert "You are out of money" in player.screen
        assert "LOSE -$1,000" in player.screen
        await player.press("enter", "enter")
        assert player.view.bankroll == 1000_00
        assert player.game.record.totals().buy_ins == 2000_00


async def test_an_empty_bet_offers_to_leave():
    async with playing() as player:
        await player.press("backspace", "backspace", "enter")
        assert "Leave the table?" in player.screen
        await player.press("n")
        assert not player.has_left
        await player.press("enter", "y")
        assert player.has_left


@pytest.mark.parametrize("index", range(len(fields(Rules))))
async def test_the_rules_dialog_changes_each_rule_on_its_own(index):
    async with playing() as player:
        await player.press("t", *["down"] * (index + 1), "right", "enter")
        changed = [
            rule.name
            for rule in fields(Rules)
            if getattr(player.view.rules, rule.name) != getattr(Rules(), rule.name)
        ]
        assert changed == [fields(Rules)[index].name]


async def test_the_house_edge_follows_the_rules_and_escape_keeps_the_table():
    async with playing() as player:
        await player.press("t")
        await player.wait_for("House edge 0.330%")
        await player.press("right", "right")
        assert "downtown" in player.screen
        assert "0.330%" not in player.screen
        await player.wait_for("House edge 0.380%")
        await player.click("Cancel")
        assert player.view.rules == Rules()


async def test_options_take_effect_at_once_and_are_kept():
    async with playing(WINNER) as player:
        await player.press("enter", "o")
        await player.click("paper")
        await player.press("down", "down", "space")
        assert player.screen.isascii()
        await player.press("enter")
        assert player.screen.isascii()
    assert load_settings() == Settings(theme="paper", ascii=True)


async def test_a_settings_file_broken_meanwhile_is_named_and_left_alone(home):
    async with playing() as player:
        home.mkdir()
        settings_path().write_text("theme = 3\n")
        await player.press("o", "right")
        assert "theme cannot be" in " ".join(player.screen.replace("│", " ").split())
        assert player.app.look.theme == "midnight"
    assert settings_path().read_text() == "theme = 3\n"


async def test_the_options_dialog_has_every_setting():
    assert {row.name for row in OPTION_ROWS} == {each.name for each in fields(Settings)} - {"keys"}


async def test_keys_do_not_reach_the_table_under_a_dialog():
    async with playing(WINNER) as player:
        await player.press("enter")
        before = player.view
        for opener in ("?", "o", "g", "ctrl+p"):
            await player.press(opener, "h", "s", "escape")
        await player.press("o")
        await player.pilot.click(offset=(13, 0))
        assert (player.view, player.tab) == (before, Tab.BLACKJACK)


async def test_help_shows_every_page_and_scrolls():
    async with playing() as player:
        await player.press("?")
        first = player.screen
        await player.press("end")
        assert player.screen != first
        seen = set()
        for _ in PAGES:
            await player.press("right")
            seen.add(player.screen)
        assert len(seen) == len(PAGES)
        assert player.screen == first
        await player.click("Settings")
        assert "settings.toml" in player.screen


async def test_the_palette_reaches_every_screen_and_option():
    async with playing() as player:
        for tab in reversed(Tab):
            await player.press("ctrl+p", *f"go to {tab}", "enter")
            assert player.tab is tab
        for row in OPTION_ROWS:
            assert len(row.choices) > 1
            for value, words in row.choices.items():
                player.send_key("ctrl+p")
                await player.paste(f"{row.label}: {words}")
                await player.press("enter")
                assert getattr(player.settings, row.name) == value


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("holdem", "▸Hold'em"),
        ("shuffle", "▸Shuffle"),
        ("mastery", "▸Mastery"),
        ("true count", "Discards"),
        ("luck", "▸Luck and skill"),
        ("replay", "Round 1"),
    ],
)
async def test_the_palette_reaches_views_and_drills_from_the_table(typed, shown):
    async with playing(WINNER) as player:
        await player.press("enter", "s")
        await player.click("≡")
        await player.press(*typed, "enter")
        assert shown in player.screen


async def test_a_tab_can_be_clicked_before_taking_a_seat():
    async with playing(bankroll=None) as player:
        await player.click("Deck", row=0)
        assert (player.tab, player.dialog) == (Tab.DECK, None)


async def test_a_small_form_scrolls_by_mouse():
    async with playing(size=(40, 12)) as player:
        await player.press("t")
        await player.click("▼")
        assert "Shuffle after" in player.screen


async def test_a_key_given_to_quit_leaves_every_other_screen_s_bar():
    async with playing(tab="deck", keys={"quit": ("x",)}) as player:
        assert "X Quit" in player.rows[-1]
        assert "Reset" not in player.rows[-1]


async def test_tabs_turn_by_key_and_click_while_a_round_waits():
    async with playing(WINNER) as player:
        await player.press("enter")
        before = player.screen
        await player.press("[")
        assert player.tab is Tab.HISTORY
        await player.click("Poker", row=0)
        await player.press("s", "]", "]", "]")
        assert player.screen == before


@pytest.mark.parametrize("key", ["o", "b", "t", "g", "ctrl+p"])
async def test_the_first_dialog_of_a_run_is_centred_over_the_table(key):
    async with playing(size=(120, 34)) as player:
        await player.press(key)
        assert "Blackjack" in player.rows[0]
        assert abs(player.dialog.panel.region.center[0] - 60) <= 1


async def test_keys_sent_after_quitting_do_nothing():
    async with playing(WINNER) as player:
        await player.press("q", "enter", "s")
        assert player.view.round_number == 0
