"""Progress through a long list, on standard error."""

import sys
from collections.abc import Generator, Sequence
from typing import TypeVar

import click

_Item = TypeVar("_Item")

_LONG = 20_000
_BAR_STEP = 2_000
_LOG_STEP = 100_000


def with_progress(items: Sequence[_Item], doing: str, noun: str) -> Generator[_Item, None, None]:
    """Silent for a short list. A terminal gets a bar, and a log a line now and then."""
    if len(items) < _LONG or sys.stderr is None:
        yield from items
    elif sys.stderr.isatty():
        label = f"{doing} {len(items):,} {noun}"
        with click.progressbar(
            length=len(items), label=label, file=sys.stderr, width=0, show_percent=True
        ) as bar:
            for start in range(0, len(items), _BAR_STEP):
                yield from items[start : start + _BAR_STEP]
                bar.update(_BAR_STEP)
    else:
        for start in range(0, len(items), _LOG_STEP):
            yield from items[start : start + _LOG_STEP]
            done = min(start + _LOG_STEP, len(items))
            click.echo(f"{doing}: {done:,} of {len(items):,} {noun}", err=True)
