"""A round as a state machine that takes one card at a time, in the order that they are shown.

A stage waits for a card. The card leads to a `Fork`, where the true count and the dealer's peek
choose a `Move` to the next stage. Cards here are values from 1 to 10.

Several spots go through the same stages one after another. Their first cards wait in a queue,
and while any do, the dealer's turn is given to the next spot instead.
"""

from functools import cache, partial
from operator import add
from typing import NamedTuple, TypeVar

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import (
    ACE,
    BLACKJACK,
    DEALER_STANDS,
    TEN,
    Hand,
    Outcome,
    Score,
    score_from,
)
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.settling import insurance_returned, outcome_of, returned_for
from cardtable.coach.cards_left import cards_of
from cardtable.coach.indices import Book
from cardtable.counting.figures import UNIT
from cardtable.counting.ramp import MAX_COUNT

DECIDING_COUNTS = range(-MAX_COUNT - 1, MAX_COUNT + 1)
"""Both sides of every index. The two ends take in all beyond them."""
BUST, NATURAL = BLACKJACK + 1, BLACKJACK + 2
ENDINGS = range(DEALER_STANDS, NATURAL + 1)
"""The dealer's total, or one of the two after 21."""

Payoff = tuple[int, ...]
"""What a finished hand nets, in tenths of the opening bet, for each of `ENDINGS`.

A round adds up the payoffs of its hands and its insurance, and the dealer's ending picks one sum.
So nothing need be remembered of a split hand once it has been played.
"""

NOTHING: Payoff = (0,) * len(ENDINGS)
INSURED: Payoff = tuple(
    insurance_returned(UNIT // 2, ending == NATURAL) - UNIT // 2 for ending in ENDINGS
)

CARD_BITS = 4
SPOT_BITS = 2 * CARD_BITS
"""In the queue, a spot is its two cards side by side. The next to play has the lowest bits."""

_Item = TypeVar("_Item")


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


class DealingSeveral(NamedTuple):
    """`shown` is how many cards are out so far. The spots' own go to the queue."""

    spots: int
    shown: int = 0
    up: int = 0


class Gone(NamedTuple):
    """The player has left the shoe, and no card changes that."""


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


Stage = Dealing | DealingSeveral | Gone | SplitCard | PlayerDrawing | DealerDrawing


class Move(NamedTuple):
    """`payoff` is of what this move finishes. `ending` is the dealer's, if the round is over.

    `queued` is a card for one of several spots, shifted to its place in the queue.
    """

    to: Stage
    payoff: Payoff = NOTHING
    ending: int = 0
    queued: int = 0


class Fork(NamedTuple):
    """One move, or one for each true count. A hole card of `peeks_for` leads to `if_found`."""

    moves: tuple[Move, ...]
    peeks_for: int = 0
    if_found: tuple[Move, ...] = ()


class Procedure:
    """The dealer's procedure, and the player's decisions by the coach's own book."""

    def __init__(self, book: Book) -> None:
        self._rules, self._insures_from = book.rules, book.insures_from
        # Many cards in many stages lead to the same few hands.
        self._after_draw = cache(self._fork_after_draw)
        self._after_deal = cache(self._fork_after_deal)
        self._after_hand = cache(self._stage_after_hand)
        self._choice = cache(book.choice)
        self._payoff = cache(partial(_total_payoff, book.rules))

    def fork(self, stage: Stage, card: int) -> Fork:
        match stage:
            case PlayerDrawing():
                return self._after_draw(stage.spot, _plus(stage.score, card), stage.doubled)
            case SplitCard(spot):
                return Fork(self._decide(spot, (spot.split, card)))
            case DealerDrawing():
                return Fork((self._dealer_takes(stage, card),))
            case DealingSeveral():
                return Fork(self._deal_to_several(stage, card))
            case Gone():
                return Fork((Move(stage),))
            case Dealing((first, up)):
                return self._after_deal(SpotSoFar(up), _in_order(first, card), may_insure=True)
            case _:
                return Fork((Move(Dealing((*stage.shown, card))),))

    def next_spot(self, dealer: DealerDrawing, first: int, second: int) -> Fork:
        """In place of the dealer's turn. Every spot was offered insurance before any played."""
        up = ACE if dealer.score.soft else dealer.score.total
        spot = SpotSoFar(up, contested=dealer.contested)
        return self._after_deal(spot, _in_order(first, second), may_insure=False)

    def _deal_to_several(self, dealing: DealingSeveral, card: int) -> tuple[Move, ...]:
        spots, shown, up = dealing
        if shown == spots:
            return (Move(DealingSeveral(spots, shown + 1, up=card)),)
        lap, spot = divmod(shown, spots + 1)
        queued = card << (spot * SPOT_BITS + lap * CARD_BITS)
        if shown < 2 * spots:
            return (Move(DealingSeveral(spots, shown + 1, up), queued=queued),)
        dealt = Move(self._after_hand(SpotSoFar(up)), queued=queued)
        return self._with_insurance(up, (dealt,), spots)

    def _fork_after_deal(self, spot: SpotSoFar, values: tuple[int, ...], may_insure: bool) -> Fork:
        up, score = spot.up, _score(values)
        insured = partial(self._with_insurance, up, spots=int(may_insure))
        if score.total == BLACKJACK:
            return Fork(insured((Move(self._after_hand(spot), _natural_payoff(self._rules)),)))
        moves = insured(self._decide(spot, values))
        if not (self._rules.peeks and up in (ACE, TEN)):
            return Fork(moves)
        stopped = insured((self._stand(spot, score.total),))
        return Fork(moves, peeks_for=ACE + TEN - up, if_found=stopped)

    def _with_insurance(self, up: int, moves: tuple[Move, ...], spots: int) -> tuple[Move, ...]:
        if up != ACE or self._insures_from is None or not spots:
            return moves
        insured = tuple(spots * net for net in INSURED)
        return tuple(
            move._replace(payoff=_together(move.payoff, insured))
            if count >= self._insures_from
            else move
            for count, move in zip(DECIDING_COUNTS, each_count(moves), strict=True)
        )

    def _fork_after_draw(self, spot: SpotSoFar, score: Score, doubled: bool) -> Fork:
        if doubled or score.total >= BLACKJACK:
            return Fork((self._stand(spot, score.total, doubled),))
        return Fork(self._decide(spot, _three_cards(*score)))

    def _decide(self, spot: SpotSoFar, values: tuple[int, ...]) -> tuple[Move, ...]:
        score = _score(values)
        if score.total == BLACKJACK:
            return (self._stand(spot, BLACKJACK),)
        index, play, otherwise = self._choice(values, spot.up, _hands_that_matter(spot, values))
        move = self._carry_out(play, spot, score, values[0])
        if otherwise is play:
            return (move,)
        below = self._carry_out(otherwise, spot, score, values[0])
        return tuple(move if count >= index else below for count in DECIDING_COUNTS)

    def _carry_out(self, play: Play, spot: SpotSoFar, score: Score, first: int) -> Move:
        match play:
            case Play.HIT | Play.DOUBLE:
                # After the last hand's first decision, it no longer matters what was split.
                kept = spot if spot.waiting else SpotSoFar(spot.up, contested=spot.contested)
                return Move(PlayerDrawing(kept, score, doubled=play is Play.DOUBLE))
            case Play.SPLIT:
                split = spot._replace(split=first, hands=spot.hands + 1, waiting=spot.waiting + 1)
                return Move(SplitCard(split))
            case Play.SURRENDER:
                return Move(self._after_hand(spot), _surrender_payoff(self._rules))
            case _:
                return self._stand(spot, score.total)

    def _stand(self, spot: SpotSoFar, total: int, doubled: bool = False) -> Move:
        return Move(self._after_hand(spot, total <= BLACKJACK), self._payoff(total, doubled))

    def _stage_after_hand(self, spot: SpotSoFar, contests: bool = False) -> Stage:
        contested = spot.contested or contests
        if spot.waiting:
            return SplitCard(spot._replace(waiting=spot.waiting - 1, contested=contested))
        return DealerDrawing(_score((spot.up,)), contested, has_one_card=True)

    def _dealer_takes(self, dealer: DealerDrawing, card: int) -> Move:
        score = _plus(dealer.score, card)
        if dealer.has_one_card and score.total == BLACKJACK and self._rules.counts_dealer_natural:
            return Move(Dealing(), NOTHING, NATURAL)
        if dealer.contested and self._rules.dealer_draws(*score):
            return Move(DealerDrawing(score, contested=True, has_one_card=False))
        return Move(Dealing(), NOTHING, max(score.total, DEALER_STANDS))


def _in_order(first: int, second: int) -> tuple[int, int]:
    return min(first, second), max(first, second)


def _hands_that_matter(spot: SpotSoFar, values: tuple[int, ...]) -> int:
    """Only two cards play differently for having been split, and only a pair for how often."""
    if len(values) > 2:
        return 1
    return spot.hands if values[0] == values[1] else min(spot.hands, 2)


@cache
def _score(values: tuple[int, ...]) -> Score:
    return score_from(sum(values), ACE in values)


@cache
def _plus(score: Score, card: int) -> Score:
    """Every bust is alike."""
    hard_total = min(score.total - TEN * score.soft + card, BUST)
    return score_from(hard_total, score.soft or card == ACE)


def each_count(choices: tuple[_Item, ...]) -> tuple[_Item, ...]:
    """A lone choice holds at every count."""
    return choices * (len(DECIDING_COUNTS) // len(choices))


def _together(first: Payoff, second: Payoff) -> Payoff:
    return tuple(map(add, first, second))


def _three_cards(total: int, soft: bool = False) -> tuple[int, ...]:
    """Some hand of this total that is past its first decision."""
    if soft:
        return ACE, ACE, total - 12
    return (2, 2, total - 4) if total <= 14 else (TEN, 2, total - 12)


def _surrender_payoff(rules: Rules) -> Payoff:
    return (returned_for(Outcome.SURRENDER, UNIT, rules) - UNIT,) * len(ENDINGS)


def _natural_payoff(rules: Rules) -> Payoff:
    return _against_each(Hand(cards_of((ACE, TEN)), UNIT), rules)


def _total_payoff(rules: Rules, total: int, doubled: bool) -> Payoff:
    bet = 2 * UNIT if doubled else UNIT
    if total > BLACKJACK:
        return (-bet,) * len(ENDINGS)
    # Every total under the dealer's lowest fares alike.
    return _against_each(Hand(cards_of(_three_cards(max(total, DEALER_STANDS - 1))), bet), rules)


def _against_each(hand: Hand, rules: Rules) -> Payoff:
    dealers = ((ACE, TEN) if ending == NATURAL else _three_cards(ending) for ending in ENDINGS)
    outcomes = (outcome_of(hand, cards_of(dealer), rules) for dealer in dealers)
    return tuple(returned_for(outcome, hand.bet, rules) - hand.bet for outcome in outcomes)
