"""What the felt shows at each moment of the countdown."""

from collections.abc import Callable
from functools import partial

from cardtable.blackjack.view import FACE_DOWN
from cardtable.coach.count import signed_count, tag_of
from cardtable.common.text import plural
from cardtable.deck import Cards
from cardtable.training.countdown import HELD_BACK, PACES, Countdown, hi_lo
from cardtable.tui.art.canvas import Line, Span, pill
from cardtable.tui.art.faces import card_span
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.art.rows import DOT, said
from cardtable.tui.screens.train.countdown_layout import CountdownScene
from cardtable.tui.screens.train.words import seconds_words, verdict

_HELD = f"{plural(HELD_BACK, 'card')} held back"
_LONGEST_TRAIL = 16
_TRAIL_STEP = 4
_TAG_GROUPS = (
    ("2 3 4 5 6", "2-6", "+1", Ink.GREEN_CHIP),
    ("7 8 9", "7-9", "0", Ink.WHITE_CHIP),
    ("10 J Q K A", "10-A", "-1", Ink.RED_CHIP),
)


def ready(
    deck: Countdown, pace: int, best: float | None, set_pace: Callable[[int], object]
) -> CountdownScene:
    paces: list[Span] = [Span("Cards at a time ", Ink.SOFT)]
    for each in PACES:
        other = Span(f" {each} ", on_click=partial(set_pace, each))
        paces.append(pill(f"▸{each}") if each == pace else other)
    invitation = said(
        f"Start at 0, and keep the count through {len(deck.shown)} cards. Space turns them.",
        "Start at 0. Space turns the cards.",
        ink=Ink.TEXT,
    )
    record = said(f"Your best: {seconds_words(best)}") if best else []
    tags = [_tags_line(brief=False), _tags_line(brief=True)]
    return CountdownScene(tags, (FACE_DOWN,) * pace, [[paces], record, invitation])


def counting(deck: Countdown, turned: int, pace: int, seconds: float, width: int) -> CountdownScene:
    total = len(deck.shown)
    cells = total if width > total + 2 else total // 2
    done = turned * cells // total
    bar = [Span("▆" * done), Span("▁" * (cells - done), Ink.LINE)]
    clock = said(f"{int(seconds)} s", ink=Ink.GOLD, bold=True)
    return CountdownScene(
        clock, deck.shown[turned - pace : turned], [[bar], said(f"{turned} of {total}")]
    )


def asking(deck: Countdown, seconds: float, box: Line) -> CountdownScene:
    question = [Span("Running count ", Ink.GOLD, True), *box]
    timed = said(f"{len(deck.shown)} cards in {seconds_words(seconds)}")
    return CountdownScene(said(_HELD), (FACE_DOWN,) * HELD_BACK, [[question], [], timed])


def marked(deck: Countdown, given: int, seconds: float, best: float | None) -> CountdownScene:
    balance = said(f"The {_HELD} count {signed_count(hi_lo(deck.held))}")
    count = f"The count is {signed_count(deck.count)}"
    if not deck.is_right(given):
        miss = [verdict(False, f"{count}, not {signed_count(given)}")]
        return CountdownScene(
            balance, deck.held, [[miss], [], said("Enter recounts it, card by card.")]
        )
    record = said(f"Your best is {seconds_words(best)}")
    if seconds == best:
        record = said("★ A new personal best", ink=Ink.GOLD, bold=True)
    timed = [verdict(True, count), DOT, Span(seconds_words(seconds), bold=True)]
    return CountdownScene(balance, deck.held, [[timed], [], record])


def recounting(deck: Cards, turned: int, width: int) -> CountdownScene:
    """One card, over a trail of the cards before it with each one's tag and the count so far."""
    card, running = deck[turned - 1], hi_lo(deck[:turned])
    place = Span(f"Card {turned} of {len(deck)}", Ink.SOFT)
    tag = Span(f" counts {signed_count(tag_of(card))}")
    total = Span(signed_count(running), Ink.GOLD, True)
    heading = [[place, tag, Span(joint), total] for joint in (", which makes ", ", so ")]
    rows = [[Span(f"{label:<5}", Ink.SOFT)] for label in ("", "Tag", "Count")]
    slots = min(_LONGEST_TRAIL, (width - 8) // _TRAIL_STEP)
    first = max(0, turned - slots)
    for index in range(first, turned):
        value, latest = tag_of(deck[index]), index == turned - 1
        count = signed_count(hi_lo(deck[: index + 1]))
        rows[0] += [Span(" "), card_span(deck[index], Ink.MARKED_CARD if latest else Ink.CARD)]
        rows[1].append(Span(signed_count(value).rjust(_TRAIL_STEP), money_ink(value)))
        rows[2].append(Span(count.rjust(_TRAIL_STEP), Ink.GOLD if latest else Ink.TEXT, latest))
    padding = Span(" " * _TRAIL_STEP * (slots - (turned - first)))
    return CountdownScene(heading, (card,), [[[*row, padding]] for row in rows])


def _tags_line(brief: bool) -> Line:
    line: list[Span] = []
    for ranks, span, tag, ink in _TAG_GROUPS:
        line += [Span("  " if brief else "     "), Span(f"{span if brief else ranks} ")]
        line.append(pill(tag, ink))
    return line[1:]
