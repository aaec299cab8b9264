"""The Ladder at a glance: its tables, the one being played, and the way to the next."""

from textual.geometry import Region

from cardtable.blackjack.ladder.rungs import RUNGS, START, TOP, Rung, is_broke
from cardtable.common.money import Cents, dollars
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_STEPS = (*((rung.name, rung.opens_at) for rung in RUNGS), ("The top", TOP))


class RungsPanel(CanvasWidget):
    """A row for each table, the highest uppermost, over a gauge from a fall to a climb."""

    SURFACE = Ink.PANEL

    def __init__(self, rung: Rung = RUNGS[0], money: Cents = START) -> None:
        super().__init__()
        self.rung, self.money = rung, money

    def paint(self, canvas: Canvas) -> None:
        for number, (name, opens_at) in enumerate(_STEPS, 1):
            self._paint_step(canvas, len(_STEPS) - number, number, name, opens_at)
        self._paint_gauge(canvas, len(_STEPS))
        canvas.centred(len(_STEPS) + 1, [self._distance()])

    def _paint_step(self, canvas: Canvas, y: int, number: int, name: str, opens_at: Cents) -> None:
        above = number - self.rung.number
        mark, ink = ("▸", Ink.GOLD) if above == 0 else ("✓" if above < 0 else " ", Ink.SOFT)
        if above == 1:
            ink = Ink.TEXT
            if self.money >= opens_at:
                mark, ink = "★", Ink.DARK
                canvas.fill(Region(0, y, canvas.width, 1), Ink.HIGHLIGHT)
        is_bold = ink in (Ink.GOLD, Ink.DARK)
        canvas.text(1, y, f"{mark} {name}", ink, is_bold)
        canvas.right(canvas.width - 1, y, [Span(dollars(opens_at), ink, is_bold)])

    def _paint_gauge(self, canvas: Canvas, y: int) -> None:
        rung = self.rung
        start = canvas.text(1, y, f"{dollars(rung.floor)} ", Ink.SOFT)
        end = canvas.right(canvas.width - 1, y, [Span(f" {dollars(rung.goal)}", Ink.SOFT)])
        share = (self.money - rung.floor) / (rung.goal - rung.floor)
        # Only a bankroll past either end empties or fills it.
        filled = 0 if share < 0 else min(end - start, 1 + int(share * (end - start - 1)))
        is_at_risk = self.money - (rung.rules.max_bet or 0) < rung.floor
        canvas.text(start, y, "─" * (end - start), Ink.LINE)
        canvas.text(start, y, "━" * filled, Ink.BAD if is_at_risk else Ink.GOLD, True)

    def _distance(self) -> Span:
        rung, money = self.rung, self.money
        if money >= rung.goal:
            return Span("You made it" if money >= TOP else "A new table is open", Ink.GOLD, True)
        if money < rung.floor:
            return Span("Broke" if is_broke(money) else "Down a table", Ink.BAD, True)
        return Span(f"{dollars(rung.goal - money)} to go", Ink.TEXT, True)
