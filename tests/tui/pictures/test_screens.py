"""Which pictures each screen asks for."""

import pytest
from textual.geometry import Region

from cardtable.blackjack.rules import TABLES
from cardtable.cards.notation import parse_cards
from cardtable.settings import CoachMode, ThemeName
from cardtable.tui.art.colours import Ink
from cardtable.tui.pictures.gallery import _pictured
from cardtable.tui.pictures.placed import in_pixels
from cardtable.tui.places import LEARN, LOBBY, Tab
from cardtable.tui.vector.cards import LyingCard
from cardtable.tui.vector.chips import Chip
from cardtable.tui.vector.table import Printing
from tests.support.screen import playing
from tests.support.systems import draws_pictures

pytestmark = draws_pictures


def placed(player, kind):
    cell = player.app.graphics.cell
    return [
        each
        for widget, content, _ in _pictured(player.app.screen)
        for each in widget.pictures(in_pixels(content, cell), cell)
        if isinstance(each.subject, kind)
    ]


def cards(player):
    return [each.subject.card for each in placed(player, LyingCard)]


async def test_the_table_shows_its_cards_and_its_stake_and_not_the_hole_card():
    async with playing("9H KS 7C 8D QD", in_pictures=True) as player:
        await player.press(*"35", "enter")
        assert set(cards(player)) == {*parse_cards("9H KS 7C"), None}
        assert [each.subject.figure for each in placed(player, Chip)] == ["25", "5", "5"]
        await player.press("h")
        assert set(cards(player)) == set(parse_cards("9H KS 7C 8D QD"))
        spent = player.app.look.colours[Ink.SPENT_CARD]
        assert [each.subject.paper for each in placed(player, LyingCard)].count(spent) == 3
        assert not placed(player, Chip)


@pytest.mark.parametrize(
    ("table", "headline", "terms"),
    [
        ("vegas", "3 TO 2", ("Dealer stands on all 17s", "Insurance pays 2 to 1")),
        ("single-deck", "6 TO 5", ("Dealer hits soft 17", "Insurance pays 2 to 1")),
        ("london", "3 TO 2", ("Dealer stands on all 17s", "No hole card")),
    ],
)
async def test_the_felt_is_printed_with_this_tables_rules(table, headline, terms):
    async with playing(rules=TABLES[table], in_pictures=True) as player:
        (printing,) = placed(player, Printing)
        assert printing.subject.headline == f"BLACKJACK PAYS {headline}"
        assert printing.subject.terms == terms


@pytest.mark.parametrize("size", [(40, 12), (71, 22), (80, 24), (120, 34), (160, 48)])
async def test_no_words_lie_on_the_printing(size):
    options = {"size": size, "coach": CoachMode.ALWAYS, "in_pictures": True}
    async with playing("2H KS 3C 8D 2D 2S", **options) as player:
        # The prompt, the plays, a refusal, a mistake, and the result.
        for key in ("left", "enter", "p", "d", "enter"):
            await player.press(key)
            await player.wait_for_sums()
            for printing in placed(player, Printing):
                x, y, width, height = printing.box
                cells = Region(x // 8, y // 16, width // 8, height // 16)
                assert not "".join(player.rows[row] for row in cells.line_range).strip()


@pytest.mark.parametrize(("view", "count"), [(0, 53), (1, 52), (2, 108), (3, 50), (4, 13)])
async def test_every_card_of_the_deck_tab_is_a_picture(view, count):
    async with playing(tab="deck", in_pictures=True) as player:
        await player.press(*["tab"] * view)
        assert len(cards(player)) == count


async def test_the_spread_is_a_fan_whose_cards_can_be_clicked():
    async with playing(tab="deck", size=(120, 34), in_pictures=True) as player:
        *fan, _ = placed(player, LyingCard)
        assert len({each.subject.angle for each in fan}) == 13
        x, y = fan[-1].box.center
        player.send_click(int(x // 8), int(y // 16))
        await player.settle()
        assert "Two of diamonds" in player.screen


async def test_the_lobby_the_side_games_the_drills_and_the_replay_have_them():
    async with playing("9H KS 7C 8D", in_pictures=True) as player:
        await player.press("enter", "s")
        for tab, place, keys, least in [
            (Tab.HISTORY, None, ["enter", "end"], 4),
            (Tab.TRAIN, None, ["enter"], 4),
            (Tab.DAILY, None, ["enter"], 4),
            (Tab.LADDER, None, ["enter"] * 3, 4),
            (Tab.PLAY, LOBBY, [], 2),
            (Tab.PLAY, LEARN, ["enter"], 4),
        ]:
            await player.go_to(tab, place)
            await player.wait_for_sums()
            await player.press(*keys)
            assert len(cards(player)) >= least, player.screen


@pytest.mark.parametrize("theme", ThemeName)
async def test_each_theme_colours_its_cards_and_keeps_its_panels_opaque(theme):
    async with playing("9D KS 7C 8D", theme=theme, four_colour=True, in_pictures=True) as player:
        await player.press("enter")
        look = player.app.look
        faces = {each.subject.card: each.subject for each in placed(player, LyingCard)}
        assert faces[parse_cards("9D")[0]].ink == "#0a2fc0"
        assert faces[None].paper == look.picture_colours[Ink.BACK]
        assert look.colours[Ink.FELT] not in (look.colours[Ink.PANEL], look.colours[Ink.WELL])
