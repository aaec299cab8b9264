"""Learn on the full screen."""

import pytest
from textual.content import Content

from cardtable.play.learn.game import LearnGame
from cardtable.play.learn.lessons import EMPHASIS, LESSONS, WELCOME
from cardtable.play.lobby import unfinished_side_game
from cardtable.settings import Speed
from cardtable.tui.cards.hand import PlayingCard
from cardtable.tui.dialogs.lobby import Lobby
from tests.support.screen import playing
from tests.training.test_learn import everywhere
from tests.tui.games.seating import chosen, words_in

KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r", "no": "n"}
# The least of each size for which the guide is laid out differently.
SIZES = [(width, height) for width in (40, 68) for height in (12, 18, 22, 24, 30)]


def learning(**options):
    return chosen(lambda _: LearnGame(), **options)


async def press(player, *keys):
    await player.press(*keys)
    await player.wait_for_sums()


def speech(player):
    return words_in(player, player.tab_screen.query_one("#speech"))


async def test_a_new_player_follows_the_guide_to_the_lobby_and_nothing_is_saved():
    async with playing(bankroll=None, profile="new") as player:
        await player.click("Learn")
        await player.wait_for("The aim is to get closer to 21")
        for lesson in LESSONS:
            await press(player, "enter")
            for play in lesson.plays:
                assert f"Press {KEYS[play].upper()} to" in speech(player)
                await press(player, KEYS[play])
            assert player.screen.count("Enter") == player.screen.count("Enter Go on") == 1
            assert unfinished_side_game(player.game.save) is None
        await press(player, "enter")
        assert "You are ready to play" in player.screen
        await player.press("enter")
        assert isinstance(player.dialog, Lobby)
        assert not player.game.is_begun
        await player.press("enter")
        assert "Guide" not in player.screen
        assert "Enter Deal" in player.screen


async def test_the_guide_names_remapped_keys_and_its_buttons_can_be_clicked():
    async with learning(keys={"hit": ("space",), "stand": ("!",)}) as (player, game):
        await press(player, "enter")
        assert "Press Space to hit" in speech(player)
        await player.click("Space HIT")
        await player.wait_for("! STAND")
        assert "Press ! to stand" in speech(player)
        await player.click("! STAND")
        await player.wait_for("Your 18 beats the dealer's 17")
        await player.click("Go on")
        assert (game.view.round_number, player.view.round_number) == (2, 0)


async def test_closing_the_welcome_leaves_a_way_to_the_first_hand():
    async with learning() as (player, _):
        await player.press("escape")
        assert speech(player) == "Press Enter for the first hand."
        await press(player, "enter")
        assert "Your 5 and 3 make 8" in speech(player)


async def test_the_guide_waits_for_the_cards_to_land():
    async with learning(speed=Speed.SLOW) as (player, _):
        await press(player, "enter")
        assert player.tab_screen.playback.motion
        assert speech(player) == ""
        await press(player, "x")
        assert "Your 5 and 3 make 8" in speech(player)


async def test_enter_while_the_last_cards_move_brings_on_the_comment():
    async with learning(speed=Speed.SLOW) as (player, game):
        await press(player, "enter")
        for number, lesson in enumerate(LESSONS, 1):
            await press(player, *(KEYS[play] for play in lesson.plays))
            assert player.tab_screen.playback.motion
            await press(player, "enter")
            assert game.view.round_number == number
            assert "Enter Go on" in player.screen
            await press(player, "enter")
        assert "You are ready to play" in player.screen


async def test_every_speech_is_whole_at_any_size_and_in_full_at_80x24():
    speeches = {
        tuple(wording.replace(EMPHASIS, "") for wording in each.wordings())
        for _, each in everywhere()
    }
    async with learning() as (player, _):
        await press(player, "enter")
        box = player.tab_screen.query_one("#speech")
        for size in [*SIZES, (80, 24)]:
            await player.resize(*size)
            for wordings in speeches:
                box.say(*map(Content, wordings))
                said = box.render()
                assert len(said.wrap(box.size.width)) <= box.size.height, (size, said)
                assert size != (80, 24) or said.plain == wordings[0]


async def test_the_guide_covers_no_card_and_offers_only_what_it_has_explained():
    async with learning() as (player, _):
        await press(player, "enter", "h")
        screen = player.tab_screen
        for size in [*SIZES, (71, 22), (140, 44)]:
            await player.resize(*size)
            cards = [card.region for card in screen.query(PlayingCard) if card.region]
            assert len(cards) == 5
            assert not any(map(screen.query_one("#guide").region.overlaps, cards))
            assert "The king counts 10" in speech(player)
            assert words_in(player, screen.query_one("#choices")).split()[-3:] == [
                "Hit",
                "S",
                "STAND",
            ]
            assert any(name in player.screen for name in ("Learn", "LEARN"))


async def test_the_welcome_is_whole_on_the_smallest_screen():
    async with learning(size=(40, 12)) as (player, _):
        for paragraph in WELCOME.paragraphs:
            assert paragraph.short.replace(EMPHASIS, "") in words_in(player, player.dialog.panel)


async def test_with_no_colour_only_the_suggested_button_is_lit(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with learning() as (player, _):
        await press(player, "enter")
        lit = [text for text, style in player.runs if style and style.reverse]
        named = ("HIT", "Stand", "Double", "Split", "Surrender")
        assert [name for name in named if any(name in text for text in lit)] == ["HIT"]


@pytest.mark.parametrize(("size", "keeps_speech"), [((80, 24), True), ((40, 12), False)])
async def test_a_refusal_is_said_whole_in_the_guide_s_panel(size, keeps_speech):
    async with learning(size=size) as (player, game):
        await press(player, "enter", "c")
        assert game.why_no_coach() in speech(player)
        assert ("8 is far from 21" in speech(player)) is keeps_speech


async def test_a_missed_hand_is_offered_again_and_only_a_made_one_is_ticked():
    async with learning() as (player, _):
        await press(player, "enter", "s")
        assert "try this hand again, and hit, then stand" in speech(player)
        assert "▸ Draw or stop" in player.screen
        await player.click("Try again")
        await player.wait_for("Your 5 and 3 make 8")
        await press(player, "h", "s")
        await press(player, "enter", "h")
        await player.click("Move on")
        await player.wait_for("Your ace counts 11")
        for size in ((71, 22), (80, 24)):
            await player.resize(*size)
            for row in ("✓ Draw or stop", "- A weak dealer", "▸ Using an ace", "Ace and ten"):
                assert row in player.screen


async def test_every_hand_can_be_left_and_every_play_keeps_its_name_once_taught():
    async with learning() as (player, game):
        await press(player, "enter")
        for miss in "shssss":
            if game.so_far.number == 6:
                for size in SIZES:
                    await player.resize(*size)
                    names = words_in(player, player.tab_screen.query_one("#choices"))
                    assert all(n in names for n in ("Hit", "Stand", "Double", "Split", "SURRENDER"))
            await press(player, miss)
            await press(player, "n")
        for key in ("enter", "y", "s", "n", "enter"):
            await press(player, key)
        assert "You finished 1 of the 8 hands" in player.screen
