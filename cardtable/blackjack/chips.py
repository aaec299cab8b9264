"""The house's chips, and how an amount is made up of them."""

from cardtable.common.money import Cents

_DOLLAR_CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000)
CHIPS: tuple[Cents, ...] = tuple(
    100 * chip * scale for scale in (1, 1_000_000) for chip in _DOLLAR_CHIPS
)


def chips_in(cents: Cents) -> list[Cents]:
    """The fewest chips that add up to `cents`, largest first. Odd cents are one last piece."""
    pieces: list[Cents] = []
    left = max(0, cents)
    # Each chip divides the next, so taking the largest first takes the fewest.
    for chip in reversed(CHIPS):
        count, left = divmod(left, chip)
        pieces += [chip] * count
    return [*pieces, left] if left else pieces
