"""Each key, click and dialog of the Deck screen."""

from collections import Counter
from contextlib import asynccontextmanager
from itertools import combinations, count

import pytest
from textual.geometry import Size, Spacing

from cardtable.cards.dealing import Order, arranged
from cardtable.cards.riffling import cut, riffle
from cardtable.common import entropy
from cardtable.deck import deal, new_deck, shuffled
from cardtable.settings import Speed
from cardtable.tui.art.faces import CardSize, card_text, index_of
from cardtable.tui.cards.fan import arrange_piles, height_to_scroll
from tests.support.screen import playing
from tests.support.scrolling import scroll_with

SPREAD, SHUFFLE, DEAL = range(3)
LEFT_OR_ABOVE = Spacing(left=11), Spacing(top=1)


@pytest.fixture(autouse=True)
def numbered_seeds(monkeypatch):
    numbers = count()
    monkeypatch.setattr(entropy, "fresh_seed", lambda: f"seed{next(numbers)}")


@asynccontextmanager
async def showing(view, **options):
    async with playing(tab="deck", **options) as player:
        await player.press(*["tab"] * view)
        yield player, player.tab_screen.view


def fanned_under(player, label):
    """The rank and suit of each card in the fan below a label, read off the screen."""
    y = next(y for y, row in enumerate(player.rows) if label in row)
    ranks, suits = (row.replace("▏", " ").split() for row in player.rows[y + 1 : y + 3])
    return list(zip(ranks, suits, strict=True))


async def test_views_change_by_key_click_and_palette():
    async with showing(SPREAD) as (player, _):
        assert "Ace of spades" in player.screen
        await player.press("shift+tab")
        assert "Before the flop" in player.screen
        await player.click("Shuffle", row=1)
        assert "A new deck" in player.screen
        await player.press("ctrl+p", *"deck: spr", "enter")
        await player.wait_for("Ace of spades")


async def test_the_cursor_explains_each_card():
    async with showing(SPREAD) as (player, _):
        await player.press("m", "home", "down", "down", "down", "left", "left")
        for words in ("Queen of diamonds", "card number 37", "37 % 13 = 11", "37 % 4 = 1"):
            assert words in player.screen
        await player.press("home", "up", "space")
        assert "card number 40" in player.screen
        await player.press("end", "right")
        assert "Ace of hearts" in player.screen


async def test_clicks_choose_a_card_a_rank_or_a_suit():
    async with showing(SPREAD) as (player, _):
        await player.click("Why number 26?")
        await player.click("10")
        assert "Ten of diamonds" in player.screen
        await player.click("QK")
        assert "Queen of diamonds" in player.screen
        await player.click("♠  ♣")
        assert "Queen of spades" in player.screen


async def test_order_jokers_flip_and_reset():
    async with showing(SPREAD) as (player, spread):
        fresh = player.screen
        assert spread.cards == arranged(new_deck(), Order.SUIT)
        assert "Ace of spades" in player.screen
        assert "%" not in player.screen
        await player.press("m")
        assert spread.cards == new_deck()
        assert "26 % 4 = 2 → spades" in player.screen
        await player.press("m")
        assert player.screen == fresh
        await player.press("v", "j", "end")
        assert "54 cards by rank" in player.screen
        assert "Red joker" in player.screen
        await player.press("j")
        assert "Two of diamonds" in player.screen
        await player.press("f")
        assert "♠" not in "".join(row[:56] for row in player.rows)
        await player.press("x")
        assert player.screen == fresh


async def test_the_smallest_spread_shows_every_card_and_the_sums():
    async with showing(SPREAD, size=(40, 12)) as (player, _):
        await player.press("j")
        cards = {card_text(card) for card in new_deck(jokers=True)}
        assert all(card in player.screen for card in cards)
        await player.press("end", "left")
        assert "Black joker" in player.screen
        await player.press("m", "home")
        assert all(card in player.screen for card in cards)
        assert "0 % 4 = 0 → hearts" in player.screen


async def test_a_cards_rule_in_the_style_sheet_colours_the_spread_and_the_hand_alike():
    async with showing(SPREAD) as (player, _):
        await player.press("down")
        player.app.stylesheet.add_source(".hearts { color: #123456; }", tie_breaker=1)
        player.app.refresh_css(animate=False)
        await scroll_with(player)
        inks = [style.color.name for text, style in player.runs if "♥" in text]
        # Thirteen in the spread and the last one's far corner, and the close-up's two corners.
        assert inks == ["#123456"] * 16


async def test_every_view_comes_back_from_a_window_with_no_room():
    async with showing(SPREAD) as (player, _):
        for _ in player.tab_screen.views:
            await player.wait_for_sums()
            before = player.screen
            for size in ((2, 17), (80, 3), (80, 24)):
                await player.resize(*size)
            await player.wait_for(before)
            await player.press("tab")


async def test_riffles_and_cuts_follow_the_seed_and_each_other():
    async with showing(SHUFFLE) as (player, shuffle):
        await player.press("e", *"hand", "enter", "r")
        once = riffle(new_deck(), "hand", 1).after
        assert shuffle.deck.cards == once
        assert "2 rising sequences" in player.screen
        await player.press("c", "r")
        assert shuffle.deck.cards == riffle(cut(once, "hand", 2).after, "hand", 3).after
        assert "Riffle 2" in player.screen
        await player.press("x", "r")
        assert shuffle.deck.cards == once
        await player.press("end")
        assert shuffle.deck.cards == shuffled(new_deck(), "hand")


async def test_stepping_ends_in_the_real_shuffle_of_a_typed_seed():
    async with showing(SHUFFLE) as (player, shuffle):
        await player.press("e", *"quiet [b]", "enter", "space")
        assert 'Seed "quiet [b]"' in player.rows[1]
        assert "Swap 1 of 51" in player.screen
        assert {f"▲{place}" for place in shuffle.swapping.swaps[0]} <= set(player.screen.split())
        first = shuffle.swapping
        await player.press("right", "left")
        assert shuffle.swapping == first
        await player.press(*["space"] * 52)
        assert shuffle.swapping.cards == shuffled(new_deck(), "quiet [b]")
        assert "52 settled" in player.screen
        await player.press("x")
        assert shuffle.swapping.cards == new_deck()
        await player.press("j", "end")
        assert shuffle.swapping.cards == shuffled(new_deck(jokers=True), "quiet [b]")


async def test_each_run_and_an_empty_seed_take_a_new_seed():
    async with showing(SHUFFLE) as (player, shuffle):
        await player.press("enter")
        assert shuffle.swapping.cards == shuffled(new_deck(), "seed0")
        await player.press("enter")
        assert shuffle.swapping.cards == shuffled(new_deck(), "seed2")
        await player.click("Seed", row=1)
        await player.press("ctrl+u", "enter")
        assert 'Seed "seed3"' in player.rows[1]
        await player.click("─ 52 to go")
        assert shuffle.swapping.is_finished


@pytest.mark.parametrize("keys", [["enter"], ["tab", "shift+tab"], ["[", "]"]])
async def test_a_run_pauses_on_enter_and_out_of_sight(keys):
    async with showing(SHUFFLE, speed=Speed.FAST) as (player, shuffle):
        await player.press("enter")
        while shuffle.swapping.made < 2:
            await player.pilot.pause(0.01)
        await player.press(*keys)
        paused = shuffle.swapping
        await player.pilot.pause(0.15)
        assert shuffle.swapping == paused
        assert "Enter Run" in player.rows[-1]


async def test_all_108_cards_can_be_read_in_each_order():
    async with showing(DEAL) as (player, _):
        shoe = player.view
        await player.press("enter")
        hands, kitty = deal(shuffled(new_deck(2, jokers=True), "seed3"), 4, 25)
        labels = ("Player 1", "Player 2", "Player 3", "Player 4", "Kitty")
        for order in Order:
            for label, cards in zip(labels, (*hands, kitty), strict=True):
                assert fanned_under(player, label) == list(map(index_of, arranged(cards, order)))
            await player.press("v")
        assert player.view == shoe


async def test_quick_changes_shrink_the_hands_and_restore_them():
    async with showing(DEAL) as (player, view):
        await player.press("+")
        assert [len(hand) for hand in view.hands] == [21] * 5
        await player.press("-", "j")
        assert ([len(hand) for hand in view.hands], len(view.kitty)) == ([25] * 4, 4)
        await player.press(*"----")
        assert "seats 1 to 10 players" in player.screen
        await player.press("x")
        assert "Sheng Ji" in player.rows[1]


async def test_the_form_takes_typed_numbers_and_refuses_too_many_cards():
    async with showing(DEAL) as (player, view):
        await player.press("e", "6", "down", "3", "0", "enter")
        assert "needs 180 cards, and there are only 108" in player.screen
        assert len(view.hands) == 4
        await player.press("backspace", "5", "down", "4", "enter")
        assert ([len(hand) for hand in view.hands], len(view.kitty)) == ([35] * 6, 6)
        await player.press("e")
        await player.click("Bridge")
        await player.press("enter")
        assert Counter(sum(view.hands, ())) == Counter(new_deck())
        assert "Kitty" not in player.screen
        await player.press("e", "2", "escape")
        assert len(view.hands) == 4


async def test_a_small_terminal_scrolls_to_the_kitty():
    async with showing(DEAL, size=(40, 12)) as (player, view):
        await scroll_with(player)
        top = player.screen
        assert "Player 1" in top
        assert "Kitty" not in top
        await scroll_with(player, "end")
        await player.wait_for("Kitty")
        await scroll_with(player, "home")
        await player.wait_for(top)
        await scroll_with(player, "pagedown")
        assert 0 < view.scroll_y < view.max_scroll_y
        await player.resize(80, 24)
        await player.wait_for("Player 1")
        assert "Kitty" in player.screen


async def test_a_large_deal_scrolls_and_a_reset_shows_the_whole_of_the_first():
    async with showing(DEAL, size=(71, 22)) as (player, view):
        await scroll_with(player, "e", "down", "down", "8", "enter")
        assert view.max_scroll_y > 20
        await scroll_with(player, "end")
        await scroll_with(player, "x")
        await player.wait_for("Player 1")
        assert "Kitty" in player.screen
        assert view.max_scroll_y == 0


async def test_moving_in_the_form_starts_a_new_number():
    async with showing(DEAL) as (player, view):
        await player.press("e", "down", "1", "down", "up", "2", "up", "up", "7", "backspace")
        await player.press("enter")
        assert [len(hand) for hand in view.hands] == [2] * 4


@pytest.mark.parametrize("room", [Size(39, 9), Size(63, 16), Size(80, 21), Size(200, 47)])
@pytest.mark.parametrize(
    "counts", [(25,) * 4 + (8,), (432,), (1,) * 10 + (422,), (43,) * 10 + (2,), (17,) * 3 + (3,)]
)
def test_piles_and_their_labels_never_overlap_or_leave_the_felt(room, counts):
    room = room.with_height(height_to_scroll(room, counts, LEFT_OR_ABOVE, 5))
    piles = arrange_piles(room, counts, LEFT_OR_ABOVE, 5)
    regions = [region.grow(piles.margin) for region in piles.regions]
    assert piles.fans[0].size is not CardSize.LINE
    assert all(region in room.region for region in regions)
    assert not any(one.overlaps(other) for one, other in combinations(regions, 2))
    for number, (cards, region) in enumerate(zip(counts, piles.regions, strict=True)):
        assert all(piles.place(number, index) in region for index in range(cards))


def test_cards_grow_with_the_terminal():
    rooms = (Size(40, 9), Size(71, 19), Size(120, 31), Size(200, 47))
    sizes = [arrange_piles(room, (25,) * 4 + (8,), LEFT_OR_ABOVE, 5).fans[0].size for room in rooms]
    assert sizes == [CardSize.LINE, CardSize.SMALL, CardSize.STANDARD, CardSize.LARGE]


@pytest.mark.parametrize("size", [(71, 22), (80, 24)])
async def test_every_view_says_how_to_reach_the_next(size):
    async with playing(tab="deck", size=size) as player:
        for following in ("Shuffle", "Deal", "Sorter", "Hold'em", "Spread"):
            assert f"Tab {following}" in player.rows[-1]
            await player.press("tab")
