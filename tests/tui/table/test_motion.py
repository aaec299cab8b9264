"""Motion shows nothing early, costs no key, and stops."""

import asyncio

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.hand import score_of
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.notation import parse_cards
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.settings import Speed
from cardtable.tui.table.playback import Playback
from cardtable.tui.table.words import Triumph, triumph_of
from cardtable.tui.widgets.motion import Mover
from tests.support.screen import playing
from tests.tui.table.reading import (
    SIXTEEN_V_TEN,
    WINNER,
    band,
    dealer,
    frames,
    in_sight,
    legible_cards,
    lit_buttons,
    words_in,
    yours,
)

NATURAL = "AH 9S KC 8D"


def played_back(stack, *actions, speed=Speed.NORMAL):
    """Every motion of these actions, with no screen."""
    with OrdinaryGame.open(Seating(None, None, 1000_00, "motion", parse_cards(stack))) as game:
        playback, motions = Playback(game.view, lambda: None), []
        playback.play(game.act(*actions), speed)
        while playback.motion:
            motions.append(playback.motion)
            playback.step()
        assert playback.view == game.view
    return motions


@pytest.mark.parametrize(
    ("size", "rules", "others", "stack"),
    [
        ((80, 24), Rules(), 0, "8H KS 8C 5D 3H 9D 2C 4S"),
        ((40, 12), Rules(), 0, "8H KS 8C 5D 3H 9D 2C 4S"),
        ((120, 34), TABLES["london"], 1, "TH 8H KS 9H 8C 3H 9D 2C 5D 4S"),
    ],
)
async def test_no_frame_holds_a_card_or_a_total_too_early(size, rules, others, stack):
    async with playing(stack, size=size, rules=rules, others=others, speed=Speed.SLOW) as player:
        kinds = set()
        for key in ("enter", "p", "d", "s", "enter"):
            await player.press(key)
            async for motion, step in frames(player, (0.3, 0.95)):
                kinds.add(type(motion.event))
                landed = player.table.table.shown
                known = landed.shown if step < 0.5 else motion.after.shown
                assert {card.shown for card in in_sight(player, "PlayingCard")} <= {
                    FACE_DOWN,
                    *known,
                }
                assert set(legible_cards(player)) <= set(known)
                if not isinstance(motion.event, ev.Decided | ev.RoundOpened):
                    totals = [str(hand.total) if hand.cards else "" for hand in landed.hands]
                    assert [seat.total for seat in yours(player)] == totals
                if landed.dealer_score and not isinstance(motion.event, ev.RoundOpened):
                    assert dealer(player).total == str(score_of(landed.dealer_shown).total)
        assert {ev.PlayerDealt, ev.DealerDealt, ev.HandSettled, ev.RoundOpened} <= kinds


async def test_a_card_comes_from_the_shoe_and_its_total_changes_when_it_lands():
    async with playing(f"{SIXTEEN_V_TEN} 2D", speed=Speed.SLOW) as player:
        await player.press("enter", "h")
        card, path = in_sight(player, "#yours PlayingCard")[-1], []
        async for _ in frames(player, (0.0, 0.3, 0.99)):
            path.append((card.region.offset, card.shown, yours(player)[0].total))
        places, faces, totals = zip(*path, strict=True)
        assert player.table.query_one("Shoe").region.contains(*places[0])
        assert places[0] != places[1] != places[2] == card.region.offset
        assert faces == (FACE_DOWN, FACE_DOWN, *parse_cards("2D"))
        assert (*totals, yours(player)[0].total) == ("16", "16", "16", "18")


async def test_the_result_the_bankroll_and_the_keys_wait_for_the_last_card():
    async with playing("TH 6S TD 5C 2H 2D 2S", speed=Speed.SLOW) as player:
        await player.press("enter", "escape")
        bars = player.rows[0], player.rows[-1]
        await player.press("s")
        assert player.view.bankroll == 1010_00
        drawing = [
            ((player.rows[0], player.rows[-1]), "Won" in player.screen, "You win" in player.screen)
            async for motion, _ in frames(player, [0.95])
            if isinstance(motion.event, ev.HoleShown | ev.DealerDealt)
        ]
        assert drawing == [(bars, False, False)] * 4
        assert "$1,010.00" in player.rows[0]


async def test_another_player_s_play_is_shown_at_their_seat_before_your_turn():
    async with playing("TH 9H 6S TD 7D TC", others=1, speed=Speed.SLOW) as player:
        await player.press("enter")
        told = [
            lit_buttons(player)
            async for _ in frames(player, [0.5])
            if "stands" in words_in(player, "#before")
        ]
        assert told == [[]]
        assert "Hit" in lit_buttons(player)


async def test_the_bankroll_and_the_takings_count_up():
    async with playing(NATURAL, speed=Speed.SLOW) as player:
        await player.press(*"500", "enter")
        bankrolls, takings = [], []
        async for motion, _ in frames(player, (0.2, 0.6)):
            bankrolls.append(float(player.rows[0].rpartition("$")[2].replace(",", "")))
            if isinstance(motion.event, ev.RoundSettled):
                takings.append(int(player.table.query_one("Takings").value))
        assert bankrolls == sorted(bankrolls)
        assert any(500 < each < 1750 for each in bankrolls)
        assert 0 < takings[0] < takings[1] < 750
        assert player.table.query_one("Takings").value == "+750"


@pytest.mark.parametrize("key", ["s", "x", "escape", "up", "f5"])
async def test_any_key_ends_a_motion_and_then_acts(key):
    async with playing(WINNER, speed=Speed.SLOW) as player:
        await player.press("enter")
        assert legible_cards(player) == []
        await player.press(key)
        assert len(legible_cards(player)) == 3
        assert player.view.net == (10_00 if key == "s" else None)


async def test_a_burst_of_keys_plays_as_if_nothing_had_moved_and_then_nothing_does():
    async with playing(f"{WINNER} {SIXTEEN_V_TEN}", speed=Speed.SLOW) as player:
        await player.press("enter", "s", "2", "0", "enter", "r", "escape")
        assert yours(player) == [("16", "surrendered Bet $20 Lost $10")]
        assert player.view.bankroll == 1000_00
        assert not any(each.is_moving for each in player.table.walk_children(Mover))


async def test_a_motion_that_a_key_ends_leaves_no_timer_waiting():
    """On Windows a handful of them would stall every other timer."""

    def waiting():
        return sum(task.get_name().startswith("set_timer") for task in asyncio.all_tasks())

    async with playing(f"{WINNER} {SIXTEEN_V_TEN}", speed=Speed.SLOW) as player:
        await player.press("enter")
        assert waiting() == 1
        await player.press("s", "enter", "r", "escape")
        assert waiting() == 0


async def test_left_alone_a_round_plays_itself_out():
    async with playing(NATURAL, speed=Speed.FAST) as player:
        await player.press("enter")
        await player.wait_for("Enter Deal")
        await player.wait_for("Won $15")
        assert len(legible_cards(player)) == 4


def test_instant_has_no_motion():
    assert played_back(NATURAL, Bet(10_00), speed=Speed.INSTANT) == []


@pytest.mark.parametrize(
    ("stack", "actions", "triumph"),
    [
        (WINNER, (Bet(199_00), Play.STAND), None),
        (WINNER, (Bet(200_00), Play.STAND), Triumph.BIG_WIN),
        (SIXTEEN_V_TEN, (Bet(500_00), Play.STAND), None),
        ("TH TS TD TC", (Bet(10_00), Play.STAND), None),
        (NATURAL, (Bet(1_00),), Triumph.BLACKJACK),
        ("AH AS KC 8D", (Bet(10_00), Play.YES), None),
    ],
)
def test_every_result_has_its_moment_and_a_triumph_a_longer_one(stack, actions, triumph):
    usual = played_back(WINNER, Bet(10_00), Play.STAND)[-1]
    last = played_back(stack, *actions)[-1]
    assert isinstance(last.event, ev.RoundSettled)
    assert triumph_of(last.after) is triumph
    assert (last.seconds > usual.seconds) == bool(triumph)


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_a_triumph_is_named(size):
    async with playing(f"{WINNER} {WINNER} {NATURAL}", size=size) as player:
        titles = []
        for keys in (["enter", "s"], [*"500", "enter", "s"], ["1", "enter"]):
            await player.press(*keys)
            titles.append([each for each in ("B I G", "B L A C K") if each in band(player)])
        assert titles == [[], ["B I G"], ["B L A C K"]]
