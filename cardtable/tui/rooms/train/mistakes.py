"""Has the table's rounds graded for the trainer: by the player's standard, and by the chart."""

from functools import partial
from typing import TYPE_CHECKING

from cardtable.coach.verdicts import Standard
from cardtable.game.review import backlog
from cardtable.tui.grader import start_grading
from cardtable.tui.paint.canvas import Callback

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp


def find_mistakes(host: "CardtableApp", on_done: Callback) -> None:
    start_grading(host, partial(start_grading, host, on_done, standard=Standard.BASIC))


def rounds_to_search(host: "CardtableApp") -> int:
    record = host.game.record
    return backlog(record, host.settings.standard) or backlog(record, Standard.BASIC)
