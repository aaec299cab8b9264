"""A card as a widget, the hand that holds it, and the ways in which it moves."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from textual.geometry import NULL_OFFSET, NULL_REGION, NULL_SPACING, Offset, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.reactive import reactive
from textual.widget import Widget

from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.notation import SUIT_NAMES
from cardtable.deck import is_joker, is_red, suit_of
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.faces import SIZES, CardSize, Drawn, face
from cardtable.tui.art.look import look_of
from cardtable.tui.cards.fan import fan
from cardtable.tui.pictures.cards import Lying, card_pictures, is_small, whole_deck
from cardtable.tui.pictures.placed import Placed, in_pixels, towards
from cardtable.tui.widgets.base import Pool
from cardtable.tui.widgets.motion import eased
from cardtable.tui.widgets.prop import Prop

# A dealt card slides for this share of its motion, and then turns over.
_SLIDING = 0.6
# For this share of its way, a picture grows from the size of the place that it left.
_GROWING = 0.45


class Way(Enum):
    """How a card moves. `far` is the place, on the screen, that it comes from or goes to."""

    DEALT = auto()
    """From far, face down, and then over."""
    SLID = auto()
    """From far, as it is."""
    SWEPT = auto()
    """To far, face down."""
    TURNED = auto()
    PEEKED = auto()


class Pose(NamedTuple):
    """A card at one moment: how much of its way lies between it and its place, and its turn."""

    away: float = 0.0
    narrowed: float = 1.0
    is_face_down: bool = False


def pose_of(way: Way, progress: float) -> Pose:
    match way:
        case Way.DEALT if progress < _SLIDING:
            return Pose(1 - eased(progress / _SLIDING), is_face_down=True)
        case Way.DEALT:
            return _turning((progress - _SLIDING) / (1 - _SLIDING))
        case Way.TURNED:
            return _turning(progress)
        case Way.SLID:
            return Pose(1 - eased(progress))
        case Way.SWEPT:
            return Pose(eased(progress), is_face_down=True)
        case Way.PEEKED:
            return Pose(narrowed=1 - math.sin(progress * math.pi) / 3)


def narrowed(place: Region, share: float) -> Region:
    inset = int(place.width * (1 - share) / 2)
    return place.shrink((0, inset, 0, inset))


def class_of(card: Drawn) -> str:
    """The class that gives a card its colours."""
    if card is FACE_DOWN:
        return "face-down"
    if is_joker(card):
        return "hearts" if is_red(card) else "spades"
    return SUIT_NAMES[suit_of(card)]


class PlayingCard(Prop):
    """Has the class of its suit or `face-down`, and any `mark`: `spent` or `marked`."""

    card: reactive[Drawn] = reactive(FACE_DOWN)
    mark = reactive("")

    _way, _far = Way.TURNED, NULL_REGION

    def go(self, way: Way, seconds: float, far: Region = NULL_REGION) -> None:
        self.come_to_rest()
        self._way, self._far = way, far
        self.move(seconds)

    @property
    def is_pictured(self) -> bool:
        return super().is_pictured and self.size.height > CardSize.LINE.height

    @property
    def pose(self) -> Pose:
        if not self.is_moving:
            return Pose()
        stays_down = self._way is Way.DEALT and self.card is FACE_DOWN
        return pose_of(Way.SLID if stays_down else self._way, self.progress)

    @property
    def shown(self) -> Drawn:
        return FACE_DOWN if self.pose.is_face_down else self.card

    def shift_from(self, place: Offset) -> Offset:
        """How far it is from its place on the screen."""
        return (self._far.offset - place) * self.pose.away

    def watch_card(self) -> None:
        self._restyle()

    def watch_mark(self) -> None:
        self._restyle()

    def watch_progress(self) -> None:
        self._restyle()
        if self.is_pictured:
            super().watch_progress()
        else:
            self.refresh(layout=True)

    def _restyle(self) -> None:
        classes = {class_of(self.shown), self.mark} - {""}
        if classes != self.classes:
            self.set_classes(classes)
            self.refresh()

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        if not self.is_pictured:
            return
        (away, width, _), far = self.pose, in_pixels(self._far, cell)
        smaller = max(0, 1 - far.height / box.height) * max(0, 1 - (1 - away) / _GROWING)
        place = box.translate(towards(box, far, away))
        lying = Lying(self.shown, self.mark, place, narrowed=width, scale=1 - smaller)
        ahead = whole_deck(self.look, is_small(box, cell))
        for placed in card_pictures(lying, self.styles, self.look, cell):
            yield placed._replace(ahead=ahead)

    def paint(self, canvas: Canvas) -> None:
        if self.is_pictured:
            canvas.fill(canvas.region, Ink.FELT)
            return
        size = next((size for size in SIZES if size.height == canvas.height), CardSize.LINE)
        colours = self.styles.color, self.styles.background
        is_marked = self.mark == "marked"
        canvas.paste(0, 0, face(self.shown, size, canvas.width, self.look, *colours, is_marked))


class Hand(Pool[PlayingCard]):
    """A fan of cards, as large as its box allows. `content-align` says where they lie in it.

    It is spaced for `least` cards, so that those first dealt stay put as the others come.
    The picture of a close-up is not held to the sizes that can be painted.
    """

    def __init__(self, least: int = 1, *, is_close_up: bool = False, id: str | None = None) -> None:
        super().__init__(PlayingCard, id=id)
        self.least, self.is_close_up = least, is_close_up

    @property
    def layout(self) -> Layout:
        return _FANNED

    @property
    def cards(self) -> list[PlayingCard]:
        return self.in_use

    def show(self, cards: Sequence[Drawn], marks: Sequence[str] = ()) -> None:
        for widget in self.cards[len(cards) :]:
            widget.come_to_rest()
        for index, widget in enumerate(self.use(len(cards))):
            widget.card, widget.mark = cards[index], marks[index] if marks else ""


class _Fanned(Layout):
    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        assert isinstance(parent, Hand)
        cards = [child for child in children if isinstance(child, PlayingCard)]
        count = max(parent.least, len(cards))
        spacing, has_pictures = fan(count, size), look_of(parent.app.current_theme).has_pictures
        spacing = spacing.closed_up() if has_pictures else spacing
        corner = _aligned(parent, spacing.extent(count), size)
        placements = []
        for index, card in enumerate(cards):
            place = spacing.place(index).translate(corner)
            shift = NULL_OFFSET
            # A picture moves by itself, over a layout that stays still.
            if not has_pictures or spacing.size is CardSize.LINE:
                is_covered = index + 1 < len(cards) and not cards[index + 1].is_moving
                if is_covered and not card.is_moving:
                    place = place._replace(width=min(place.width, spacing.step))
                place = narrowed(place, card.pose.narrowed)
                if card.pose.away:
                    shift = card.shift_from(parent.content_region.offset + place.offset)
            elif parent.is_close_up:
                place = size.region
            # An overlay is not clipped by its hand, so it can cross the felt.
            placements.append(
                WidgetPlacement(place, shift, NULL_SPACING, card, index, overlay=bool(shift))
            )
        return placements


_FANNED = _Fanned()


def _aligned(hand: Hand, cards: Size, room: Size) -> Offset:
    shares = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
    across, down = (shares[side] for side in hand.styles.content_align)
    spare = room - cards
    return Offset(math.ceil(spare.width * across), int(spare.height * down))


def _turning(progress: float) -> Pose:
    """The back narrows to an edge, and the face widens from it."""
    return Pose(narrowed=abs(1 - 2 * progress), is_face_down=progress < 1 / 2)
