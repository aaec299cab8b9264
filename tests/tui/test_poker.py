"""Each key, click and dialog of the Sorter and Hold'em."""

from contextlib import asynccontextmanager
from itertools import count

import pytest

from cardtable.cards.notation import parse_cards, rank_label
from cardtable.common import entropy
from cardtable.common.text import percent
from cardtable.deck import is_joker
from cardtable.poker.equity import equity
from cardtable.poker.hands import deal_hands, evaluate, ranked
from cardtable.poker.holdem import Street
from cardtable.tui.deck.sorter import name_parts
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


@pytest.mark.parametrize("size", [(71, 22), (80, 24)])
async def test_the_sorter_names_ten_hands_best_first_down_each_column(size):
    async with playing(tab="poker", size=size) as player:
        await player.wait_for("10 ")
        rows, half = player.rows[2:-1], size[0] // 2
        lines = [row[:half] for row in rows] + [row[half:] for row in rows]
        for entry in ranked(deal_hands(10, "seed2")):
            kind, *details = name_parts(entry.hand)
            at = next(at for at, line in enumerate(lines) if f"{entry.place} {kind}" in line)
            ranks = "".join(rank_label(card) for card in entry.hand.best)
            assert lines[at].replace("▏", "").replace(" ", "").startswith(ranks)
            assert all(words in line for words, line in zip(details, lines[at + 1 :], strict=False))
            lines = lines[at + 1 :]


async def test_the_sorter_deals_more_fewer_and_jokers():
    async with playing(tab="poker") as player:
        sorter = player.tab_screen.view
        await player.press("+")
        assert "1 to 10 hands" in player.screen
        await player.press("-", "-", "=", "j", "enter")
        assert sorter.standings == ranked(deal_hands(9, "seed7", jokers=True))
        assert "9 hands from one deck · jokers wild" in player.rows[1]
        await player.press("x")
        assert sorter.standings == ranked(deal_hands(10, "seed8"))


async def test_the_sorter_marks_ties_and_scrolls(monkeypatch):
    seeds = (f"tie{number}" for number in count())
    seed = next(seed for seed in seeds if ranked(deal_hands(10, seed))[-1].tied)
    monkeypatch.setattr(entropy, "fresh_seed", lambda: seed)
    async with playing(tab="poker", size=(40, 12)) as player:
        await scroll_with(player)
        assert "=9" not in player.screen
        await scroll_with(player, "end")
        assert player.screen.count("=9") == 2


@pytest.mark.parametrize(
    ("cards", "parts"),
    [
        ("Qs Th 7d 3c 2h", ["High card", "Q-10-7-3-2"]),
        ("3s 3h Ad 8c 7h", ["Pair of threes", "A-8-7 kickers"]),
        ("7s 7h 7d Qc 8h", ["Three of a kind", "sevens", "Q-8 kickers"]),
        ("Qs Qh 7d 7c 8h", ["Two pair", "queens and sevens", "eight kicker"]),
        ("Qs Qh Qd 7c 7h", ["Full house", "queens over sevens"]),
    ],
)
async def test_the_longest_names_are_shown_whole(cards, parts):
    assert name_parts(evaluate(parse_cards(cards))) == parts
    async with playing(tab="poker", size=(40, 12)) as player:
        await type_hands(player, cards)
        await scroll_with(player)
        assert all(word in player.screen for part in parts for word in part.split())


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
        assert "2 hands, 7 cards chosen · jokers wild" in player.rows[1]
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
            deal = view.scene.deal
            assert f"The {street.name.lower()}" in player.screen
            ours, theirs = equity(deal.holes, deal.board_at(street)).chances
            for chance in (ours, theirs):
                assert percent(chance.equity, 1) in player.screen
        await player.click("◆")
        assert view.scene.street is Street.RIVER
        await player.press("space")
        assert "Before the flop" in player.screen
        assert view.scene.deal.holes == deal.holes
        assert view.scene.deal.board != deal.board


async def test_chances_never_outlive_their_deal():
    async with holdem() as (player, view):
        await player.wait_for_sums()
        for action in ("seat(1)", "go_on", "seat(-1)", "go_on"):
            # With no pause after it, in which the new chances could arrive.
            await view.run_action(action)
            assert view.scene.equities is None
        await player.press("tab", "shift+tab")
        await player.wait_for_sums()
        assert view.scene.equities == equity(view.scene.deal.holes, view.scene.board)
        await player.press("enter", "j")
        await player.wait_for_sums()
        assert "%" not in player.screen
        assert "no chances are shown" in player.screen


async def test_the_winner_is_named_and_any_seat_can_be_lit():
    async with holdem("AsKs", "QhQd", "Kd 4h 4c 9s 2d") as (player, view):
        assert "Player 1 wins · Two pair, kings and fours, ace kicker" in player.screen
        assert "K♠  K♦  4♥  4♣  A♠" in player.screen
        board = view.query_one("#board").cards
        assert [card.mark for card in board] == ["marked"] * 3 + ["spent"] * 2
        await player.click("Player 2")
        assert "Player 2: Two pair, queens and fours, king kicker" in player.screen
        await player.press("escape")
        assert "▸Player 1" in player.screen
        await player.press("left")
        assert "▸Player 2" in player.screen


async def test_a_split_pot():
    async with holdem("2h3d", "2c3h", "4d4c", "As Ks Qs Js Ts") as (player, _):
        assert "Players 1, 2 and 3 split the pot" in player.screen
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
        assert view.scene.street is Street.FLOP
        await player.press("j")
        assert "2 cards chosen" in player.rows[1]
        assert not any(map(is_joker, view.scene.deal.holes[0]))
        await player.press("x")
        assert player.rows[1].endswith("2 players ")


async def test_one_to_ten_players_all_fit():
    async with holdem() as (player, _):
        await player.press(*"----")
        assert "seats 1 to 10 players, not 0" in player.screen
        await player.press(*"+" * 10)
        assert "not 11" in player.screen
        await player.press("enter")
        await player.wait_for_sums()
        for size in ((80, 24), (71, 22), (71, 30), (120, 34), (200, 50)):
            await player.resize(*size)
            await player.wait_for("Player 10")
            assert all(f"Player {seat} " in player.screen for seat in range(1, 11))
            assert player.screen.count("%") == 10


async def test_a_small_terminal_lists_the_players_and_scrolls():
    async with holdem(size=(40, 12)) as (player, view):
        await player.press(*"+" * 6)
        assert "P10" not in player.screen
        await scroll_with(player, "up", "up")
        await player.wait_for("▸P9")
        await scroll_with(player, "down", "up")
        await player.click("P10")
        assert "▸P10" in player.screen
        await player.press("e", *"9c9d", "enter")
        assert view.scene.deal.holes[9] == parse_cards("9c 9d")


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
        assert "Q♥ J♠" in next(row for row in player.rows if "▸ Board" in row)
        await player.press("enter")
        assert view.scene.board[:2] == parse_cards("Qh Js")
