"""Has the worker do the trainer's sums: charts, indices, and the grading of rounds."""

from functools import partial

from cardtable.coach import ask
from cardtable.coach.chart import Chart
from cardtable.coach.indices import index_plays
from cardtable.coach.verdicts import IndexPlay, Standard
from cardtable.game.backlog import backlog
from cardtable.game.trainer import Trainer
from cardtable.tui.art.canvas import Callback
from cardtable.tui.screens.grader import start_grading, stop_grading
from cardtable.tui.services import Services

_TOPIC = "table charts"
_INDICES_TOPIC = "table indices"


def find_mistakes(
    services: Services, trainer: Trainer, on_done: Callback, on_chart: Callback = lambda: None
) -> None:
    """Charts come first, being quick. Then grades: by the player's standard, and by the chart."""
    rules = next(iter(trainer.charts_wanted), None)
    if rules is None:
        start_grading(services, partial(start_grading, services, on_done, standard=Standard.BASIC))
        return

    def keep(chart: Chart) -> None:
        trainer.keep_chart(rules, chart)
        on_chart()
        find_mistakes(services, trainer, on_done, on_chart)

    services.slow_worker.ask(_TOPIC, ask.chart, rules, then=keep)


def find_indices(services: Services, trainer: Trainer, on_done: Callback) -> None:
    """This table's, and those of any other where one of them may have been missed."""
    rules = next(iter(trainer.indices_wanted), None)
    if rules is None:
        on_done()
        return

    def keep(entries: tuple[IndexPlay, ...]) -> None:
        trainer.keep_indices(rules, entries)
        trainer.catch_up(services.settings.standard)
        find_indices(services, trainer, on_done)

    services.slow_worker.ask(_INDICES_TOPIC, index_plays, rules, then=keep)


def find_index_mistakes(services: Services, trainer: Trainer, on_done: Callback) -> None:
    """Indices first, so that the drill can be started early. Then grades, by Hi-Lo too."""

    def compare() -> None:
        trainer.catch_up(services.settings.standard)
        find_indices(services, trainer, on_done)

    by_hi_lo = partial(start_grading, services, compare, standard=Standard.HILO)
    find_indices(services, trainer, partial(start_grading, services, by_hi_lo))


def stop_finding(services: Services) -> None:
    services.slow_worker.forget(_INDICES_TOPIC)
    services.slow_worker.forget(_TOPIC)
    stop_grading(services)


def rounds_to_search(services: Services) -> int:
    record = services.game.record
    return backlog(record, services.settings.standard) or backlog(record, Standard.BASIC)
