"""What is printed on a card, whole or covered, and where its colours come from."""

import itertools

import pytest
from textual.geometry import Region, Size

from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.notation import parse_cards
from cardtable.deck import new_deck, rank_of
from cardtable.settings import ThemeName
from cardtable.tui.app import CardtableApp
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.faces import CardSize, card_text, face, index_of, ink_of
from cardtable.tui.art.look import Depth, Look
from cardtable.tui.cards.fan import fan
from tests.support.screen import playing
from tests.tui.table.reading import (
    WINNER,
)

PICTURED = [CardSize.MEDIUM, CardSize.LARGE, CardSize.GRAND]
LOOKS = [Look(), Look(ascii=True), Look(depth=Depth.NONE), Look(ThemeName.TERMINAL)]


def face_of(card, size, look, showing=None):
    inks = (Ink.BACK_PATTERN, Ink.BACK) if card is FACE_DOWN else (ink_of(card), Ink.CARD)
    return face(card, size, showing or size.width, look, *inks)


def text_of(canvas):
    return [canvas.look.glyphs(canvas.strip(y).text) for y in range(canvas.height)]


def blots(picture):
    """How many separate shapes the half blocks make."""
    left = {
        (x, 2 * y + half)
        for y, row in enumerate(picture.chars)
        for x, char in enumerate(row)
        for half, blocks in enumerate(("▀█", "▄█"))
        if char in blocks
    }
    sizes = []
    while left:
        blot = [left.pop()]
        for x, y in blot:
            near = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & left
            left -= near
            blot += near
        sizes.append(len(blot))
    # A club's stem meets its leaves only at the corners.
    return sum(size > 4 for size in sizes)


@pytest.mark.parametrize("size", PICTURED)
def test_a_card_has_as_many_pips_as_its_number_however_much_of_it_shows(size):
    numbers = [card for card in new_deck() if rank_of(card) <= 9]
    for card, showing in itertools.product(numbers, range(6, size.width + 1)):
        picture = face_of(card, size, Look(), showing=showing)
        characters = sum(row.count(index_of(card)[1]) for row in picture.chars[1:-1])
        assert characters + blots(picture) == rank_of(card) + 1, (card_text(card), showing)


def test_the_biggest_cards_have_big_pips():
    cards = [card for card in new_deck() if rank_of(card) < 10]
    assert [blots(face_of(card, CardSize.GRAND, Look())) for card in cards] == [
        rank_of(card) + 1 for card in cards
    ]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", PICTURED)
def test_nothing_is_printed_where_the_next_card_would_slice_it(size, look):
    for card, showing in itertools.product(new_deck(jokers=True)[::3], range(5, size.width)):
        picture = face_of(card, size, look, showing=showing)
        assert picture.width == showing
        assert not any(char.isdigit() for char in picture.chars[-1])


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", PICTURED)
def test_an_ace_has_a_great_pip(size, look):
    for ace in parse_cards("AH AD AS AC"):
        picture = face_of(ace, size, look).chars[1:-1]
        assert sum(char not in " ▏" for row in picture for char in row) >= 20


@pytest.mark.parametrize("size", CardSize)
def test_in_the_terminals_colours_a_face_has_only_dark_marks_on_its_paper(size):
    look = Look(ThemeName.TERMINAL, four_colour=True)
    marks = {
        (segment.style.color.name, segment.style.bgcolor.name)
        for card in new_deck(jokers=True)
        for y in range(size.height)
        for segment in face_of(card, size, look).strip(y)
        if segment.text.strip("▏ ")
    }
    assert marks == {(ink, "white") for ink in ("red", "black", "blue", "magenta")}


@pytest.mark.parametrize("look", [Look(), Look(ascii=True), Look(depth=Depth.NONE)])
@pytest.mark.parametrize("size", CardSize)
def test_every_card_can_be_told_from_every_other_without_colour(size, look):
    faces = [text_of(face_of(card, size, look)) for card in (*new_deck(jokers=True), FACE_DOWN)]
    assert len({tuple(rows) for rows in faces}) == 55
    assert all(row.isascii() or not look.ascii for rows in faces for row in rows)


@pytest.mark.parametrize("size", [size for size in CardSize if size.height > 1])
def test_with_no_colour_a_chosen_card_is_marked_but_not_striped(size):
    terms = *parse_cards("7S"), size, size.width, Look(depth=Depth.NONE), Ink.SPADES, Ink.CARD
    plain, chosen = face(*terms), face(*terms, is_marked=True)
    lined = {run.text for y in range(size.height) for run in chosen.strip(y) if run.style.underline}
    assert lined <= {"7", "7♠"}
    assert text_of(chosen) != text_of(plain)


@pytest.mark.parametrize("height", [3, 5, 7, 9, 13])
def test_however_a_hand_is_fanned_every_rank_and_suit_shows(height):
    ten = parse_cards("TH")[0]
    for count, width in itertools.product(range(1, 9), range(12, 90, 3)):
        spacing = fan(count, Size(width, height))
        assert Region(0, 0, width, height).contains_region(spacing.place(count - 1))
        showing = min(spacing.step, spacing.size.width)
        corner = "".join(text_of(face_of(ten, spacing.size, Look(), showing))[:2])
        assert all(mark in corner for mark in index_of(ten))


async def test_black_on_a_dealt_card_is_never_bold_which_a_terminal_would_make_grey():
    async with playing("KS 9C QC 8S", theme=ThemeName.TERMINAL) as player:
        await player.press("enter")
        corners = [style for text, style in player.runs if "K♠" in text]
        assert {(style.color.number, bool(style.bold)) for style in corners} == {(0, False)}


async def test_changing_a_card_s_rule_in_the_style_sheet_changes_the_card(monkeypatch, tmp_path):
    override = tmp_path / "override.tcss"
    override.write_text(".hearts { color: #123456; background: #abcdef; }")
    monkeypatch.setattr(CardtableApp, "CSS_PATH", [*CardtableApp.CSS_PATH, override])
    async with playing(WINNER) as player:
        await player.press("enter")
        colours = {
            text.strip(): (style.color.triplet.hex, style.bgcolor.triplet.hex)
            for text, style in player.runs
            if "10" in text
        }
        assert colours["10♥"] == ("#123456", "#abcdef")
        assert not {*colours["10♦"]} & {*colours["10♥"]}
