"""Grades the saved rounds in the background, a batch at a time."""

from collections.abc import Callable

from cardtable.coach.verdicts import Standard
from cardtable.game.backlog import grade_batch, next_batch, store_batch
from cardtable.store.grades import Graded
from cardtable.tui.services import Services

# Small enough that reading a batch never holds up a key.
_BATCH = 40
_TOPIC = "grading"


def start_grading(
    services: Services,
    on_done: Callable[[], object],
    on_batch: Callable[[], object] = lambda: None,
    standard: Standard | None = None,
) -> None:
    def store(graded: Graded) -> None:
        store_batch(services.game.record, graded)
        on_batch()
        start_grading(services, on_done, on_batch, standard)

    batch = next_batch(services.game.record, standard or services.settings.standard, _BATCH)
    if batch is None:
        on_done()
    else:
        services.slow_worker.ask(_TOPIC, grade_batch, batch, then=store)


def stop_grading(services: Services) -> None:
    services.slow_worker.forget(_TOPIC)
