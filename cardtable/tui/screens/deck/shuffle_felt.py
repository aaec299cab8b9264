"""Draws a shuffle part of the way through."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from cardtable.deck import Cards, swapped
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.faces import card_span
from cardtable.tui.art.flights import Passage, paired
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import said
from cardtable.tui.art.sprites import Sprite, draw_sprites
from cardtable.tui.screens.deck.marks import marked
from cardtable.tui.screens.deck.shuffle_layout import ShuffleLayout, lay_out_shuffle

SWAP_SECONDS = 0.12


class ShuffleSoFar(NamedTuple):
    """The deck after `made` swaps, and the two places of the last one."""

    cards: Cards
    made: int
    swap: tuple[int, int] | None

    @property
    def swaps(self) -> int:
        return len(self.cards) - 1

    @property
    def finished(self) -> bool:
        return self.made == self.swaps

    @property
    def settled(self) -> int:
        """The last card has nowhere else to go, so the last swap settles two."""
        return len(self.cards) if self.finished else self.made

    @property
    def marked(self) -> tuple[int, ...]:
        return () if self.finished or self.swap is None else self.swap


def paint_shuffle(
    canvas: Canvas, so_far: ShuffleSoFar, time: float | None, go_to: Callable[[int], object]
) -> None:
    """`time` is how far the last swap has gone, or None once the cards are at rest."""
    layout = lay_out_shuffle(len(so_far.cards), canvas.region.size)
    sprites = _sprites(layout, so_far.cards, so_far)
    if layout.ruled:
        _paint_marks(canvas, layout, sprites, so_far)
    if time is not None and so_far.swap:
        before = _sprites(layout, swapped(so_far.cards, [so_far.swap]), so_far)
        sprites = Passage(paired(before, sprites), SWAP_SECONDS, SWAP_SECONDS).at(time)
    draw_sprites(canvas, sprites)
    x, y, width, rows = layout.foot
    canvas.centred(y, first_that_fits(canvas.width, *_headlines(so_far)))
    if rows > 1:
        _paint_track(canvas, Region(x, y + rows - 1, width, 1), so_far, go_to)
    if rows > 2:
        canvas.centred(y + 1, first_that_fits(canvas.width - 2, *said(*_explanations(so_far))))


def _sprites(layout: ShuffleLayout, cards: Cards, so_far: ShuffleSoFar) -> list[Sprite]:
    return [
        marked(each) if at in so_far.marked else each._replace(paper=_paper(at, so_far))
        for at, each in enumerate(layout.sprites(cards))
    ]


def _paint_marks(
    canvas: Canvas, layout: ShuffleLayout, sprites: list[Sprite], so_far: ShuffleSoFar
) -> None:
    left = layout.table.x
    for sprite in sprites[: so_far.settled]:
        canvas.text(left, sprite.region.bottom, "━" * (sprite.region.right - left), Ink.GOLD)
    for at in so_far.marked:
        place = sprites[at].region
        pointer = f"▲{at}".center(place.width)
        canvas.text(place.x, place.bottom, pointer, Ink.GOLD, True)


def _paper(at: int, so_far: ShuffleSoFar) -> Ink:
    return Ink.CARD if at < so_far.settled or not so_far.made else Ink.SPENT_CARD


def _headlines(so_far: ShuffleSoFar) -> list[Line]:
    if so_far.swap is None:
        return [[Span("A new deck, in order", Ink.GOLD, True)]]
    if so_far.finished:
        return [[Span(f"Shuffled in {so_far.swaps} swaps", Ink.GOLD, True)]]
    here, there = so_far.swap
    taken, given = card_span(so_far.cards[here]), card_span(so_far.cards[there])
    count = Span(f"Swap {so_far.made} of {so_far.swaps}  ", Ink.GOLD, True)
    if here == there:
        return [[count, taken, Span(f" stays in place {here}")]]
    return [
        [count, taken, Span(f" settles in place {here}, and "), given, Span(f" goes to {there}")],
        [count, taken, Span(f" to {here}, "), given, Span(f" to {there}")],
    ]


def _explanations(so_far: ShuffleSoFar) -> tuple[str, ...]:
    if so_far.swap is None:
        return (
            "Fisher-Yates: each place in turn swaps with a random one from there on.",
            "Each place swaps with one from there on",
            "Each place takes a random card",
        )
    if so_far.finished:
        return (
            "Each place drew evenly from the cards that were left, so no order is favoured.",
            "No order is favoured",
        )
    here, there = so_far.swap
    return (
        f"Place {there} was drawn at random from the {len(so_far.cards) - here} places "
        f"{here} to {so_far.swaps}.",
        f"{there} was drawn from {here} to {so_far.swaps}",
    )


def _paint_track(
    canvas: Canvas, row: Region, so_far: ShuffleSoFar, go_to: Callable[[int], object]
) -> None:
    """How much is settled. A click on it goes to that point in the shuffle."""
    label = f"{so_far.settled:>2} settled "
    length = min(row.width - len(label), so_far.swaps + 1)
    knob = round(so_far.made * (length - 1) / so_far.swaps)
    line = [Span(label, Ink.SOFT)]
    for at in range(length):
        jump = partial(go_to, round(at * so_far.swaps / (length - 1)))
        mark = "━" if at < knob else "●" if at == knob else "─"
        line.append(Span(mark, Ink.GOLD if at <= knob else Ink.LINE, on_click=jump))
    canvas.centred(row.y, line, row)
