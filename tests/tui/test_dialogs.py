"""Each dialog, by keyboard and by mouse."""

from dataclasses import fields

import pytest

from cardtable.blackjack.rules import TABLES, Rules
from cardtable.manual import PAGES
from cardtable.settings import Settings, load_settings, settings_path
from cardtable.tui.dialogs.faults import FileFault
from cardtable.tui.dialogs.options import OPTION_ROWS
from cardtable.tui.places import Tab
from tests.support.screen import playing

WINNER = "TH 9S TD 8C"


async def test_the_bankroll_is_set_between_rounds_only():
    async with playing(WINNER) as player:
        await player.press("b", *"500", "enter", "enter", "b")
        assert "Finish this round first" in player.screen
        await player.press("s", "b", "7", "escape")
        assert player.view.bankroll == 510_00
        assert player.game.rounds.totals().net == 10_00


async def test_a_broke_player_is_offered_a_new_bankroll():
    async with playing("TH TS 7D 9C") as player:
        await player.press(*"1000", "enter", "s")
        assert player.view.bankroll == 0
        await player.press("enter", "enter")
        assert player.view.bankroll == 1000_00
        assert player.game.rounds.totals().buy_ins == 2000_00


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
        await player.wait_for("House edge 0.36%")
        await player.press("right", "right")
        assert "downtown" in player.screen
        assert "0.36%" not in player.screen
        await player.wait_for("House edge 0.46%")
        await player.click("Cancel")
        assert player.view.rules == Rules()


async def test_options_take_effect_at_once_and_are_kept():
    async with playing(WINNER) as player:
        await player.press("enter", "o")
        await player.click("paper")
        await player.press("down", "down", "down", "space")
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
        assert (player.view, player.tab) == (before, Tab.PLAY)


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
    ("typed", "title"),
    [("holdem", "Hold'em"), ("shuffle", "Shuffle"), ("mastery", "Mastery"), ("luck", "Luck")],
)
async def test_the_palette_reaches_views_from_the_table(typed, title):
    async with playing(WINNER) as player:
        await player.click("≡")
        await player.press(*typed, "enter")
        assert player.tab_screen.view.TITLE.startswith(title)


@pytest.mark.parametrize(("typed", "shown"), [("true count", "Discards"), ("replay", "Round 1")])
async def test_the_palette_reaches_a_drill_and_the_replay_from_the_table(typed, shown):
    async with playing(WINNER) as player:
        await player.press("enter", "s", "ctrl+p", *typed, "enter")
        assert shown in player.screen


async def test_what_is_too_tall_for_a_dialog_scrolls_above_its_button():
    async with playing(size=(40, 12)) as player:
        await player.app.push_screen(FileFault("\n".join(f"Line {n}." for n in range(30))))
        await player.wait_for("Scroll")
        assert "Line 29." not in player.screen
        await player.press(*["pagedown"] * 8, "up", "down")
        assert "Line 29." in player.screen
        await player.click("Enter OK", row=-3)
        assert player.dialog is None


async def test_a_dialog_that_fits_does_not_offer_to_scroll():
    async with playing() as player:
        await player.press("b")
        assert "Scroll" not in player.rows[-1]
        await player.press("7")
        await player.click("OK")
        assert player.view.bankroll == 7_00


async def test_a_form_s_arrows_stay_under_the_pointer_as_the_value_changes():
    async with playing() as player:
        await player.press("t")
        for _ in range(3):
            await player.click("◂")
        await player.click("Apply")
        assert player.view.rules == list(TABLES.values())[-3]


async def test_a_small_form_scrolls_by_mouse():
    async with playing(size=(40, 12)) as player:
        await player.press("t")
        await player.wait_for("▼")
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
        assert player.tab is Tab.DECK
        await player.click("Train", row=0)
        await player.press("s", "]", "]", "]")
        assert player.screen == before


@pytest.mark.parametrize("key", ["o", "b", "t", "g", "ctrl+p"])
async def test_the_first_dialog_of_a_run_is_centred_over_the_table(key):
    async with playing(size=(120, 34)) as player:
        await player.press(key)
        assert "Play" in player.rows[0]
        assert abs(player.dialog.panel.region.center[0] - 60) <= 1


async def test_keys_sent_after_quitting_do_nothing():
    async with playing(WINNER) as player:
        await player.press("q", "enter", "s")
        assert player.view.round_number == 0
