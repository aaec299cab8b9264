"""The words that go with a hand. Each function gives wordings, longest first."""

from cardtable.blackjack.hand import Hand, Outcome, score_of
from cardtable.blackjack.words import outcome_words, total_words
from cardtable.common.money import Cents, abridged, dollars, signed_abridged
from cardtable.tui.art.canvas import Span
from cardtable.tui.art.ink import Ink

_OUTCOME_INKS = {Outcome.BLACKJACK: Ink.GOLD, Outcome.WIN: Ink.GOOD, Outcome.PUSH: Ink.TEXT}
_OUTCOME_MARKS = {
    Outcome.BLACKJACK: "★",
    Outcome.WIN: "W",
    Outcome.PUSH: "P",
    Outcome.LOSE: "L",
    Outcome.BUST: "L",
    Outcome.SURRENDER: "R",
}


def paper_of(hand: Hand) -> Ink:
    return Ink.SPENT_CARD if hand.outcome in (Outcome.BUST, Outcome.SURRENDER) else Ink.CARD


def outcome_ink(hand: Hand) -> Ink:
    return Ink.TEXT if hand.outcome is None else _OUTCOME_INKS.get(hand.outcome, Ink.BAD)


def stakes(bet: Cents) -> list[Span]:
    return [Span(words(bet), Ink.GOLD, True) for words in (dollars, abridged)]


def totals(hand: Hand) -> list[Span]:
    if not hand.cards:
        return [Span("")]
    bare = str(hand.total)
    # Soft or hard matters only while the hand may still draw.
    in_play = hand.outcome is None and len(hand.cards) > 1
    return [
        Span(total_words(score_of(hand.cards)) if in_play else bare, bold=True),
        Span(bare, bold=True),
    ]


def marked_total(hand: Hand) -> Span:
    """`20W`: the total, and the outcome in one letter."""
    mark = _OUTCOME_MARKS[hand.outcome] if hand.outcome else ""
    return Span(f"{hand.total}{mark}" if hand.cards else "·", outcome_ink(hand), True)


def statuses(hand: Hand, is_pointed_at: bool) -> list[Span]:
    """What goes under one of the player's hands."""
    if hand.outcome is None:
        if is_pointed_at:
            return [Span("▲ playing", Ink.GOLD, True)] * 2
        return [Span("doubled" if hand.doubled else "", Ink.SOFT)] * 2
    wordings = (outcome_words(hand), outcome_words(hand, signed_abridged), hand.outcome.upper())
    return [Span(words, outcome_ink(hand), True) for words in wordings]
