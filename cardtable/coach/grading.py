"""Whether a play was a mistake, what it cost, and how to say so."""

from dataclasses import replace

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import is_even_money
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import doing_words, offer_words, up_card_words
from cardtable.coach.chart import INSURANCE, situation_of, value_of_key
from cardtable.coach.count import Count
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import TIE, Advice, Mistake, Situation, Standard
from cardtable.common.money import Cents

STANDARD_NAMES = {
    Standard.BASIC: "basic strategy",
    Standard.HILO: "Hi-Lo index plays",
    Standard.PERFECT: "perfect play",
}


def judge(
    view: TableView, play: Play, advice: Advice, standard: Standard, count: Count
) -> Mistake | None:
    """A mistake is not the standard's play, and is worth less than it.

    But an index play is right by basic strategy too. And to skip one is wrong by Hi-Lo even where
    these very cards favour that, as a counter could not know it.
    """
    entry = advice.index
    if entry is None or standard is Standard.PERFECT:
        return _if_worse(view, play, advice, standard)
    if play in map(entry.at, count.fair_counts):
        return None
    if standard is Standard.BASIC:
        return judge_by_chart(view, play, advice)
    mistake = mistake_by(view, play, advice, standard)
    is_by_index = entry.play in (play, mistake.better)
    return replace(mistake, index=entry, true_count=count.true) if is_by_index else mistake


def judge_by_chart(view: TableView, play: Play, advice: Advice) -> Mistake | None:
    """For lessons on the chart, where the count is no excuse."""
    return _if_worse(view, play, advice, Standard.BASIC)


def mistake_by(view: TableView, play: Play, advice: Advice, standard: Standard) -> Mistake:
    """For a play that is not the standard's. It costs nothing if these cards favour it."""
    better = advice.plays[standard]
    loss = advice.values[better] - advice.values[play]
    cost = loss * view.active_bet if loss > TIE else 0.0
    situation, reason = situation_of(view), reason_for(view, advice, standard, play)
    return Mistake(situation, play, better, cost, reason, is_even_money=is_even_money(view))


def _if_worse(view: TableView, play: Play, advice: Advice, standard: Standard) -> Mistake | None:
    is_worse = advice.values[advice.plays[standard]] - advice.values[play] > TIE
    return mistake_by(view, play, advice, standard) if is_worse else None


def worths(view: TableView, advice: Advice) -> dict[Play, Cents]:
    """What each play wins on average, best first. Insurance's is that of the side bet alone."""
    # Even money is no side bet: it wins the bet, and to decline wins what the natural is worth.
    shift = 1 - advice.values[Play.YES] if is_even_money(view) else 0
    bet = view.active_bet
    return {play: round((advice.values[play] + shift) * bet) for play in advice.best_first}


def situation_words(situation: Situation, even_money: bool = False) -> str:
    """`12 against a 2`, `soft 18 against an ace`, `a pair of 8s against a 10`, `insurance`."""
    if situation.section == INSURANCE.section:
        return offer_words(even_money)
    up = up_card_words(value_of_key(situation.up))
    if situation.section == "pairs":
        cards = {"A": "aces", "T": "10s"}.get(situation.row, f"{situation.row}s")
        return f"a pair of {cards} against {up}"
    return f"{'soft ' if situation.section == 'soft' else ''}{situation.row} against {up}"


def habit_words(situation: Situation, played: Play, even_money: bool = False) -> str:
    """`standing on 12 against a 2`, `taking insurance`, `declining even money`."""
    return doing_words(played, situation_words(situation, even_money))
