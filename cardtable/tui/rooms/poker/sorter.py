"""Five-card hands from one deck, each sorted and named, best first."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from cardtable import entropy
from cardtable.errors import InputError
from cardtable.poker.hands import MAX_DEALT_HANDS, Ranked, deal_hands, ranked
from cardtable.poker.strength import HAND_SIZE
from cardtable.text import plural
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Callback, Canvas, Line, Span, pill
from cardtable.tui.paint.faces import CardSize
from cardtable.tui.paint.fans import LARGEST_FIRST, Fan, widest_fan
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.poker.naming import name_lines
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.scrolling import ScrollingView

_PLACE_WIDTH = 4
# The columns that any full name needs on one row, on two, and on three.
_NAME_ON_ONE, _NAME_ON_TWO, _NAME_ON_THREE = 44, 26, 17
_MOST_COLUMNS = 3


class _Plan(NamedTuple):
    fan: Fan
    columns: int
    rows: int
    name_width: int

    @property
    def pitch(self) -> int:
        return self.fan.height + (self.fan.size is not CardSize.LINE)

    @property
    def height(self) -> int:
        return (self.rows - 1) * self.pitch + self.fan.height

    @property
    def name_offset(self) -> int:
        return _PLACE_WIDTH + self.fan.width(HAND_SIZE) + 1 + (self.name_width > _NAME_ON_THREE)

    @property
    def column_width(self) -> int:
        return self.name_offset + self.name_width


class SorterView(ScrollingView):
    TITLE = "Sorter"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._count, self._jokers = MAX_DEALT_HANDS, False
        self._redeal()

    def status(self) -> list[Line]:
        hands = plural(len(self.standings), "hand")
        wild = " · jokers wild" if self._jokers else ""
        wordings = (f"{hands} from one deck, best first{wild}", f"{hands}{wild}", hands)
        return [[Span(words, Ink.SOFT)] for words in wordings]

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), self._redeal, "Deal"),
            *self.scroll_commands(),
            Command(("+", "="), partial(self._add, 1), "More", spare=2),
            Command(("-",), partial(self._add, -1), "Fewer", spare=2),
            Command(("j",), self._toggle_jokers, "Jokers", spare=1),
            Command(("x",), self._reset, "Reset", spare=5),
        ]

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Deal again": self._redeal,
            "One hand more": partial(self._add, 1),
            "One hand fewer": partial(self._add, -1),
            "Jokers in or out": self._toggle_jokers,
        }

    def extent(self, area: Region) -> tuple[int, int]:
        plan = _plan_for(len(self.standings), area)
        return plan.height, plan.pitch

    def paint_content(self, canvas: Canvas, area: Region, top: int) -> None:
        plan = _plan_for(len(self.standings), area)
        left = (area.width - plan.columns * plan.column_width) // 2
        for at, entry in enumerate(self.standings):
            column, row = divmod(at, plan.rows)
            _paint_hand(
                canvas, left + column * plan.column_width, top + row * plan.pitch, plan, entry
            )

    def _redeal(self) -> None:
        hands = deal_hands(self._count, entropy.fresh_seed(), jokers=self._jokers)
        self.standings = ranked(hands)
        self.scroll_to_top()

    def _add(self, more: int) -> None:
        if not 1 <= self._count + more <= MAX_DEALT_HANDS:
            raise InputError(f"One deck deals 1 to {MAX_DEALT_HANDS} hands of five.")
        self._count += more
        self._redeal()

    def _toggle_jokers(self) -> None:
        self._jokers = not self._jokers
        self._redeal()

    def _reset(self) -> None:
        self._count, self._jokers = MAX_DEALT_HANDS, False
        self._redeal()


def _plan_for(count: int, area: Region) -> _Plan:
    """The largest cards that show every hand with its full name, or else small ones, scrolled."""
    for size in (*LARGEST_FIRST, CardSize.LINE):
        for columns in range(1, _MOST_COLUMNS + 1):
            plan = _plan_in(size, count, columns, area.width)
            if plan and plan.height <= area.height:
                return plan
    narrowest = _Plan(Fan(CardSize.SMALL, 3), 1, count, _NAME_ON_THREE)
    return _plan_in(CardSize.SMALL, count, 1, area.width - 1) or narrowest


def _plan_in(size: CardSize, count: int, columns: int, width: int) -> _Plan | None:
    room = width // columns - _PLACE_WIDTH - 2
    names = (_NAME_ON_ONE,) if size is CardSize.LINE else (_NAME_ON_TWO, _NAME_ON_THREE)
    for name_width in names:
        if fan := widest_fan(size, HAND_SIZE, room - name_width):
            name_width = min(room - fan.width(HAND_SIZE), names[0])
            return _Plan(fan, columns, -(-count // columns), name_width)
    return None


def _paint_hand(canvas: Canvas, x: int, y: int, plan: _Plan, entry: Ranked) -> None:
    best, height = entry.place == 1, plan.fan.height
    middle = y + (height - 1) // 2
    place = f"{'=' if entry.tied else ''}{entry.place}"
    badge = pill(place) if best else Span(f"{place} ", Ink.GOLD if entry.tied else Ink.SOFT, True)
    canvas.right(x + _PLACE_WIDTH - (best and not entry.tied), middle, [badge])
    if entry.tied and height > 1:
        canvas.text(x, middle + 1, "tie", Ink.GOLD)
    papers = [Ink.MARKED_CARD if best else Ink.CARD] * HAND_SIZE
    plan.fan.draw(canvas, x + _PLACE_WIDTH, y, entry.hand.best, papers)
    lines = name_lines(entry.hand, plan.name_width, height, Ink.GOLD if best else Ink.TEXT)
    for row, line in enumerate(lines, y + (height - len(lines)) // 2):
        canvas.line(x + plan.name_offset, row, line)
