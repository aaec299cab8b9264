"""Chips: one of each kind in a sum, with how many of it there are."""

from cardtable.blackjack.betting import CHIPS, chip_counts
from cardtable.common.money import Cents, abridged
from cardtable.tui.art.canvas import Canvas, put_pixel
from cardtable.tui.art.colours import BRIGHT_FILLS, CLAY_INKS, Ink

# One letter is one half-block pixel: clay, or a spot on the edge.
_CHIP = ("..#o#..", ".#####.", ".#####.", ".#####.", ".#####.", "..#o#..")
_WIDTH, _HEIGHT = len(_CHIP[0]), len(_CHIP) // 2
_WIDTH_WITH_COUNT = _WIDTH + len("×2 ")
_STAGGER = 5


def clay_of(chip: Cents) -> Ink:
    """The colours come round again from a million dollars. Odd cents are a coin."""
    return CLAY_INKS[CHIPS.index(chip) % len(CLAY_INKS)] if chip in CHIPS else Ink.COIN


def ink_on(clay: Ink) -> Ink:
    return Ink.DARK if clay in BRIGHT_FILLS else Ink.LIGHT_SPOT


def spot_of(chip: Cents) -> Ink:
    """The colour of the spots on its edge. A coin has none."""
    if (clay := clay_of(chip)) is Ink.COIN:
        return clay
    return Ink.DARK_SPOT if clay in (Ink.WHITE_CLAY, Ink.YELLOW_CLAY) else Ink.LIGHT_SPOT


def figure_of(chip: Cents) -> str:
    return abridged(chip) if chip in CHIPS else f"{chip}¢"


def draw_chips(canvas: Canvas, cents: Cents, lift: int = 0) -> None:
    """In the middle, or `lift` rows above it. With no room to lay them out, they are piled up."""
    kinds = list(chip_counts(cents).items())
    if not (places := _places(canvas, len(kinds))):
        _draw_pile(canvas, kinds, lift)
        return
    for (chip, count), (x, y, is_counted_at_left) in zip(kinds, places, strict=True):
        _draw_chip(canvas, x, y - lift, chip)
        times = _times(count)
        if is_counted_at_left:
            canvas.text(x - len(times), y + 1 - lift, times[1:] + times[:1])
        else:
            canvas.text(x + _WIDTH, y + 1 - lift, times)


def _places(canvas: Canvas, count: int) -> list[tuple[int, int, bool]]:
    """Each chip's corner: in a row, or else from side to side, or none if they do not all fit."""
    if not canvas.look.has_blocks or canvas.height < _HEIGHT:
        return []
    row = (count - 1) * _WIDTH_WITH_COUNT + _WIDTH
    if row + 2 * len("×2") <= canvas.width:
        left, top = (canvas.width - row) // 2, (canvas.height - _HEIGHT) // 2
        return [(left + index * _WIDTH_WITH_COUNT, top, False) for index in range(count)]
    drop = _HEIGHT - 1
    if count * drop >= canvas.height or canvas.width < _WIDTH + _STAGGER:
        return []
    left, top = (canvas.width - _WIDTH - _STAGGER) // 2, (canvas.height - count * drop) // 2
    return [
        (left + index % 2 * _STAGGER, top + index * drop, index % 2 == 1) for index in range(count)
    ]


def _draw_pile(canvas: Canvas, kinds: list[tuple[Cents, int]], lift: int) -> None:
    """Seen from the side, a row to each kind. The top row sums up any that have no row."""
    shown = len(kinds) if len(kinds) <= canvas.height else canvas.height - 1
    rest = sum(chip * count for chip, count in kinds[shown:])
    bottom = (canvas.height + min(len(kinds), canvas.height)) // 2 - 1 - lift
    x = max(0, (canvas.width - _WIDTH - 1) // 2)
    for up, (chip, count) in enumerate(kinds[:shown]):
        figure, y = figure_of(chip).center(_WIDTH - 2), bottom - up
        if canvas.look.has_blocks:
            clay = clay_of(chip)
            canvas.text(x, y, f"▐{figure}▌", clay)
            canvas.text(x + 1, y, figure, ink_on(clay), True, clay)
        else:
            canvas.text(x, y, f"({figure})", bold=True)
        canvas.text(x + _WIDTH, y, _times(count))
    if rest:
        canvas.text(x, bottom - shown, f"+{abridged(rest)}".center(_WIDTH), Ink.SOFT)


def _draw_chip(canvas: Canvas, x: int, y: int, chip: Cents) -> None:
    clay = clay_of(chip)
    inks = {"#": clay, "o": spot_of(chip)}
    for half_row, pixels in enumerate(_CHIP, 2 * y):
        for column, pixel in enumerate(pixels, x):
            if pixel in inks:
                put_pixel(canvas, column, half_row, inks[pixel])
    # Half a column more at each side makes it round.
    canvas.text(x, y + 1, "▐", inks["o"])
    canvas.text(x + _WIDTH - 1, y + 1, "▌", inks["o"])
    canvas.text(x + 1, y + 1, figure_of(chip).center(_WIDTH - 2), ink_on(clay), True, clay)


def _times(count: int) -> str:
    return f"×{count}" if count > 1 else ""
