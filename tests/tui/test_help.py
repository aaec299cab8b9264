"""The manual on the screen."""

import pytest

from cardtable.manual import DEVELOPER_PAGES, PLAYER_PAGES, Section
from cardtable.tui.dialogs import manual
from cardtable.tui.dialogs.manual import Manual
from tests.support.screen import playing


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_it_opens_at_a_section_and_keeps_near_it_when_resized(size):
    async with playing(size=size) as player:
        await player.app.push_screen(Manual("rules", "tables"))
        await player.settle()
        assert "Tables" in player.rows[1]
        assert ("Deck and poker" in player.screen) == (size == (80, 24))
        await player.resize(100, 30)
        assert "single-deck" in player.screen
        assert "Deck and poker" in player.screen


async def test_scrolling_and_turning_in_one_burst():
    async with playing() as player:
        await player.press("?", "right", "end", "left", "end")
        assert "see Commands." in " ".join(player.screen.replace("│", " ").split())
        await player.press("home", "space", "pageup", "down", "up")
        assert "Playing" in player.rows[1]
        await player.press("?")
        assert player.dialog is None


async def test_a_link_is_followed_from_a_scrolled_page():
    async with playing(size=(60, 24)) as player:
        await player.press("?", "end")
        await player.click("Commands")
        assert "Line mode" in player.rows[1]
        assert "players, 1 of" not in player.screen


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_the_title_says_whose_page_it_is(size):
    async with playing(size=size) as player:
        await player.press("?")
        assert "Help for players, 1 of" in player.rows[0]
        await player.press("left")
        assert "Help for developers" in player.rows[0]


async def test_the_contents_set_the_developer_s_pages_apart():
    async with playing() as player:
        await player.press("?")
        contents = [row[2:17].strip() for row in player.rows[1:22]]
        assert contents == [
            *("FOR PLAYERS", *PLAYER_PAGES.values()),
            *("FOR DEVELOPERS", *DEVELOPER_PAGES.values()),
        ]
        await player.click("FOR DEVELOPERS")
        assert "Help for players, 1 of" in player.rows[0]
        await player.click("Python API")
        assert "Help for developers, 1 of" in player.rows[0]


async def test_a_link_can_name_a_section_and_one_that_leads_outside_does_nothing(monkeypatch):
    links = "# Links\n\n[away](https://example.org/rules.md) [there](rules.md#a-round)"
    pages, real = {"playing": [Section("playing", "Links", links)]}, manual.sections_of
    monkeypatch.setattr(manual, "sections_of", lambda page: pages.get(page) or real(page))
    async with playing() as player:
        await player.press("?")
        await player.click("away")
        await player.click("there")
        assert "A round" in player.rows[1]
