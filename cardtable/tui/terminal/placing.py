"""Kitty's graphics protocol: sends each picture once, and then only the places that change."""

import base64
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.color import Color
from textual.geometry import Region, Size

from cardtable.tui.vector.drawing import Picture

MOST_SPARE_PIXELS = 12_000_000
"""Of pictures that the terminal holds, but that are not in sight."""

# Below -2**30, a picture lies under every cell that has a background.
_LOWEST = -(2**30) - 2**20
_FIRST_ID = 7_000_001
_CHUNK = 4096
_FLAT_SIDE = 3

Image = Picture | Color


class Placement(NamedTuple):
    """The part `crop` of an image, at `place` on the screen. Both are in pixels.

    If their sizes differ it is stretched, which a terminal does only to the nearest cell.
    """

    image: Image
    crop: Region
    place: Region


def flat(colour: Color, place: Region) -> Placement:
    """The middle pixel of a few, since a stretched image fades at its edges."""
    return Placement(colour, Region(1, 1, 1, 1), place)


class Placer:
    """Knows what the terminal holds and shows. Each method returns the commands to send."""

    def __init__(self) -> None:
        self._ids = itertools.count(_FIRST_ID)
        self._held: dict[Image, int] = {}
        """The least lately shown is first."""
        self._shown: dict[str, str] = {}

    def holds(self, picture: Picture) -> bool:
        return picture in self._held

    def upload(self, picture: Picture, png: bytes) -> str:
        return self._upload(picture, "f=100", png)

    def show(self, placements: Sequence[Placement], cell: Size) -> str:
        """These and no others, the lowest first. Their pictures must have been uploaded."""
        # Older Ghostty draws every picture over the text, unless one does belong there.
        speck = flat(Color(0, 0, 0, 0), cell.region)
        commands, wanted, uses = [], {}, Counter[int]()
        for depth, (image, crop, place) in [*enumerate(placements, _LOWEST), (0, speck)]:
            if isinstance(image, Color) and image not in self._held:
                pixels = bytes([*image.rgb, round(image.a * 255)]) * _FLAT_SIDE**2
                commands.append(self._upload(image, f"f=32,s={_FLAT_SIDE},v={_FLAT_SIDE}", pixels))
            number = self._held[image] = self._held.pop(image)
            uses[number] += 1
            # Placing a name again moves it.
            name = f"i={number},p={uses[number]}"
            wanted[name] = _placing(f"{name},z={depth}", crop, place, cell)
        commands += [each for name, each in wanted.items() if self._shown.get(name) != each]
        commands += [_command(f"a=d,d=i,{name}") for name in self._shown if name not in wanted]
        self._shown = wanted
        return "".join([*commands, *self._free_spares(uses)])

    def clear(self) -> str:
        held, self._held, self._shown = self._held, {}, {}
        return "".join(map(_freeing, held.values()))

    def _upload(self, image: Image, form: str, content: bytes) -> str:
        """In the stream itself, so that it works over ssh."""
        self._held[image] = number = next(self._ids)
        text = base64.b64encode(content).decode()
        return "".join(
            _command(
                f"{'' if at else f'a=t,{form},i={number},'}m={int(at + _CHUNK < len(text))};"
                + text[at : at + _CHUNK]
            )
            for at in range(0, len(text), _CHUNK)
        )

    def _free_spares(self, in_use: Counter[int]) -> Iterator[str]:
        room = MOST_SPARE_PIXELS
        for image, number in reversed([*self._held.items()]):
            if isinstance(image, Picture) and number not in in_use:
                room -= image.width * image.height
                if room < 0:
                    yield _freeing(self._held.pop(image))


def _placing(keys: str, crop: Region, place: Region, cell: Size) -> str:
    (column, across), (row, down) = divmod(place.x, cell.width), divmod(place.y, cell.height)
    keys += f",x={crop.x},y={crop.y},w={crop.width},h={crop.height},X={across},Y={down}"
    if place.size != crop.size:
        columns, rows = (across + place.width) / cell.width, (down + place.height) / cell.height
        keys += f",c={max(1, round(columns))},r={max(1, round(rows))}"
    return f"\x1b[{row + 1};{column + 1}H{_command(f'a=p,C=1,{keys}')}"


def _freeing(number: int) -> str:
    """Konsole keeps an image that is deleted, so one pixel first takes its place."""
    names = f"a=d,d=i,i={number}", f"a=t,f=24,s=1,v=1,i={number},m=0;AAAA", f"a=d,d=I,i={number}"
    return "".join(map(_command, names))


def _command(keys: str) -> str:
    """With `q=2`, the terminal does not reply."""
    return f"\x1b_Gq=2,{keys}\x1b\\"
