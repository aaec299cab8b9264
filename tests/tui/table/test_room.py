"""At every size, what is needed is in sight, and every card can be read."""

from itertools import combinations

import pytest
from textual.geometry import Region

from cardtable.blackjack.hand import Hand, Outcome, Owner, Spot, Turn, seated_before
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import parse_cards
from cardtable.settings import CoachMode, CountMode
from tests.support.screen import playing
from tests.tui.table.reading import (
    SIZES,
    WINNER,
    band,
    bet_box,
    cell_of,
    click,
    in_sight,
    lay_out,
    legible_cards,
    words_in,
    yours,
)

ROOMY = [size for size in SIZES if size[0] >= 71]
PAIR, LONG = "TH TS", "2H 2C AS AD 2D AC 2S TC"
SPLITS = ["8H 3H TD", "8C 2C 9D", "8S 3S 2D TC", "8D TH"]
# The player's spots, and the other players', each as its hands.
SEATINGS = {
    "a long hand": ([["AH AC AS AD 2H 2C 2S 2D 3H 3C TS"]], []),
    "two long hands": ([[LONG, LONG]], []),
    "four long hands": ([[LONG] * 4], []),
    "three spots": ([[LONG]] * 3, []),
    "one other player": ([SPLITS], [[LONG]]),
    "seven seats": ([["2H 3H 4H TS TC"]] * 3, [["2H 3H 4H 2C TS TC"]] * 4),
    "others who split": ([[LONG]], [SPLITS, [PAIR], [PAIR], SPLITS[:2]]),
    "twelve hands": ([SPLITS] * 3, []),
    "twelve hands and four others": ([SPLITS] * 3, [[PAIR]] * 4),
}


def seating(own, others, *, is_settled=True, bet=25_00):
    result = {"outcome": Outcome.WIN, "returned": 2 * bet} if is_settled else {}
    first = seated_before(len(others))
    order = [*others[:first], *own, *others[first:]]
    spots = [
        Spot(
            owner=Owner.PLAYER if first <= at < first + len(own) else Owner.OTHER,
            bet=bet,
            hands=tuple(Hand(parse_cards(each), bet, spot=at, **result) for each in hands),
        )
        for at, hands in enumerate(order)
    ]
    return {
        "spots": tuple(spots),
        "bets": (bet,) * len(own),
        "other_players": len(others),
        "dealer": parse_cards("2S 2S AS AS 2S AS 2S 3S 3S TS"),
        "phase": Phase.DEALING if is_settled else Phase.PLAY,
        "turn": None if is_settled else Turn(first, 0),
    }


def hand_regions(player):
    hands = [hand.cards for hand in in_sight(player, "Hand") if hand.cards]
    return [Region.from_union([card.region for card in cards]) for cards in hands]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("bankroll", "bet"), [(3_00, "1"), (1_000_000_000_00, "123,456,789.01")])
async def test_the_bet_the_deal_and_every_play_can_be_clicked(size, bankroll, bet):
    options = {"size": size, "bankroll": bankroll, "coach": CoachMode.ALWAYS}
    async with playing("8H KS 8C 8D", **options) as player:
        await player.press(*bet)
        assert bet_box(player) == bet
        assert (
            player.app.screen.get_widget_at(*cell_of(player, bet, "BetBox"))[0] is player.table.bet
        )
        await click(player, "Deal")
        for play in ("Hit", "Stand", "Double", "Split", "Surrender"):
            cell = cell_of(player, play, "#talk .buttons")
            button, _ = player.app.screen.get_widget_at(*cell)
            assert (str(button.label), button.disabled) == (play, False)
        assert len(legible_cards(player)) == 3
        await click(player, "Surrender", "#talk .buttons")
        assert "You lose" in band(player)
        assert "Enter Deal" in words_in(player, "Rail")


@pytest.mark.parametrize("size", SIZES[1:])
async def test_every_chip_can_be_clicked(size):
    async with playing(size=size) as player:
        for chip in (" 1 ", " 5 ", " 25 ", " 100 ", " 500 "):
            await click(player, chip, "Rack")
        assert bet_box(player) == "641"


@pytest.mark.parametrize("size", ROOMY)
async def test_every_card_of_every_hand_can_be_read_and_no_hand_runs_into_another(size):
    async with playing(WINNER, size=size, coach=CoachMode.OFF) as player:
        await player.press("enter")
        for name, (own, others) in SEATINGS.items():
            for is_settled in (False, True):
                await lay_out(player, **seating(own, others, is_settled=is_settled))
                shown, where = player.table.table.shown, f"{name}:\n{player.screen}"
                assert legible_cards(player) == sorted(shown.shown), where
                for one, other in combinations(hand_regions(player), 2):
                    assert not one.grow((0, 1, 0, 1)).overlaps(other), where
                for seat, hand in zip(in_sight(player, "#yours Seat"), shown.hands, strict=True):
                    assert len({card.region.height for card in seat.hand.cards}) == 1, where
                    assert seat.total.region.area or str(hand.total) in words_in(player, seat), (
                        where
                    )


@pytest.mark.parametrize("size", SIZES)
async def test_four_hands_keep_their_cards_and_results_with_a_billion_dollars(size):
    options = {"size": size, "bankroll": 1_000_000_000_00, "count": CountMode.SHOWN}
    async with playing(WINNER, **options) as player:
        await player.press("enter")
        await lay_out(player, **seating([SPLITS], [], bet=123_456_789_01))
        assert set(legible_cards(player)) >= set(parse_cards(" ".join(SPLITS))), player.screen
        assert all("$123" in seat.words for seat in yours(player)), player.screen


async def test_cards_keep_their_art_in_a_default_kitty_window():
    async with playing("KH QS JD 8C", size=(71, 22)) as player:
        await player.press("enter")
        assert {card.size for card in in_sight(player, "PlayingCard")} == {(11, 7)}


@pytest.mark.parametrize("size", [size for size in SIZES if size != (71, 30)])
async def test_one_hand_lies_under_the_dealer_s(size):
    async with playing(WINNER, size=size) as player:
        await player.press("enter")
        dealers, own = (region.center[0] for region in hand_regions(player))
        assert abs(dealers - own) <= 1


async def test_the_first_outlines_are_where_the_dealer_s_cards_land():
    async with playing(WINNER) as player:
        corner = cell_of(player, "╭", "Outlines")
        await player.press("enter")
        assert in_sight(player, "#dealer PlayingCard")[0].region.offset == corner


@pytest.mark.parametrize("size", ROOMY)
async def test_the_whole_count_is_in_sight(size):
    async with playing(size=size, count=CountMode.SHOWN) as player:
        for words in ("Discards", "Running count", "True count", "Decks left", "Your edge"):
            assert words in words_in(player, "Shoe")


async def test_seven_seats_are_playable_at_the_smallest_size():
    stack = "TH TD 9H 8H 7H TS TC 6S KH KD 9D 8D 7D KS KC TH"
    async with playing(stack, size=(40, 12), others=4) as player:
        await player.press(*"10x3", "enter")
        assert (words_in(player, "#before"), words_in(player, "#after")) == ("20 20", "20 20")
        assert ["▲" in seat.words for seat in yours(player)] == [True, False, False]
        await player.press("s")
        assert "▲ 16" in yours(player)[1].words
        assert len(legible_cards(player)) == 7
