"""The next bet: what is on offer, and what typed text means."""

import re
from collections.abc import Iterable

from cardtable.blackjack.actions import Bet
from cardtable.blackjack.spot import MAX_SPOTS
from cardtable.blackjack.view import FIRST_BET, TableView
from cardtable.common.errors import AmountError
from cardtable.common.money import Cents, dollars, parse_stake
from cardtable.common.text import quoted, tidy_number

# The x of "max" is no multiplication, and the plus of "+25" joins nothing.
_TIMES = re.compile(r"(.+?)\s*(?:(?<!ma)x|[×*])\s*(\d{1,9})", re.IGNORECASE)
_PLUS = re.compile(r"(?<=.)\+")


def most_allowed(view: TableView, bankroll: Cents | None = None) -> Cents:
    """On one spot, from this much or from the whole bankroll."""
    bankroll = view.bankroll if bankroll is None else bankroll
    return min(bankroll, view.rules.max_bet or bankroll)


def most_spots(view: TableView) -> int:
    """How many the player may take, beside the other players."""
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
    """Within the table's maximum, and with an even share each of a bankroll that is short."""
    stakes = tuple(most_allowed(view, stake) for stake in wanted)
    if sum(stakes) <= view.bankroll:
        return stakes
    return tuple(min(stake, view.bankroll // len(stakes)) for stake in stakes)


def parse_bet(text: str, view: TableView) -> Bet:
    """`25`, `25+25+50` or `25x2`. A word such as `all` is of what the other spots leave."""
    typed = tidy_number(text)
    if found := _TIMES.fullmatch(typed):
        spots = int(found[2])
        if not 1 <= spots <= MAX_SPOTS:
            raise AmountError(
                f"{quoted(typed)} asks for {spots:,} spots, and you can play 1 to {MAX_SPOTS}. "
                "Two spots of $25 are 25x2."
            )
        return Bet(*[_stake(found[1], view, view.bankroll // spots)] * spots)
    stakes: list[Cents] = []
    for part in _PLUS.split(typed):
        stakes.append(_stake(part, view, max(0, view.bankroll - sum(stakes))))
    return Bet(*stakes)


def bet_text(stakes: tuple[Cents, ...]) -> str:
    """What `parse_bet` reads back as these stakes."""
    figures = [dollars(stake).removeprefix("$") for stake in stakes if stake]
    if len(figures) > 1 and len(set(figures)) == 1:
        return f"{figures[0]}x{len(figures)}"
    return "+".join(figures)


def _stake(text: str, view: TableView, left: Cents) -> Cents:
    return parse_stake(text, left, most_allowed(view, left))
