"""Draws a shuffle part of the way through."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from cardtable.deck import RANKS, SUITS, Cards
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.faces import CardSize, card_span
from cardtable.tui.art.fans import LARGEST_FIRST, Fan, widest_fan
from cardtable.tui.art.ink import Ink
from cardtable.tui.screens.deck.marks import invert_line_card

_FOOT_ROWS = 3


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


class _Grid(NamedTuple):
    """A `ruled` grid has a row for marks under each row of cards."""

    fan: Fan
    across: int
    rows: int
    ruled: bool

    @property
    def pitch(self) -> int:
        return self.fan.height + self.ruled


def paint_shuffle(
    canvas: Canvas, area: Region, so_far: ShuffleSoFar, go_to: Callable[[int], object]
) -> None:
    grid = _grid_for(len(so_far.cards), area)
    height, width = grid.rows * grid.pitch, grid.fan.width(grid.across)
    foot = min(_FOOT_ROWS, area.height - height)
    free_rows = area.height - height - foot
    left, top = (area.width - width) // 2, area.y + (free_rows + 1) // 2
    for row in range(grid.rows):
        _paint_row(canvas, left, top + row * grid.pitch, grid, row * grid.across, so_far)
    y = top + height + (free_rows > 2)
    canvas.centred(y, first_that_fits(area.width, *_headlines(so_far)))
    if foot > 1:
        _paint_track(canvas, Region(left, y + foot - 1, width, 1), so_far, go_to)
    if foot > 2:
        wordings = ([Span(words, Ink.SOFT)] for words in _explanations(so_far))
        canvas.centred(y + 1, first_that_fits(area.width - 2, *wordings))


def _grid_for(count: int, area: Region) -> _Grid:
    rows = len(SUITS)
    across = -(-count // rows)
    for size in LARGEST_FIRST:
        fan = widest_fan(size, across, area.width - 2)
        if fan and rows * (size.height + 1) < area.height - (size is not CardSize.SMALL):
            return _Grid(fan, across, rows, ruled=True)
    fan = widest_fan(CardSize.LINE, len(RANKS), area.width) or Fan(CardSize.LINE, 3)
    across = min(across, fan.holds(area.width))
    rows = -(-count // across)
    return _Grid(fan, across, rows, ruled=2 * rows < area.height)


def _paint_row(
    canvas: Canvas, x: int, y: int, grid: _Grid, first: int, so_far: ShuffleSoFar
) -> None:
    cards = so_far.cards[first : first + grid.across]
    papers = [_paper(at, so_far) for at in range(first, first + len(cards))]
    places = grid.fan.draw(canvas, x, y, cards, papers)
    settled = places[: max(0, so_far.settled - first)]
    if grid.ruled and settled:
        canvas.text(x, y + grid.fan.height, "━" * (settled[-1].right - x), Ink.GOLD)
    for at, place in enumerate(places, first):
        if at in so_far.marked and grid.ruled:
            pointer = Span(f"▲{at}".center(place.width), Ink.GOLD, True)
            canvas.centred(place.bottom, [pointer], place)
        elif at in so_far.marked:
            invert_line_card(canvas, place, so_far.cards[at])


def _paper(at: int, so_far: ShuffleSoFar) -> Ink:
    if at in so_far.marked:
        return Ink.MARKED_CARD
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
