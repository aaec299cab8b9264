"""Every question the rest of the program puts to the coach.

Importing this module does not load NumPy; the first answer does. Arguments and results can be
pickled, so the questions can be asked in another process.
"""

import math
from dataclasses import replace
from functools import lru_cache
from typing import cast

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, BLACKJACK, TEN, Outcome, value_of
from cardtable.blackjack.legality import legal_plays, stake_for, why_not
from cardtable.blackjack.rules import Naturals, Rules
from cardtable.blackjack.settling import INSURANCE_ODDS, returned_for
from cardtable.blackjack.view import Composition, Phase, TableView
from cardtable.coach import supply
from cardtable.coach.basic import cell_for, whole_chart
from cardtable.coach.chart import Chart, first_legal, hand_to_play, situation_of
from cardtable.coach.count import count_of
from cardtable.coach.grading import judge
from cardtable.coach.indices import index_for, index_play_for
from cardtable.coach.verdicts import TIE, Advice, Chances, Mistake, Odds, Standard
from cardtable.common.errors import IllegalActionError


def advise(view: TableView) -> Advice:
    """For the decision in hand. Insurance is valued as the side bet alone."""
    return _advice(view, count_of(view).true)


def advise_at(view: TableView, true_count: float) -> Advice:
    """For the same hand, from the average half-dealt shoe that has this true count."""
    unseen = supply.typical_unseen(view.rules, map(value_of, view.shown), true_count)
    full = supply.full_shoe(view.rules)
    # The engine takes fractions of cards. This view goes nowhere else.
    seen = cast(Composition, tuple(held - left for held, left in zip(full, unseen, strict=True)))
    return _advice(replace(view, seen=seen), true_count)


def _advice(view: TableView, true_count: float) -> Advice:
    from cardtable.coach.reasons import reason_for

    hand_to_play(view)
    insuring = view.phase is Phase.INSURANCE
    values, chances = (_insurance_values(view), {}) if insuring else _play_figures(view)
    basic, entry = basic_play(view), index_for(view)
    # Where plays tie, the coach has no quarrel with the chart.
    best = max(values, key=lambda play: values[play] + TIE * (play is basic))
    plays = {
        Standard.BASIC: basic,
        Standard.HILO: entry.at(true_count) if entry else basic,
        Standard.PERFECT: best,
    }
    advice = Advice(values, plays, *_bust_chances(view), chances, _natural_to_come(view))
    return replace(advice, reason=reason_for(view, advice, Standard.PERFECT).words, index=entry)


def advice_json(advice: Advice) -> dict[str, object]:
    from cardtable.coach.index_words import index_json

    return {
        "best": str(advice.best),
        "ev": {str(play): value for play, value in advice.values.items()},
        "plays": {str(standard): str(play) for standard, play in advice.plays.items()},
        "hit_busts": advice.hit_busts,
        "dealer_busts": advice.dealer_busts,
        "reason": advice.reason,
        "index": advice.index and index_json(advice.index),
    }


def basic_play(view: TableView) -> Play:
    """`chart(view.rules).play_for(view)`, without paying for the whole chart."""
    return first_legal(cell_for(view.rules, situation_of(view)), view)


def grade(view: TableView, play: Play, standard: Standard) -> Mistake | None:
    if reason := why_not(view, play):
        raise IllegalActionError(reason)
    if standard is Standard.BASIC and play is basic_play(view):
        return None
    if standard is Standard.HILO and play is (index_play_for(view) or basic_play(view)):
        return None
    return judge(view, play, advise(view), standard)


@lru_cache(maxsize=32)
def chart(rules: Rules) -> Chart:
    return whole_chart(rules)


@lru_cache(maxsize=256)
def odds(rules: Rules) -> Odds:
    """Of the first round from a full shoe, under best play."""
    from cardtable.coach.engine.opening import round_odds

    return round_odds(rules, supply.full_shoe(rules))


def next_round_edge(rules: Rules, unseen: Composition) -> float:
    """The house's edge on a round dealt from these cards: negative when it favours the player."""
    from cardtable.coach.engine.opening import round_odds

    shoe = supply.shoe_for_round(rules, unseen)
    return (odds(rules) if shoe == supply.full_shoe(rules) else round_odds(rules, shoe)).edge


def _insurance_values(view: TableView) -> dict[Play, float]:
    stake = stake_for(view, Play.YES) / view.active_bet
    shoe = supply.shoe_for_second_card(view)
    tens, cards = shoe[TEN - 1], sum(shoe)
    return {Play.YES: stake * ((INSURANCE_ODDS + 1) * tens - cards) / cards, Play.NO: 0.0}


def _play_figures(view: TableView) -> tuple[dict[Play, float], dict[Play, Chances]]:
    from cardtable.coach.engine.decision import Unsplit
    from cardtable.coach.engine.splits import Split

    hand = hand_to_play(view)
    if hand.is_natural:
        return {Play.STAND: float(view.rules.payout.ratio) * (1 - _natural_to_come(view))}, {}
    cards, ups = tuple(map(value_of, hand.cards)), (value_of(view.dealer_shown[0]),)
    # Only a described position can be at 21: at the table such a hand stands by itself.
    legal = (Play.STAND,) if hand.total == BLACKJACK else legal_plays(view)
    unsplit = Unsplit(view.rules, supply.shoe_for_hand(view, sum(cards)), ups, cards)
    values, chances = unsplit.values(), unsplit.chances()
    if Play.SPLIT in legal:
        rules = _rules_for_split(view)
        split = Split(rules, supply.shoe_for_split(view, rules, cards[0]), ups, cards[0])
        values[Play.SPLIT], chances[Play.SPLIT] = split.value(), split.chances()
    worths = {play: values[play].item() for play in legal}
    if Play.SURRENDER in legal:
        # The refund rounds down, which is the whole of a one-cent bet.
        worths[Play.SURRENDER] = (
            returned_for(Outcome.SURRENDER, hand.bet, view.rules) / hand.bet - 1
        )
    return worths, {play: chances[play] for play in legal if play in chances}


def _natural_to_come(view: TableView) -> float:
    """The chance that the dealer has a natural before the peek, or draws one with no hole card."""
    up = value_of(view.dealer_shown[0])
    if (view.rules.has_hole_card and view.phase is Phase.PLAY) or up not in (ACE, TEN):
        return 0.0
    shoe = supply.shoe_for_second_card(view)
    return shoe[ACE + TEN - up - 1] / sum(shoe)


def _rules_for_split(view: TableView) -> Rules:
    """The table's rules, cut down to the hands still free and the money left after splitting."""
    spare_bets = view.bankroll // view.active_bet - 1
    assert view.active_spot
    resplits = min(view.rules.max_hands - len(view.active_spot.hands) - 1, spare_bets)
    return replace(view.rules, max_hands=2 + resplits, das=view.rules.das and spare_bets > 0)


def _bust_chances(view: TableView) -> tuple[float, float]:
    """Of the player's next card, and of the dealer's hand."""
    from cardtable.coach.engine.decision import next_cards

    hard_total = sum(map(value_of, hand_to_play(view).cards))
    shoe, up = supply.shoe_for_hand(view, hard_total), value_of(view.dealer_shown[0])
    # Before the peek a natural is still possible, and is one more way not to bust.
    unpeeked = view.phase is Phase.INSURANCE
    rules = replace(view.rules, naturals=Naturals.INSTANT) if unpeeked else view.rules
    coming = next_cards(rules, shoe, up)
    busting = range(BLACKJACK - hard_total + 1, TEN + 1)
    return min(math.fsum(coming.player_draws[value] for value in busting), 1.0), coming.dealer_busts
