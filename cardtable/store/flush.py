"""Ends a transaction on another thread, so that the disk works while the screen is drawn."""

import threading
from collections.abc import Callable


class Flush:
    """A commit under way."""

    def __init__(self, commit: Callable[[], None]) -> None:
        self._fault: Exception | None = None
        # A pool's thread would wait up to 5 ms for the GIL. A new one has it when it starts.
        self._thread = threading.Thread(target=self._run, args=(commit,))
        self._thread.start()

    def wait(self) -> None:
        """Returns when the commit is on disk, and raises if it failed."""
        self._thread.join()
        if self._fault:
            raise self._fault

    def _run(self, commit: Callable[[], None]) -> None:
        try:
            commit()
        except Exception as fault:
            self._fault = fault
