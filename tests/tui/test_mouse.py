"""A second click does what the first did or nothing, and no use of the mouse stops the typing."""

import pytest
from textual import events
from textual.widgets import Static

from cardtable.blackjack.view import Phase
from cardtable.tui.app import MOVE_THE_POINTER
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.places import Tab
from tests.support.screen import playing
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm

WINNER = "TH 9S TD 8C"
OUTSIDE = (200, 90)


def cell_of(player, text, row=None):
    rows = list(enumerate(player.rows))
    return next(
        (line.index(text), y) for y, line in (rows if row is None else [rows[row]]) if text in line
    )


def send(player, kind, cell, button=1):
    player.app.post_message(kind(None, *cell, 0, 0, button, False, False, False))


async def click(player, cell, button=1):
    player.send_click(*cell, button)
    await player.settle()


class Question(Dialog):
    """Its Enter, and so its button and the key bar's first key, change their meaning."""

    BINDINGS = (("enter", "first", "Go on"), ("enter", "second", "Go on"), ("x", "other", "Other"))

    def __init__(self):
        super().__init__("A question")
        self.done = []

    def compose_panel(self):
        yield Static("Plain words")
        yield RightClickable("Take either")

    def check_action(self, action, parameters):
        return action != "first" or not self.done

    def action_first(self):
        self.done.append("first")

    def action_second(self):
        self.done.append("second")

    def action_other(self):
        self.done.append("other")

    def on_click(self, event):
        self.done.append((type(event.widget).__name__, event.button))


class RightClickable(Static):
    TAKES_RIGHT_CLICK = True


async def asked(player):
    await player.app.push_screen(question := Question())
    await player.settle()
    return question


@pytest.mark.parametrize("row", [None, -1])
async def test_a_second_click_that_would_do_something_else_waits_for_the_pointer_to_move(row):
    async with playing() as player:
        question = await asked(player)
        x, y = cell = cell_of(player, "Go on", row)
        for _ in range(3):
            await click(player, cell)
            send(player, events.MouseMove, cell, 0)
        assert question.done == ["first"]
        await player.wait_for(MOVE_THE_POINTER)
        send(player, events.MouseMove, (x + 1, y), 0)
        send(player, events.MouseMove, cell, 0)
        await click(player, cell)
        await click(player, cell)
        assert question.done == ["first", "second", "second"]
        assert MOVE_THE_POINTER not in player.screen


async def test_a_key_or_a_move_between_two_clicks_counts_even_in_one_burst():
    async with playing() as player:
        for between in (
            lambda: player.send_key("f9"),
            lambda: send(player, events.MouseMove, (0, 0), 0),
        ):
            question = await asked(player)
            cell = cell_of(player, "Go on")
            player.send_click(*cell)
            between()
            await click(player, cell)
            assert question.done == ["first", "second"]
            await player.press("escape")


async def test_no_double_click_on_a_dialog_s_key_bar_deals():
    async with playing(WINNER) as player:
        await player.press("b")
        for x in range(1, len("Enter OK") + 1):
            player.send_click(x, 23)
            await click(player, (x, 23))
            assert (player.dialog, player.view.round_number) == (None, 0)
            await player.wait_for(MOVE_THE_POINTER)
            await player.press("b")


async def test_a_second_click_on_a_dialog_s_button_never_reaches_the_table_or_the_next_dialog():
    async with playing(WINNER, bankroll=None) as player:
        for text, row in (("Sit down", None), ("Sit down", -1)):
            cell = cell_of(player, text, row)
            for _ in range(3):
                player.send_click(*cell)
            await player.settle()
            assert (player.dialog, player.view.phase, player.view.round_number) == (
                None,
                Phase.BET,
                0,
            )
            await player.press("l")
        await player.press("t")
        cell = cell_of(player, "Apply", -1)
        await click(player, cell)
        await click(player, cell)
        assert "Sit down" in player.screen


async def test_a_tab_can_be_clicked_twice():
    async with playing() as player:
        for _ in range(2):
            await player.click("Deck", row=0)
        assert (player.tab, player.app.screen.notice) == (Tab.DECK, "")


async def test_a_drag_from_one_key_of_the_bar_to_another_presses_neither():
    async with playing() as player:
        question = await asked(player)
        send(player, events.MouseDown, cell_of(player, "Other", -1))
        send(player, events.MouseUp, cell_of(player, "Go on", -1))
        await player.settle()
        assert question.done == []


async def test_a_right_click_reaches_only_a_widget_that_takes_one():
    async with playing() as player:
        question = await asked(player)
        for text in ("Plain words", "Go on", "Take either"):
            for button in (2, 3):
                await click(player, cell_of(player, text), button)
        assert question.done == [("RightClickable", 3)]


@pytest.mark.parametrize(
    ("tab", "opening"),
    [
        ("blackjack", []),
        ("blackjack", ["b"]),
        ("blackjack", ["t"]),
        ("blackjack", ["o"]),
        ("blackjack", ["ctrl+p"]),
        ("blackjack", ["ctrl+p", *"switch", "enter"]),
        ("poker", ["e"]),
    ],
)
async def test_the_focus_survives_a_drag_out_of_the_window_and_a_click_on_nothing(tab, opening):
    async with playing(tab=tab) as player:
        await player.press(*opening)
        focused = player.app.focused
        assert focused is not None
        for start in (focused.region.offset, (1, 23) if opening else (79, 1), OUTSIDE):
            send(player, events.MouseDown, start)
            send(player, events.MouseMove, OUTSIDE)
            send(player, events.MouseUp, OUTSIDE)
            await player.settle()
            assert (player.app.focused, player.app.mouse_captured) == (focused, None)


async def test_a_drag_whose_end_is_never_reported_does_not_hold_the_mouse():
    async with playing() as player:
        await player.press("b", "7")
        send(player, events.MouseDown, player.app.focused.region.translate((9, 0)).offset)
        await player.settle()
        send(player, events.MouseMove, (0, 0), 0)
        await player.press("5")
        await player.click("OK")
        assert player.view.bankroll == 75_00


@posix_only
def test_typing_goes_on_after_a_drag_out_of_a_real_terminal():
    drag_out = "\x1b[<0;70;2M\x1b[<32;120;40M\x1b[<0;120;40m"
    with ForkedTerm("--seed", "x", "--bankroll", "1000", "--speed", "instant") as term:
        term.wait_for("Quit", 60)
        term.send(f"{drag_out}b{drag_out}640\r{drag_out}37")
        term.wait_for(r"(?s)\$640.*\$37\b")
        term.send("\x10sorter\re")
        term.wait_for("Choose the cards")
        term.send(f"{drag_out}\t\x15QS QD")
        term.wait_for("QS QD")
        term.send("\x03")
        assert term.wait_exit() == 0
