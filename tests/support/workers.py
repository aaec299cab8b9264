"""The coach's process, handed from one test's app to the next, since it is slow to start."""

from cardtable.tui.workers import WorkerProcess

_spare = []


class ReusedWorker(WorkerProcess):
    def close(self):
        with self._changed:
            self._is_closed = True
            self._changed.notify()

    def _call(self, job):
        if self._process is None and _spare:
            self._process = _spare.pop()
        return super()._call(job)

    def _end_process(self):
        if self._is_closed and self._process and not _spare:
            _spare.append(self._process)
        else:
            super()._end_process()
