"""What the app hands to each screen."""

from dataclasses import dataclass

from cardtable.game.live import Game
from cardtable.store.settings import Settings
from cardtable.tui.workers import WorkerProcess


@dataclass
class Services:
    """The game, the settings as they stand, and two processes to calculate in.

    Long jobs go to `slow_worker`, so that they never keep the coach waiting.
    """

    game: Game
    settings: Settings
    quick_worker: WorkerProcess
    slow_worker: WorkerProcess
