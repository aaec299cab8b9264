"""A round as a state machine that takes one card at a time, in the order that they are shown.

A state waits for a card. The card leads to a `Fork`, where the true count and the dealer's peek
choose a `Move` to the next state. Cards here are values from 1 to 10.
"""

from functools import cache, partial

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, BLACKJACK, DEALER_STANDS, TEN, Score, score_from
from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Standard
from cardtable.counting.simulator import payoffs
from cardtable.counting.simulator.decisions import Decisions, each_count
from cardtable.counting.simulator.payoffs import BUST, NATURAL, NOTHING
from cardtable.counting.simulator.states import (
    DealerDrawing,
    Dealing,
    Fork,
    Move,
    PlayerDrawing,
    SplitCard,
    SpotSoFar,
    State,
)


class Procedure:
    """The dealer's procedure and the player's decisions, for one table and one standard."""

    def __init__(self, rules: Rules, standard: Standard) -> None:
        self._rules = rules
        self._decisions = Decisions(rules, standard)
        # Many cards in many states lead to the same few hands.
        self._after_draw = cache(self._fork_after_draw)
        self._after_deal = cache(self._fork_after_deal)
        self._after_hand = cache(self._state_after_hand)
        self._payoff = cache(partial(payoffs.of_total, rules))

    def fork(self, state: State, card: int) -> Fork:
        match state:
            case PlayerDrawing():
                return self._after_draw(state.spot, _plus(state.score, card), state.doubled)
            case SplitCard(spot):
                return Fork(self._decide(spot, (spot.split, card)))
            case DealerDrawing():
                return Fork((self._dealer_takes(state, card),))
            case Dealing((first, up)):
                return self._after_deal(up, min(first, card), max(first, card))
            case _:
                return Fork((Move(Dealing((*state.shown, card))),))

    def _fork_after_deal(self, up: int, *values: int) -> Fork:
        spot, score = SpotSoFar(up), _score(values)
        if score.total == BLACKJACK:
            stood = Move(self._after_hand(spot), payoffs.of_natural(self._rules))
            return Fork(self._with_insurance(up, (stood,)))
        moves = self._with_insurance(up, self._decide(spot, values))
        if not (self._rules.peeks and up in (ACE, TEN)):
            return Fork(moves)
        stopped = self._with_insurance(up, (self._stand(spot, score.total),))
        return Fork(moves, peeks_for=ACE + TEN - up, if_found=stopped)

    def _with_insurance(self, up: int, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        answers = self._decisions.insurance
        if up != ACE or Play.YES not in answers:
            return moves
        return tuple(
            move._replace(payoff=payoffs.together(move.payoff, payoffs.INSURED))
            if answer is Play.YES
            else move
            for answer, move in zip(each_count(answers), each_count(moves), strict=True)
        )

    def _fork_after_draw(self, spot: SpotSoFar, score: Score, doubled: bool) -> Fork:
        if doubled or score.total >= BLACKJACK:
            return Fork((self._stand(spot, score.total, doubled),))
        return Fork(self._decide(spot, payoffs.three_cards(*score)))

    def _decide(self, spot: SpotSoFar, values: tuple[int, ...]) -> tuple[Move, ...]:
        score = _score(values)
        if score.total == BLACKJACK:
            return (self._stand(spot, BLACKJACK),)
        plays = self._decisions.plays(values, spot.up, _hands_that_matter(spot, values))
        moves = {play: self._carry_out(play, spot, score, values[0]) for play in set(plays)}
        return tuple(map(moves.__getitem__, plays))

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
                return Move(self._after_hand(spot), payoffs.of_surrender(self._rules))
            case _:
                return self._stand(spot, score.total)

    def _stand(self, spot: SpotSoFar, total: int, doubled: bool = False) -> Move:
        return Move(self._after_hand(spot, total <= BLACKJACK), self._payoff(total, doubled))

    def _state_after_hand(self, spot: SpotSoFar, contests: bool = False) -> State:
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
