"""The command palette: what it finds, in what order, and that all of it runs."""

import asyncio

import pytest
from textual import events
from textual.command import CommandList

from cardtable.common.errors import IllegalActionError
from cardtable.tui.palette import Palette
from cardtable.tui.palette.commands import commands_for
from cardtable.tui.screens.directory import places_in
from cardtable.tui.tabs import Tab
from tests.support.screen import playing

WINNER = "TH 9S TD 8C"


def listed(player):
    return [option.prompt.plain for option in player.dialog.query_one(CommandList).options]


async def searched(player):
    async with asyncio.timeout(30):
        while player.dialog._pause.is_set:
            await asyncio.sleep(0.01)
    await player.settle()


async def find(player, query):
    await player.press("ctrl+p")
    await player.paste(query)
    await searched(player)


async def run(player, name):
    await find(player, name)
    await player.press(*["down"] * listed(player).index(name), "enter")
    assert not isinstance(player.dialog, Palette)


async def test_enter_waits_for_a_search_that_has_just_begun():
    async with playing() as player:
        await player.press("ctrl+p")
        await asyncio.sleep(0.1)
        palette = player.dialog
        with palette._box.prevent(palette._box.Changed):
            palette._box.value = "theme: paper"
        palette.before_input(events.Key("enter", None))
        palette._start_search()
        palette.action_choose("select")
        await player.settle()
        assert player.settings.theme == "paper"


async def test_it_lists_everything_and_builds_no_screen():
    async with playing() as player:
        await player.press("ctrl+p")
        assert listed(player) == list(commands_for(player.tab_screen))
        assert {"Table rules", "Deck: Shuffle", "Theme: paper", "Quit"} < set(listed(player))
        for tab in set(Tab) - {Tab.BLACKJACK}:
            with pytest.raises(KeyError):
                player.app.get_screen_stack(tab)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("rules table", "Table rules"),
        (" HELP:   rules ", "Help: Rules"),
        ("stgychrt", "Strategy chart"),
        ("coach’s", "For developers: Coach's maths"),
        ("profile", "Switch profile"),
    ],
)
async def test_the_best_command_comes_first(query, first):
    async with playing() as player:
        await find(player, query)
        assert listed(player)[0] == first


async def test_near_misses_are_left_out_when_a_name_has_the_words():
    async with playing() as player:
        await find(player, "quit")
        commands = [name for name in listed(player) if "\n" not in name]
        assert commands == listed(player)[:1] == ["Quit"]
        await player.press("enter")
        assert player.has_left


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
@pytest.mark.parametrize(
    ("query", "heading"), [("insurance", "A round"), ("split", "A round"), ("profile", "Profiles")]
)
async def test_the_manual_is_found_and_opens_at_the_section(query, heading, size):
    async with playing(size=size) as player:
        await player.press("ctrl+p", *query)
        await searched(player)
        (row,) = (y for y, text in enumerate(player.rows) if f"› {heading}" in text)
        assert query in player.rows[row + 1].lower()
        await player.click(f"› {heading}")
        assert heading in player.rows[1]


async def test_tab_chooses_and_ctrl_p_closes():
    async with playing() as player:
        await player.press("ctrl+p", "ctrl+p")
        assert player.dialog is None
        await player.press("ctrl+p", "tab", "tab", "shift+tab", "up", "up")
        assert "Quit" in player.screen
        await player.press("down", "down", "enter")
        assert player.tab is Tab.DECK


@pytest.mark.parametrize("text", ["[/]zz", "[b]zz[/b] [$10]", "e" * 5000, "zz\x1b[2J\nzz"])
async def test_whatever_is_pasted_stays_text(text):
    async with playing() as player:
        await find(player, text)
        assert text[:2] in player.screen
        assert "\x1b" not in player.screen
        await player.press("enter", "down", "enter")
        await player.click("Nothing matches.")
        assert "Nothing matches." in player.screen
        await player.press("ctrl+u", *"options", "enter")
        assert "Four-colour deck" in player.screen


async def test_a_burst_keeps_its_order_through_the_palette():
    async with playing(WINNER) as player:
        await player.press(
            *("ctrl+p", *"zz", "backspace", "backspace", *"set the bank", "enter"),
            *(*"500", "enter", *"25", "enter", "s"),
        )
        assert player.view.bankroll == 525_00


async def test_a_shortcut_s_refusal_is_shown(monkeypatch):
    def refuse():
        raise IllegalActionError("Not just yet.")

    async with playing() as player:
        monkeypatch.setattr(player.tab_screen, "shortcuts", lambda: {"[b]Try[/]": refuse})
        await run(player, "[b]Try[/]")
        assert "Not just yet." in player.screen


async def test_it_keeps_to_ascii():
    async with playing(ascii=True) as player:
        await find(player, "split")
        assert "Rules > A round" in player.screen
        assert player.screen.isascii()


async def test_with_no_colour_the_chosen_entry_is_reversed(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing() as player:
        await player.press("ctrl+p", "down")
        hits = player.dialog.query_one(CommandList)
        strips = hits.render_lines(hits.size.region)
        marked = [strip.text.strip() for strip in strips if any(s.style.reverse for s in strip)]
        assert marked == ["Go to Deck"]


@pytest.mark.parametrize("tab", Tab)
async def test_every_place_and_shortcut_runs(tab):
    async with playing(WINNER) as player:
        await player.press("enter", "s")
        seen, tried = set(), set()
        for place in places_in(tab):
            name = place if tab is Tab.BLACKJACK else f"{tab.title()}: {place}"
            await run(player, name)
            played_at = Tab.BLACKJACK if "at the table" in place else tab
            assert (player.tab, player.app.screen.notice) == (played_at, ""), name
            seen.add(player.screen)
            if player.dialog:
                await player.press("escape")
            for shortcut in sorted(player.tab_screen.shortcuts().keys() - tried):
                tried.add(shortcut)
                if shortcut not in player.tab_screen.shortcuts():
                    await run(player, name)
                await run(player, shortcut)
                if player.dialog:
                    await player.press("escape")
        assert len(seen) == len(places_in(tab)) > 0
