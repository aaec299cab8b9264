"""What must hold of the look in every theme and at every size."""

import itertools
import re
from dataclasses import replace

import pytest
from rich.color import Color, ColorSystem
from textual.geometry import Region, Size

from cardtable.blackjack.hand import Hand, Outcome
from cardtable.blackjack.spot import Spot
from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.notation import parse_cards
from cardtable.deck import new_deck
from cardtable.manual import PAGES
from cardtable.manual import text_of as page_text
from cardtable.store.settings import CoachMode, CountMode, ThemeName
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.faces import CardSize, face_of, index_of
from cardtable.tui.art.hands import draw_hand
from cardtable.tui.art.ink import BRIGHT_FILLS, SUIT_INKS, Ink
from cardtable.tui.art.look import Depth, Look
from cardtable.tui.art.markdown import markdown_lines
from cardtable.tui.widgets.felt.layout import layout_for
from cardtable.tui.widgets.playing_card import PlayingCard
from tests.support.screen import playing

SIZES = [(40, 12), (60, 18), (80, 24), (100, 30), (120, 34), (200, 50)]
READABLE = [
    *itertools.product(
        (Ink.TEXT, Ink.SOFT, Ink.GOLD, Ink.GOOD, Ink.BAD), (Ink.FELT, Ink.PANEL, Ink.WELL, Ink.RAIL)
    ),
    *itertools.product(SUIT_INKS, (Ink.CARD, Ink.SPENT_CARD, Ink.MARKED_CARD)),
    *itertools.product([Ink.DARK], BRIGHT_FILLS),
]


def luminance(colour, depth):
    system = ColorSystem.TRUECOLOR if depth is Depth.FULL else ColorSystem.EIGHT_BIT
    parts = Color.parse(colour).downgrade(system).get_truecolor().normalized
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(look, one, other):
    dark, light = sorted(luminance(look.colours[ink], look.depth) + 0.05 for ink in (one, other))
    return light / dark


def text_of(canvas):
    return [canvas.strip(y).text for y in range(canvas.height)]


@pytest.mark.parametrize("depth", [Depth.FULL, Depth.PALETTE])
@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("theme", [name for name in ThemeName if name != "terminal"])
def test_all_text_has_the_contrast_that_wcag_aa_asks(theme, four_colour, depth):
    colours = Look(theme, four_colour, depth=depth).colours
    faint = {}
    for ink, surface in READABLE:
        dark, light = sorted(luminance(colours[each], depth) + 0.05 for each in (ink, surface))
        if light / dark < 4.5:
            faint[ink.name, surface.name] = round(light / dark, 2)
    assert not faint


@pytest.mark.parametrize("depth", [Depth.FULL, Depth.PALETTE])
@pytest.mark.parametrize("theme", [name for name in ThemeName if name != "terminal"])
def test_every_card_stands_out_from_the_felt_and_a_bust_one_from_the_rest(theme, depth):
    look = Look(theme, depth=depth)
    for paper in (Ink.CARD, Ink.SPENT_CARD, Ink.MARKED_CARD):
        assert contrast(look, paper, Ink.FELT) >= 1.45, paper
    assert contrast(look, Ink.CARD, Ink.SPENT_CARD) >= 1.15
    assert contrast(look, Ink.BACK, Ink.BACK_PATTERN) >= 3


@pytest.mark.parametrize("size", CardSize)
def test_in_the_terminals_colours_a_face_has_only_dark_marks_on_its_paper(size):
    look = Look(ThemeName.TERMINAL, four_colour=True)
    marks = {
        (segment.style.color.name, segment.style.bgcolor.name)
        for card in new_deck(jokers=True)
        for y in range(size.height)
        for segment in face_of(card, size, look).strip(y)
        if segment.text.strip()
    }
    assert marks == {(ink, "white") for ink in ("red", "black", "blue", "magenta")}


async def test_black_on_a_dealt_card_is_never_bold_which_a_terminal_would_make_grey():
    async with playing("KS 9C QC 8S", theme=ThemeName.TERMINAL) as player:
        await player.press("enter")
        dealt = [card for card in player.table.query(PlayingCard) if card.has_class("spades")]
        assert dealt
        assert not any(card.look.style((Ink.SPADES, Ink.CARD, True)).bold for card in dealt)


@pytest.mark.parametrize("size", [size for size in CardSize if size.height > 1])
def test_with_no_colour_a_chosen_card_is_marked_but_not_striped(size):
    plain, chosen = (Canvas(*size.value, Look(depth=Depth.NONE)) for _ in range(2))
    draw_hand(plain, plain.region, parse_cards("7S"), size)
    draw_hand(chosen, chosen.region, parse_cards("7S"), size, Ink.MARKED_CARD)
    lined = {run.text for y in range(size.height) for run in chosen.strip(y) if run.style.underline}
    assert lined in ({"7"}, {"7♠"})
    assert text_of(chosen) != text_of(plain)


@pytest.mark.parametrize("look", [Look(), Look(ascii=True), Look(depth=Depth.NONE)])
@pytest.mark.parametrize("size", CardSize)
def test_every_card_can_be_told_from_every_other_without_colour(size, look):
    faces = [text_of(face_of(card, size, look)) for card in (*new_deck(jokers=True), FACE_DOWN)]
    assert len({tuple(face) for face in faces}) == 55
    assert all(row.isascii() or not look.ascii for face in faces for row in face)


@pytest.mark.parametrize("size", CardSize)
def test_however_a_hand_is_fanned_every_rank_and_suit_shows(size):
    cards = parse_cards("TH AS TD 2C KS 7H TC 9D")
    for count, room in itertools.product(range(1, 9), range(21, 90, 3)):
        canvas = Canvas(room, size.height, Look())
        places = draw_hand(canvas, canvas.region, cards[:count], size)
        for card, place in zip(cards[:count], places, strict=True):
            assert canvas.region.contains_region(place)
            corner = "".join(
                text_of(canvas)[y][place.x : place.right] for y in place.line_range[:2]
            )
            assert all(mark in corner for mark in index_of(card))


def test_nothing_on_the_table_overlaps_at_any_size():
    for width, height in itertools.product(range(40, 220, 3), range(10, 62)):
        plan = layout_for(Size(width, height))
        talk = (plan.remark, plan.message, plan.buttons)
        parts = [
            part
            for part in (plan.dealer, plan.players, plan.shoe, plan.coach, *talk, plan.rail)
            if part.area
        ]
        assert {plan.dealer, plan.players} <= set(parts)
        assert all(Region(0, 0, width, height).contains_region(part) for part in parts)
        assert not any(a.overlaps(b) for a, b in itertools.combinations(parts, 2))


@pytest.mark.parametrize("size", SIZES)
async def test_four_hands_of_eight_cards_and_a_billion_dollars_all_show(size):
    bet = 123_456_789_01
    hand = Hand(
        parse_cards("2H 2H AH AH 2H AH 2H TH"), bet, True, outcome=Outcome.WIN, returned=2 * bet
    )
    options = {"coach": CoachMode.ALWAYS, "count": CountMode.SHOWN}
    async with playing("TH 9S TD 8C", size=size, bankroll=1_000_000_000_00, **options) as player:
        await player.press("enter", "s")
        dealer = parse_cards("2S 2S AS AS 2S AS 2S 3S 3S TS")
        player.table.playback.view = replace(
            player.view, spots=(Spot(bet=bet, hands=(hand,) * 4),), dealer=dealer
        )
        await player.resize(*size)
        player.table.redraw()
        await player.settle()
        assert player.screen.count("♥") >= 32
        assert player.screen.count("♠") >= 10
        assert len(re.findall(r"WIN \+\$123", player.screen)) == 4
        assert "$1,000,000,010.00" in player.rows[0]


@pytest.mark.parametrize("width", [36, 59, 87])
def test_no_word_of_the_manual_is_cut_short(width):
    for page in PAGES:
        lines = markdown_lines(page_text(page), width, print)
        shown = "".join(span.text for line in lines for span in line)
        assert shown.count("…") == page_text(page).count("…"), page
