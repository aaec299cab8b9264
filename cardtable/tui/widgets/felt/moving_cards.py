"""Where the cards are part of the way through an event."""

import math
from collections.abc import Iterator, Sequence

from textual.geometry import Offset, Region

from cardtable.blackjack import events as ev
from cardtable.blackjack.view import FACE_DOWN
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import LaidCard
from cardtable.tui.widgets.playback import Motion

# A dealt card is small as it leaves the shoe, slides until here, and then turns over.
_LEAVING, _SLIDING = 0.15, 0.62
_SHAKES = 3


def cards_in_motion(
    before: Sequence[LaidCard],
    after: Sequence[LaidCard],
    motion: Motion,
    shoe: Offset,
    tray: Offset,
) -> list[LaidCard]:
    """Cards that stay slide to their new places, under those that come or go."""
    event, progress = motion.event, motion.progress
    staying, leaving, coming = _matched(before, after)
    cards = [_shifted(old, new, progress) for old, new in staying]
    if isinstance(event, ev.Peeked):
        return [_lifted(card, progress) if card.card is FACE_DOWN else card for card in cards]
    if isinstance(event, ev.HoleShown) and leaving and coming:
        return [*cards, _turned(coming[0], progress)]
    if isinstance(event, ev.RoundOpened):
        cards += [_swept(card, tray, progress) for card in leaving]
    if isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt):
        cards += [_dealt(card, shoe, progress) for card in coming[-1:]]
    return cards


def _matched(
    before: Sequence[LaidCard], after: Sequence[LaidCard]
) -> tuple[list[tuple[LaidCard, LaidCard]], list[LaidCard], list[LaidCard]]:
    """A shoe holds several of each card, so each is paired with its nearest twin."""

    def twins() -> Iterator[tuple[float, int, int]]:
        for i, old in enumerate(before):
            for j, new in enumerate(after):
                if old.card == new.card:
                    yield old.region.offset.get_distance_to(new.region.offset), i, j

    pairs: dict[int, int] = {}
    for _, i, j in sorted(twins()):
        if i not in pairs and j not in pairs.values():
            pairs[i] = j
    return (
        [(before[i], after[j]) for i, j in sorted(pairs.items())],
        [card for i, card in enumerate(before) if i not in pairs],
        [card for j, card in enumerate(after) if j not in pairs.values()],
    )


def eased(progress: float) -> float:
    """Quick at first, then settling, as something pushed across felt."""
    return 1 - (1 - min(1.0, progress)) ** 2


def _between(start: Offset, end: Offset, progress: float) -> Offset:
    return Offset(*(round(a + (b - a) * eased(progress)) for a, b in zip(start, end, strict=True)))


def _shifted(old: LaidCard, new: LaidCard, progress: float) -> LaidCard:
    if old.paper is not new.paper:
        shake = round(math.sin(progress * _SHAKES * math.tau))
        return old._replace(region=old.region.translate((shake, 0)))
    # It shows as much of itself as it can, until the card that will cover it has landed.
    shown = new if new.size is not old.size or new.region.width > old.region.width else old
    place = _between(old.region.offset, new.region.offset, progress / _SLIDING)
    return shown._replace(region=Region.from_offset(place, shown.region.size))


def _lifted(card: LaidCard, progress: float) -> LaidCard:
    return card._replace(region=card.region.translate((1, 1))) if 0.15 < progress < 0.85 else card


def _dealt(card: LaidCard, shoe: Offset, progress: float) -> LaidCard:
    sliding = 1.0 if card.card is FACE_DOWN else _SLIDING
    if progress >= sliding:
        return _turned(card, (progress - sliding) / (1 - sliding))
    place = _between(shoe, card.region.offset, progress / sliding)
    return _back(place, _at_most_small(card.size) if progress < _LEAVING else card.size)


def _turned(card: LaidCard, progress: float) -> LaidCard:
    """The back narrows to an edge, and the face widens from it."""
    x, y, whole, height = card.region
    width = max(1, round(whole * abs(math.cos(progress * math.pi))))
    place = Region(x + (whole - width) // 2, y, width, height)
    if progress < 0.5 or width < min(3, whole):
        return LaidCard(FACE_DOWN, card.size, place)
    return card._replace(region=place)


def _swept(card: LaidCard, tray: Offset, progress: float) -> LaidCard:
    return _back(_between(card.region.offset, tray, progress), _at_most_small(card.size))


def _at_most_small(size: CardSize) -> CardSize:
    return size if size is CardSize.LINE else CardSize.SMALL


def _back(place: Offset, size: CardSize) -> LaidCard:
    return LaidCard(FACE_DOWN, size, Region(*place, size.width, size.height))
