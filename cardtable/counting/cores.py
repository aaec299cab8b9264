"""Runs the simulator on every core. A seed gives the same batches whatever the number of jobs."""

import os
import subprocess
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from queue import SimpleQueue

from cardtable.common.errors import CardtableError
from cardtable.common.worker_calls import WORKER_LOST, call_in, start_worker
from cardtable.counting.figures import CountTable
from cardtable.counting.simulation import BATCH_ROUNDS, Question, simulate_batch

_Batch = Callable[[], CountTable]

# Enough that a fast core need not wait for a slow one's batch to be handed on.
_BATCHES_AHEAD_A_JOB = 4


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def simulated_batches(
    question: Question, seed: str, jobs: int | None = None
) -> Generator[CountTable, None, None]:
    """In order, and with at least the rounds asked for. Closing this ends its processes."""
    count = -(-question.rounds // BATCH_ROUNDS)
    rounds = -(-question.rounds // count)
    game = question.rules, question.standard, question.system
    batches = (
        partial(simulate_batch, *game, seed, number, rounds, question.tactics)
        for number in range(count)
    )
    jobs = min(jobs or count, count, _usable_cores())
    if jobs == 1:
        yield from (batch() for batch in batches)
    else:
        yield from _in_workers(batches, jobs)


def _in_workers(batches: Iterable[_Batch], jobs: int) -> Generator[CountTable, None, None]:
    idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()

    def play(batch: _Batch) -> CountTable:
        worker = idle.get()
        try:
            answer = call_in(worker, batch, ())
        except WORKER_LOST:
            answer = "one of its processes ended"
        finally:
            idle.put(worker)
        if not isinstance(answer, CountTable):
            raise CardtableError(f"The simulation failed ({answer}). Try fewer jobs.")
        return answer

    with ExitStack() as closing:
        threads = ThreadPoolExecutor(jobs)
        closing.callback(threads.shutdown, cancel_futures=True)
        for _ in range(jobs):
            closing.callback(_end, worker := start_worker())
            idle.put(worker)
        asked: deque[Future[CountTable]] = deque()
        for batch in batches:
            asked.append(threads.submit(play, batch))
            if len(asked) > _BATCHES_AHEAD_A_JOB * jobs:
                yield asked.popleft().result()
        yield from (answer.result() for answer in asked)


def _end(worker: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), worker:
        worker.kill()
