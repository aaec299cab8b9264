"""The parts of the state machine that plays a round. Each state is a wait for one card."""

from typing import NamedTuple

from cardtable.blackjack.hand import Score
from cardtable.counting.simulator.payoffs import NOTHING, Payoff


class SpotSoFar(NamedTuple):
    """What a round must remember besides the hand in play.

    `split` is the value that was split, and `waiting` how many of the `hands` are still to play.
    It is `contested` once a finished hand depends on the dealer's total.
    """

    up: int
    split: int = 0
    hands: int = 1
    waiting: int = 0
    contested: bool = False


class Dealing(NamedTuple):
    """`shown` grows to the player's first card and the up card."""

    shown: tuple[int, ...] = ()


class SplitCard(NamedTuple):
    """A split hand that waits for its second card."""

    spot: SpotSoFar


class PlayerDrawing(NamedTuple):
    spot: SpotSoFar
    score: Score
    doubled: bool


class DealerDrawing(NamedTuple):
    """The dealer always shows a second card, and draws on only if the round is `contested`."""

    score: Score
    contested: bool
    has_one_card: bool


State = Dealing | SplitCard | PlayerDrawing | DealerDrawing


class Move(NamedTuple):
    """`payoff` is of what this move finishes. `ending` is the dealer's, if the round is over."""

    to: State
    payoff: Payoff = NOTHING
    ending: int = 0


class Fork(NamedTuple):
    """One move, or one for each true count. A hole card of `peeks_for` leads to `if_found`."""

    moves: tuple[Move, ...]
    peeks_for: int = 0
    if_found: tuple[Move, ...] = ()
