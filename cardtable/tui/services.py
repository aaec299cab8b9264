"""What the app hands to each screen."""

from dataclasses import dataclass

from cardtable.play.ordinary import OrdinaryGame
from cardtable.play.side import SideGame
from cardtable.settings import Settings
from cardtable.tui.workers import WorkerProcess


@dataclass(eq=False, repr=False)
class Services:
    """The game, the settings as they stand, and two processes to calculate in.

    Long jobs go to `slow_worker`, so that they never keep the coach waiting. `side_game` is the
    one that the player is sitting at, if any, and `copied` the last lines copied to share.
    """

    game: OrdinaryGame
    settings: Settings
    quick_worker: WorkerProcess
    slow_worker: WorkerProcess
    side_game: SideGame | None = None
    copied: list[str] | None = None
