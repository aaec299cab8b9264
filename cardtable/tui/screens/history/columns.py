"""The columns of the list of rounds, and what is written in them."""

from collections.abc import Iterable, Iterator, Sequence

from textual.geometry import Region

from cardtable.blackjack.hand import score_of
from cardtable.common.money import dollars, dollars_within, signed
from cardtable.common.text import plural
from cardtable.deck import Card, Cards, suit_of
from cardtable.store.record import RoundSummary
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.faces import card_span, card_text
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.screens.history.view import net_span

_GAP = 2
_LEAST_FOR_CARDS = 18
# The least widths of the bet, the net and the bankroll, so that they seldom shift in scrolling.
_USUAL = (6, 8, 9)
# Hearts, diamonds, spades and clubs, in inks that can be read on the felt.
_TWO_COLOURS = (Ink.BAD, Ink.BAD, Ink.TEXT, Ink.TEXT)
_FOUR_COLOURS = (Ink.BAD, Ink.GOLD, Ink.TEXT, Ink.GOOD)


class Columns:
    """Columns give way as the list narrows: the time first, then the bet and the bankroll."""

    def __init__(self, area: Region, rounds: int, listed: Sequence[RoundSummary]) -> None:
        self._top = area.y
        self._number_end = area.x + 1 + max(5 if area.width > 60 else 2, len(f"{rounds:,}"))
        self._time = self._number_end + 2 if area.width >= 100 else None
        self._you = self._time + 15 if self._time else self._number_end + 2
        has_bet, has_bankroll = area.width >= 60, area.width >= 70
        end = area.right - 1
        room = end - 1 - self._you - _LEAST_FOR_CARDS
        self._widths = bet, net, bankroll = _money_widths(listed, room, has_bet, has_bankroll)
        self._bankroll_end = end if has_bankroll else None
        self._net_end = end - bankroll - _GAP - 1 if has_bankroll else end - 1
        self._bet_end = self._net_end - net - _GAP if has_bet else None
        cards_end = (self._bet_end - bet if self._bet_end else self._net_end - net) - 1
        self._dealer = self._you + (cards_end - self._you + _GAP) // 2
        self._you_room, self._dealer_room = (
            self._dealer - self._you - _GAP,
            cards_end - self._dealer,
        )

    def paint_heading(self, canvas: Canvas) -> None:
        for x, label in ((self._time, "When"), (self._you, "You"), (self._dealer, "Dealer")):
            if x:
                canvas.text(x, self._top, label, Ink.SOFT)
        ends = (self._number_end, self._bet_end, self._net_end, self._bankroll_end)
        for end, label in zip(ends, ("#", "Bet", "Net", "Bankroll"), strict=True):
            if end:
                canvas.right(end, self._top, [Span(label, Ink.SOFT)])

    def paint_round(
        self, canvas: Canvas, y: int, summary: RoundSummary, chosen: bool, mistaken: bool
    ) -> None:
        number = Span(f"{summary.number:,}", Ink.GOLD if chosen else Ink.SOFT, chosen)
        canvas.right(self._number_end, y, [number])
        if self._time:
            canvas.text(self._time, y, f"{summary.time.astimezone():%d %b %H:%M}", Ink.SOFT)
        spots = [[hand.cards for hand in spot.hands] for spot in summary.spots]
        canvas.line(self._you, y, _hands(spots, self._you_room, canvas.look, chosen))
        dealer = _hands([[summary.dealer]], self._dealer_room, canvas.look, chosen)
        canvas.line(self._dealer, y, dealer)
        bet, net, bankroll = self._widths
        if self._bet_end:
            canvas.right(self._bet_end, y, [Span(dollars_within(summary.bet, bet))])
        canvas.right(self._net_end, y, [net_span(summary.net, net)])
        if mistaken:
            canvas.text(self._net_end + 1, y, "✗", Ink.GOLD, True)
        if self._bankroll_end:
            held = dollars_within(summary.bankroll, bankroll)
            canvas.right(self._bankroll_end, y, [Span(held, Ink.SOFT)])


def _money_widths(
    listed: Sequence[RoundSummary], room: int, has_bet: bool, has_bankroll: bool
) -> list[int]:
    """The bet, the net and the bankroll in full. Only if `room` runs out is the widest abridged."""
    figures = [(dollars(each.bet), signed(each.net), dollars(each.bankroll)) for each in listed]
    widths = [max([usual, *(len(row[at]) for row in figures)]) for at, usual in enumerate(_USUAL)]
    shown = [at for at, is_shown in enumerate((has_bet, True, has_bankroll)) if is_shown]
    for widest in sorted(shown, key=lambda at: -widths[at]):
        if sum(widths[at] + _GAP for at in shown) - _GAP > room:
            widths[widest] = _USUAL[widest]
    return widths


def _hands(spots: Sequence[Sequence[Cards]], room: int, look: Look, chosen: bool) -> Line:
    """Totals and cards if they fit, else the totals alone, else a count. A bar parts the spots."""

    def written(card: Card) -> Span:
        if chosen:
            return card_span(card, width=2)
        inks = _FOUR_COLOURS if look.four_colour else _TWO_COLOURS
        return Span(card_text(card), inks[suit_of(card)])

    def in_full(cards: Cards) -> Line:
        total = Span(f"{score_of(cards).total:>2}", bold=True)
        return [total, Span(" " * _GAP), *parted(" ", ([written(card)] for card in cards))]

    def parted(bar: str, lines: Iterable[Line]) -> Line:
        return [span for line in lines for span in (Span(bar, Ink.LINE), *line)][1:]

    def totals(gap: str) -> Iterator[Line]:
        for hands in spots:
            yield [Span(gap.join(f"{score_of(each).total:>2}" for each in hands), bold=True)]

    full = (parted(" · ", map(in_full, hands)) for hands in spots)
    count = plural(sum(map(len, spots)), "hand")
    return first_that_fits(
        room,
        parted(" │ ", full),
        parted(" │ ", totals(" · ")),
        parted("│", totals(" ")),
        *([[Span(f"{count}, {len(spots)} spots")]] if len(spots) > 1 else []),
        [Span(count)],
    )
