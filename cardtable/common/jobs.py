"""A slow sum handed out as a value, so that a screen can have it done in another process."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple


class Job(NamedTuple):
    """`function` touches no file, and its arguments and answer pickle. `keep` takes the answer.

    `rounds` numbers those that it grades. A generator of jobs expects each to be kept before it
    is asked for the next.
    """

    function: Callable[..., Any]
    arguments: tuple[object, ...]
    keep: Callable[[Any], object]
    rounds: Sequence[int] = ()


def do_now(jobs: Iterable[Job], on_graded: Callable[[int], object] = lambda _: None) -> None:
    """`on_graded` is told how many rounds each job has graded."""
    for job in jobs:
        job.keep(job.function(*job.arguments))
        on_graded(len(job.rounds))
