"""Several spots, other players and limits on the felt."""

import itertools
from dataclasses import replace

import pytest
from textual.geometry import Region, Size

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.hand import Hand, Outcome
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.spot import Owner, Spot, Turn
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import parse_cards
from cardtable.store.keymap import keymap_with
from cardtable.store.settings import CountMode, Speed
from cardtable.tui.art.faces import CardSize
from cardtable.tui.widgets.felt.layout import layout_for
from cardtable.tui.widgets.playing_card import PlayingCard
from tests.support.screen import BUTTONS, playing

TWO_SPOTS = "TH 9H 7S TD 9D TC"


async def seat_others(player, others):
    player.table.act(SetTable(player.view.rules, others=others))
    player.table.redraw()
    await player.settle()


def laid_cards(player):
    return [card.laid for card in player.table.query(PlayingCard) if card.laid]


@pytest.mark.parametrize(
    ("keys", "bets"),
    [
        ("25+50", (25_00, 50_00)),
        ("25x2", (25_00, 25_00)),
        ("+", (10_00, 10_00)),
        ("+++", (10_00,) * 3),
        ("++-", (10_00, 10_00)),
        (["+", "up"], (15_00, 15_00)),
        ("++a", (333_33,) * 3),
    ],
)
async def test_spots_by_typing_and_by_key(keys, bets):
    async with playing(TWO_SPOTS) as player:
        await player.press(*keys, "enter")
        assert player.view.bets == bets


async def test_a_click_takes_an_empty_circle_and_the_spots_are_offered_again():
    async with playing(TWO_SPOTS) as player:
        await player.click(" + ", row=16)
        await player.press("enter", "s", "s")
        assert player.view.bets == (10_00, 10_00)
        assert player.screen.count("WIN +$10") == 2
        assert "Deal $20" in player.rows[BUTTONS]


async def test_a_spot_that_the_bankroll_cannot_cover_is_refused():
    async with playing(bankroll=15_00) as player:
        await player.press("+")
        assert "more than your bankroll" in player.screen
        assert "Deal $10" in player.rows[BUTTONS]


async def test_a_key_that_the_player_had_moved_to_plus_keeps_it():
    assert keymap_with({"hit": ("+",)})["add_spot"] == ()
    async with playing("2H 9S 3D TC 2S", keys={"hit": ("+",)}) as player:
        await player.press("+", "enter", "+")
        assert [len(hand.cards) for hand in player.view.hands] == [3]


async def test_the_placard_and_the_arrows_keep_to_the_limits():
    async with playing(rules=TABLES["london"], bankroll=9000_00) as player:
        assert "$5 to $500" in player.screen
        await player.press("down", "down")
        assert "Deal $5 " in player.rows[BUTTONS]
        await player.press("a", "up")
        assert "Deal $500 " in player.rows[BUTTONS]
        await player.press(*"501", "enter")
        assert "maximum is $500" in player.screen


async def test_under_the_minimum_says_so_and_enter_takes_a_new_bankroll():
    async with playing(rules=TABLES["london"], bankroll=4_00) as player:
        assert "The minimum is $5" in player.screen
        await player.press("enter", *"50", "enter", "enter")
        assert (player.view.round_number, player.view.opening_bet) == (1, 10_00)


async def test_a_natural_is_offered_even_money():
    async with playing("9H AH AS 8D KH 5C") as player:
        await player.press(*"10x2", "enter")
        assert "Spot 1: Insurance for $5?" in player.screen
        await player.press("n")
        assert "Spot 2: Take even money?" in player.screen
        assert "Y Even money" in player.rows[-1]


async def test_other_players_are_chosen_in_the_table_dialog_and_counted():
    async with playing("2H 3H 4H 6S TH TD TC 9S", count=CountMode.SHOWN) as player:
        await player.press("t", "up", "right", "right", "enter")
        assert ("Seat 1" in player.screen, "Seat 2" in player.screen) == (True, True)
        await player.press("enter")
        assert f"{sum(player.view.seen[1:6]) - 3 - sum(player.view.seen[:1]):+}" in player.screen
        assert len(laid_cards(player)) == len(player.view.shown) + 1


async def test_the_table_dialog_refuses_more_players_than_the_shoe_can_serve():
    async with playing(rules=Rules(decks=1)) as player:
        await player.press("t", "up", "left", "enter")
        assert "only 2 seats" in player.screen
        assert player.view.other_players == 0


async def test_another_player_s_play_is_shown_at_their_seat_before_your_turn(clock):
    async with playing("TH 9H 6S TD 7D TC", speed=Speed.FAST) as player:
        await seat_others(player, 1)
        await player.press("enter")
        assert player.table.playback.running
        while "20 stands" not in player.screen:
            assert player.table.playback.running
            clock.now += 0.05
            await player.pilot.pause(0.02)
        assert "▲ hard" not in player.screen
        clock.now += 60
        await player.wait_for("▲ hard 16")


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 34), (200, 50)])
@pytest.mark.parametrize("turn", [Turn(2, 0), Turn(3, 2), Turn(4, 3), None])
async def test_seven_seats_and_twelve_hands_all_show(size, turn):
    def hands(spot, count, bet):
        hand = Hand(parse_cards("8H 3H 5H"), bet, True, spot=spot)
        return tuple(replace(hand, outcome=None if turn else Outcome.LOSE) for _ in range(count))

    others = [Spot(owner=Owner.OTHER, bet=0, hands=hands(n, n + 1, 0)) for n in range(4)]
    yours = [Spot(bet=25_00, hands=hands(n, 4, 25_00)) for n in range(3)]
    async with playing("TH 9S TD 8C", size=size) as player:
        await player.press("enter")
        player.table.playback.view = replace(
            player.view,
            spots=(*others[:2], *yours, *others[2:]),
            bets=(25_00,) * 3,
            other_players=4,
            turn=turn,
            phase=Phase.PLAY if turn else Phase.DEALING,
        )
        player.table.redraw()
        await player.settle()
        cards = laid_cards(player)
        assert not any(a.region.overlaps(b.region) for a, b in itertools.combinations(cards, 2))
        assert ("▲" in player.screen) == bool(turn)
        in_full = [card for card in cards if card.size.height >= CardSize.STANDARD.height]
        assert len(in_full) >= 2 + 3 * bool(turn)
        assert player.screen.count("16") >= 12 + 10


async def test_seven_seats_are_playable_at_the_smallest_size():
    async with playing("TH TD 9H 8H 7H TS TC 6S KH KD 9D 8D 7D KS KC TH", size=(40, 12)) as player:
        await seat_others(player, 4)
        await player.press(*"10x3", "enter")
        assert "20 │ 20 │ 18 │ 16 │ 14 │ 20 │ 20" in player.screen
        assert "You hard 18" in player.screen
        await player.press("s")
        assert "You hard 16" in player.screen


@pytest.mark.parametrize("others", [1, 2, 3, 4])
def test_no_seat_overlaps_anything_at_any_size(others):
    for width, height in itertools.product(range(40, 220, 7), range(10, 62, 2)):
        layout = layout_for(Size(width, height), others)
        parts = [layout.dealer, layout.players, layout.shoe, layout.coach, *layout.seats]
        parts = [part for part in parts if part.area]
        assert len(layout.seats) in (0, others)
        assert all(Region(0, 0, width, layout.message.y).contains_region(p) for p in parts)
        assert not any(a.overlaps(b) for a, b in itertools.combinations(parts, 2))
