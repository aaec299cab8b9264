"""The History screen, replay, and trying a round differently."""

import re

import pytest

from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.rules import TABLES
from cardtable.cards.notation import codes_of
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.ink import Ink
from tests.support.screen import playing
from tests.support.workers import replies_held

# Stands on 12 against a 2 and loses; then wins with 20 against 17.
TWO_ROUNDS = "TH 2S 2D TC 8H  KH 9S KD 8C"
PLAY_THEM = ("enter", "s", "enter", "s", "[")


def shown_hand(player):
    return codes_of(player.tab_screen.scene().view.hands[0].cards)


async def test_an_empty_history_says_so():
    async with playing(tab="history") as player:
        await player.press("enter", "down", "tab", "tab")
        assert "No rounds yet" in player.screen


async def test_totals_the_chart_and_the_list():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM)
        await player.wait_for_sums()
        words = " ".join(player.screen.split())
        for shown in ("Rounds 2", "Won 1", "Lost 1", "Pushed 0", "Wagered $20", "Net $0", "$990 ┤"):
            assert shown in words
        assert "▸ 2 20 K♥ K♦ 17 9♠ 8♣ $10 +$10 $1,000" in words
        assert "1 12 10♥ 2♦ 20 2♠ 10♣ 8♥ $10 -$10 ✗ $990" in words


async def test_cards_in_the_list_have_their_colours_and_stand_clear_of_the_totals():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM)
        assert "12  10♥ 2♦  " in player.screen
        view = player.tab_screen.query_one("RoundsView")
        canvas = Canvas(*view.size, view.look)
        view.paint(canvas)
        inks = {
            (char, ink)
            for row in zip(canvas.chars, canvas.pens, strict=True)
            for char, (ink, _, _) in zip(*row, strict=True)
            if char in "♥♠"
        }
        assert inks == {("♥", Ink.HEARTS), ("♠", Ink.SPADES), ("♥", Ink.BAD), ("♠", Ink.TEXT)}


@pytest.mark.parametrize(
    ("size", "bet", "figure"),
    [
        ((40, 12), 1_117_50, "$1,117.50"),
        ((80, 24), 1_117_50, "$1,117.50"),
        ((80, 24), 123_456_50, "$123,456.50"),
        ((120, 34), 123_456_789_50, "$123,456,789.50"),
    ],
)
async def test_money_is_in_full_wherever_there_is_room(size, bet, figure):
    async with playing("KH 9S KD 8C", size=size, bankroll=bet) as player:
        player.game.act(Bet(bet), Play.STAND)
        for key in ("[", "tab"):
            await player.press(key)
            shown = "\n".join(player.rows[2:])
            assert f"+{figure}" in shown
            assert not re.search(r"\d[KMB]", shown)


async def test_luck_against_skill_adds_up_and_names_the_habit():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "tab", "tab")
        await player.wait_for_sums()
        words = " ".join(player.screen.split())
        for shown in ("edge -$0.07", "mistakes -$0.44", "Luck +$0.51", "50.0% right"):
            assert shown in words
        assert "Standing on 12 against a 2 1 time, $0.44" in words


async def test_luck_takes_in_rounds_that_the_trainer_has_graded_meanwhile():
    async with playing(TWO_ROUNDS) as player:
        for keys in ("enter s [ tab tab", "] enter s ] ] ]", "]"):
            await player.press(*keys.split())
            await player.wait_for_sums()
        assert "Where 2 rounds went" in player.screen


async def test_luck_can_be_painted_between_being_chosen_and_being_filled_in():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM)
        await player.wait_for_sums()
        luck = player.tab_screen.views[-1]
        player.tab_screen.show(luck)
        assert luck.history.review
        assert luck.picture(luck.area.size).region == luck.area


async def test_a_backlog_shows_its_progress():
    async with playing(TWO_ROUNDS) as player:
        with replies_held(player.app.services.slow_worker):
            await player.press(*PLAY_THEM, "tab", "tab")
            assert "Grading your plays: 0 of 2" in player.screen


async def test_replay_steps_card_by_card_both_ways_and_marks_the_mistake():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "down", "enter")
        await player.wait_for_sums()
        assert "You chose: stand" in player.screen
        assert "Hit was better" in player.screen
        assert "✗" in player.rows[-2]
        await player.press("home")
        on_table = []
        for key in ["right"] * 6 + ["left"] * 2:
            await player.press(key)
            on_table.append(len(player.tab_screen.scene().view.shown))
        assert on_table == [1, 2, 3, 3, 4, 5, 4, 3]
        await player.press("end")
        assert "LOSE -$10" in player.screen
        await player.press("up")
        assert "Round 2" in player.screen
        await player.press("escape")
        assert "Worst run" in player.screen


async def test_trying_it_differently_deals_the_real_cards_and_saves_nothing():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM)
        before = player.view
        await player.press("down", "enter", "h", "s")
        assert shown_hand(player) == ["TH", "2D", "8H"]
        assert "This way +$10  ·  As played -$10" in player.screen
        assert "The real cards" in player.screen
        assert player.view == before
        await player.press("escape")
        assert shown_hand(player) == ["TH", "2D"]


async def test_cards_still_in_the_live_shoe_are_drawn_at_random_and_it_says_so():
    async with playing("2H TS 3D TC AS", rules=TABLES["vegas"]) as player:
        await player.press("enter", "s", "[", "enter")
        drawn = set()
        for _ in range(8):
            await player.press("h")
            assert "Random cards" in player.screen
            drawn.add(shown_hand(player)[2])
            await player.press("escape")
        assert len(drawn) > 1


async def test_going_to_a_round_by_number_and_by_mouse():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "e", "9", "enter")
        assert "not a round from 1 to 2" in player.screen
        await player.press("1", "enter")
        await player.click("K♥ K♦")
        await player.click("K♥ K♦")
        assert "Esc Back" in player.rows[-1]
        await player.click("◂ Round 2")
        assert "Worst run" in player.screen


async def test_the_list_is_found_at_the_round_that_the_replay_was_left_on():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "enter", "down", "escape")
        assert "▸ 1 12" in " ".join(player.screen.split())


async def test_a_mark_on_the_rail_goes_to_its_moment():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "enter", "end")
        assert "Enter Again" in player.rows[-1]
        await player.click("○", row=22)
        assert "You chose: stand" in player.screen


async def test_a_replay_waits_while_another_tab_is_shown():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "down", "enter", "h", "]", "[")
        assert shown_hand(player) == ["TH", "2D", "8H"]
        await player.click("History", row=0)
        assert "Worst run" in player.screen


async def test_luck_and_skill_scrolls_only_where_it_must():
    async with playing(TWO_ROUNDS, size=(40, 12)) as player:
        await player.press(*PLAY_THEM)
        await player.wait_for_sums()
        await player.press("shift+tab", "down")
        assert "Scroll" in player.rows[-1]
        assert "The table's edge" in player.rows[2]
        await player.press("end")
        assert "Better: hit" in player.rows[-2]
        await player.resize(80, 24)
        assert "Where 2 rounds went" in player.screen
        assert "Scroll" not in player.rows[-1]


async def test_a_click_on_the_chart_chooses_the_round_there():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "tab")
        before = player.rows[2:-1]
        player.send_click(30, 10)
        await player.settle()
        assert "After round 1: $990" in player.screen
        assert player.rows[2:-1] != before


@pytest.mark.parametrize(
    ("size", "shown"),
    [
        ((40, 12), "12 hands"),
        ((80, 24), "12 hands, 3 spots"),
        ((130, 34), "18 18 18 18│19 19 19 19│17 17 17 17"),
    ],
)
async def test_the_list_holds_twelve_hands(size, shown):
    splits = " ".join(f"{rank}H {rank}D TH TD TS TC" for rank in "897")
    async with playing(f"8S 9S 7S 6S 8C 9C 7C JC {splits} QC", size=size) as player:
        player.game.act(Bet(1_00, 1_00, 1_00), *([Play.SPLIT] * 3 + [Play.STAND] * 4) * 3)
        await player.press("[")
        assert any(shown in row and "+$12" in row for row in player.rows)


async def test_a_european_round_with_company_is_replayed_and_tried_on_its_second_spot():
    london = TABLES["london"]
    async with playing("KH TH 5H 9S KD TD 6D 9C TC", rules=london) as player:
        player.game.act(SetTable(london, others=1), Bet(10_00, 20_00), Play.STAND, Play.STAND)
        player.game.act(SetTable(TABLES["vegas"], others=0))
        await player.press("[")
        assert "20 │ 11" in player.screen
        await player.press("enter", "enter")
        await player.wait_for_sums()
        assert "Double was better" in player.screen
        assert (player.rows[-2].count("○"), player.rows[-2].count("✗")) == (1, 1)
        await player.press("d")
        assert "This way +$50  ·  As played -$10" in player.screen
        assert "The real cards" in player.screen
