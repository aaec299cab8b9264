"""Questions to the coach about a hand: what to play, and whether a play was a mistake.

Importing this module does not load NumPy; the first answer does. Arguments and results can be
pickled, so the questions can be asked in another process.
"""

import math
from dataclasses import replace
from typing import cast

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, BLACKJACK, TEN, Outcome, value_of
from cardtable.blackjack.legality import is_even_money, legal_plays, stake_for, why_not
from cardtable.blackjack.rules import Naturals, Rules
from cardtable.blackjack.settling import INSURANCE_ODDS, returned_for
from cardtable.blackjack.view import Composition, Phase, TableView
from cardtable.coach import cards_left
from cardtable.coach.basic import cell_for, whole_chart
from cardtable.coach.chart import Chart, first_legal, hand_to_play, situation_of
from cardtable.coach.count import HI_LO, count_of
from cardtable.coach.grading import judge
from cardtable.coach.indices import index_for
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import TIE, Advice, Chances, Mistake, Standard
from cardtable.common.errors import IllegalActionError


def advise(view: TableView) -> Advice:
    """For the decision in hand. Insurance is valued as the side bet alone."""
    return _advice(view, count_of(view).true)


def advise_at(view: TableView, true_count: float) -> Advice:
    """For the same hand, from the average half-dealt shoe that has this true count."""
    pool, half = cards_left.off_the_table(view), view.rules.shoe_size / 2
    unseen = cards_left.typical_unseen(pool, half, HI_LO, true_count)
    full = cards_left.full_shoe(view.rules)
    # The engine takes fractions of cards. This view goes nowhere else.
    seen = cast(Composition, tuple(held - left for held, left in zip(full, unseen, strict=True)))
    return _advice(replace(view, seen=seen), true_count)


def basic_play(view: TableView) -> Play:
    """`chart(view.rules).play_for(view)`, without paying for the whole chart."""
    return first_legal(cell_for(view.rules, situation_of(view)), view)


def index_play_for(view: TableView) -> Play | None:
    """The play at the present true count, or None where basic strategy decides."""
    entry = index_for(view, HI_LO)
    return None if entry is None else entry.at(count_of(view).true)


def grade(view: TableView, play: Play, standard: Standard) -> Mistake | None:
    if reason := why_not(view, play):
        raise IllegalActionError(reason)
    if standard is Standard.BASIC and play is basic_play(view):
        return None
    if standard is Standard.HILO and play is (index_play_for(view) or basic_play(view)):
        return None
    return judge(view, play, advise(view), standard, count_of(view))


def chart(rules: Rules) -> Chart:
    return whole_chart(rules)


class OthersChart:
    """Chooses the other players' plays, by the table's basic chart.

    A cell is worked out when first met, unless the chart has been taught.
    """

    def __init__(self) -> None:
        self._taught: dict[Rules, Chart] = {}

    def __call__(self, view: TableView) -> Play:
        chart = self._taught.get(view.rules)
        return chart.play_for(view) if chart else basic_play(view)

    def knows(self, rules: Rules) -> bool:
        return rules in self._taught

    def teach(self, rules: Rules, chart: Chart) -> None:
        """A screen has the chart worked out in the background, so that no key waits for it."""
        self._taught[rules] = chart


def _advice(view: TableView, true_count: float) -> Advice:
    hand_to_play(view)  # Refuses a view with nothing to decide.
    insuring = view.phase is Phase.INSURANCE
    values, chances = (_insurance_values(view), {}) if insuring else _play_figures(view)
    basic, entry = basic_play(view), index_for(view, HI_LO)
    # Where plays tie, the coach has no quarrel with the chart.
    best = max(values, key=lambda play: values[play] + TIE * (play is basic))
    plays = {
        Standard.BASIC: basic,
        Standard.HILO: entry.at(true_count) if entry else basic,
        Standard.PERFECT: best,
    }
    advice = Advice(values, plays, *_bust_chances(view), chances, _natural_to_come(view))
    return replace(advice, reason=reason_for(view, advice, Standard.PERFECT).words, index=entry)


def _insurance_values(view: TableView) -> dict[Play, float]:
    shoe, bet = cards_left.shoe_for_second_card(view), view.active_bet
    tens, cards = shoe[TEN - 1], sum(shoe)
    if is_even_money(view):
        winnings = returned_for(Outcome.BLACKJACK, bet, view.rules) - bet
        gain = bet * cards - winnings * (cards - tens)
    else:
        gain = stake_for(view, Play.YES) * ((INSURANCE_ODDS + 1) * tens - cards)
    return {Play.YES: gain / (bet * cards), Play.NO: 0.0}


def _play_figures(view: TableView) -> tuple[dict[Play, float], dict[Play, Chances]]:
    from cardtable.coach.engine.hands import Unsplit
    from cardtable.coach.engine.splits import Split

    hand = hand_to_play(view)
    if hand.is_natural:
        return {Play.STAND: float(view.rules.payout.ratio) * (1 - _natural_to_come(view))}, {}
    cards, ups = tuple(map(value_of, hand.cards)), (value_of(view.dealer_shown[0]),)
    # Only a described position can be at 21: at the table such a hand stands by itself.
    legal = (Play.STAND,) if hand.total == BLACKJACK else legal_plays(view)
    unsplit = Unsplit(view.rules, cards_left.shoe_for_hand(view, sum(cards)), ups, cards)
    values, chances = unsplit.values(), unsplit.chances()
    if Play.SPLIT in legal:
        rules = _rules_for_split(view)
        split = Split(rules, cards_left.shoe_for_split(view, rules, cards[0]), ups, cards[0])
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
    shoe = cards_left.shoe_for_second_card(view)
    return shoe[ACE + TEN - up - 1] / sum(shoe)


def _rules_for_split(view: TableView) -> Rules:
    """The table's rules, cut down to the hands still free and the money left after splitting."""
    spare_bets = view.bankroll // view.active_bet - 1
    assert view.active_spot
    resplits = min(view.rules.max_hands - len(view.active_spot.hands) - 1, spare_bets)
    return replace(view.rules, max_hands=2 + resplits, das=view.rules.das and spare_bets > 0)


def _bust_chances(view: TableView) -> tuple[float, float]:
    """Of the player's next card, and of the dealer's hand."""
    from cardtable.coach.engine.hands import next_cards

    hard_total = sum(map(value_of, hand_to_play(view).cards))
    shoe, up = cards_left.shoe_for_hand(view, hard_total), value_of(view.dealer_shown[0])
    # Before the peek a natural is still possible, and is one more way not to bust.
    unpeeked = view.phase is Phase.INSURANCE
    rules = replace(view.rules, naturals=Naturals.INSTANT) if unpeeked else view.rules
    coming = next_cards(rules, shoe, up)
    busting = range(BLACKJACK - hard_total + 1, TEN + 1)
    return min(math.fsum(coming.player_draws[value] for value in busting), 1.0), coming.dealer_busts
