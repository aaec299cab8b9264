"""A whole deck on the felt, in piles. It is one widget, since a widget a card would be slow."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import groupby, repeat
from typing import ClassVar, NamedTuple

from textual import events
from textual.css.styles import RenderStyles
from textual.geometry import NULL_OFFSET, NULL_SPACING, Offset, Region, Size, Spacing
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.message import Message
from textual.widget import Widget

from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.notation import SUIT_NAMES
from cardtable.deck import Card, Cards
from cardtable.settings import Speed
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.faces import CardSize, Drawn, face
from cardtable.tui.cards.fan import Arrangement, arrange_piles, height_to_scroll
from cardtable.tui.cards.hand import Way, class_of, narrowed, pose_of
from cardtable.tui.pictures.cards import FAN_STEP, Lying, arcs_in, card_pictures, covers
from cardtable.tui.pictures.placed import Placed, in_pixels
from cardtable.tui.text import Wordings
from cardtable.tui.widgets.motion import paced
from cardtable.tui.widgets.prop import Prop
from cardtable.tui.widgets.words import Words

DOWN = class_of(FACE_DOWN)
"""The mark of a card that lies face down."""


class Lie(Enum):
    """How a pile lies. Only a motion has any that are not fanned."""

    FANNED = auto()
    SQUARED = auto()
    """Closed up, where its first card will be."""
    STOCK = auto()
    """Closed up at the near edge, to be dealt from."""
    UPPER = auto()
    MIDDLE = auto()
    LOWER = auto()
    """These three are ribbons, in which only the edges of the cards show."""


_ONE_CELL = Size(1, 1)
# How far across the felt, and how far down it, each ribbon is.
_RIBBONS = {Lie.UPPER: 0.0, Lie.MIDDLE: 0.5, Lie.LOWER: 1.0}


class Pile(NamedTuple):
    """Cards that lie together. Each may have a mark: `spent`, `marked` or `DOWN`.

    Under the cards go `pointers`, by index, and a line as far as the first `underlined`.
    """

    cards: Cards
    marks: Sequence[str] = ()
    label: Wordings = ()
    lie: Lie = Lie.FANNED
    pointers: Mapping[int, str] = {}
    underlined: int = 0

    @property
    def marked(self) -> Iterator[tuple[Card, str]]:
        return zip(self.cards, self.marks or repeat(""), strict=False)

    def face_down(self, lie: Lie) -> "Pile":
        return Pile(self.cards, [DOWN] * len(self.cards), self.label, lie)


class Move(NamedTuple):
    """The cards go to these piles in turn. Each is in the air for `share` of the time."""

    piles: Sequence[Pile]
    seconds: float
    share: float = 1.0


class _Laid(NamedTuple):
    """A card in its place, which includes whatever covers it. A later `row` lies over it."""

    card: Card
    mark: str
    place: Region
    row: int
    angle: float = 0
    narrowed: float = 1

    @property
    def drawn(self) -> Drawn:
        return FACE_DOWN if self.mark == DOWN else self.card


class Spread(Prop):
    """Piles of cards, as large as its box allows. With `height: auto`, it grows to be scrolled.

    A pile's label is in the first of the `margins` that fits: at its left, its right or its top.
    Piles stand in up to so many `columns`. In pictures, those of a spread that `is_fan` are arcs.
    """

    COMPONENT_CLASSES: ClassVar[set[str]] = {*SUIT_NAMES, DOWN, "spent", "marked"}

    @dataclass
    class Clicked(Message):
        card: Card

    def __init__(self, *margins: Spacing, columns: int = 1, is_fan: bool = False) -> None:
        super().__init__()
        self._margins, self._columns, self._is_fan = margins, columns, is_fan
        self._cell = _ONE_CELL
        """In pixels, as of the last pictures."""
        self._labels: list[Words] = []
        self._piles: Sequence[Pile] = ()
        self._moves: Sequence[Move] = ()
        self._laid_out_for: object = None
        self._piles_painted: Sequence[Pile] = ()

    @property
    def layout(self) -> Layout:
        return _LABELLED

    @property
    def is_pictured(self) -> bool:
        if not (super().is_pictured and self._counts):
            return False
        return self.arrangement(self.size).fans[0].size is not CardSize.LINE

    def show(self, piles: Sequence[Pile]) -> None:
        """How the cards lie at rest."""
        self._piles = piles
        self._update_labels()
        self.refresh()

    def play(self, start: Sequence[Pile], moves: Sequence[Move], speed: Speed) -> None:
        """Every pile of a move that is fanned or squared must have as many cards as at the end."""
        self.come_to_rest()
        self._moves = [Move(start, 0), *moves]
        self.move(paced(sum(move.seconds for move in moves), speed))

    def arrangement(self, room: Size) -> Arrangement:
        each = arrange_piles(room, self._counts, self._margins, self._columns)
        if len(set(self._counts)) > 1:
            return each
        # Equal piles read down one column, and then the next.
        return each._replace(regions=tuple(sorted(each.regions)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        room = container.with_width(width)
        return (
            height_to_scroll(room, self._counts, self._margins, self._columns)
            if self._counts
            else 0
        )

    def watch_progress(self) -> None:
        super().watch_progress()
        self._update_labels()
        # Pointers are painted even under pictures.
        if (piles := self._moment()[1].piles) is not self._piles_painted:
            self._piles_painted = piles
            self.refresh()

    def on_click(self, event: events.Click) -> None:
        cell = self._cell if self.is_pictured else _ONE_CELL
        clicked = Region(*(event.screen_offset - self.content_region.offset), 1, 1)
        for each in reversed(self._laid(self._piles, cell)):
            if covers(each.place, each.angle, in_pixels(clicked, cell).center):
                self.post_message(self.Clicked(each.card))
                return

    def paint(self, canvas: Canvas) -> None:
        if not self._counts:
            return
        arrangement = self.arrangement(self.size)
        if not (self.is_pictured and self._is_fan):
            _paint_pointers(canvas, self._moment()[1].piles, arrangement)
        if self.is_pictured:
            return
        resting, flying = self._cards(_ONE_CELL)
        size, look, styles_of = arrangement.fans[0].size, self.look, cache(self._styles_of)
        for each in (*_uncovered(resting), *flying):
            place = narrowed(each.place, each.narrowed)
            styles = styles_of(class_of(each.drawn), each.mark)
            colours, is_marked = (styles.color, styles.background), each.mark == "marked"
            painting = face(each.drawn, size, place.width, look, *colours, is_marked)
            canvas.paste(place.x, place.y, painting)

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        if not self.is_pictured:
            return
        self._cell, look, styles_of = cell, self.look, cache(self._styles_of)
        resting, flying = self._cards(cell)
        # Of cards that are squared up, only the top one shows.
        showing = sorted({each.place: each for each in resting}.values(), key=_depth)
        cards = sorted([*showing, *flying], key=_depth) if self._is_fan else [*showing, *flying]
        for each in cards:
            place = each.place.translate(box.offset)
            lying = Lying(each.drawn, each.mark, place, each.angle, each.narrowed)
            yield from card_pictures(lying, styles_of(class_of(each.drawn), each.mark), look, cell)

    def _styles_of(self, *classes: str) -> RenderStyles:
        return self.get_component_styles(*filter(None, classes))

    def _cards(self, cell: Size) -> tuple[list[_Laid], list[_Laid]]:
        """Those at rest and those in the air, measured in pixels or else in cells."""
        before, move, progress = self._moment()
        return _between(self._laid(before, cell), self._laid(move.piles, cell), move, progress)

    def _laid(self, piles: Sequence[Pile], cell: Size) -> list[_Laid]:
        room = in_pixels(self.size.region, cell).size
        if self._is_fan and self.is_pictured:
            return _in_arcs(piles, room)
        return _in_rows(piles, self.arrangement(self.size), room, cell)

    @property
    def _counts(self) -> tuple[int, ...]:
        piles = self._moves[-1].piles if self.is_moving else self._piles
        return tuple(len(pile.cards) for pile in piles)

    def _moment(self) -> tuple[Sequence[Pile], Move, float]:
        """The piles that the cards are leaving, the move under way, and how far it has gone."""
        if self.is_moving:
            seconds = self.progress * sum(move.seconds for move in self._moves)
            for last, move in zip(self._moves, self._moves[1:], strict=False):
                if seconds < move.seconds:
                    return last.piles, move, seconds / move.seconds
                seconds -= move.seconds
        return self._piles, Move(self._piles, 0), 1.0

    def _update_labels(self) -> None:
        piles = self._moment()[1].piles
        if more := [Words() for pile in piles[len(self._labels) :] if pile.label]:
            self._labels += more
            self.mount(*more)
        for index, label in enumerate(self._labels):
            label.say(*(piles[index].label if index < len(piles) else ()))
        needs = self._counts, [_width_of(label) for label in self._labels]
        if needs != self._laid_out_for:
            self._laid_out_for = needs
            for widget in (self, *self._labels):
                widget.refresh(layout=True)


class _Labelled(Layout):
    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        assert isinstance(parent, Spread)
        labels = [child for child in children if isinstance(child, Words) and child.wordings]
        if not labels:
            return []
        _, regions, margin = parent.arrangement(size)
        placements = []
        for label, (x, y, width, height) in zip(labels, regions, strict=False):
            if margin.left:
                place = Region(x - margin.left, y, margin.left - 1, height)
            elif margin.right:
                place = Region(x + width + 1, y, margin.right - 1, height)
            else:
                # No wider than its words, since it hides the cards that fly past it.
                place = Region(x, y - margin.top, min(width, _width_of(label)), margin.top)
            placements.append(WidgetPlacement(place, NULL_OFFSET, NULL_SPACING, label))
        return placements


_LABELLED = _Labelled()


def _width_of(label: Words) -> int:
    return max((words.cell_length for words in label.wordings), default=0)


def _in_rows(
    piles: Sequence[Pile], arrangement: Arrangement, room: Size, cell: Size
) -> list[_Laid]:
    """Every card, pile by pile."""
    total = sum(len(pile.cards) for pile in piles)
    card = in_pixels(Region(0, 0, *arrangement.fans[0].size.value), cell)
    x, y, width, height = in_pixels(Region.from_union(arrangement.regions), cell)

    def place(number: int, pile: Pile, index: int) -> Region:
        if pile.lie is Lie.STOCK:
            return card.at_offset(((room.width - card.width) // 2, room.height - card.height))
        if pile.lie not in _RIBBONS:
            return in_pixels(arrangement.place(number, index * (pile.lie is Lie.FANNED)), cell)
        step = (width - card.width) / total
        step, along = int(step) or step, _RIBBONS[pile.lie]
        across = round(along * (width - card.width - step * len(pile.cards)) + step * index)
        return card.at_offset((x + across, y + round(along * (height - card.height))))

    return [
        _Laid(each, mark, (at := place(number, pile, index)), at.y)
        for number, pile in enumerate(piles)
        for index, (each, mark) in enumerate(pile.marked)
    ]


def _in_arcs(piles: Sequence[Pile], room: Size) -> list[_Laid]:
    """A marked card is drawn out of its fan."""
    arcs, laid = arcs_in(room, len(piles), max(len(pile.cards) for pile in piles)), []
    for row, pile in enumerate(piles):
        for index, (card, mark) in enumerate(pile.marked):
            angle = FAN_STEP * (index * (pile.lie is Lie.FANNED) - (len(pile.cards) - 1) / 2)
            place = arcs.place(row, angle, is_drawn_out=mark == "marked")
            laid.append(_Laid(card, mark, place, row, angle))
    return laid


def _depth(card: _Laid) -> tuple[float, ...]:
    return card.row, card.angle, card.place.x


def _between(
    before: Sequence[_Laid], after: Sequence[_Laid], move: Move, progress: float
) -> tuple[list[_Laid], list[_Laid]]:
    """The cards at rest, and those in the air. They leave in turn, one for each pile."""
    starts: defaultdict[Card, deque[_Laid]] = defaultdict(deque)
    for start in before:
        starts[start.card].append(start)
    turns = [index for pile in move.piles for index in range(len(pile.cards))]
    resting, leaving = [], []
    for turn, end in zip(turns, after, strict=True):
        start = starts[end.card].popleft()
        if start.place == end.place and (start.mark == DOWN) == (end.mark == DOWN):
            resting.append(end)
        else:
            leaving.append((turn, start, end))
    wait, flying = (1 - move.share) / max(1, len(leaving) - 1), []
    for order, (_, start, end) in enumerate(sorted(leaving, key=lambda each: each[0])):
        flown = (progress - order * wait) / move.share
        if 0 < flown < 1:
            flying.append(_in_flight(start, end, flown))
        else:
            resting.append(start if flown <= 0 else end)
    return resting, sorted(flying, key=lambda each: each.place.x)


def _in_flight(start: _Laid, end: _Laid, progress: float) -> _Laid:
    if (start.mark == DOWN) == (end.mark == DOWN):
        way = Way.SLID
    elif end.mark == DOWN:
        # Turning a card down is turning it up, backwards.
        return _in_flight(end, start, 1 - progress)
    else:
        way = Way.TURNED if start.place == end.place else Way.DEALT
    pose, far = pose_of(way, progress), start.place.offset - end.place.offset
    shift = Offset(round(far.x * pose.away), round(far.y * pose.away))
    # Each angle is a picture to be drawn. A back can take every step, as all cards share them.
    steps = (start.angle - end.angle) / FAN_STEP
    steps = round(steps * pose.away) if pose.is_face_down else steps * round(pose.away)
    mark, row = DOWN if pose.is_face_down else end.mark, (end, start)[round(pose.away)].row
    place, angle = end.place.translate(shift), end.angle + steps * FAN_STEP
    return _Laid(end.card, mark, place, row, angle, pose.narrowed)


def _uncovered(cards: Sequence[_Laid]) -> Iterator[_Laid]:
    """Each card, cut down to what the next in its row leaves showing."""
    for _, row in groupby(sorted(cards, key=_depth), key=lambda each: each.row):
        *covered, last = in_row = list(row)
        for each, over in zip(covered, in_row[1:], strict=True):
            if showing := min(each.place.width, over.place.x - each.place.x):
                yield each._replace(place=each.place._replace(width=showing))
        yield last


def _paint_pointers(canvas: Canvas, piles: Sequence[Pile], arrangement: Arrangement) -> None:
    for number, (pile, fan) in enumerate(zip(piles, arrangement.fans, strict=False)):
        for index in {*range(pile.underlined), *pile.pointers}:
            place = arrangement.place(number, index)
            width = place.width if index + 1 == len(pile.cards) else fan.step
            pointer = pile.pointers.get(index, "").center(min(width, place.width)).rstrip()
            canvas.text(place.x, place.bottom, pointer or "━" * width, Ink.GOLD, bold=True)
