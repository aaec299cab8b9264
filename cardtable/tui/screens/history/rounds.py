"""The list of rounds, newest first, and the chart on its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message

from cardtable.blackjack.hand import score_of
from cardtable.common.money import dollars, dollars_within
from cardtable.common.text import plural
from cardtable.deck import Cards
from cardtable.store.record import RoundSummary
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.faces import card_text
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, SELDOM
from cardtable.tui.screens.history import BANKROLL_CHART, ROUNDS
from cardtable.tui.screens.history.overview import paint_overview
from cardtable.tui.screens.history.view import HistoryView, net_span
from cardtable.tui.widgets.inputs import TextInput

_PAGE = 10
_OVERVIEW_HEIGHT = 10
_MOST_ROWS = 40
_NET_WIDTH = 10


class ChoosingView(HistoryView):
    """A view in which one round is chosen, and can be replayed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "replay", "Replay"),
        Binding("down,left", "move(-1)", "Choose", key_display="↑↓", group=OFTEN),
        Binding("up,right", "move(1)"),
        Binding("pagedown", f"move({-_PAGE})"),
        Binding("pageup", f"move({_PAGE})"),
        Binding("home", "newest"),
        Binding("end", "oldest"),
        Binding("e", "ask_round", "Go to round", group=SELDOM),
    ]

    @dataclass
    class Opened(Message):
        number: int

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.history.totals.rounds > 0

    def action_replay(self) -> None:
        self.post_message(self.Opened(self.history.chosen))

    def action_move(self, rounds: int) -> None:
        self.history.choose(self.history.chosen + rounds)

    def action_newest(self) -> None:
        self.history.choose(self.history.totals.rounds)

    def action_oldest(self) -> None:
        self.history.choose(1)

    def action_ask_round(self) -> None:
        from cardtable.tui.dialogs.prompt import Prompt

        question = f"From 1 to {self.history.totals.rounds:,}."
        prompt = Prompt("Go to round", question, self.history.parse_round, TextInput())
        self.ask(prompt, self.history.choose)


class BankrollView(ChoosingView):
    TITLE = BANKROLL_CHART

    def status(self) -> Sequence[Line]:
        if not self.history.chosen:
            return []
        number = f"{self.history.chosen:,}"
        held = Span(dollars(self.history.bankrolls[self.history.chosen]), Ink.GOLD)
        return [[Span(f"After round {number}: ", Ink.SOFT), held], [held]]

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        paint_overview(canvas, area.shrink((0, 0, area.height > 12, 0)), self.history)


class RoundsView(ChoosingView):
    TITLE = ROUNDS

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        if area.height >= _OVERVIEW_HEIGHT + 8:
            overview, area = area.split_horizontal(max(_OVERVIEW_HEIGHT, area.height * 2 // 5))
            paint_overview(canvas, overview, self.history)
            area = area.shrink((1, 0, 0, 0))
        columns = _Columns(area, self.history.totals.rounds)
        columns.paint_heading(canvas)
        rows = min(area.height - 1, _MOST_ROWS)
        newest = min(self.history.totals.rounds, max(rows, self.history.chosen + rows // 2))
        for y, number in enumerate(range(newest, max(0, newest - rows), -1), area.y + 1):
            chosen = number == self.history.chosen
            row = Region(area.x, y, area.width, 1)
            if chosen:
                canvas.fill(row, Ink.PANEL)
                canvas.text(area.x, y, "▸", Ink.GOLD, True)
            if summary := self.history.rounds.get(number):
                columns.paint_round(canvas, y, summary, chosen, number in self.history.mistaken)
            choose = partial(self.history.choose, number)
            canvas.clickable(row, self.action_replay if chosen else choose)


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
        spots = [[hand.cards for hand in spot.hands] for spot in summary.spots]
        canvas.line(self._you, y, _hands(spots, self._you_room))
        canvas.line(self._dealer, y, _hands([[summary.dealer]], self._dealer_room))
        if self._bet_end:
            canvas.right(self._bet_end, y, [Span(dollars_within(summary.bet, 8))])
        canvas.right(self._net_end, y, [net_span(summary.net, _NET_WIDTH - 1)])
        if mistaken:
            canvas.text(self._net_end + 1, y, "✗", Ink.GOLD, True)
        if self._bankroll_end:
            canvas.right(
                self._bankroll_end, y, [Span(dollars_within(summary.bankroll, 9), Ink.SOFT)]
            )


def _hands(spots: Sequence[Sequence[Cards]], room: int) -> Line:
    """Totals and cards if they fit, else the totals alone, else a count. A bar parts the spots."""

    def parted(bar: str, lines: Iterable[Line]) -> Line:
        return [span for line in lines for span in (Span(bar, Ink.LINE), *line)][1:]

    def totals(gap: str) -> Iterator[Line]:
        for hands in spots:
            yield [Span(gap.join(f"{score_of(each).total:>2}" for each in hands), bold=True)]

    full = (parted("  ", map(_total_and_cards, hands)) for hands in spots)
    count = plural(sum(map(len, spots)), "hand")
    return first_that_fits(
        room,
        parted(" │ ", full),
        parted(" │ ", totals(" · ")),
        parted("│", totals(" ")),
        *([[Span(f"{count}, {len(spots)} spots")]] if len(spots) > 1 else []),
        [Span(count)],
    )


def _total_and_cards(cards: Cards) -> Line:
    total = Span(f"{score_of(cards).total:>2}", bold=True)
    return [total, *(Span(f" {card_text(card)}", Ink.SOFT) for card in cards)]
