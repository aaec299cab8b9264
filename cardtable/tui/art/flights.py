"""Where each card is at any moment of a motion. There is no clock here, only a time to draw."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from cardtable.deck import Card
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.sprites import Sprite

Flight = tuple[Sprite, Sprite]
"""A card as it lies before it moves, and after."""


class Passage(NamedTuple):
    """Cards that leave one after another. Each is in the air for `each` of the `seconds`."""

    flights: Sequence[Flight]
    seconds: float
    each: float

    def at(self, time: float) -> list[Sprite]:
        """In the order to draw them: those at rest from left to right, then those in the air."""
        wait = (self.seconds - self.each) / max(1, len(self.flights) - 1)
        resting, flying = [], []
        for turn, (start, end) in enumerate(self.flights):
            progress = (time - turn * wait) / self.each
            if progress <= 0:
                resting.append(start)
            elif progress >= 1 or (start.x, start.y) == (end.x, end.y):
                resting.append(end)
            else:
                flying.append(self._between(start, end, progress))
        by_column = attrgetter("x")
        return sorted(resting, key=by_column) + sorted(flying, key=by_column)

    def _between(self, start: Sprite, end: Sprite, progress: float) -> Sprite:
        eased = progress * progress * (3 - 2 * progress)
        sprite = start if progress < 1 / 2 else end
        return sprite._replace(
            x=round(start.x + (end.x - start.x) * eased),
            y=round(start.y + (end.y - start.y) * eased),
            shows=sprite.shows if sprite.size is CardSize.LINE else sprite.size.width,
            edged=True,
        )


def paired(before: Iterable[Sprite], after: Iterable[Sprite]) -> list[Flight]:
    """Each card's flight from one arrangement to another, in the order of the second."""
    starts: defaultdict[Card, deque[Sprite]] = defaultdict(deque)
    for sprite in before:
        starts[sprite.card].append(sprite)
    return [(starts[end.card].popleft(), end) for end in after]


def sprites_at(passages: Sequence[Passage], time: float, pause: float = 0) -> list[Sprite]:
    """The passages follow one another, with a `pause` between."""
    for passage in passages[:-1]:
        if time < passage.seconds + pause:
            return passage.at(time)
        time -= passage.seconds + pause
    return passages[-1].at(time)
