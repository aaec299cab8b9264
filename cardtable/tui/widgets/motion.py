"""How anything moves. What it shows has already happened, so a motion can end at any moment."""

import math

from textual.dom import DOMNode
from textual.reactive import reactive

from cardtable.common.money import Cents
from cardtable.settings import Speed
from cardtable.tui.widgets.base import PlainWidget

# How many times as long as at normal speed.
_STRETCH = {Speed.INSTANT: 0.0, Speed.FAST: 0.5, Speed.NORMAL: 1.0, Speed.SLOW: 2.2}


class Mover(PlainWidget):
    """Draws itself from `progress`, which Textual's animator takes from 0 to 1. It rests at 1."""

    progress = reactive(1.0, init=False)

    @property
    def is_moving(self) -> bool:
        return self.progress < 1

    def move(self, seconds: float) -> None:
        self.come_to_rest()
        if seconds:
            self.progress = 0.0
            self.animate("progress", 1.0, duration=seconds, easing="linear")

    def come_to_rest(self) -> None:
        if self.is_moving:
            self.app.animator.force_stop_animation(self, "progress")


def end_motion(within: DOMNode) -> None:
    for mover in within.walk_children(Mover, with_self=True):
        mover.come_to_rest()


def paced(seconds: float, speed: Speed) -> float:
    """How long a motion takes at this speed, if it takes `seconds` at normal speed."""
    return seconds * _STRETCH[speed]


def eased(progress: float) -> float:
    """Quick at first, then settling, as something pushed across felt."""
    return 1 - math.pow(1 - min(1.0, max(0.0, progress)), 1.4)


def chips_in_motion(cents: Cents, change: Cents, progress: float) -> list[tuple[Cents, float]]:
    """As `change` is paid to a stake or taken: each sum, and how far it is towards the dealer."""
    if progress >= 1:
        return [(cents, 0)]
    away = eased(progress) if change < 0 else 1 - eased(progress)
    return [(cents + min(0, change), 0), (abs(change), away)]
