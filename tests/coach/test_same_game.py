"""The reducer's result, averaged over every order of a small shoe, is the coach's value."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.hand import value_of
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.state import Shoe, State
from cardtable.blackjack.view import Phase, TableView, counted
from cardtable.cards.notation import parse_ranks
from cardtable.coach import ask
from cardtable.coach.count import HI_LO
from cardtable.coach.edge import next_round_edge
from cardtable.coach.engine.rounds import round_odds
from cardtable.coach.position import position
from cardtable.coach.verdicts import TIE, Standard
from tests.coach.oracle import Oracle
from tests.coach.positions import leaving

BET = 100


def every_round(rules, first, rest, policy, insurer=lambda _view: Play.NO):
    """Each finished view and its chance. Orders that agree on every card dealt are played once."""
    view = TableView(rules=rules, bankroll=100 * BET, undealt=len(first) + len(rest))
    view = leaving(view, counted(first + rest))

    def played(order):
        state = State(view, Shoe(cards=order, seed="never shuffled", stacked=len(order) + 1))
        state = reduce(state, Bet(BET)).state
        while state.view.phase is not Phase.BET:
            insuring = state.view.phase is Phase.INSURANCE
            state = reduce(state, (insurer if insuring else policy)(state.view)).state
        return state.view

    def explore(known, left, chance, ended):
        if len(ended.shown) <= len(known):
            yield ended, chance
            return
        for card, copies in Counter(left).items():
            index = left.index(card)
            others = left[:index] + left[index + 1 :]
            onward = played((*known, card, *others)) if index else ended
            yield from explore((*known, card), others, chance * copies / len(left), onward)

    return list(explore(first, rest, 1.0, played(first + rest)))


def mean(rounds, power=1):
    return sum(p * (view.net / BET) ** power for view, p in rounds) / sum(p for _, p in rounds)


def after_the_peek(rules, hand, up, rest, policy):
    rounds = every_round(rules, (hand[0], up, hand[1]), rest, policy)
    natural = [1, 10]
    return [
        (view, chance)
        for view, chance in rounds
        if not rules.peeks or sorted(map(value_of, view.dealer_shown)) != natural
    ]


@cache
def best(view):
    """Ties are common in a small shoe. They leave the mean alone, but not the variance."""
    values = ask.advise(view).values
    safest_first = (Play.STAND, Play.HIT, Play.DOUBLE, Play.SURRENDER)
    return next(play for play in safest_first if values.get(play, -9) > max(values.values()) - TIE)


@pytest.mark.parametrize(
    ("hand", "up", "rest", "rules"),
    [
        ("T6", "T", "AA2459TT", Rules()),
        ("A6", "A", "A2456TTT", Rules(h17=True)),
        ("54", "6", "A2369TTT", Rules(h17=True)),
        ("T2", "A", "A3489TTT", Rules(naturals="instant")),
        ("A4", "T", "AA2678TT", Rules(naturals="instant", h17=True)),
        ("56", "T", "AA2479TT", Rules(naturals="european")),
        ("T4", "T", "AA2457TT", Rules(naturals="european", h17=True)),
        ("A6", "A", "A2456TTT", Rules(naturals="european", h17=True)),
        ("54", "9", "A2369TTT", Rules(naturals="european")),
        ("T6", "T", "A245T", Rules(naturals="european")),
    ],
)
def test_each_first_play(hand, up, rest, rules):
    hand, (up,), rest = map(parse_ranks, (hand, up, rest))
    values = ask.advise(leaving(position(rules, hand, up), counted(rest))).values
    assert len(values) == 3 + rules.surrenders_against(value_of(up))
    for play, value in values.items():

        def policy(view, play=play):
            return play if len(view.active_hand.cards) == 2 else best(view)

        assert mean(after_the_peek(rules, hand, up, rest, policy)) == pytest.approx(
            value, abs=1e-12
        )


@pytest.mark.parametrize(
    ("pair", "up", "rest", "rules"),
    [
        ("8", "6", "8883TTTTTTTTT", Rules()),
        ("8", "T", "88A99TTTTTTT", Rules(max_hands=3)),
        ("A", "A", "AAA77TTTTTT", Rules(resplit_aces=True, h17=True)),
        ("A", "5", "AA66TTTTT", Rules()),
        ("9", "T", "92ATTTTTT", Rules(max_hands=2, naturals="instant")),
        ("7", "9", "7744TTTTTTTT", Rules(das=False)),
        ("8", "T", "88A39TTTTTTT", Rules(max_hands=3, naturals="european")),
        ("A", "A", "AAA77TTTTTT", Rules(resplit_aces=True, naturals="european")),
        ("A", "T", "AA99TTTT", Rules(naturals="european")),
    ],
)
def test_splitting(pair, up, rest, rules):
    hand, (up,), rest = map(parse_ranks, (pair * 2, up, rest))
    oracle = Oracle(rules, value_of(up))

    def average(resplits):
        def policy(view):
            if Play.SPLIT in legal_plays(view) and (resplits or len(view.hands) == 1):
                return Play.SPLIT
            cards = tuple(sorted(map(value_of, view.active_hand.cards)))
            return Play(oracle.split_play(counted(rest), value_of(hand[0]), cards))

        return mean(after_the_peek(rules, hand, up, rest, policy))

    advice = ask.advise(leaving(position(rules, hand, up), counted(rest)))
    assert advice.values[Play.SPLIT] == pytest.approx(max(average(True), average(False)), abs=1e-12)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(h17=True, payout="6:5", double="10-11", surrender=False),
        Rules(naturals="instant", payout="1:1"),
        Rules(naturals="european"),
        Rules(naturals="european", surrender=False, h17=True, payout="6:5"),
    ],
)
def test_the_edge_and_variance_of_a_whole_round(rules):
    rules, shoe = replace(rules, max_hands=1), parse_ranks("AA556TTTT")
    rounds = every_round(rules, (), shoe, best)
    edge = next_round_edge(rules, counted(shoe), Standard.PERFECT, HI_LO)
    assert -mean(rounds) == pytest.approx(edge, abs=1e-12)
    variance = mean(rounds, power=2) - mean(rounds) ** 2
    assert variance == pytest.approx(round_odds(rules, counted(shoe)).variance, abs=1e-12)
