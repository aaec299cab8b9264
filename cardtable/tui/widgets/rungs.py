"""The Ladder at a glance: its tables, the one being played, and the way to the next."""

from functools import lru_cache

from cardtable.blackjack.ladder.rungs import RUNGS, TOP, Rung, is_broke, is_top
from cardtable.common.money import Cents, dollars
from cardtable.tui.art.canvas import Canvas, Line, Span, pill
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.felt.layout import PANEL_WIDTH

_STEPS = (*((rung.name, rung.opens_at) for rung in RUNGS), ("The top", TOP))
_WIDTH = PANEL_WIDTH - 2


class RungsPanel(CanvasWidget):
    """For a dialog. The felt takes the lines themselves."""

    SURFACE = Ink.PANEL

    def __init__(self, rung: Rung, money: Cents) -> None:
        super().__init__()
        self._rung_lines = rung_lines(rung, money)

    def paint(self, canvas: Canvas) -> None:
        for y, line in enumerate(self._rung_lines):
            canvas.centred(y, line)


@lru_cache(maxsize=4)
def rung_lines(rung: Rung, money: Cents) -> tuple[Line, ...]:
    """A row for each table, the highest uppermost, over a gauge from a fall to a climb."""
    steps = [[_step(*step, at - rung.number, money)] for at, step in enumerate(_STEPS, 1)]
    return *reversed(steps), _gauge(rung, money), [_distance(rung, money)]


def _step(name: str, opens_at: Cents, above: int, money: Cents) -> Span:
    def row(mark: str) -> str:
        return f"{mark} {name}{dollars(opens_at):>{_WIDTH - len(name) - 2}}"

    if above == 0:
        return Span(row("▸"), Ink.GOLD, True)
    if above < 0:
        return Span(row("✓"), Ink.SOFT)
    if money >= opens_at:
        return pill(row("★"))
    return Span(row(" "), Ink.TEXT if above == 1 else Ink.SOFT)


def _gauge(rung: Rung, money: Cents) -> Line:
    """It turns red within one maximum bet of a fall."""
    floor, goal = f"{dollars(rung.floor)} ", f" {dollars(rung.goal)}"
    length = _WIDTH - len(floor + goal)
    share = (money - rung.floor) / (rung.goal - rung.floor)
    # Only a bankroll past either end empties or fills it.
    filled = 0 if share < 0 else min(length, 1 + int(share * (length - 1)))
    is_at_risk = money - (rung.rules.max_bet or 0) < rung.floor
    return [
        Span(floor, Ink.SOFT),
        Span("━" * filled, Ink.BAD if is_at_risk else Ink.GOLD, True),
        Span("─" * (length - filled), Ink.LINE),
        Span(goal, Ink.SOFT),
    ]


def _distance(rung: Rung, money: Cents) -> Span:
    if money >= rung.goal:
        return Span("You made it" if is_top(money) else "A new table is open", Ink.GOLD, True)
    if money < rung.floor:
        return Span("Broke" if is_broke(money) else "Down a table", Ink.BAD, True)
    return Span(f"{dollars(rung.goal - money)} to go", Ink.TEXT, True)
