"""After each frame, gathers the pictures of the widgets in sight, and has them shown."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial

from rich.color import ColorSystem
from textual.app import App
from textual.color import Color
from textual.errors import NoWidget
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.widget import Widget

from cardtable.common.errors import CardtableError
from cardtable.store.paths import pictures_folder
from cardtable.tui.art.colours import FELTS, Ink
from cardtable.tui.art.look import VEIL, Depth, Look
from cardtable.tui.pictures.placed import Pictured, PicturesMoved, Placed, in_pixels
from cardtable.tui.terminal.graphics import Graphics
from cardtable.tui.terminal.placing import Placement, flat
from cardtable.tui.vector.drawing import Picture, draw_and_keep, is_kept, kept
from cardtable.tui.workers import WorkerProcess

_MOST_VEILS = 3


class Gallery:
    """It never waits: a picture that is not ready is left out until the worker has drawn it."""

    def __init__(
        self, app: App[None], graphics: Graphics, on_failure: Callable[[], object]
    ) -> None:
        self.has_failed = False
        self._app, self._graphics, self._on_failure = app, graphics, on_failure
        self._worker = WorkerProcess(partial(app.call_later, self._receive))
        self._folder = pictures_folder()
        self._just_drawn: dict[Picture, bytes] = {}
        self._missing: list[tuple[bool, Picture]] = []
        """Each with whether its place is empty."""
        self._ahead: dict[Picture, list[Picture]] = {}
        """What is left to draw of each such list, by the first of it."""
        self._ahead_in_sight: list[list[Picture]] = []
        self._uploads: list[str] = []
        self._is_open = False

    def follow(self, look: Look) -> None:
        self._is_open = look.has_pictures
        felts = FELTS if self._is_open else ()
        self._graphics.see_through = {code for felt in felts for code in _felt_codes(look, felt)}
        if not self._is_open:
            self._graphics.send(self._graphics.placer.clear())

    def close(self) -> None:
        self._is_open = False
        self._worker.close()

    def update(self) -> None:
        if not self._is_open or not (cell := self._graphics.cell).area:
            return
        self._missing, self._uploads, self._ahead_in_sight = [], [], []
        screens = _in_sight(self._app)
        placements = [each for screen in screens for each in self._placements(screen, cell)]
        self._graphics.send("".join(self._uploads) + self._graphics.placer.show(placements, cell))
        self._just_drawn.clear()
        self._draw_next()

    def _draw_next(self) -> None:
        if self._is_open and not self._worker.busy and (picture := self._next_to_draw()):
            then = partial(self._keep, picture)
            self._worker.ask("picture", draw_and_keep, picture, self._folder, then=then)

    def _next_to_draw(self) -> Picture | None:
        """For an empty place before one with a stand-in, and from the top down to the felt."""
        if self._missing:
            return max(reversed(self._missing), key=lambda each: each[0])[1]
        for queue in self._ahead_in_sight:
            while queue:
                if not is_kept(picture := queue.pop(), self._folder):
                    return picture
        return None

    def _placements(self, screen: Screen[object], cell: Size) -> Iterator[Placement]:
        """Over the screen's own colour, which for a dialog is its veil."""
        whole = in_pixels(self._app.size.region, cell)
        yield flat(screen.styles.background, whole)
        for widget, content, clip in _pictured(screen):
            bounds = whole.intersection(in_pixels(clip, cell)) if clip else whole
            for placed in widget.pictures(in_pixels(content, cell), cell):
                if placement := self._placement(placed, bounds):
                    yield placement

    def _placement(self, placed: Placed, bounds: Region) -> Placement | None:
        subject, box, clip, stretched, stand_ins, ahead = placed
        seen = box.intersection(bounds.intersection(clip) if clip is not None else bounds)
        if not seen.area:
            return None
        if ahead:
            if (first := Picture(ahead[0], *box.size)) not in self._ahead:
                self._ahead[first] = [Picture(each, *box.size) for each in ahead]
            self._ahead_in_sight.append(self._ahead[first])
        choices = [Picture(each, *box.size) for each in (subject, *stand_ins)]
        picture = next(filter(self._is_ready, choices), None)
        if picture != choices[0]:
            self._missing.append((False, choices[0]) if picture else (True, choices[-1]))
        if not picture:
            return None
        if stretched is not None and bounds.contains_region(stretched):
            return Placement(picture, box.reset_offset, stretched)
        return Placement(picture, seen.translate(-box.offset), seen)

    def _is_ready(self, picture: Picture) -> bool:
        placer = self._graphics.placer
        if placer.holds(picture):
            return True
        if png := self._just_drawn.get(picture) or kept(picture, self._folder):
            self._uploads.append(placer.upload(picture, png))
        return bool(png)

    def _keep(self, picture: Picture, png: bytes) -> None:
        if any(each == picture for _, each in self._missing):
            self._missing = [each for each in self._missing if each[1] != picture]
            self._just_drawn[picture] = png
            self._app.post_message(PicturesMoved())
        self._draw_next()

    def _receive(self, answer: Callable[[], None]) -> None:
        try:
            answer()
        except CardtableError:
            self.has_failed = True
            self._on_failure()


def _felt_codes(look: Look, ink: Ink) -> set[str]:
    """A felt's colour as it is sent: bare, and under the veils of dialogs."""
    felts = [Color.parse(look.colours[ink])]
    if look.depth is Depth.FULL:
        for _ in range(_MOST_VEILS):
            felts.append(felts[-1] + VEIL)
    system = ColorSystem.TRUECOLOR if look.depth is Depth.FULL else ColorSystem.EIGHT_BIT
    colours = (felt.rich_color.downgrade(system) for felt in felts)
    return {";".join(colour.get_ansi_codes(foreground=False)) for colour in colours}


def _in_sight(app: App[None]) -> list[Screen[object]]:
    screens = app.screen_stack
    opaque = [at for at, screen in enumerate(screens) if screen.styles.background.a == 1]
    return screens[max(opaque, default=0) :]


def _pictured(screen: Screen[object]) -> list[tuple[Pictured, Region, Region | None]]:
    """Each widget with its content's cells, and its clip if scrolling hides part of it.

    They are in the order of painting, but whatever is moving passes over the rest.
    """
    found = []
    for widget in screen.walk_children(Widget, with_self=True):
        if isinstance(widget, Pictured):
            with contextlib.suppress(NoWidget):
                place = screen.find_widget(widget)
                clip = None if place.clip.contains_region(place.region) else place.clip
                content = place.region.shrink(widget.styles.gutter)
                if content.area and place.visible_region.area:
                    order = getattr(widget, "is_moving", False), place.order
                    found.append((order, (widget, content, clip)))
    return [each for _, each in sorted(found, key=lambda each: each[0])]
