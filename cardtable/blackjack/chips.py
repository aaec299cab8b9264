"""The house's chips, and how an amount is made up of them."""

from bisect import bisect_right

from cardtable.common.money import Cents

_DOLLAR_CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000)
CHIPS: tuple[Cents, ...] = tuple(
    100 * chip * scale for scale in (1, 1_000_000) for chip in _DOLLAR_CHIPS
)


def chip_counts(cents: Cents) -> dict[Cents, int]:
    """The fewest chips that add up to `cents`, largest first. Odd cents are one last piece."""
    counts: dict[Cents, int] = {}
    left = max(0, cents)
    # Each chip divides the next, so taking the largest first takes the fewest.
    for chip in reversed(CHIPS):
        if left >= chip:
            counts[chip], left = divmod(left, chip)
    return counts | {left: 1} if left else counts


def chips_in(cents: Cents, most: int) -> list[Cents]:
    """The first `most` of those, one by one. A figure being typed can be too large to list."""
    counts = chip_counts(cents).items()
    return [chip for chip, count in counts for _ in range(min(count, most))][:most]


def rack_for(bankroll: Cents, count: int) -> list[Cents]:
    """The largest chips that a quarter of the bankroll covers."""
    first = max(0, bisect_right(CHIPS, bankroll // 4) - count)
    return list(CHIPS[first : first + count])


def chip_above(bet: Cents) -> Cents:
    """The next round bet up."""
    chip = _chip_for(bet)
    return bet - bet % chip + chip


def chip_below(bet: Cents) -> Cents:
    """The next round bet down. The smallest stay as they are, and no bet becomes one chip."""
    bet = bet or CHIPS[0]
    chip = _chip_for(bet - 1)
    return (bet - 1) // chip * chip or bet


def _chip_for(amount: Cents) -> Cents:
    """The chip that a bet of this size moves by."""
    if amount < CHIPS[1]:
        return CHIPS[0]
    return max(chip for chip in CHIPS if chip == CHIPS[1] or 2 * chip <= amount)
