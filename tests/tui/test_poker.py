"""Each key, click and dialog of the Poker screen."""

from contextlib import asynccontextmanager
from itertools import count

import pytest

from cardtable.cards.notation import parse_cards
from cardtable.common import entropy
from cardtable.common.text import percent
from cardtable.deck import is_joker
from cardtable.poker.equity import equity
from cardtable.poker.hands import deal_hands, evaluate, ranked
from cardtable.poker.holdem import Street
from cardtable.tui.art.canvas import width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.screens.poker.naming import name_lines
from tests.support.screen import playing
from tests.support.scrolling import scroll_with


@pytest.fixture(autouse=True)
def numbered_seeds(monkeypatch):
    numbers = count()
    monkeypatch.setattr(entropy, "fresh_seed", lambda: f"seed{next(numbers)}")


@asynccontextmanager
async def holdem(*typed, **options):
    """With `typed`, a table of those hands and, last, that board."""
    async with playing(tab="poker", **options) as player:
        await player.press("tab")
        if typed:
            await player.press(*"-" * (5 - len(typed)), "e")
            for text in typed:
                await player.paste(text)
                await player.press("tab")
            await player.press("enter")
        yield player, player.tab_screen.view


async def test_the_sorter_names_ten_hands_best_first():
    async with playing(tab="poker", size=(80, 14)) as player:
        standings = ranked(deal_hands(10, "seed0"))
        for entry, row in zip(standings, player.rows[2:12], strict=True):
            assert row.split()[0].lstrip("=") == str(entry.place)
            assert entry.hand.name in row


async def test_the_sorter_deals_more_fewer_and_jokers():
    async with playing(tab="poker") as player:
        sorter = player.tab_screen.view
        await player.press("+")
        assert "1 to 10 hands" in player.screen
        await player.press("-", "-", "=", "j", "enter")
        assert sorter.standings == ranked(deal_hands(9, "seed6", jokers=True))
        assert "9 hands from one deck, best first · jokers wild" in player.rows[1]
        await player.press("x")
        assert sorter.standings == ranked(deal_hands(10, "seed7"))


async def test_the_sorter_marks_ties_and_scrolls(monkeypatch):
    seeds = (f"tie{number}" for number in count())
    seed = next(seed for seed in seeds if ranked(deal_hands(10, seed))[-1].tied)
    monkeypatch.setattr(entropy, "fresh_seed", lambda: seed)
    async with playing(tab="poker", size=(40, 12)) as player:
        assert player.tab_screen.view.show_vertical_scrollbar
        await scroll_with(player, "end")
        assert player.screen.count("=9") == player.screen.count("tie") == 2


@pytest.mark.parametrize(
    "cards",
    ["7s 7h 7d Qc 8h", "Qs 8h 7d 3c 2h", "Qs Qh 8d 8c 7h", "Qh 8h 7h 3h 2h", "3s 3h Qd 8c 7h"],
)
def test_the_longest_names_fit_the_narrowest_column(cards):
    hand = evaluate(parse_cards(cards))
    lines = name_lines(hand, 17, 3)
    assert max(map(width_of, lines)) <= 17
    shown = "".join(span.text for line in lines for span in line)
    assert shown.replace(" ", "") == hand.name.replace(" ", "")


@pytest.mark.parametrize(
    ("cards", "bold"),
    [
        ("Qs 8h 7d 3c 2h", "High card"),
        ("Qh 8h 7h 3h 2h", "Flush"),
        ("3s 3h Qd 8c 7h", "Pair of threes"),
        ("9s 8h 7d 6c 5h", "Straight, nine high"),
    ],
)
def test_bold_ends_with_a_whole_phrase(cards, bold):
    (line,) = name_lines(evaluate(parse_cards(cards)), 44, 1)
    assert [span.text for span in line if span.bold] == [bold]


async def type_hands(player, *hands):
    await player.press("e")
    for text in hands:
        await player.paste(text)
        await player.press("tab")
    await player.press("enter")


async def test_typed_hands_are_ranked_filled_up_and_kept():
    async with playing(tab="poker") as player:
        sorter = player.tab_screen.view
        await type_hands(player, "2c 7d", "", "10♠ js, QS joker As")
        assert "2 hands, 7 cards chosen, best first · jokers wild" in player.rows[1]
        assert "Royal flush" in player.screen
        await player.press("+", "enter")
        hands = {entry.index: entry.hand.cards for entry in sorter.standings}
        assert hands[0][:2] == parse_cards("2c 7d")
        assert len(set(sum(hands.values(), ()))) == 15
        await player.press("j")
        assert "6 cards chosen" in player.rows[1]
        await player.press("x")
        assert "10 hands from one deck" in player.rows[1]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (("As Ks", "As"), "ace of spades (AS) appears more than once"),
        (("", "2h 3h 4h 5h 6h 7h"), "Hand 2 has 6 cards"),
        (("zz",), 'Cannot read "zz"'),
    ],
)
async def test_hands_that_cannot_be_dealt_are_refused(typed, reason):
    async with playing(tab="poker") as player:
        before = player.screen
        await type_hands(player, *typed)
        assert reason in player.screen
        await player.press("escape")
        assert player.screen == before


async def test_each_street_shows_its_exact_chances():
    async with holdem("AsKs", "QhQd", "") as (player, view):
        await player.wait_for_sums()
        for words in ("46.2%", "53.8%", "1,712,304 boards"):
            assert words in player.screen
        for street in (Street.FLOP, Street.TURN):
            await player.press("enter")
            await player.wait_for_sums()
            deal = view.showdown.deal
            assert f"THE {street.name}" in player.screen
            ours, theirs = equity(deal.holes, deal.board_at(street)).chances
            for chance in (ours, theirs):
                assert percent(chance.equity, 1) in player.screen
        await player.click("◆")
        assert view.showdown.street is Street.RIVER
        await player.press("space")
        assert "BEFORE THE FLOP" in player.screen
        assert view.showdown.deal.holes == deal.holes
        assert view.showdown.deal.board != deal.board


async def test_chances_never_outlive_their_deal():
    async with holdem() as (player, view):
        await player.wait_for_sums()
        for action in ("seat(1)", "go_on", "seat(-1)", "go_on"):
            # With no pause after it, in which the new chances could arrive.
            await view.run_action(action)
            assert view.showdown.equities is None
        await player.press("tab", "tab")
        await player.wait_for_sums()
        assert view.showdown.equities == equity(view.showdown.deal.holes, view.showdown.board)
        await player.press("enter", "j")
        await player.wait_for_sums()
        assert "%" not in player.screen
        assert "no chances are shown" in player.screen


async def test_the_winner_is_named_and_any_seat_can_be_lit():
    async with holdem("AsKs", "QhQd", "Kd 4h 4c 9s 2d") as (player, view):
        assert "PLAYER 1 WINS" in player.screen
        assert "Player 1: Two pair, kings and fours, ace kicker" in player.screen
        assert "K♠  K♦  4♥  4♣  A♠" in player.screen
        lit, dim = Ink.MARKED_CARD, Ink.SPENT_CARD
        assert view.showdown.papers(0, view.showdown.board) == [lit, lit, lit, dim, dim]
        await player.click("Player 2")
        assert "Player 2: Two pair, queens and fours, king kicker" in player.screen
        await player.press("escape")
        assert "▸Player 1" in player.screen
        await player.press("left")
        assert "▸Player 2" in player.screen


async def test_a_split_pot():
    async with holdem("2h3d", "2c3h", "4d4c", "As Ks Qs Js Ts") as (player, _):
        assert "PLAYERS 1, 2 AND 3 SPLIT THE POT" in player.screen
        assert player.screen.count("Royal flush") == 4


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (("AsKs", "As", ""), "ace of spades (AS) appears more than once"),
        (("AsKsQs", "", ""), "Player 1 has 3 cards"),
        (("", "zz", ""), 'Cannot read "zz"'),
        (("", "", "2h 3h 4h 5h 6h 7h"), "The board has 6 cards"),
    ],
)
async def test_cards_that_cannot_be_dealt_are_refused(typed, reason):
    async with holdem(*typed) as (player, _):
        assert reason in player.screen
        await player.press("escape")
        assert "chosen" not in player.screen


async def test_a_typed_joker_brings_the_jokers_in():
    async with holdem("joker A♠", "", "10h") as (player, view):
        assert "3 cards chosen · jokers wild" in player.rows[1]
        assert view.showdown.street is Street.FLOP
        await player.press("j")
        assert "2 cards chosen" in player.rows[1]
        assert not any(map(is_joker, view.showdown.deal.holes[0]))
        await player.press("x")
        assert player.rows[1].endswith("2 players ")


async def test_one_to_ten_players_all_fit():
    async with holdem() as (player, _):
        await player.press(*"----")
        assert "seats 1 to 10 players, not 0" in player.screen
        await player.press(*"+" * 10)
        assert "not 11" in player.screen
        await player.press("enter")
        words = player.screen.replace("▸", " ").split()
        assert all(f"P{seat}" in words for seat in range(1, 11))


async def test_a_small_terminal_lists_the_players_and_scrolls():
    async with holdem(size=(40, 12)) as (player, view):
        await player.press(*"+" * 6)
        assert "P10" not in player.screen
        player.send_click(39, 9)
        await player.wait_for("P8")
        await player.pilot.wait_for_scheduled_animations()
        for seat, below in (("P8", "P9"), ("P9", "P10")):
            await player.click(seat)
            await player.wait_for(below)
        await player.click("P10")
        assert "▸P10" in player.screen
        await player.press("e", *"9c9d", "enter")
        assert view.showdown.deal.holes[9] == parse_cards("9c 9d")


async def test_the_list_and_the_dialog_follow_the_chosen_seat():
    async with holdem(size=(40, 12)) as (player, _):
        await scroll_with(player, *"+" * 6, "up")
        assert "▸P10" in player.screen
        await player.press("e")
        await player.wait_for("▸ Player 10")
        await player.press("down", *"zz", "down")
        await player.wait_for("▸ Player 1 ")
        await player.press("enter")
        await player.wait_for("▸ Board")
        assert 'Cannot read "zz"' in player.screen


async def test_a_click_chooses_a_box_and_typed_cards_are_previewed():
    async with holdem() as (player, view):
        await player.press("e")
        await player.click("Board")
        await player.press(*"QhJo")
        assert "…" in next(row for row in player.rows if "▸ Board" in row)
        await player.press("backspace", "s")
        assert "Q♥  J♠" in next(row for row in player.rows if "▸ Board" in row)
        await player.press("enter")
        assert view.showdown.board[:2] == parse_cards("Qh Js")
