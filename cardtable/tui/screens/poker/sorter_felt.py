"""Draws the sorter's hands: as they arrive, as they move into order, and ranked."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region

from cardtable.deck import Cards
from cardtable.poker.hands import Ranked
from cardtable.poker.strength import HAND_SIZE
from cardtable.tui.art.canvas import Canvas, Span, pill
from cardtable.tui.art.faces import SIZES, CardSize
from cardtable.tui.art.fans import Fan, widest_clear_fan
from cardtable.tui.art.flights import Flight, Passage, paired, sprites_at
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.sprites import Sprite, draw_sprites, fanned
from cardtable.tui.screens.motion_clock import MotionClock
from cardtable.tui.screens.poker.naming import name_lines
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_ARRIVING, _SORTING, _RANKING, _PAUSE = 0.55, 0.6, 0.65, 0.35
_SORTED_AT = _ARRIVING + _PAUSE + _SORTING
SORT_SECONDS = _SORTED_AT + _PAUSE + _RANKING

_PLACE_WIDTH = 4
# The columns that any full name needs on one row, on two, and on three.
_NAME_ON_ONE, _NAME_ON_TWO, _NAME_ON_THREE = 44, 26, 17
_MOST_COLUMNS = 3


class SorterLayout(NamedTuple):
    fan: Fan
    columns: int
    rows: int
    name_width: int

    @property
    def height(self) -> int:
        return (self.rows - 1) * self.fan.pitch + self.fan.height

    @property
    def name_offset(self) -> int:
        return _PLACE_WIDTH + self.fan.width(HAND_SIZE) + 1 + (self.name_width > _NAME_ON_THREE)

    @property
    def column_width(self) -> int:
        return self.name_offset + self.name_width

    def corner(self, at: int, width: int) -> Offset:
        """Hands go down one column and then the next."""
        column, row = divmod(at, self.rows)
        left = (width - self.columns * self.column_width) // 2
        return Offset(left + column * self.column_width, row * self.fan.pitch)


class RankedHands(CanvasWidget):
    """Draws hands with their places and names."""

    standings: Sequence[Ranked] = ()
    area = Region()

    def __init__(self, motion: MotionClock) -> None:
        super().__init__()
        self._motion = motion

    def paint(self, canvas: Canvas) -> None:
        layout = lay_out_sorter(len(self.standings), self.area)
        if self._motion.running:
            self._paint_moving(canvas, layout, self._motion.time)
            return
        for at, entry in enumerate(self.standings):
            corner, is_best = layout.corner(at, self.area.width), entry.place == 1
            paper = Ink.MARKED_CARD if is_best else Ink.CARD
            _paint_place(canvas, corner, layout, entry)
            draw_sprites(canvas, self._sprites(layout, at, entry.hand.best, paper))
            _paint_name(canvas, corner, layout, entry, Ink.GOLD if is_best else Ink.TEXT)

    def _paint_moving(self, canvas: Canvas, layout: SorterLayout, time: float) -> None:
        arriving: list[Flight] = []
        sorting: list[Flight] = []
        ranking: list[Flight] = []
        for at, entry in sorted(enumerate(self.standings), key=lambda pair: pair[1].index):
            dealt = self._sprites(layout, entry.index, entry.hand.cards)
            held = self._sprites(layout, entry.index, entry.hand.best)
            arriving += [(each._replace(x=dealt[0].x, face_down=True), each) for each in dealt]
            sorting += paired(dealt, held)
            ranking += paired(held, self._sprites(layout, at, entry.hand.best))
            if _SORTED_AT <= time < _SORTED_AT + _PAUSE:
                corner = layout.corner(entry.index, self.area.width)
                _paint_name(canvas, corner, layout, entry, Ink.TEXT)
        passages = [
            Passage(arriving, _ARRIVING, 0.2),
            Passage(sorting, _SORTING, 0.3),
            Passage(ranking, _RANKING, _RANKING),
        ]
        draw_sprites(canvas, sprites_at(passages, time, _PAUSE))

    def _sprites(
        self, layout: SorterLayout, at: int, cards: Cards, paper: Ink = Ink.CARD
    ) -> list[Sprite]:
        x, y = layout.corner(at, self.area.width)
        return fanned(layout.fan, x + _PLACE_WIDTH, y, cards, paper)


def lay_out_sorter(count: int, area: Region) -> SorterLayout:
    """The largest cards that show every hand with its full name, or else small ones, scrolled."""
    for size in (*SIZES, CardSize.LINE):
        for columns in range(1, _MOST_COLUMNS + 1):
            layout = _columns_in(size, count, columns, area.width)
            if layout and layout.height <= area.height:
                return layout
    narrowest = SorterLayout(Fan(CardSize.SMALL, 3), 1, count, _NAME_ON_THREE)
    return _columns_in(CardSize.SMALL, count, 1, area.width - 1) or narrowest


def _columns_in(size: CardSize, count: int, columns: int, width: int) -> SorterLayout | None:
    room = width // columns - _PLACE_WIDTH - 2
    names = (_NAME_ON_ONE,) if size is CardSize.LINE else (_NAME_ON_TWO, _NAME_ON_THREE)
    for name_width in names:
        if fan := widest_clear_fan(size, HAND_SIZE, room - name_width):
            name_width = min(room - fan.width(HAND_SIZE), names[0])
            return SorterLayout(fan, columns, -(-count // columns), name_width)
    return None


def _paint_place(canvas: Canvas, corner: Offset, layout: SorterLayout, entry: Ranked) -> None:
    best, height = entry.place == 1, layout.fan.height
    middle = corner.y + (height - 1) // 2
    place = f"{'=' if entry.tied else ''}{entry.place}"
    badge = pill(place) if best else Span(f"{place} ", Ink.GOLD if entry.tied else Ink.SOFT, True)
    canvas.right(corner.x + _PLACE_WIDTH - (best and not entry.tied), middle, [badge])
    if entry.tied and height > 1:
        canvas.text(corner.x, middle + 1, "tie", Ink.GOLD)


def _paint_name(
    canvas: Canvas, corner: Offset, layout: SorterLayout, entry: Ranked, ink: Ink
) -> None:
    lines = name_lines(entry.hand, layout.name_width, layout.fan.height, ink)
    for y, line in enumerate(lines, corner.y + (layout.fan.height - len(lines)) // 2):
        canvas.line(corner.x + layout.name_offset, y, line)
