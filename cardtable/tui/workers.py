"""Heavy sums run in another process: in a thread they would hold the GIL, and so the keys."""

import contextlib
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from cardtable.common.errors import CardtableError
from cardtable.common.jobs import Job
from cardtable.common.worker_calls import WORKER_LOST, call_in, start_worker

Answer = TypeVar("Answer")

AFTER_THE_FRAME = 0.04
"""A delay, in seconds. With few cores, a sum would slow the frame that answers the key."""


@dataclass(eq=False, repr=False)
class _Question:
    topic: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    then: Callable[[Any], object]
    delay: float


class WorkerProcess:
    """One worker process, started when it is first needed.

    Only the newest question on each topic is ever answered, so a late answer cannot be
    mistaken for a fresh one, and a burst of keys leaves no queue behind it.
    """

    def __init__(self, deliver: Callable[[Callable[[], None]], object]) -> None:
        """`deliver` is called from another thread, with what is to be run on the app's."""
        self._deliver = deliver
        self._wanted: dict[str, _Question] = {}
        self._waiting: dict[str, _Question] = {}
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def ask(
        self,
        topic: str,
        function: Callable[..., Answer],
        *arguments: object,
        then: Callable[[Answer], object],
        delay: float = 0,
    ) -> None:
        """`function` must be importable by name, from a module that does not load Textual."""
        question = _Question(topic, function, arguments, then, delay)
        with self._changed:
            self._wanted[topic] = self._waiting[topic] = question
            self._changed.notify()
        if self._thread.ident is None:
            self._thread.start()

    def work_through(
        self,
        topic: str,
        jobs: Iterator[Job],
        then: Callable[[], object] = lambda: None,
        delay: float = 0,
    ) -> None:
        """One at a time, so that other questions get their turn."""
        if (job := next(jobs, None)) is None:
            self.forget(topic)
            then()
            return

        def go_on(answer: object) -> None:
            job.keep(answer)
            self.work_through(topic, jobs, then)

        self.ask(topic, job.function, *job.arguments, then=go_on, delay=delay)

    def forget(self, topic: str) -> None:
        with self._changed:
            self._wanted.pop(topic, None)
            self._waiting.pop(topic, None)

    def forget_all(self) -> None:
        for topic in list(self._wanted):
            self.forget(topic)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()
            if self._process:
                self._process.kill()

    def _serve(self) -> None:
        while question := self._next_question():
            time.sleep(question.delay)
            answer = self._answer(question)
            if not self._is_closed:
                self._deliver(partial(self._finish, question, answer))
        self._end_process()

    def _next_question(self) -> _Question | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._is_closed)
            return None if self._is_closed else self._waiting.pop(next(iter(self._waiting)))

    def _answer(self, question: _Question) -> object:
        """A worker that has died since the last question gets one replacement."""
        for _ in range(2):
            try:
                return None if self._is_closed else self._call(question)
            except WORKER_LOST:
                self._end_process()
        return ChildProcessError("its process ended")

    def _call(self, question: _Question) -> object:
        if self._process is None:
            self._process = start_worker()
        return call_in(self._process, question.function, question.arguments)

    def _end_process(self) -> None:
        with self._changed:
            process, self._process = self._process, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()

    def _finish(self, question: _Question, answer: object) -> None:
        if self._wanted.get(question.topic) is not question:
            return
        del self._wanted[question.topic]
        if isinstance(answer, CardtableError):
            raise answer
        if isinstance(answer, Exception):
            raise CardtableError(f"A calculation failed ({answer}). The game is not affected.")
        question.then(answer)
