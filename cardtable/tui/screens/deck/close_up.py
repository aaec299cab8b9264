"""One card, large, and how its number makes it that card."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from cardtable.cards.notation import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, name_of
from cardtable.deck import DECK_SIZE, RANKS, SUITS, Card, card_of, is_joker, rank_of, suit_of
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span, width_of
from cardtable.tui.art.faces import SIZES, face_of
from cardtable.tui.art.ink import Ink

CAPTION_ROWS = 3

_NARROW, _WIDE = 21, 28
_WIDE_FROM = 110
_PANEL_ROWS = 9
_NAME_ROWS = 4
_SIZES = SIZES[:-1]


def panel_width(area: Region) -> int:
    """0 if the area is too low for a panel."""
    if area.height < _SIZES[-1].height + _PANEL_ROWS:
        return 0
    return _WIDE if area.width >= _WIDE_FROM else _NARROW


def paint_portrait(canvas: Canvas, area: Region, card: Card, explain: Callback) -> None:
    top = _paint_face(canvas, area, card, _NAME_ROWS)
    canvas.centred(top, [_name(card)], area)
    canvas.centred(top + 1, _invitation(card, explain), area)


def paint_lesson(
    canvas: Canvas, area: Region, card: Card, choose: Callable[[Card], object]
) -> None:
    top = _paint_face(canvas, area, card, _PANEL_ROWS)
    by_rank, by_suit = _reasons(card)
    lines = [[_name(card)], _number(card), [], by_rank, by_suit]
    if not is_joker(card):
        rank, suit = rank_of(card), suit_of(card)
        ranks = [partial(choose, card_of(other, suit)) for other in range(len(RANKS))]
        suits = [partial(choose, card_of(rank, other)) for other in range(len(SUITS))]
        lines[3:] = [
            *(by_rank, _dial(RANKS, rank, ranks, area.width), []),
            *(by_suit, _dial(SUIT_SYMBOLS, suit, suits, area.width)),
        ]
    for y, line in enumerate(lines, top):
        canvas.centred(y, line, area)


def paint_caption(canvas: Canvas, area: Region, card: Card, explain: Callback) -> None:
    top = area.y + (area.height <= CAPTION_ROWS)
    canvas.centred(top, [_name(card)])
    canvas.centred(top + 1, _invitation(card, explain))


def paint_short_lesson(canvas: Canvas, area: Region, card: Card) -> None:
    has_name = area.height >= CAPTION_ROWS
    if has_name:
        canvas.centred(area.y, [_name(card), Span(", ", Ink.SOFT), *_number(card)])
    reasons = _reasons(card)
    left = (canvas.width - max(map(width_of, reasons))) // 2
    for y, line in enumerate(reasons, area.y + has_name):
        canvas.line(left, y, line)


def _paint_face(canvas: Canvas, area: Region, card: Card, rows_below: int) -> int:
    """Returns the row where the words start."""
    size = next(size for size in _SIZES if size.height + rows_below <= area.height)
    top = area.y + (area.height - size.height - rows_below + 1) // 2
    canvas.paste(area.x + (area.width - size.width) // 2, top, face_of(card, size, canvas.look))
    return top + size.height + 1


def _invitation(card: Card, explain: Callback) -> Line:
    return [
        Span("M ", Ink.GOLD, True, on_click=explain),
        Span(f"Why number {card}?", Ink.SOFT, on_click=explain),
    ]


def _name(card: Card) -> Span:
    return Span(name_of(card).capitalize(), Ink.GOLD, True)


def _number(card: Card) -> Line:
    return [Span("card number ", Ink.SOFT), Span(str(card), bold=True)]


def _reasons(card: Card) -> tuple[Line, Line]:
    if is_joker(card):
        return (
            [Span(f"Past card {DECK_SIZE - 1}, so it", Ink.SOFT)],
            [Span("has no rank or suit", Ink.SOFT)],
        )
    return (
        _remainder(card, len(RANKS), RANK_NAMES[rank_of(card)]),
        _remainder(card, len(SUITS), SUIT_NAMES[suit_of(card)]),
    )


def _remainder(card: Card, divisor: int, meaning: str) -> Line:
    return [
        Span(f"{card} % {divisor} = "),
        Span(str(card % divisor), Ink.GOLD, True),
        Span(" → ", Ink.SOFT),
        Span(meaning, bold=True),
    ]


def _dial(marks: str, chosen: int, clicks: list[partial[object]], room: int) -> Line:
    """The string that a remainder indexes, with the mark it picks lit."""
    gap = " " if 2 * len(marks) + 1 <= room else ""
    line = [Span(" ", surface=Ink.PANEL)]
    for at, (mark, on_click) in enumerate(zip(marks, clicks, strict=True)):
        lit = Span(mark, Ink.DARK, True, Ink.HIGHLIGHT)
        line.append(lit if at == chosen else Span(mark, Ink.SOFT, False, Ink.PANEL, on_click))
        line.append(Span(gap if at < len(marks) - 1 else " ", surface=Ink.PANEL))
    return line
