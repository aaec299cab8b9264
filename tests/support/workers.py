"""Worker processes handed from one test's app to the next, since they are slow to start."""

import contextlib
from collections import deque

from cardtable.tui.workers import WorkerProcess

_MOST_SPARE = 3
_spare = deque()


class ReusedWorker(WorkerProcess):
    _may_never_finish = False

    def close(self):
        if self._may_never_finish:
            super().close()
        with self._changed:
            self._is_closed = True
            self._changed.notify()

    def _call(self, job):
        self._may_never_finish |= not job.function.__module__.startswith("cardtable.")
        if self._process is None:
            with contextlib.suppress(IndexError):
                self._process = _spare.pop()
        return super()._call(job)

    def _end_process(self):
        is_sound = self._process and self._process.poll() is None and not self._may_never_finish
        if self._is_closed and is_sound and len(_spare) < _MOST_SPARE:
            _spare.append(self._process)
        else:
            super()._end_process()


@contextlib.contextmanager
def replies_held(worker):
    """So that a key comes before the worker's reply on any machine."""
    replies = []
    deliver, worker._deliver = worker._deliver, replies.append
    yield
    worker._deliver = deliver
    for reply in replies:
        deliver(reply)
