"""Has the table's rounds graded for the trainer: by the player's standard, and by the chart."""

from functools import partial

from cardtable.coach.verdicts import Standard
from cardtable.game.review import backlog
from cardtable.tui.art.canvas import Callback
from cardtable.tui.screens.grader import start_grading
from cardtable.tui.services import Services


def find_mistakes(services: Services, on_done: Callback) -> None:
    start_grading(services, partial(start_grading, services, on_done, standard=Standard.BASIC))


def rounds_to_search(services: Services) -> int:
    record = services.game.record
    return backlog(record, services.settings.standard) or backlog(record, Standard.BASIC)
