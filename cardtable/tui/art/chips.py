"""Chips: stacked in a betting circle, on their way across the felt, in a row and in the rack."""

from functools import lru_cache

from textual.geometry import Size

from cardtable.blackjack.chips import CHIPS, chip_counts, chips_in
from cardtable.common.money import Cents, abridged
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span
from cardtable.tui.art.ink import BRIGHT_FILLS, CLAY_INKS, Ink
from cardtable.tui.art.pixels import put_pixel

CIRCLE = Size(9, 5)
_STACKS_WIDTH = 7
_MOST_ROWS = 6
_MOST_IN_ONE_STACK = 4

_RING = (" ▄▄▀▀▀▄▄ ", "▄▀     ▀▄", "█       █", "▀▄     ▄▀", " ▀▀▄▄▄▀▀ ")
_THIN_RING = (" ╭─────╮ ", "╭╯     ╰╮", "│       │", "╰╮     ╭╯", " ╰─────╯ ")
_ASCII_RING = ("  .---.  ", " /     \\ ", "|       |", " \\     / ", "  '---'  ")
# A chip's edge, as clay and spots.
_WIDE_EDGE, _NARROW_EDGE = "#o#o#", "#o#"


def draw_circle(canvas: Canvas, x: int, y: int, cents: Cents) -> None:
    """The betting circle with the stake in it. A tall stack rises up to two rows above `y`."""
    look = canvas.look
    # In sixteen colours a thick ring would be the same grey as the black chips.
    ring = _ASCII_RING if look.ascii else _RING if look.has_surfaces else _THIN_RING
    ink = Ink.SOFT if look.ascii else Ink.LINE
    for row, marks in enumerate(ring, y):
        canvas.text(x + len(marks) - len(marks.lstrip()), row, marks.strip(), ink)
    draw_chips(canvas, x + 1, y + CIRCLE.height - 2, cents)


def draw_chips(canvas: Canvas, x: int, bottom: int, cents: Cents) -> None:
    """Stacks in the seven columns from `x`. In a circle they are at its x + 1 and y + 3."""
    if not canvas.look.has_pictures:
        for up, label in enumerate(_stack_labels(cents)):
            canvas.text(x + (_STACKS_WIDTH - len(label)) // 2, bottom - up, label, bold=True)
        return
    stacks = _stacks(cents)
    # A chip has a row to itself, with a gap that lets it be counted, until there are too many.
    is_crowded = any(len(stack) > _MOST_ROWS for stack in stacks)
    edge, columns = (_WIDE_EDGE, [x + 1]) if len(stacks) == 1 else (_NARROW_EDGE, [x, x + 4])
    for left, stack in zip(columns, stacks, strict=True):
        for up, chip in enumerate(stack):
            for across, ink in _edge_of(chip, edge, is_turned=is_crowded and up % 2 == 1):
                if is_crowded:
                    put_pixel(canvas, left + across, 2 * bottom + 1 - up, ink)
                else:
                    canvas.text(left + across, bottom - up, "▆" if chip in CHIPS else "▃", ink)


def chips_line(cents: Cents, room: int) -> Line:
    """A chip to a column, largest first. The smallest are left out if there is no room."""
    chips = chips_in(cents, room)
    return [Span("●" if chip in CHIPS else "•", _clay_of(chip)) for chip in chips]


def chip_button(chip: Cents, on_click: Callback | None) -> Span:
    clay = _clay_of(chip)
    ink = Ink.DARK if clay in BRIGHT_FILLS else Ink.LIGHT_SPOT
    return Span(f" {_figure_of(chip)} ", ink, True, clay, on_click)


def _figure_of(chip: Cents) -> str:
    return abridged(chip)[1:]


def _clay_of(chip: Cents) -> Ink:
    return CLAY_INKS[CHIPS.index(chip) % len(CLAY_INKS)] if chip in CHIPS else Ink.COIN


def _spot_of(chip: Cents) -> Ink:
    """The colours come round again from a million dollars, with black spots."""
    clay = _clay_of(chip)
    if CHIPS.index(chip) >= len(CLAY_INKS):
        return Ink.CROWN if clay is Ink.BLACK_CLAY else Ink.DARK
    return Ink.DARK_SPOT if clay in (Ink.WHITE_CLAY, Ink.YELLOW_CLAY) else Ink.LIGHT_SPOT


@lru_cache(maxsize=128)
def _edge_of(chip: Cents, edge: str, is_turned: bool) -> tuple[tuple[int, Ink], ...]:
    """The colour in each column. A turned chip hides its spot, and odd cents are a small coin."""
    if chip not in CHIPS:
        return tuple((across, Ink.COIN) for across in range(1, len(edge) - 1))
    clay = _clay_of(chip)
    spot = clay if is_turned else _spot_of(chip)
    return tuple(enumerate(spot if mark == "o" else clay for mark in edge))


@lru_cache(maxsize=64)
def _stacks(cents: Cents) -> tuple[tuple[Cents, ...], ...]:
    """One stack or two, each from the bottom up. Two part between colours if they can."""
    chips = tuple(chips_in(cents, 4 * _MOST_ROWS))
    count = len(chips)
    if count <= _MOST_IN_ONE_STACK:
        return (chips,)
    tallest = min(count - 2, _MOST_ROWS if count <= 2 * _MOST_ROWS else 2 * _MOST_ROWS)
    part = min(
        range(count - tallest, tallest + 1),
        key=lambda at: (chips[at - 1] == chips[at], abs(2 * at - count), -at),
    )
    return chips[:part], chips[part:]


@lru_cache(maxsize=64)
def _stack_labels(cents: Cents) -> tuple[str, ...]:
    """With no colour to tell chips apart, each kind takes a row and says what it is."""
    labels = []
    for chip, count in list(chip_counts(cents).items())[:_MOST_ROWS]:
        figure, times = _figure_of(chip), f"×{count}" if count > 1 else ""
        label = f"({figure}){times}"
        labels.append(label if len(label) <= _STACKS_WIDTH else (figure + times)[:_STACKS_WIDTH])
    return tuple(labels)
