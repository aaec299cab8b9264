"""Grades the saved rounds in the background, a batch at a time."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardtable.coach.verdicts import Standard
from cardtable.game.review import grade_batch, next_batch, store_batch
from cardtable.store.grades import Graded

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

# Small enough that reading a batch never holds up a key.
_BATCH = 40
_TOPIC = "grading"


def start_grading(
    host: "CardtableApp",
    on_done: Callable[[], object],
    on_batch: Callable[[], object] = lambda: None,
    standard: Standard | None = None,
) -> None:
    def store(graded: Graded) -> None:
        store_batch(host.game.record, graded)
        on_batch()
        start_grading(host, on_done, on_batch, standard)

    batch = next_batch(host.game.record, standard or host.settings.standard, _BATCH)
    if batch is None:
        on_done()
    else:
        host.long_sums.ask(_TOPIC, grade_batch, batch, then=store)


def stop_grading(host: "CardtableApp") -> None:
    host.long_sums.forget(_TOPIC)
