"""What must hold of the look in every theme."""

import itertools

import pytest
from rich.color import Color

from cardtable.manual import PAGES
from cardtable.manual import text_of as page_text
from cardtable.settings import ThemeName
from cardtable.tui.art.colours import BRIGHT_FILLS, FELTS, ROOM_FELTS, SUIT_INKS, Ink
from cardtable.tui.art.look import Depth, Look
from cardtable.tui.dialogs.manual import markdown_lines
from tests.support.contrast import AA, faults_in, in_256
from tests.support.contrast import contrast as contrast_of

READABLE = [
    *itertools.product(
        (Ink.TEXT, Ink.SOFT, Ink.GOLD, Ink.GOOD, Ink.BAD), (*FELTS, Ink.PANEL, Ink.WELL, Ink.RAIL)
    ),
    *itertools.product(SUIT_INKS, (Ink.CARD, Ink.SPENT_CARD, Ink.MARKED_CARD)),
    *itertools.product([Ink.DARK], BRIGHT_FILLS),
]


def contrast(look, one, other):
    colours = [Color.parse(look.colours[ink]) for ink in (one, other)]
    return contrast_of(*(colours if look.depth is Depth.FULL else map(in_256, colours)))


@pytest.mark.parametrize("depth", [Depth.FULL, Depth.PALETTE])
@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("theme", [name for name in ThemeName if name != "terminal"])
def test_all_text_has_the_contrast_that_wcag_aa_asks(theme, four_colour, depth):
    look = Look(theme, four_colour, depth=depth)
    assert not [pair for pair in READABLE if contrast(look, *pair) < AA]


@pytest.mark.parametrize("four_colour", [False, True])
def test_in_sixteen_colours_all_text_reads_in_a_light_terminal_and_a_dark_one(four_colour):
    look = Look(four_colour=four_colour, depth=Depth.SIXTEEN)
    pens = [(*pair, bold) for pair in READABLE for bold in (False, True)]
    faint = {(pen[0], *fault) for pen in pens for fault in faults_in("A", look.style(pen)).items()}
    # That console's cards are grey, and it has no fourth colour darker than magenta.
    assert faint == ({(Ink.CLUBS, "Linux console", 2.75)} if four_colour else set())


@pytest.mark.parametrize("depth", [Depth.FULL, Depth.PALETTE])
@pytest.mark.parametrize("theme", [name for name in ThemeName if name != "terminal"])
def test_every_card_stands_out_from_the_felt_and_a_bust_one_from_the_rest(theme, depth):
    look = Look(theme, depth=depth)
    for pair in itertools.product((Ink.CARD, Ink.SPENT_CARD, Ink.MARKED_CARD), FELTS):
        assert contrast(look, *pair) >= 1.45, pair
    assert contrast(look, Ink.CARD, Ink.SPENT_CARD) >= 1.15
    assert contrast(look, Ink.BACK, Ink.BACK_PATTERN) >= 3


@pytest.mark.parametrize("depth", [Depth.FULL, Depth.PALETTE])
@pytest.mark.parametrize("theme", ThemeName)
def test_a_room_s_felt_is_like_no_other_ink_since_pictures_show_through_it(theme, depth):
    colours = Look(theme, depth=depth, has_pictures=True).colours
    sent = {ink: Color.parse(colour) for ink, colour in colours.items()}
    if depth is Depth.PALETTE:
        sent = {ink: in_256(colour) for ink, colour in sent.items()}
    codes = {ink: colour.get_ansi_codes() for ink, colour in sent.items()}
    surfaces = {*FELTS, Ink.PANEL, Ink.WELL, Ink.RAIL, *BRIGHT_FILLS, Ink.BLACK_CLAY, Ink.BACK}
    pairs = itertools.product(ROOM_FELTS, surfaces)
    assert not [(room, ink) for room, ink in pairs if room != ink and codes[room] == codes[ink]]


@pytest.mark.parametrize("width", [36, 59, 87])
def test_no_word_of_the_manual_is_cut_short(width):
    for page in PAGES:
        shown = "".join(line.plain for line in markdown_lines(page_text(page), width))
        assert shown.count("…") == page_text(page).count("…"), page
