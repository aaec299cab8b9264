"""What is printed on a card, whole or covered, and how one-line cards are told apart."""

import itertools

import pytest

from cardtable.cards.notation import parse_cards
from cardtable.deck import new_deck, rank_of
from cardtable.store.settings import ThemeName
from cardtable.tui.art.canvas import Canvas, width_of
from cardtable.tui.art.faces import CardSize, card_text, face_of, index_of
from cardtable.tui.art.fans import Fan
from cardtable.tui.art.hands import cards_line, draw_hand
from cardtable.tui.art.look import Depth, Look

PICTURED = [CardSize.MEDIUM, CardSize.LARGE, CardSize.GRAND]
LOOKS = [Look(), Look(ascii=True), Look(depth=Depth.NONE), Look(ThemeName.TERMINAL)]


def blots(face):
    """How many separate shapes the half blocks make."""
    left = {
        (x, 2 * y + half)
        for y, row in enumerate(face.chars)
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
        face = face_of(card, size, Look(), showing=showing)
        characters = sum(row.count(index_of(card)[1]) for row in face.chars[1:-1])
        assert characters + blots(face) == rank_of(card) + 1, (card_text(card), showing)


def test_the_biggest_cards_have_big_pips():
    cards = [card for card in new_deck() if rank_of(card) < 10]
    assert [blots(face_of(card, CardSize.GRAND, Look())) for card in cards] == [
        rank_of(card) + 1 for card in cards
    ]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", PICTURED)
def test_nothing_is_printed_where_the_next_card_would_slice_it(size, look):
    for card, showing in itertools.product(new_deck(jokers=True)[::3], range(5, size.width)):
        face = face_of(card, size, look, showing=showing)
        assert {char for row in face.chars for char in row[showing:]} == {" "}
        assert len({pen for row in face.pens for pen in row[showing:]}) == 1


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", PICTURED)
def test_an_ace_has_a_great_pip(size, look):
    for ace in parse_cards("AH AD AS AC"):
        picture = face_of(ace, size, look).chars[1:-1]
        assert sum(char != " " for row in picture for char in row) >= 20


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("codes", ["8S 3C KS", "TH TD", "2H 2H AH AH TH 2H TH TH"])
def test_one_line_cards_never_fuse_and_take_no_extra_width(codes, look):
    cards = parse_cards(codes)
    for room in range(sum(len(card_text(card)) for card in cards), 4 * len(cards) + 1):
        canvas = Canvas(room, 1, look)
        places = draw_hand(canvas, canvas.region, cards, CardSize.LINE)
        assert places[-1].right == width_of(cards_line(cards, room)) <= room
        for one, other in itertools.pairwise(places):
            styles = [look.style(canvas.pens[0][place.x]) for place in (one, other)]
            papers = {(style.bgcolor, style.underline) for style in styles}
            assert one.right < other.x or len(papers) == 2


def test_a_suit_on_one_line_of_the_smallest_screen_has_felt_between_its_cards():
    canvas = Canvas(39, 1, Look())
    Fan(CardSize.LINE, 3).draw(canvas, 0, 0, parse_cards("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"))
    assert canvas.strip(0).text == "A♠ 2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠"
