"""Whether a play was a mistake, what it cost, and how to say so."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import doing_words, up_card_words
from cardtable.coach.chart import INSURANCE, situation_of, value_of_key
from cardtable.coach.count import count_of
from cardtable.coach.verdicts import TIE, Advice, Mistake, Situation, Standard

STANDARD_NAMES = {
    Standard.BASIC: "basic strategy",
    Standard.HILO: "Hi-Lo index plays",
    Standard.PERFECT: "perfect play",
}


def judge(view: TableView, play: Play, advice: Advice, standard: Standard) -> Mistake | None:
    """A mistake is not the standard's play, and is worth less than it.

    A counter cannot know the decks left to the card, so the play of a fair estimate passes too.
    """
    better = advice.plays[standard]
    loss = advice.values[better] - advice.values[play]
    if loss <= TIE:
        return None
    count, entry = count_of(view), advice.index if standard is Standard.HILO else None
    if entry and play in map(entry.at, count.estimates):
        return None
    from cardtable.coach.reasons import reason_for  # Not needed to start.

    reason = reason_for(view, advice, standard, play)
    missed = entry if entry and entry.play in (play, better) else None
    cost = loss * view.active_bet
    return Mistake(situation_of(view), play, better, cost, reason, missed, count.true)


def situation_words(situation: Situation) -> str:
    """`12 against a 2`, `soft 18 against an ace`, `a pair of 8s against a 10`, `insurance`."""
    if situation.section == INSURANCE.section:
        return "insurance"
    up = up_card_words(value_of_key(situation.up))
    if situation.section == "pairs":
        cards = {"A": "aces", "T": "10s"}.get(situation.row, f"{situation.row}s")
        return f"a pair of {cards} against {up}"
    return f"{'soft ' if situation.section == 'soft' else ''}{situation.row} against {up}"


def habit_words(situation: Situation, played: Play) -> str:
    """`standing on 12 against a 2`, `taking insurance`."""
    return doing_words(played, situation_words(situation))
