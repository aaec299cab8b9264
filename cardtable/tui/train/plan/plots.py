"""The plan's two plots: where its bankroll may go, and its ramp."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from cardtable.coach.count import signed_count
from cardtable.common.money import dollars_within
from cardtable.common.text import percent
from cardtable.counting.figures import (
    CountRow,
    figures_of_bets,
    outlooks,
    risk_words,
)
from cardtable.counting.plan import Plan
from cardtable.counting.ramp import COUNTS, MAX_COUNT
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink, money_ink
from cardtable.tui.art.plot import draw_band_key, draw_bands, draw_bar, round_levels
from cardtable.tui.train.plan.words import brief_money
from cardtable.tui.widgets.painted import Painted

_AXIS_WIDTH = 7
_ROWS_A_LABEL = 2
_LEAST_FOR_FULL_KEY = 54

_LABELS = ("Bet", "True count", "Your edge", "How often")
_LABEL_WIDTH = 12
_WIDEST_BET = 7
# Of a row, so that the tallest bar stands clear of the words above it.
_HEADROOM = 0.25
# The counts in sight are centred on this one, where a ramp climbs, until the cursor leaves them.
_MIDDLE_COUNT = 3


class OutlookPlot(Painted):
    """The bankroll's bands over `hours`, the line of ruin under them, and a key."""

    plan: reactive[Plan | None] = reactive(None)
    hours = reactive(0.0)

    def paint(self, canvas: Canvas) -> None:
        plan, plot = self.plan, canvas.region.shrink((0, 0, 2, _AXIS_WIDTH))
        if not plan or not plot.area:
            return
        rounds = self.hours * plan.pace
        columns = outlooks(plan.figures, plan.bankroll, rounds, plot.width)
        top = max(plan.bankroll, *(max(each.wide[1], each.expected) for each in columns))
        levels = [*round_levels(top, max(2, plot.height // _ROWS_A_LABEL)), plan.bankroll]
        draw_bands(canvas, plot, columns, top, {level: brief_money(level) for level in levels})

        ruined = f" {risk_words(plan.figures.trip_ruin(plan.bankroll, rounds))} ruined "
        canvas.text(plot.x - 4, plot.bottom, f"$0 └{ruined:─^{plot.width}}", Ink.BAD)
        if canvas.width >= _LEAST_FOR_FULL_KEY:
            end = f" {self.hours:,.10g} h"
            canvas.text(plot.right - len(end), plot.bottom, end, Ink.SOFT)
            draw_band_key(
                canvas, 0, plot.bottom + 1, ("expected", "half of players", "9 players in 10")
            )
        else:
            draw_band_key(canvas, 0, plot.bottom + 1, ("expected", "half", "9 in 10"))


class RampChart(Painted):
    """A bar for each true count that there is room for, over its bet, edge and frequency."""

    plan: reactive[Plan | None] = reactive(None)
    chosen = reactive(0)

    @dataclass
    class Clicked(Message):
        """`share` is how far up the count's bar, if the click was on that."""

        count: int
        share: float | None

    def paint(self, canvas: Canvas) -> None:
        if not (plan := self.plan):
            return
        top = canvas.height - len(_LABELS)
        canvas.fill(Region(0, top + 1, canvas.width, 1), Ink.PANEL)
        for y, label in enumerate(_LABELS, top):
            canvas.text(0, y, label, Ink.SOFT)
        columns = self._columns(plan)
        for row in plan.results.rows:
            if row.true_count in columns:
                self._paint_count(canvas, columns[row.true_count], plan, row)
        for x, arrow, end in ((_LABEL_WIDTH - 1, "◂", 0), (canvas.width - 1, "▸", -1)):
            if COUNTS[end] not in columns:
                canvas.text(x, top + 1, arrow, Ink.SOFT)

    def on_click(self, event: events.Click) -> None:
        if not self.plan or not (columns := self._columns(self.plan)):
            return
        x, y = event.get_content_offset_capture(self)
        count = min(columns, key=lambda each: abs(columns[each].center[0] - 0.5 - x))
        bar = columns[count]
        if bar.contains(x, y):
            self.post_message(self.Clicked(count, (bar.bottom - y) / bar.height))
        elif x >= _LABEL_WIDTH - 1:
            beyond = (x == self.size.width - 1) - (x == _LABEL_WIDTH - 1)
            self.post_message(self.Clicked(count + beyond, None))

    def _columns(self, plan: Plan) -> dict[int, Region]:
        """Where the bars stand. The chosen count is always among them."""
        width = max(len("watch"), *(len(_bet_words(plan, each)) for each in COUNTS))
        room = self.size.width - _LABEL_WIDTH - 1
        shown = max(1, min(room // (width + 2), len(COUNTS)))
        first = max(COUNTS[0], min(_MIDDLE_COUNT - shown // 2, COUNTS[-1] + 1 - shown))
        first = max(self.chosen + 1 - shown, min(first, self.chosen))
        height = max(0, self.size.height - len(_LABELS))
        across, spare = divmod(room, shown)
        left = _LABEL_WIDTH + 1 + spare // 2
        return {first + at: Region(left + at * across, 0, width, height) for at in range(shown)}

    def _paint_count(self, canvas: Canvas, bar: Region, plan: Plan, row: CountRow) -> None:
        def write(line: int, text: str, ink: Ink, fill: Ink | None = None) -> None:
            canvas.text(bar.x, bar.bottom + line, text.rjust(bar.width), ink, line == 0, fill)

        count, is_chosen = row.true_count, row.true_count == self.chosen
        bet = 0 if plan.tactics.leaves_at(count) else plan.ramp.bet_at(count)
        share = bet / plan.height * (1 - _HEADROOM / max(1, bar.height))
        draw_bar(canvas, bar, share, Ink.GOLD if is_chosen else Ink.LINE)
        write(0, _bet_words(plan, count), Ink.GOLD if is_chosen else Ink.TEXT)
        heading = f"{count_words(count)} "
        write(1, heading, *((Ink.DARK, Ink.HIGHLIGHT) if is_chosen else (Ink.TEXT, None)))
        write(2, *_edge(row, plan.tactics.spots_at(count)))
        write(3, percent(row.frequency, 1) if row.rounds else "–", Ink.SOFT)


def count_words(count: int) -> str:
    """The counts at either end stand for all beyond them too."""
    return {-MAX_COUNT: "≤", MAX_COUNT: "≥"}.get(count, "") + signed_count(count)


def _bet_words(plan: Plan, count: int) -> str:
    if plan.tactics.leaves_at(count):
        return "leave"
    step = plan.ramp.step_at(count)
    return dollars_within(step.bet, _WIDEST_BET) + step.times if step.bet else "watch"


def _edge(row: CountRow, spots: int) -> tuple[str, Ink]:
    """It is coloured only once its rounds are enough to tell which side has it."""
    if not row.rounds:
        return "–", Ink.SOFT
    is_clear = figures_of_bets([(row._replace(frequency=1), 1)]).is_clear
    edge = row.mean / spots
    places = 1 if abs(edge) < 0.0995 else 0
    return f"{edge:+z.{places}%}", money_ink(edge) if is_clear else Ink.SOFT
