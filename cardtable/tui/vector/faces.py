"""The face and the back of a card, each 250 by 350 units."""

from functools import cache
from xml.etree import ElementTree

from cardtable.cards.notation import RANK_NAMES, SUIT_NAMES, name_of
from cardtable.deck import Card, is_joker, rank_of, suit_of
from cardtable.tui.vector.lettering import curved, straight
from cardtable.tui.vector.svg import art, tag

_IVORY = "#fbf7ec"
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
    return stock(_IVORY, is_small) + tag("g", pattern, color=ink, fill=paper)


def stock(paper: str, is_small: bool) -> str:
    line = 5 if is_small else 2
    box = {"x": line / 2, "y": line / 2, "width": 250 - line, "height": 350 - line}
    return tag("rect", **box, rx=16 - line / 2, fill=paper, stroke="#a39d8c", stroke_width=line)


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
        return _at(_suit(card), 125, 175, 1.4)
    twice, once = ("".join(_at(_suit(card), *xy, 0.53) for xy in part) for part in _PIPS[rank])
    return _both_ways(twice) + once


def _jumbo(card: Card) -> str:
    if is_joker(card):
        index = _at(_rank(card), 66, 80, 1.08)
    else:
        index = _at(_rank(card), 66, 88, 1.3) + _at(_suit(card), 66, 216, 0.9)
    if not _has_figure(card):
        return index + _at(_suit(card), 183, 270, 1.12)
    box = {"x": 131, "y": 165, "width": 104, "height": 168}
    head = tag("svg", _figure(card), **box, viewBox="88 26 78 126")
    return index + head + tag("rect", **box, rx=4, fill="none", stroke="#b8892f", stroke_width=5)


def _has_figure(card: Card) -> bool:
    return is_joker(card) or RANK_NAMES[rank_of(card)] in ("jack", "queen", "king")


def _figure(card: Card) -> str:
    # The file has no size of its own, and would grow to fill the picture that holds the card.
    return tag("svg", art(_name(card)), width=250, height=350, viewBox="0 0 250 350")


def _name(card: Card) -> str:
    return name_of(card).replace(" ", "-")


def _rank(card: Card) -> str:
    return _parts("indices")[_name(card) if is_joker(card) else RANK_NAMES[rank_of(card)]]


def _suit(card: Card) -> str:
    return _parts("suits")[SUIT_NAMES[suit_of(card)]]


def _at(mark: str, x: float, y: float, scale: float) -> str:
    return tag("g", mark, transform=f"translate({x} {y}) scale({scale})")


def _both_ways(marks: str) -> str:
    return marks + tag("g", marks, transform="rotate(180 125 175)")


@cache
def _parts(name: str) -> dict[str, str]:
    """A sheet's outer elements by id. Each sheds its id, so that it can be drawn many times."""
    sheet = ElementTree.fromstring(art(name).replace(' xmlns="http://www.w3.org/2000/svg"', ""))
    return {
        part.attrib.pop("id"): ElementTree.tostring(part, encoding="unicode")
        for part in sheet.findall("*[@id]") + sheet.findall("g/*[@id]")
    }
