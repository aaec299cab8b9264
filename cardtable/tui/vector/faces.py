"""The face and the back of a card, in units of which it is `WIDTH` by `HEIGHT`."""

from functools import cache
from xml.etree import ElementTree

from cardtable.cards.notation import RANK_NAMES, SUIT_NAMES, name_of
from cardtable.deck import Card, is_joker, rank_of, suit_of
from cardtable.tui.vector.lettering import curved, straight
from cardtable.tui.vector.svg import art, box, moved, tag

WIDTH, HEIGHT, CORNER = 250, 350, 16
IVORY = "#fbf7ec"

_CORNERS = ((82, 62), (168, 62))
_WAIST = ((82, 175), (168, 175))
_SHOULDERS = ((82, 137), (168, 137))
# The pips that are repeated upside down in the lower half, and those that are not.
_PIPS = {
    "two": (((125, 62),), ()),
    "three": (((125, 62),), ((125, 175),)),
    "four": (_CORNERS, ()),
    "five": (_CORNERS, ((125, 175),)),
    "six": (_CORNERS, _WAIST),
    "seven": (_CORNERS, (*_WAIST, (125, 118))),
    "eight": ((*_CORNERS, (125, 118)), _WAIST),
    "nine": ((*_CORNERS, *_SHOULDERS), ((125, 175),)),
    "ten": ((*_CORNERS, *_SHOULDERS, (125, 99)), ()),
}


def face(card: Card, ink: str, paper: str, *, is_small: bool) -> str:
    """A small card says everything in its left half, which is all that shows of it in a hand."""
    marks = _jumbo(card) if is_small else _middle(card, paper) + _both_ways(_index(card))
    return stock(paper, is_small) + tag("g", marks, color=ink, fill=ink)


def back(ink: str, paper: str, *, is_small: bool) -> str:
    pattern = _parts("back")["back-small" if is_small else "back-full"]
    return stock(IVORY, is_small) + tag("g", pattern, color=ink, fill=paper)


def stock(paper: str, is_small: bool) -> str:
    line = 5 if is_small else 2
    paint = {"fill": paper, "stroke": "#a39d8c", "stroke_width": line}
    return box(line / 2, line / 2, WIDTH - line, HEIGHT - line, CORNER - line / 2, **paint)


def lone_pip(suit: str, scale: float) -> str:
    """In the middle of the card."""
    return _at(_parts("suits")[suit], WIDTH / 2, HEIGHT / 2, scale)


def _index(card: Card) -> str:
    if is_joker(card):
        letters = (_at(straight(c, 100), 26, 76 + 27 * n, 0.21) for n, c in enumerate("JOKER"))
        bolder = tag("g", *letters, stroke="currentColor", stroke_width=4)
        return _at(_rank(card), 26, 35, 0.38) + bolder
    return _at(_rank(card), 28, 44, 0.53) + _at(_suit(card), 28, 100, 0.39)


def _middle(card: Card, paper: str) -> str:
    name, rank = _name(card), RANK_NAMES[rank_of(card)]
    if _has_figure(card):
        return _figure(card)
    if name == "ace-of-spades":
        maker = _at(curved("cardtable", 11, 150, 0.25), 125, 284, 1)
        return tag("g", _parts(name)[name], fill=paper) + maker
    if rank == "ace":
        return lone_pip(SUIT_NAMES[suit_of(card)], 1.4)
    twice, once = ("".join(_at(_suit(card), *xy, 0.53) for xy in part) for part in _PIPS[rank])
    return _both_ways(twice) + once


def _jumbo(card: Card) -> str:
    if is_joker(card):
        index = _at(_rank(card), 66, 80, 1.08)
    else:
        index = _at(_rank(card), 66, 88, 1.3) + _at(_suit(card), 66, 216, 0.9)
    if not _has_figure(card):
        return index + _at(_suit(card), 183, 270, 1.12)
    frame = {"x": 131, "y": 165, "width": 104, "height": 168}
    head = tag("svg", _figure(card), **frame, viewBox="88 26 78 126")
    return index + head + tag("rect", **frame, rx=4, fill="none", stroke="#b8892f", stroke_width=5)


def _has_figure(card: Card) -> bool:
    return is_joker(card) or RANK_NAMES[rank_of(card)] in ("jack", "queen", "king")


def _figure(card: Card) -> str:
    # The file has no size of its own, and would grow to fill the picture that holds the card.
    return tag("svg", art(_name(card)), width=WIDTH, height=HEIGHT, viewBox=f"0 0 {WIDTH} {HEIGHT}")


def _name(card: Card) -> str:
    return name_of(card).replace(" ", "-")


def _rank(card: Card) -> str:
    return _parts("indices")[_name(card) if is_joker(card) else RANK_NAMES[rank_of(card)]]


def _suit(card: Card) -> str:
    return _parts("suits")[SUIT_NAMES[suit_of(card)]]


def _at(mark: str, x: float, y: float, scale: float) -> str:
    return moved(f"translate({x} {y}) scale({scale})", mark)


def _both_ways(marks: str) -> str:
    return marks + moved(f"rotate(180 {WIDTH / 2} {HEIGHT / 2})", marks)


@cache
def _parts(name: str) -> dict[str, str]:
    """A sheet's outer elements by id. Each sheds its id, so that it can be drawn many times."""
    sheet = ElementTree.fromstring(art(name).replace(' xmlns="http://www.w3.org/2000/svg"', ""))
    return {
        part.attrib.pop("id"): ElementTree.tostring(part, encoding="unicode")
        for part in sheet.findall("*[@id]") + sheet.findall("g/*[@id]")
    }
