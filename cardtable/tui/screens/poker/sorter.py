"""Five-card hands from one deck, each sorted and named, best first."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from cardtable.common import entropy
from cardtable.common.errors import InputError
from cardtable.common.text import plural
from cardtable.poker.hands import MAX_DEALT_HANDS, Ranked, deal_hands, ranked
from cardtable.poker.strength import HAND_SIZE
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span, pill
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.fans import LARGEST_FIRST, Fan, widest_fan
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, SELDOM, SOMETIMES
from cardtable.tui.screens.poker import SORTER
from cardtable.tui.screens.poker.naming import name_lines
from cardtable.tui.screens.scrolling import ScrollingView
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_PLACE_WIDTH = 4
# The columns that any full name needs on one row, on two, and on three.
_NAME_ON_ONE, _NAME_ON_TWO, _NAME_ON_THREE = 44, 26, 17
_MOST_COLUMNS = 3


class _Columns(NamedTuple):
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


class RankedHands(CanvasWidget):
    """Draws hands with their places and names, down one column and then the next."""

    standings: Sequence[Ranked] = ()
    area = Region()

    def paint(self, canvas: Canvas) -> None:
        layout = _columns_for(len(self.standings), self.area)
        left = (self.area.width - layout.columns * layout.column_width) // 2
        for at, entry in enumerate(self.standings):
            column, row = divmod(at, layout.rows)
            x = left + column * layout.column_width
            _paint_hand(canvas, x, row * layout.pitch, layout, entry)


class SorterView(ScrollingView):
    TITLE = SORTER
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal"),
        *ScrollingView.BINDINGS,
        Binding("plus,equals_sign", "add(1)", "More", key_display="+", group=SOMETIMES),
        Binding("minus", "add(-1)", "Fewer", key_display="-", group=SOMETIMES),
        Binding("j", "toggle_jokers", "Jokers", group=OFTEN),
        Binding("x", "reset", "Reset", group=SELDOM),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._ranked_hands = RankedHands()
        self._count, self._jokers = MAX_DEALT_HANDS, False
        self.standings = self._dealt()

    def compose(self) -> ComposeResult:
        yield self._ranked_hands

    def update_widgets(self) -> None:
        hands = self._ranked_hands
        hands.standings, hands.area = self.standings, self.area
        hands.styles.height = self.extent()[0]

    def extent(self) -> tuple[int, int]:
        layout = _columns_for(len(self.standings), self.area)
        return layout.height, layout.pitch

    def status(self) -> list[Line]:
        hands = plural(len(self.standings), "hand")
        wild = " · jokers wild" if self._jokers else ""
        wordings = (f"{hands} from one deck, best first{wild}", f"{hands}{wild}", hands)
        return [[Span(words, Ink.SOFT)] for words in wordings]

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Deal again": self.action_deal,
            "One hand more": partial(self.action_add, 1),
            "One hand fewer": partial(self.action_add, -1),
            "Jokers in or out": self.action_toggle_jokers,
        }

    def action_deal(self) -> None:
        self.standings = self._dealt()
        self.action_scroll_home()

    def action_add(self, more: int) -> None:
        if not 1 <= self._count + more <= MAX_DEALT_HANDS:
            raise InputError(f"One deck deals 1 to {MAX_DEALT_HANDS} hands of five.")
        self._count += more
        self.action_deal()

    def action_toggle_jokers(self) -> None:
        self._jokers = not self._jokers
        self.action_deal()

    def action_reset(self) -> None:
        self._count, self._jokers = MAX_DEALT_HANDS, False
        self.action_deal()

    def _dealt(self) -> tuple[Ranked, ...]:
        return ranked(deal_hands(self._count, entropy.fresh_seed(), jokers=self._jokers))


def _columns_for(count: int, area: Region) -> _Columns:
    """The largest cards that show every hand with its full name, or else small ones, scrolled."""
    for size in (*LARGEST_FIRST, CardSize.LINE):
        for columns in range(1, _MOST_COLUMNS + 1):
            layout = _columns_in(size, count, columns, area.width)
            if layout and layout.height <= area.height:
                return layout
    narrowest = _Columns(Fan(CardSize.SMALL, 3), 1, count, _NAME_ON_THREE)
    return _columns_in(CardSize.SMALL, count, 1, area.width - 1) or narrowest


def _columns_in(size: CardSize, count: int, columns: int, width: int) -> _Columns | None:
    room = width // columns - _PLACE_WIDTH - 2
    names = (_NAME_ON_ONE,) if size is CardSize.LINE else (_NAME_ON_TWO, _NAME_ON_THREE)
    for name_width in names:
        if fan := widest_fan(size, HAND_SIZE, room - name_width):
            name_width = min(room - fan.width(HAND_SIZE), names[0])
            return _Columns(fan, columns, -(-count // columns), name_width)
    return None


def _paint_hand(canvas: Canvas, x: int, y: int, layout: _Columns, entry: Ranked) -> None:
    best, height = entry.place == 1, layout.fan.height
    middle = y + (height - 1) // 2
    place = f"{'=' if entry.tied else ''}{entry.place}"
    badge = pill(place) if best else Span(f"{place} ", Ink.GOLD if entry.tied else Ink.SOFT, True)
    canvas.right(x + _PLACE_WIDTH - (best and not entry.tied), middle, [badge])
    if entry.tied and height > 1:
        canvas.text(x, middle + 1, "tie", Ink.GOLD)
    papers = [Ink.MARKED_CARD if best else Ink.CARD] * HAND_SIZE
    layout.fan.draw(canvas, x + _PLACE_WIDTH, y, entry.hand.best, papers)
    lines = name_lines(entry.hand, layout.name_width, height, Ink.GOLD if best else Ink.TEXT)
    for row, line in enumerate(lines, y + (height - len(lines)) // 2):
        canvas.line(x + layout.name_offset, row, line)
