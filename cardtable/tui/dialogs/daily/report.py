"""A day's result as rows of text: the score, the lines to share, and each mistake."""

from itertools import zip_longest

from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach import reasons
from cardtable.common.money import cost_words, dollars
from cardtable.training.daily_score import MARKS_IN_A_ROW, RIGHT_MARK, WRONG_MARK, DailyScore, Slip
from cardtable.tui.art.canvas import Line, Span, first_that_fits, width_of, wrapped
from cardtable.tui.art.faces import card_span
from cardtable.tui.art.ink import Ink

_SHARE_WIDTH = len("│ 24 of 42 right, mistakes cost $103.12")
_SCORE_WIDTH = 35
_INDENT = len("20  ")
_BLANK: Line = ()
# Emoji suit the places where the lines are pasted, but many a terminal's font has none.
_STAND_INS = {RIGHT_MARK: Span("■ ", Ink.GOOD), WRONG_MARK: Span("✗ ", Ink.BAD, True)}


def report_lines(score: DailyScore, share: list[str], width: int) -> list[Line]:
    """The lines to share go beside the score if there is room, and otherwise last."""
    summary, slips = _summary(score), _slips(score, width)
    if width < _SCORE_WIDTH + _SHARE_WIDTH:
        pasted = [_shared(row) for text in share for row in wrapped(text, width)]
        return [*summary, *slips, _BLANK, [Span("To share", Ink.SOFT)], *pasted]
    quoted = ([Span("│ ", Ink.LINE), *_shared(text)] for text in share)
    beside = zip_longest(summary, quoted, fillvalue=_BLANK)
    return [*([*_padded(left, width - _SHARE_WIDTH), *right] for left, right in beside), *slips]


def _shared(text: str) -> Line:
    return [_STAND_INS.get(char) or Span(char) for char in text]


def _summary(score: DailyScore) -> list[Line]:
    marks = [
        Span(" ✓ ", Ink.GOOD, True) if is_right else _round_mark(number)
        for number, is_right in enumerate(score.marks, 1)
    ]
    cost = f"Mistakes cost {dollars(score.cost, exact=True)} on average"
    return [
        [Span(f"{score.right} of {score.decisions} decisions right", Ink.GOLD, True)],
        [Span(cost if score.slips else "No mistakes")],
        *(marks[at : at + MARKS_IN_A_ROW] for at in range(0, len(marks), MARKS_IN_A_ROW)),
    ]


def _round_mark(number: int) -> Span:
    return Span(f"{number:>2} ", Ink.DARK, True, Ink.RED_CHIP)


def _slips(score: DailyScore, width: int) -> list[Line]:
    if not score.slips:
        praise = "You played every hand as well as the chart does. The rest was the cards."
        return [_BLANK, *([Span(row, Ink.SOFT)] for row in wrapped(praise, width))]
    return [line for slip in score.slips for line in (_BLANK, *_slip(slip, width))]


def _slip(slip: Slip, width: int) -> list[Line]:
    mistake, gap = slip.mistake, Span(" ")
    hand = [span for card in slip.hand for span in (gap, card_span(card))]
    cards = [_round_mark(slip.round_number), *hand, Span(" v ", Ink.SOFT), card_span(slip.up)]
    better = Span(PLAY_NAMES[mistake.better], Ink.GOLD, True)
    played, cost = PLAY_NAMES[mistake.played].lower(), cost_words(mistake.cost)
    verdicts: tuple[Line, ...] = (
        [better, Span(f" beats {played} by {cost} on average")],
        [better, Span(f" beats {played} by {cost}")],
    )
    if not mistake.cost:
        verdicts = ([better, Span(" is the chart's play")],)
    indent = Span(" " * _INDENT if width >= _INDENT + reasons.WIDTH else "")
    reason = [[indent, Span(row, Ink.SOFT)] for row in wrapped(slip.reason, width)]
    if width_of(whole := [*cards, Span("  "), *verdicts[0]]) <= width:
        return [whole, *reason]
    return [cards, first_that_fits(width, *verdicts), *reason]


def _padded(line: Line, width: int) -> Line:
    return [*line, Span(" " * (width - width_of(line)))]
