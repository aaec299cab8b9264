"""Grades the saved rounds in the background, a batch at a time."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardtable.game.review import grade_batch, next_batch, store_batch
from cardtable.store.grades import Graded

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

# Small enough that reading a batch never holds up a key.
_BATCH = 40
_TOPIC = "grading"


def start_grading(host: "CardtableApp", on_done: Callable[[], object]) -> None:
    """The screen is redrawn after each batch, so a room can show `backlog` as progress."""
    batch = next_batch(host.game.record, host.settings.standard, _BATCH)
    if batch is None:
        on_done()
    else:
        host.long_sums.ask(_TOPIC, grade_batch, batch, then=partial(_store, host, on_done))


def stop_grading(host: "CardtableApp") -> None:
    host.long_sums.forget(_TOPIC)


def _store(host: "CardtableApp", on_done: Callable[[], object], graded: Graded) -> None:
    store_batch(host.game.record, graded)
    start_grading(host, on_done)
