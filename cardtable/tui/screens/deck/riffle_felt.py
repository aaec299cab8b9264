"""Draws a riffle or a cut: the deck parts into two packets, they join, and it is spread again."""

from typing import NamedTuple

from textual.geometry import Region

from cardtable.cards.riffling import Weave, rising_sequences
from cardtable.common.text import plural
from cardtable.deck import Cards
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.fans import Fan
from cardtable.tui.art.flights import Passage, paired, sprites_at
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import said
from cardtable.tui.art.sprites import Sprite, draw_sprites, fanned
from cardtable.tui.screens.deck.shuffle_layout import ShuffleLayout, lay_out_shuffle

_PARTING, _JOINING, _SPREADING, _PAUSE = 0.45, 0.9, 0.55, 0.15
WEAVE_SECONDS = _PARTING + _JOINING + _SPREADING + 2 * _PAUSE
# Bayer and Diaconis, "Trailing the dovetail shuffle to its lair", 1992.
_ENOUGH_RIFFLES = 7


class ByHand(NamedTuple):
    """The last riffle or cut, and how many of each there have been."""

    weave: Weave
    is_cut: bool
    riffles: int
    cuts: int


def paint_by_hand(canvas: Canvas, by_hand: ByHand, time: float | None) -> None:
    """`time` is None once the cards are at rest."""
    weave = by_hand.weave
    layout = lay_out_shuffle(len(weave.before), canvas.region.size)
    spread = _tinted(layout.sprites(weave.after), weave)
    if time is None:
        draw_sprites(canvas, spread)
    else:
        draw_sprites(canvas, sprites_at(_passages(layout, by_hand, spread), time, _PAUSE))
    rows = [_headlines(by_hand), _explanations(by_hand), _measures(weave.after)]
    if time is not None:
        del rows[2:]
    for y, wordings in zip(layout.foot.line_range, rows, strict=False):
        canvas.centred(y, first_that_fits(canvas.width - 2, *wordings))


def _passages(layout: ShuffleLayout, by_hand: ByHand, spread: list[Sprite]) -> list[Passage]:
    weave, table, size = by_hand.weave, layout.table, layout.fan.size
    step = max(1, (table.width - size.width) * 4 // 5 // len(weave.before))
    ribbon = Fan(size, step)
    y = table.y + (table.height - size.height - 1) // 2
    apart = min(y - table.y, size.height + 1)
    top, bottom = weave.packets
    packets = [
        *_ribbon(ribbon, table, 0, y - apart, top, weave),
        *_ribbon(ribbon, table, 1, y + apart, bottom, weave),
    ]
    joined = _ribbon(ribbon, table, 1 / 2, y, weave.after, weave)
    return [
        Passage(paired(layout.sprites(weave.before), packets), _PARTING, _PARTING),
        Passage(paired(packets, joined), _JOINING, _JOINING if by_hand.is_cut else 0.22),
        Passage(paired(joined, spread), _SPREADING, 0.3),
    ]


def _ribbon(
    fan: Fan, table: Region, along: float, y: int, cards: Cards, weave: Weave
) -> list[Sprite]:
    """Cards so close that only their edges show, `along` the way from the left to the right."""
    scale = min(1, (table.width - fan.size.width) / fan.width(len(weave.before)))
    x = table.x + round(along * (table.width - fan.width(len(cards)) * scale))
    sprites = fanned(fan, 0, y, cards)
    if fan.size is CardSize.LINE:
        sprites = [sprite._replace(shows=2) for sprite in sprites]
    return _tinted([sprite._replace(x=x + round(sprite.x * scale)) for sprite in sprites], weave)


def _tinted(sprites: list[Sprite], weave: Weave) -> list[Sprite]:
    top = set(weave.packets[0])
    return [each._replace(paper=Ink.MARKED_CARD) if each.card in top else each for each in sprites]


def _headlines(by_hand: ByHand) -> list[Line]:
    top, bottom = map(len, by_hand.weave.packets)
    name = f"Cut {by_hand.cuts}" if by_hand.is_cut else f"Riffle {by_hand.riffles}"
    way = "go under" if by_hand.is_cut else "fall among"
    wordings = (f"the top {top} cards, lit, {way} the other {bottom}", f"{top} {way} {bottom}")
    return [[Span(f"{name}  ", Ink.GOLD, True), Span(words)] for words in wordings]


def _explanations(by_hand: ByHand) -> list[Line]:
    wordings = (
        f"Each packet keeps its order, so it takes about {_ENOUGH_RIFFLES} riffles to mix a deck.",
        f"About {_ENOUGH_RIFFLES} riffles mix a deck",
    )
    if by_hand.is_cut:
        wordings = ("A cut moves the top of the deck, and mixes nothing.", "A cut mixes nothing")
    return said(*wordings)


def _measures(cards: Cards) -> list[Line]:
    """A bar of the deck's rising sequences, full at the number that a random deck averages."""
    count, usual = rising_sequences(cards), (len(cards) + 1) // 2
    words = Span(plural(count, "rising sequence"))
    bar = [Span("━" * min(count, usual), Ink.GOLD), Span("─" * (usual - count), Ink.LINE)]
    random = Span(f" about {usual} if random", Ink.SOFT)
    return [[words, Span(" "), *bar, random], [words, Span(",", Ink.SOFT), random], [words]]
