"""The list of rounds, newest first, and the chart on its own."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from cardtable.blackjack.hand import score_of
from cardtable.errors import InputError
from cardtable.money import dollars, dollars_within
from cardtable.store.record import RoundSummary
from cardtable.text import quoted, tidy
from cardtable.tui.dialogs.prompt import Prompt
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.paint.faces import card_text
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.history.base import HistoryView, net_span
from cardtable.tui.rooms.history.overview import paint_overview
from cardtable.tui.rooms.history.replay import ReplayRoom

_PAGE = 10
_OVERVIEW_HEIGHT = 10
_MOST_ROWS = 40
_NET_WIDTH = 10


class ChoosingRounds(HistoryView):
    def commands(self) -> list[Command]:
        rounds, chosen = self.reading.totals.rounds, self.reading.chosen
        if not rounds:
            return []
        return [
            Command(("enter",), partial(self.replay, chosen), "Replay"),
            Command(("down", "left"), partial(self.choose, chosen - 1), "Choose", 1, "↑↓"),
            Command(("up", "right"), partial(self.choose, chosen + 1)),
            Command(("pagedown",), partial(self.choose, chosen - _PAGE)),
            Command(("pageup",), partial(self.choose, chosen + _PAGE)),
            Command(("home",), partial(self.choose, rounds)),
            Command(("end",), partial(self.choose, 1)),
            Command(("e",), self._ask_number, "Go to round", spare=4),
        ]

    def replay(self, number: int) -> None:
        self.host.enter(ReplayRoom(self.host.game.record.round(number), self.choose))

    def _ask_number(self) -> None:
        rounds = self.reading.totals.rounds

        def accept(text: str) -> None:
            digits = tidy(text).removeprefix("#").replace(",", "").replace(" ", "")
            if not digits.isdecimal() or not 1 <= int(digits) <= rounds:
                raise InputError(f"{quoted(text)} is not a round from 1 to {rounds:,}.")
            self.choose(int(digits))

        self.host.open(Prompt(self.host, "Go to round", f"From 1 to {rounds:,}.", accept))


class BankrollView(ChoosingRounds):
    TITLE = "Bankroll"

    def status(self) -> Sequence[Line]:
        if not self.reading.chosen:
            return []
        number = f"{self.reading.chosen:,}"
        held = Span(dollars(self.reading.bankrolls[self.reading.chosen]), Ink.GOLD)
        return [[Span(f"After round {number}: ", Ink.SOFT), held], [held]]

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        paint_overview(canvas, area.shrink((0, 0, area.height > 12, 0)), self.reading, self.choose)


class RoundsView(ChoosingRounds):
    TITLE = "Rounds"

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        if area.height >= _OVERVIEW_HEIGHT + 8:
            overview, area = area.split_horizontal(max(_OVERVIEW_HEIGHT, area.height * 2 // 5))
            paint_overview(canvas, overview, self.reading, self.choose)
            area = area.shrink((1, 0, 0, 0))
        columns = _Columns(area, self.reading.totals.rounds)
        columns.paint_heading(canvas)
        rows = min(area.height - 1, _MOST_ROWS)
        newest = min(self.reading.totals.rounds, max(rows, self.reading.chosen + rows // 2))
        for y, number in enumerate(range(newest, max(0, newest - rows), -1), area.y + 1):
            chosen = number == self.reading.chosen
            row = Region(area.x, y, area.width, 1)
            if chosen:
                canvas.fill(row, Ink.PANEL)
                canvas.text(area.x, y, "▸", Ink.GOLD, True)
            if summary := self.reading.rounds.get(number):
                columns.paint_round(canvas, y, summary, chosen, number in self.reading.mistaken)
            canvas.clickable(row, partial(self.replay if chosen else self.choose, number))


class _Columns:
    """Columns give way as the list narrows: the time first, then the bet and the bankroll."""

    def __init__(self, area: Region, rounds: int) -> None:
        self._top = area.y
        self._number_end = area.x + 1 + max(5 if area.width > 60 else 2, len(f"{rounds:,}"))
        self._time = self._number_end + 2 if area.width >= 100 else None
        self._you = self._time + 15 if self._time else self._number_end + 2
        self._bankroll_end = area.right - 1 if area.width >= 70 else None
        self._net_end = self._bankroll_end - 12 if self._bankroll_end else area.right - 2
        self._bet_end = self._net_end - _NET_WIDTH - 1 if area.width >= 60 else None
        cards_end = self._bet_end - 8 if self._bet_end else self._net_end - _NET_WIDTH
        self._dealer = self._you + (cards_end - self._you) * 11 // 20
        self._you_room, self._dealer_room = self._dealer - self._you - 1, cards_end - self._dealer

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
        canvas.line(self._you, y, _hands([hand.cards for hand in summary.hands], self._you_room))
        canvas.line(self._dealer, y, _hands([summary.dealer], self._dealer_room))
        if self._bet_end:
            canvas.right(self._bet_end, y, [Span(dollars_within(summary.bet, 8))])
        canvas.right(self._net_end, y, [net_span(summary.net, _NET_WIDTH - 1)])
        if mistaken:
            canvas.text(self._net_end + 1, y, "✗", Ink.GOLD, True)
        if self._bankroll_end:
            canvas.right(
                self._bankroll_end, y, [Span(dollars_within(summary.bankroll, 9), Ink.SOFT)]
            )


def _hands(hands: Sequence[tuple[int, ...]], room: int) -> Line:
    """Totals and cards if they fit, else the totals alone."""
    totals = [f"{score_of(cards).total:>2}" for cards in hands]
    full: list[Span] = []
    for total, cards in zip(totals, hands, strict=True):
        full += [Span("  "), Span(total, bold=True)]
        full += [Span(f" {card_text(card)}", Ink.SOFT) for card in cards]
    brief = ([Span(gap.join(totals), bold=True)] for gap in (" · ", " "))
    return first_that_fits(room, full[1:], *brief, [Span(f"{len(hands)} hands")])
