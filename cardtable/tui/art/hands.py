"""Lays cards side by side, fanning them as room runs out. Every rank and suit stays readable."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from cardtable.blackjack.view import FACE_DOWN
from cardtable.tui.art.canvas import Canvas, Line, Span, width_of
from cardtable.tui.art.faces import CardSize, Drawn, card_span, face_of, index_of, ink_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Depth

LABEL_WIDTH = 13
NARROWEST_STEP = 2
ROOMY_STEP = 3
_LEAST_FACE = 5


class LaidCard(NamedTuple):
    """A card in its place. `region` is the part of it that shows.

    One that `overlaps` the card before it is set off by an edge or, on one line, by its shade.
    """

    card: Drawn
    size: CardSize
    region: Region
    paper: Ink = Ink.CARD
    overlaps: bool = False


def step_for(count: int, size: CardSize, room: int) -> int:
    """Columns from one card to the next, for `count` cards within `room`."""
    apart = size.width + (2 if size.width > CardSize.STANDARD.width else 1)
    fitting = (room - size.width) // max(1, count - 1)
    if fitting > size.width:
        return min(apart, fitting)
    if fitting >= ROOMY_STEP:
        # Just touching looks like a mistake; a clear overlap looks like a fan.
        return max(ROOMY_STEP, min(fitting, size.width * 2 // 3))
    # A plain card can lose its right side; one with a picture cannot.
    can_crop = size.width <= CardSize.STANDARD.width and room > count * ROOMY_STEP
    return ROOMY_STEP if can_crop else NARROWEST_STEP


def hand_width(count: int, size: CardSize, room: int) -> int:
    return min(room, max(0, count - 1) * step_for(count, size, room) + size.width)


def centred_hand(count: int, size: CardSize, within: Region, y: int, margin: int = 0) -> Region:
    """The area for so many cards from row `y`, which leaves `margin` columns of `within` free."""
    width = hand_width(count, size, within.width - margin)
    return Region(within.x + (within.width - width) // 2, y, width, size.height)


def lay_hand(
    area: Region,
    cards: Sequence[Drawn],
    size: CardSize,
    papers: Ink | Sequence[Ink] = Ink.CARD,
    step: int | None = None,
) -> list[LaidCard]:
    """Where each card goes, from the left of `area`."""
    if isinstance(papers, Ink):
        papers = [papers] * len(cards)
    if size is CardSize.LINE or len(cards) * NARROWEST_STEP > area.width:
        return _lay_in_lines(area, cards, papers)
    step = step or step_for(len(cards), size, area.width)
    laid = []
    for index, (card, paper) in enumerate(zip(cards, papers, strict=True)):
        x = area.x + index * step
        room = area.right - x if index == len(cards) - 1 else step
        place = Region(x, area.y, min(room, size.width), size.height)
        laid.append(LaidCard(card, size, place, paper, overlaps=index > 0 and step <= size.width))
    return laid


def draw_hand(
    canvas: Canvas,
    area: Region,
    cards: Sequence[Drawn],
    size: CardSize,
    papers: Ink | Sequence[Ink] = Ink.CARD,
    step: int | None = None,
) -> list[Region]:
    """Returns the part of each card that shows."""
    laid = lay_hand(area, cards, size, papers, step)
    for each in laid:
        draw_card(canvas, each)
    return [each.region for each in laid]


def draw_card(canvas: Canvas, laid: LaidCard) -> None:
    card, size, place, paper, overlaps = laid
    if size is CardSize.LINE:
        if overlaps:
            paper = _other_shade(paper, canvas.look.has_surfaces)
        canvas.line(place.x, place.y, [card_span(card, paper, place.width)])
        return
    if card is FACE_DOWN:
        canvas.paste(place.x, place.y, face_of(card, size, canvas.look), place.width)
        return
    sliver = place.width < min(size.width, _LEAST_FACE)
    if sliver:
        canvas.fill(place, paper)
    else:
        face = face_of(card, size, canvas.look, paper, place.width)
        canvas.paste(place.x, place.y, face, place.width)
    if paper is Ink.MARKED_CARD and canvas.look.depth is Depth.NONE:
        _rule_off(canvas, place)
    if overlaps:
        for y in place.line_range:
            canvas.text(place.x, y, "▏", Ink.CARD_EDGE)
    if sliver:
        rank, suit = index_of(card)
        canvas.text(min(place.x + 1, place.right - len(rank)), place.y, rank, ink_of(card), True)
        canvas.text(place.x + 1, place.y + 1, suit, ink_of(card))


def _rule_off(canvas: Canvas, place: Region) -> None:
    """A double line along the foot marks a card where there is no colour to do it."""
    y = place.bottom - 1
    for x in range(max(0, place.x + 1), min(place.right, canvas.width)):
        if 0 <= y < canvas.height and canvas.chars[y][x] == " ":
            canvas.text(x, y, "═")


def cards_line(cards: Sequence[Drawn], room: int, papers: Ink | Sequence[Ink] = Ink.CARD) -> Line:
    """One-line cards, as far apart as `room` allows."""
    if isinstance(papers, Ink):
        papers = [papers] * len(cards)
    line: list[Span] = []
    for card, _, place, paper, overlaps in _lay_in_line(Region(0, 0, room, 1), cards, papers):
        if gap := place.x - width_of(line):
            line.append(Span(" " * gap))
        line.append(card_span(card, _other_shade(paper) if overlaps else paper, place.width))
    return line


def _other_shade(paper: Ink, has_greys: bool = True) -> Ink:
    if not has_greys:
        return Ink.CARD if paper is Ink.MARKED_CARD else Ink.MARKED_CARD
    return Ink.SPENT_CARD if paper is Ink.CARD else Ink.CARD


def _lay_in_line(area: Region, cards: Sequence[Drawn], papers: Sequence[Ink]) -> list[LaidCard]:
    """Cards give up their margins before their gaps. Where two must touch, their shades differ."""
    count, full = len(cards), CardSize.LINE.width
    is_roomy = count * (full + 1) - 1 <= area.width
    widths = [len(card_span(card, width=full if is_roomy else 2).text) for card in cards]
    spare = count - 1 if is_roomy else min(area.width, count * full) - sum(widths)
    x = area.x + max(0, spare - (count - 1))
    laid: list[LaidCard] = []
    for index, (card, width, paper) in enumerate(zip(cards, widths, papers, strict=True)):
        touches = index > max(0, spare)
        x += index > 0 and not touches
        shaded = touches and paper is laid[-1].paper and not laid[-1].overlaps
        laid.append(LaidCard(card, CardSize.LINE, Region(x, area.y, width, 1), paper, shaded))
        x += width
    return laid


def _lay_in_lines(area: Region, cards: Sequence[Drawn], papers: Sequence[Ink]) -> list[LaidCard]:
    rows_needed = -(-len(cards) * CardSize.LINE.width // max(1, area.width))
    per_row = max(1, -(-len(cards) // max(1, min(area.height, rows_needed))))
    laid = []
    for y, first in enumerate(range(0, len(cards), per_row), area.y):
        row = slice(first, first + per_row)
        laid += _lay_in_line(Region(area.x, y, area.width, 1), cards[row], papers[row])
    return laid


def draw_places(canvas: Canvas, area: Region, size: CardSize, count: int = 2) -> None:
    """Outlines on the felt, where cards will land."""
    step = step_for(count, size, area.width)
    for index in range(count):
        canvas.frame(Region(area.x + index * step, area.y, size.width, size.height))
