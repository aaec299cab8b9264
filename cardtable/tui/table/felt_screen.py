"""The base of the screens that play a round out on the felt: the live table and the replay."""

from collections.abc import Iterator
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.timer import Timer

from cardtable.tui.art.colours import ROOM_FELTS, Ink
from cardtable.tui.pictures.placed import Placed
from cardtable.tui.screen import TabScreen
from cardtable.tui.services import Services
from cardtable.tui.table.felt import Felt
from cardtable.tui.table.playback import Motion, Playback
from cardtable.tui.table.scene import Scene
from cardtable.tui.widgets.attempts import attempt


class FeltScreen(TabScreen):
    """It hands the felt its scene, and keeps time for the playback. Refusals go in the band."""

    def __init__(self, services: Services, playback: Playback) -> None:
        super().__init__(services)
        self.playback, self.felt = playback, Felt()
        self._started: Motion | None = None
        self._landing: Timer | None = None
        self._cloth = Ink.FELT

    @property
    def is_held(self) -> bool:
        """Whether the playback stands still. Its motion starts again afterwards."""
        return False

    def scene(self) -> Scene:
        raise NotImplementedError

    def update_scene(self) -> None:
        super().update_scene()
        self._show_felt()
        motion = None if self.is_held else self.playback.motion
        if motion is self._started:
            return
        self._started = motion
        if self._landing:
            # On Windows a waiting timer holds one of a few threads, which every timer needs.
            self._landing.stop()
        if motion:
            self.start(motion)
            self._landing = self.set_timer(motion.seconds, partial(self._land, motion))

    def compose_body(self) -> ComposeResult:
        self._show_felt()
        yield self.felt

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        yield self.felt.table_picture(box, cell, self._cloth)

    def _show_felt(self) -> None:
        scene = self.scene()
        self.set_class(scene.guidance is not None, "-guided")
        if scene.felt is not self._cloth:
            self._cloth = scene.felt
            self.update_classes({f"-{ink.name.lower()}": ink is scene.felt for ink in ROOM_FELTS})
        self.felt.show(scene)

    def start(self, motion: Motion) -> None:
        self.felt.start(motion)

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        self.hurry()

    def hurry(self) -> None:
        if self.playback.motion:
            self.playback.finish()
            self.update_scene()

    def depart(self) -> None:
        self.playback.finish()

    def _land(self, motion: Motion) -> None:
        # A key may have ended it already.
        if motion is self.playback.motion and not self.is_held:
            attempt(self, self.playback.step)
