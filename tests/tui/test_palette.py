"""The command palette: what it finds, in what order, and that all of it runs."""

import pytest
from textual.command import CommandList

from cardtable.common.errors import IllegalActionError
from cardtable.tui.dialogs.palette import Palette
from cardtable.tui.directory import places_in
from cardtable.tui.places import Tab
from tests.support.screen import playing

WINNER = "TH 9S TD 8C"


def entries(player):
    """Each one's key and name. A section of the manual has a second line."""
    prompts = [option.prompt.plain for option in player.dialog.query_one(CommandList).options]
    return [(prompt[:7].strip(), prompt[7:]) for prompt in prompts]


def listed(player):
    return [name for _, name in entries(player)]


async def find(player, query):
    await player.press("ctrl+p")
    await player.paste(query)


async def run(player, name):
    await find(player, name)
    await player.press(*["down"] * listed(player).index(name), "enter")
    assert not isinstance(player.dialog, Palette)


async def test_it_lists_each_key_that_works_now_whether_or_not_the_key_bar_does():
    async with playing(WINNER) as player:
        await player.press("ctrl+p")
        between_rounds = dict(entries(player))
        assert between_rounds["A"] == "All in"
        assert {"*", "/", "B", "C", "G", "K", "L", "O", "T", "?", "Q"} < between_rounds.keys()
        assert "H" not in between_rounds
        assert not [name for name in listed(player) if "cursor" in name.lower()]
        await player.press("escape", "enter", "ctrl+p")
        assert {("H", "Hit"), ("S", "Stand")} < set(entries(player))
        assert "All in" not in listed(player)
        await player.press(*"stand", "enter")
        assert player.view.bankroll == 1010_00


async def test_it_shows_a_key_that_has_been_moved_and_the_keys_of_the_lobby():
    async with playing(bankroll=None, keys={"table": ("f2",)}) as player:
        await player.press("ctrl+p")
        assert {("F2", "All the rules"), ("N", "Learn to play")} < set(entries(player))
        await player.press(*"all the rules", "enter")
        assert "Dealer's soft 17" in player.screen


async def test_it_lists_the_plays_of_a_drill_and_of_a_replay():
    async with playing(WINNER) as player:
        await player.press("enter", "s")
        for place in ("replay", "basic strategy"):
            await player.press("ctrl+p", *place, "enter")
            await player.wait_for("Stand")
            await player.press("ctrl+p")
            assert ("S", "Stand") in entries(player)
            await player.press("escape")


async def test_a_stray_enter_in_it_stakes_nothing():
    async with playing(WINNER) as player:
        await player.press("ctrl+p", "enter")
        assert (player.dialog, player.view.round_number) == (None, 0)


async def test_it_lists_everything_and_builds_no_screen():
    async with playing() as player:
        await player.press("ctrl+p")
        assert listed(player) == list(player.dialog.commands)
        assert {"Table rules", "Deck: Shuffle", "Theme: paper", "Quit"} < set(listed(player))
        assert list(player.app.tabs.screens) == [Tab.PLAY]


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
        (row,) = (y for y, text in enumerate(player.rows) if f"› {heading}" in text)
        assert query in player.rows[row + 1].lower()
        await player.click(f"› {heading}")
        assert heading in player.rows[1]


async def test_tab_chooses_and_ctrl_p_closes():
    async with playing() as player:
        await player.press("ctrl+p", "ctrl+p")
        assert player.dialog is None
        await player.press("ctrl+p", "tab", "tab", "shift+tab", "up", "up")
        assert listed(player)[-1] in player.screen
        await player.press("down", "down", "enter")
        assert player.tab is Tab.DAILY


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
        await player.wait_for("Not just yet.")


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
        assert marked == ["Go to Daily"]


@pytest.mark.parametrize("tab", [tab for tab in Tab if places_in(tab)])
async def test_every_place_and_shortcut_runs(tab):
    async with playing(WINNER) as player:
        await player.press("enter", "s")
        seen, tried = set(), set()
        for place in places_in(tab):
            name = place if tab is Tab.PLAY else f"{tab.title()}: {place}"
            await run(player, name)
            played_at = Tab.PLAY if "at the table" in place else tab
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
