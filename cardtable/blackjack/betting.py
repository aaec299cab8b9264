"""The next bet: what is on offer, what typed text means, and the chips that make it up."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from cardtable.blackjack.actions import Bet
from cardtable.blackjack.hand import MAX_SPOTS
from cardtable.blackjack.view import FIRST_BET, TableView
from cardtable.common.errors import AmountError
from cardtable.common.money import Cents, dollars, parse_stake
from cardtable.common.text import quoted, tidy_number

_DOLLAR_CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000)
CHIPS: tuple[Cents, ...] = tuple(
    100 * chip * scale for scale in (1, 1_000_000) for chip in _DOLLAR_CHIPS
)

# The x of "max" is no multiplication, and the plus of "+25" joins nothing.
_TIMES = re.compile(r"(.+?)\s*(?:(?<!ma)x|[×*])\s*(\d{1,9})", re.IGNORECASE)
_PLUS = re.compile(r"(?<=.)\+")


def most_allowed(view: TableView, bankroll: Cents | None = None) -> Cents:
    """The largest bet on one spot, from this much or from the whole bankroll."""
    bankroll = view.bankroll if bankroll is None else bankroll
    return min(bankroll, view.rules.max_bet or bankroll)


def most_spots(view: TableView) -> int:
    """How many spots the player may take, beside the other players."""
    return min(MAX_SPOTS, view.rules.seats - view.other_players)


def offered_bets(view: TableView) -> tuple[Cents, ...]:
    """The last round's spots and stakes, as far as the limits and the bankroll allow.

    After a new bankroll the last bet could be all of that, so a first bet is offered instead.
    """
    wanted = (FIRST_BET,) if view.has_new_bankroll else view.bets[: most_spots(view)]
    bets = [most_allowed(view, max(bet, view.rules.least_bet)) for bet in wanted]
    while len(bets) > 1 and sum(bets) > view.bankroll:
        bets.pop()
    return tuple(min(bet, view.bankroll) for bet in bets)


def within_means(view: TableView, wanted: Iterable[Cents]) -> tuple[Cents, ...]:
    """These stakes, cut to the table's maximum and, if money is short, to an even share of it."""
    stakes = tuple(most_allowed(view, stake) for stake in wanted)
    means = max(0, view.bankroll - view.side_cost(len(stakes)))
    if sum(stakes) <= means:
        return stakes
    return tuple(min(stake, means // len(stakes)) for stake in stakes)


def parse_bet(text: str, view: TableView) -> Bet:
    """Read `25`, `25+50`, `25x2` or `watch`. `all` is of what the other bets leave."""
    typed = tidy_number(text)
    if typed.lower() in ("watch", "w"):
        return Bet()
    if found := _TIMES.fullmatch(typed):
        spots = int(found[2])
        if not 1 <= spots <= MAX_SPOTS:
            raise AmountError(
                f"{quoted(typed)} asks for {spots:,} spots, and you can play 1 to {MAX_SPOTS}. "
                "Two spots of $25 are 25x2."
            )
        share = (view.bankroll - view.side_cost(spots)) // spots
        return Bet(*[_parse_stake(found[1], view, max(0, share))] * spots)
    stakes: list[Cents] = []
    for part in (parts := _PLUS.split(typed)):
        left = view.bankroll - sum(stakes) - view.side_cost(len(parts))
        stakes.append(_parse_stake(part, view, max(0, left)))
    return Bet(*stakes)


def _parse_stake(text: str, view: TableView, left: Cents) -> Cents:
    return parse_stake(text, left, most_allowed(view, left))


def bet_text(stakes: tuple[Cents, ...]) -> str:
    """What `parse_bet` reads back as these stakes."""
    figures = [dollars(stake).removeprefix("$") for stake in stakes if stake]
    if len(figures) > 1 and len(set(figures)) == 1:
        return f"{figures[0]}x{len(figures)}"
    return "+".join(figures)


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
    """The first `most` of the fewest chips. A figure being typed can be too large to list."""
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
