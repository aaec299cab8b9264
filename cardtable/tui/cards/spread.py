"""A whole deck on the felt, in piles. It is one picture, since a widget a card would be slow."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from typing import ClassVar, NamedTuple

from textual import events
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
from cardtable.tui.art.faces import face
from cardtable.tui.cards.fan import Arrangement, arrange_piles, height_to_scroll
from cardtable.tui.cards.hand import Way, class_of, pose_of
from cardtable.tui.text import Wordings
from cardtable.tui.widgets.motion import paced
from cardtable.tui.widgets.painted import Painted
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

    def face_down(self, lie: Lie) -> "Pile":
        return Pile(self.cards, [DOWN] * len(self.cards), self.label, lie)


class Move(NamedTuple):
    """The cards go to these piles in turn. Each is in the air for `share` of the time."""

    piles: Sequence[Pile]
    seconds: float
    share: float = 1.0


class _Laid(NamedTuple):
    """A card in its place, which includes whatever covers it."""

    card: Card
    mark: str
    place: Region


class Spread(Painted):
    """Piles of cards, as large as its box allows. With `height: auto`, it grows to be scrolled.

    A pile's label is in the first of the `margins` that fits: at its left, its right or its top.
    Piles stand in up to so many `columns`.
    """

    COMPONENT_CLASSES: ClassVar[set[str]] = {*SUIT_NAMES, DOWN, "spent", "marked"}

    @dataclass
    class Clicked(Message):
        card: Card

    def __init__(self, *margins: Spacing, columns: int = 1) -> None:
        super().__init__()
        self._margins, self._columns = margins, columns
        self._labels: list[Words] = []
        self._piles: Sequence[Pile] = ()
        self._moves: Sequence[Move] = ()
        self._laid_out_for: object = None

    @property
    def layout(self) -> Layout:
        return _LABELLED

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
        self._update_labels()

    def on_click(self, event: events.Click) -> None:
        for card, _, place in reversed(_laid(self._piles, self.arrangement(self.size), self.size)):
            if place.translate(self.content_region.offset).contains_point(event.screen_offset):
                self.post_message(self.Clicked(card))
                return

    def paint(self, canvas: Canvas) -> None:
        if not self._counts:
            return
        room = canvas.region.size
        arrangement = self.arrangement(room)
        before, move, progress = self._moment()
        _paint_pointers(canvas, move.piles, arrangement)
        start, end = (_laid(piles, arrangement, room) for piles in (before, move.piles))
        resting, flying = _between(start, end, move, progress)
        size, colours = arrangement.fans[0].size, {}
        for card, mark, place in (*_uncovered(resting), *flying):
            drawn = FACE_DOWN if mark == DOWN else card
            classes = (class_of(drawn), mark) if mark else (class_of(drawn),)
            if classes not in colours:
                styles = self.get_component_styles(*classes)
                colours[classes] = styles.color, styles.background
            picture = face(drawn, size, place.width, self.look, *colours[classes], mark == "marked")
            canvas.paste(place.x, place.y, picture)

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


def _laid(piles: Sequence[Pile], arrangement: Arrangement, room: Size) -> list[_Laid]:
    """Every card, pile by pile."""
    total = sum(len(pile.cards) for pile in piles)
    card = Region(0, 0, *arrangement.fans[0].size.value)

    def place(number: int, pile: Pile, index: int) -> Region:
        if pile.lie is Lie.STOCK:
            return card.at_offset(((room.width - card.width) // 2, room.height - card.height))
        if pile.lie not in _RIBBONS:
            return arrangement.place(number, index if pile.lie is Lie.FANNED else 0)
        x, y, width, height = Region.from_union(arrangement.regions)
        step = (width - card.width) / total
        step, along = int(step) or step, _RIBBONS[pile.lie]
        x += round(along * (width - card.width - step * len(pile.cards)) + step * index)
        return card.at_offset((x, y + round(along * (height - card.height))))

    return [
        _Laid(each, pile.marks[index] if pile.marks else "", place(number, pile, index))
        for number, pile in enumerate(piles)
        for index, each in enumerate(pile.cards)
    ]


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
    inset = int(end.place.width * (1 - pose.narrowed) / 2)
    shift = Offset(round(far.x * pose.away), round(far.y * pose.away))
    place = end.place.translate(shift).shrink((0, inset, 0, inset))
    return _Laid(end.card, DOWN if pose.is_face_down else end.mark, place)


def _uncovered(cards: Sequence[_Laid]) -> Iterator[_Laid]:
    """Each card, narrowed to what the next in its row leaves showing."""
    in_order = sorted(cards, key=lambda each: (each.place.y, each.place.x))
    for _, row in groupby(in_order, key=lambda each: each.place.y):
        *covered, last = in_row = list(row)
        for (card, mark, place), over in zip(covered, in_row[1:], strict=True):
            if showing := min(place.width, over.place.x - place.x):
                yield _Laid(card, mark, place._replace(width=showing))
        yield last


def _paint_pointers(canvas: Canvas, piles: Sequence[Pile], arrangement: Arrangement) -> None:
    for number, (pile, fan) in enumerate(zip(piles, arrangement.fans, strict=False)):
        for index in {*range(pile.underlined), *pile.pointers}:
            place = arrangement.place(number, index)
            width = place.width if index + 1 == len(pile.cards) else fan.step
            pointer = pile.pointers.get(index, "").center(min(width, place.width)).rstrip()
            canvas.text(place.x, place.bottom, pointer or "━" * width, Ink.GOLD, bold=True)
