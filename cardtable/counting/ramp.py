"""What a counter bets: a ramp of bets by true count, its spread, and whether a bet keeps to it."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from cardtable.blackjack.betting import most_spots
from cardtable.blackjack.hand import MAX_SPOTS
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import FIRST_BET, TableView
from cardtable.coach.count import HI_LO, CountSystem, count_of, signed_count
from cardtable.common.errors import InputError
from cardtable.common.money import MAX_BANKROLL, Cents, dollars, parse_amount
from cardtable.common.text import plural, quoted, tidy_number

MAX_COUNT = 10
COUNTS = range(-MAX_COUNT, MAX_COUNT + 1)
"""The true counts that are told apart. The two ends take in all beyond them."""

SPOT_CORRELATION = 0.37
"""Spots face one dealer, so they tend to win and lose together. The manual gives the method."""

_RED_CHIP, _WHITE_CHIP = 5_00, 1_00
_EXAMPLE = "0:10 1:20 2:40 3:80 4:120"
_STEP = re.compile(r"(?:^|[\s,;/|]+)(?:tc\s*)?([+-]?\d{1,9})\+?\s*[:=]\s*", re.IGNORECASE)
_NOTHING = re.compile(r"\$?\s*0+(?:[.,]0*)?|watch|out", re.IGNORECASE)
_SPOTS = re.compile(r"(.+?)\s*[x×*]\s*(\d{1,9})", re.IGNORECASE)
_BETWEEN = re.compile(r"(?<=\S)\s*(?:-+|\.{2,}|[:/~]|to)\s*", re.IGNORECASE)


class RampStep(NamedTuple):
    """From this true count up, this bet on each of so many spots. A bet of 0 watches the round."""

    true_count: int
    bet: Cents
    spots: int = 1

    def __str__(self) -> str:
        return f"{self.true_count}:{_figure(self.bet)}{self.times}"

    @property
    def times(self) -> str:
        """What follows the bet: `x2`, or nothing for one spot."""
        return f"x{self.spots}" if self.spots > 1 else ""

    def check(self) -> None:
        if self.true_count not in COUNTS:
            raise InputError(f"A ramp's counts run from -{MAX_COUNT} to +{MAX_COUNT}.")
        if not 0 <= self.bet <= MAX_BANKROLL:
            raise InputError(f"A ramp's bets run from $0 to {dollars(MAX_BANKROLL)}.")
        if not 1 <= self.spots <= MAX_SPOTS:
            raise InputError(f"A ramp plays from 1 to {MAX_SPOTS} spots.")
        if self.spots > 1 and not self.bet:
            raise InputError("A bet of 0 watches the round, so it takes no spots.")


@dataclass(frozen=True)
class Ramp:
    """Steps in order of count. Each holds up to the next, and the first holds below too."""

    steps: tuple[RampStep, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "steps", tuple(sorted(RampStep(*step) for step in self.steps)))
        for step in self.steps:
            step.check()
        for count, following in pairwise(step.true_count for step in self.steps):
            if count == following:
                raise InputError(f"The ramp has two bets for a count of {signed_count(count)}.")
        if not any(step.bet for step in self.steps):
            raise InputError(f"The ramp never bets. Try {_EXAMPLE}.")

    @classmethod
    def of(cls, given: Iterable[RampStep]) -> "Ramp":
        """The shortest ramp that makes these bets. It starts at 0, unless it changes by then."""
        steps = cls(tuple(given)).steps
        changes = [step for before, step in pairwise(steps) if step[1:] != before[1:]]
        start = min(0, changes[0].true_count - 1) if changes else 0
        return cls((steps[0]._replace(true_count=start), *changes))

    @classmethod
    def flat(cls, rules: Rules) -> "Ramp":
        """The same bet at every count: $10, or the nearest that the table takes."""
        return cls((RampStep(0, _within_limits(FIRST_BET, rules)),))

    def __str__(self) -> str:
        """What `parse_ramp` reads back."""
        return " ".join(map(str, self.steps))

    @property
    def bets(self) -> dict[int, Cents]:
        """Each step's bet on a spot, by its count."""
        return {step.true_count: step.bet for step in self.steps}

    @property
    def spots(self) -> dict[int, int]:
        return {step.true_count: step.spots for step in self.steps}

    @property
    def spread(self) -> "Spread":
        """From the least to the most that is staked on a spot. Watching is not a bet."""
        bets = [step.bet for step in self.steps if step.bet]
        return Spread(min(bets), max(bets))

    def step_at(self, true_count: float) -> RampStep:
        reached = [step for step in self.steps if step.true_count <= math.floor(true_count)]
        return reached[-1] if reached else self.steps[0]

    def bet_at(self, true_count: float) -> Cents:
        """On each spot."""
        return self.step_at(true_count).bet

    def stakes_at(self, true_count: float) -> tuple[Cents, ...]:
        """One stake a spot, and none to watch."""
        _, bet, spots = self.step_at(true_count)
        return (bet,) * spots if bet else ()

    def why_not_at(self, rules: Rules) -> str | None:
        """The reason that the table would refuse one of the bets, or None."""
        for bet in (self.spread.low, self.spread.high):
            if breach := _breach(bet, rules):
                return f"The ramp's bet of {breach}."
        return why_not_spots(max(self.spots.values()), rules)


@dataclass(frozen=True)
class Spread:
    """The least and the most that a player will bet on a spot. From 0, they may watch."""

    low: Cents
    high: Cents

    def __post_init__(self) -> None:
        if not (0 <= self.low <= self.high and 0 < self.high <= MAX_BANKROLL):
            raise InputError(
                "A spread runs from a low bet, or 0 to watch, to a high one of "
                f"$0.01 to {dollars(MAX_BANKROLL)}."
            )

    def __str__(self) -> str:
        """What `parse_spread` reads back."""
        return f"{_figure(self.low)}-{_figure(self.high)}"

    @property
    def words(self) -> str:
        """`$15 to $120`, or `a flat $15`."""
        if self.low == self.high:
            return f"a flat {dollars(self.low)}"
        return f"{dollars(self.low)} to {dollars(self.high)}"

    def at(self, rules: Rules) -> "Spread":
        """As much of it as the table's limits allow."""
        low = self.low and _within_limits(self.low, rules)
        return Spread(low, _within_limits(self.high, rules))

    def staked_at(self, rules: Rules) -> "Spread":
        """The bets that it makes there. From 0, they start at the table's minimum."""
        allowed = self.at(rules)
        return Spread(allowed.low or rules.min_bet or min(FIRST_BET, allowed.high), allowed.high)

    def note_at(self, rules: Rules) -> str | None:
        """What `at` changes and why, or None if it changes nothing."""
        breaches = [_breach(bet, rules) for bet in sorted({self.low, self.high}) if bet]
        if not any(breaches):
            return None
        return f"{' and '.join(filter(None, breaches))}, so this is for {self.at(rules).words}."


def why_not_spots(spots: int, rules: Rules) -> str | None:
    if spots > rules.seats:
        return f"This table's shoe can serve only {plural(rules.seats, 'spot')}, not {spots}."
    return None


def parse_ramp(text: str) -> Ramp:
    """`COUNT:BET` pairs as people type them: `0:10 2:40x2`, `-1:0, +1: $25, 4+ = $1,000`."""
    typed = tidy_number(text)
    before, *parts = _STEP.split(typed.rstrip(",;"))
    if before or not parts or any(not bet or ":" in bet for bet in parts[1::2]):
        problem = f"{quoted(typed)} is not a ramp." if typed else "Enter a ramp."
        raise InputError(f"{problem} Write COUNT:BET pairs, such as {_EXAMPLE}.")
    steps = zip(map(int, parts[::2]), map(parse_bet_and_spots, parts[1::2]), strict=True)
    return Ramp(
        tuple(RampStep(at, bet, 1 if spots is None else spots) for at, (bet, spots) in steps)
    )


def parse_bet_and_spots(text: str) -> tuple[Cents, int | None]:
    """A bet, and its spots if they follow it, as in `45x2`."""
    if found := _SPOTS.fullmatch(tidy_number(text)):
        return _parse_bet(found[1]), int(found[2])
    if re.search(r"[\d\s][x×*]", text, re.IGNORECASE):
        raise InputError(f"{quoted(text)} is not a bet. For $45 on each of two spots, write 45x2.")
    return _parse_bet(text), None


def _parse_bet(text: str) -> Cents:
    """An amount, or 0 to watch the round."""
    return 0 if _NOTHING.fullmatch(tidy_number(text)) else parse_amount(text)


def parse_spread(text: str) -> Spread:
    """Two amounts as people type them: `10-120`, `$25 to $1,000`."""
    typed = tidy_number(text)
    ends = _BETWEEN.split(typed)
    if len(ends) != 2 or not all(ends):
        problem = f"{quoted(typed)} is not a spread." if typed else "Enter a spread."
        raise InputError(f"{problem} Write the low bet and the high one, such as 10-120.")
    return Spread(*sorted(map(_parse_bet, ends)))


def _within_limits(bet: Cents, rules: Rules) -> Cents:
    return max(rules.least_bet, min(bet, rules.max_bet or bet))


def _breach(bet: Cents, rules: Rules) -> str | None:
    limit = _within_limits(bet, rules)
    if limit == bet:
        return None
    side = "under this table's minimum" if bet < limit else "over this table's maximum"
    return f"{dollars(bet)} is {side} of {dollars(limit)}"


def _figure(cents: Cents) -> str:
    return dollars(cents).removeprefix("$").replace(",", "")


@dataclass(frozen=True)
class OffRamp:
    """A bet that the ramp would not have made. Either is a stake a spot, and none to watch."""

    stakes: tuple[Cents, ...]
    true_count: int
    wanted: tuple[Cents, ...]

    @property
    def wordings(self) -> tuple[str, ...]:
        """Longest first. None gives the running count or the cards left, which a quiz may ask."""
        count, spots = signed_count(self.true_count), len(self.stakes)
        did = f"bet {'+'.join(map(dollars, self.stakes))}" if spots else "watched"
        if not self.wanted:
            advice, short = "watches, or bets the least", "watch"
        else:
            bet = dollars(self.wanted[0])
            advice, short = f"bets {bet}", "+".join(map(dollars, self.wanted))
            if len(self.wanted) > 1:
                advice += f" on each of {len(self.wanted)} spots"
            elif spots > 1:
                advice += f", or {dollars(_on_each(self.wanted[0], spots))} a spot"
        return (
            f"You {did} at a true count of {count}: your ramp {advice}",
            f"At true count {count} your ramp {advice}",
            f"Ramp at true count {count}: {short}",
        )


def judge_bet(
    view: TableView, stakes: tuple[Cents, ...], ramp: Ramp, system: CountSystem = HI_LO
) -> OffRamp | None:
    """None if the bet keeps to the ramp, allowing for all that a person at a real table must.

    `view` is from before the deal. With no `stakes`, the round was watched.
    """
    count = count_of(view, system)
    if any(_is_fair(stakes, ramp.stakes_at(each), ramp, view) for each in count.fair_counts):
        return None
    return OffRamp(stakes, math.floor(count.true), ramp.stakes_at(count.true))


def _is_fair(
    stakes: tuple[Cents, ...], wanted: tuple[Cents, ...], ramp: Ramp, view: TableView
) -> bool:
    rules, spots = view.rules, len(stakes)
    allowed = tuple(_within_limits(bet, rules) for bet in wanted[: most_spots(view)])
    if not stakes:
        return not wanted or sum(allowed) > view.bankroll
    if len(wanted) > 1:
        is_within = spots <= len(allowed) and max(stakes) <= allowed[0]
        return is_within and sum(stakes) >= _least_of(sum(allowed), view.bankroll)
    # From the ramp's one bet shared among the spots, up to as much risk as it has on one.
    bet = sum(wanted)
    least = _least_of(min(bet, spots * (rules.max_bet or bet)), view.bankroll)
    each = _on_each(bet or _waiting_bet(ramp, rules), spots)
    return least <= sum(stakes) <= spots * max(each, rules.least_bet)


def _least_of(total: Cents, bankroll: Cents) -> Cents:
    """A short bankroll may keep back enough to double."""
    return total if 2 * total <= bankroll else bankroll // 2 // _WHITE_CHIP * _WHITE_CHIP


def shared_risk(spots: int) -> float:
    """The variance that each of so many spots brings, against that of one alone."""
    return 1 + (spots - 1) * SPOT_CORRELATION


def _on_each(bet: Cents, spots: int) -> Cents:
    """As risky for what it wins as `bet` on one spot, rounded up to a chip."""
    share = bet / shared_risk(spots)
    chip = _RED_CHIP if share > _RED_CHIP else _WHITE_CHIP
    return min(bet, math.ceil(share / chip) * chip) if spots > 1 else bet


def _waiting_bet(ramp: Ramp, rules: Rules) -> Cents:
    """A player alone cannot watch, so a small one stands for sitting out."""
    return rules.min_bet or min(FIRST_BET, ramp.spread.low)
