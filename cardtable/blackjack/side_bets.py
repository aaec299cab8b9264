"""Perfect Pairs and 21+3: what wins, what it pays, what it costs, and the words for all that."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from math import comb, prod

from cardtable.common.errors import InputError
from cardtable.common.money import Cents, cost_words, parse_amount, wins_or_loses
from cardtable.common.text import tidy_number
from cardtable.deck import RANKS, SUITS, Card, Cards, is_red, new_deck, rank_of, suit_of


class Side(StrEnum):
    PAIRS = "pairs"
    THREE_CARDS = "21+3"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def full_name(self) -> str:
        return "Perfect Pairs" if self is Side.PAIRS else self

    @property
    def size(self) -> int:
        """It takes the spot's first two cards, and the third is the dealer's up card."""
        return 2 if self is Side.PAIRS else 3


class HandKind(StrEnum):
    """What a side bet's cards make."""

    PERFECT_PAIR = "perfect_pair"
    COLOURED_PAIR = "coloured_pair"
    MIXED_PAIR = "mixed_pair"
    SUITED_THREE_OF_A_KIND = "suited_three_of_a_kind"
    STRAIGHT_FLUSH = "straight_flush"
    THREE_OF_A_KIND = "three_of_a_kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    NOTHING = "nothing"

    @property
    def words(self) -> str:
        return self.replace("_", " ")


PAYS = {
    Side.PAIRS: {HandKind.PERFECT_PAIR: 25, HandKind.COLOURED_PAIR: 12, HandKind.MIXED_PAIR: 6},
    Side.THREE_CARDS: {
        HandKind.SUITED_THREE_OF_A_KIND: 100,
        HandKind.STRAIGHT_FLUSH: 40,
        HandKind.THREE_OF_A_KIND: 30,
        HandKind.STRAIGHT: 10,
        HandKind.FLUSH: 5,
    },
}
"""To 1."""

ABOUT = {
    Side.PAIRS: "Your first two cards are a pair: of one suit, one colour or neither.",
    Side.THREE_CARDS: "Your first two cards and the dealer's up card make a poker hand.",
}

SideStakes = tuple[Cents, Cents]
"""What goes on each spot at each deal, in the order of `Side`."""
NO_SIDE_STAKES: SideStakes = (0, 0)

_TYPED = re.compile(r"(?:(?P<pairs>(?:perfect )?pairs?)|21 ?\+ ?3) (?P<amount>.+)")
_NOTHING = re.compile(r"none|off|\$?0*(\.0*)?")
# An ace is high or low.
_RUNS = [{(low + step) % len(RANKS) for step in range(3)} for low in range(len(RANKS) - 1)]


@dataclass(frozen=True, slots=True)
class SideBet:
    """`spot` numbers the player's own. `edge` is the house's, for the cards then unseen.

    `kind` is None only for a moment, until the deal is done.
    """

    spot: int
    name: Side
    bet: Cents
    edge: float
    kind: HandKind | None = None
    cards: Cards = ()
    returned: Cents = 0

    @property
    def net(self) -> Cents:
        return self.returned - self.bet


def staked(stakes: SideStakes) -> dict[Side, Cents]:
    return {name: cents for name, cents in zip(Side, stakes, strict=True) if cents}


def with_stake(stakes: SideStakes, name: Side, cents: Cents) -> SideStakes:
    return (cents, stakes[1]) if name is Side.PAIRS else (stakes[0], cents)


def parse_side_bet(text: str, stakes: SideStakes) -> SideStakes:
    """What `pairs 5`, `21+3 $2.50` or `none` makes of these stakes."""
    typed = " ".join(tidy_number(text).lower().split())
    if typed and _NOTHING.fullmatch(typed):
        return NO_SIDE_STAKES
    if not (found := _TYPED.fullmatch(typed)):
        raise InputError("Name a side bet and its amount: side pairs 5, side 21+3 5, or side none.")
    name = Side.PAIRS if found["pairs"] else Side.THREE_CARDS
    return with_stake(stakes, name, parse_side_stake(found["amount"]))


def parse_side_stake(text: str) -> Cents:
    """Unlike a bet, it may be nothing."""
    return 0 if _NOTHING.fullmatch(tidy_number(text).lower()) else parse_amount(text)


def kind_of(cards: Cards) -> HandKind:
    """Of two cards for pairs, or of three for 21+3."""
    ranks, is_suited = set(map(rank_of, cards)), len(set(map(suit_of, cards))) == 1
    if len(cards) == Side.PAIRS.size:
        if len(ranks) > 1:
            return HandKind.NOTHING
        unsuited = (
            HandKind.COLOURED_PAIR if len(set(map(is_red, cards))) == 1 else HandKind.MIXED_PAIR
        )
        return HandKind.PERFECT_PAIR if is_suited else unsuited
    if len(ranks) == 1:
        return HandKind.SUITED_THREE_OF_A_KIND if is_suited else HandKind.THREE_OF_A_KIND
    if ranks in _RUNS:
        return HandKind.STRAIGHT_FLUSH if is_suited else HandKind.STRAIGHT
    return HandKind.FLUSH if is_suited else HandKind.NOTHING


def returned_on(name: Side, kind: HandKind, bet: Cents) -> Cents:
    """What goes back to the bankroll, stake included."""
    return 0 if kind is HandKind.NOTHING else bet + bet * PAYS[name][kind]


def ways_to_win(cards: Iterable[Card]) -> dict[HandKind, int]:
    """How many sets of two or three of these cards make each kind."""
    held = Counter((rank_of(card), suit_of(card)) for card in cards)
    ranks, suits = range(len(RANKS)), range(len(SUITS))
    of_rank = [sum(held[rank, suit] for suit in suits) for rank in ranks]
    of_suit = [sum(held[rank, suit] for rank in ranks) for suit in suits]
    reds = [sum(held[rank, SUITS.index(suit)] for suit in "HD") for rank in ranks]
    blacks = [every - red for every, red in zip(of_rank, reds, strict=True)]

    def sets_of(size: int, groups: Iterable[int]) -> int:
        return sum(comb(count, size) for count in groups)

    perfect, one_colour = sets_of(2, held.values()), sets_of(2, reds + blacks)
    suited_threes = sets_of(3, held.values())
    suited_runs = sum(prod(held[rank, suit] for rank in run) for run in _RUNS for suit in suits)
    return {
        HandKind.PERFECT_PAIR: perfect,
        HandKind.COLOURED_PAIR: one_colour - perfect,
        HandKind.MIXED_PAIR: sets_of(2, of_rank) - one_colour,
        HandKind.SUITED_THREE_OF_A_KIND: suited_threes,
        HandKind.STRAIGHT_FLUSH: suited_runs,
        HandKind.THREE_OF_A_KIND: sets_of(3, of_rank) - suited_threes,
        HandKind.STRAIGHT: sum(prod(of_rank[rank] for rank in run) for run in _RUNS) - suited_runs,
        HandKind.FLUSH: sets_of(3, of_suit) - suited_runs - suited_threes,
    }


def side_edges(decks: int, unseen: Cards = ()) -> dict[Side, float]:
    """The house's exact edge on each. With too few cards to deal one, it is a full shoe's."""
    cards = unseen if len(unseen) >= Side.THREE_CARDS.size else new_deck(decks)
    return {name: float(1 - mean) for name, mean in _mean_returns(cards, power=1).items()}


@cache
def side_variance(name: Side, decks: int) -> float:
    """Per unit bet, from a full shoe."""
    mean, square = (_mean_returns(new_deck(decks), power)[name] for power in (1, 2))
    return float(square - mean**2)


def _mean_returns(cards: Cards, power: int) -> dict[Side, Fraction]:
    ways = ways_to_win(cards)
    return {
        name: Fraction(
            sum(ways[kind] * (odds + 1) ** power for kind, odds in pays.items()),
            comb(len(cards), name.size),
        )
        for name, pays in PAYS.items()
    }


def pays_words(name: Side) -> str:
    """`perfect pair 25, coloured pair 12, mixed pair 6`."""
    return ", ".join(f"{kind.words} {odds}" for kind, odds in PAYS[name].items())


def price_words(stake: Cents, edge: float) -> str:
    """`costs $0.31 a bet (6.1%)`. Late in a shoe it can win."""
    verb, share = "wins" if edge < 0 else "costs", abs(edge)
    return f"{verb} {cost_words(share * stake)} a bet ({share:.1%})"


def settled_words(bet: SideBet, spots: int) -> str:
    """`21+3 wins $50 with a straight`, `Spot 2: Pairs loses $5`."""
    assert bet.kind
    spot = f"Spot {bet.spot + 1}: " if spots > 1 else ""
    result = f"{spot}{bet.name.label} {wins_or_loses(bet.net)}"
    if bet.kind is HandKind.NOTHING:
        return result
    article = "" if "three" in bet.kind else "a "
    return f"{result} with {article}{bet.kind.words}"


def side_bets_words(bets: Sequence[SideBet]) -> str:
    """`Side bets lose $10`, of these together; nothing if there are none."""
    if not bets:
        return ""
    is_one = len(bets) == 1
    result = wins_or_loses(sum(bet.net for bet in bets), is_singular=is_one)
    return f"{bets[0].name.label if is_one else 'Side bets'} {result}"
