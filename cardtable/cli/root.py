"""Finds the command, runs it, and turns every refusal into one message and an exit status."""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import click
from click.shell_completion import CompletionItem

from cardtable import __version__
from cardtable.cli.streams import abandon, prepare_output, tell
from cardtable.common.errors import CardtableError, InputError
from cardtable.common.text import printable

_SECTIONS = {
    "Play blackjack": ("play", "learn", "daily", "ladder"),
    "Play it better": ("advise", "chart", "edge", "history", "stats"),
    "Count cards": ("indices", "simulate", "ramp"),
    "The deck and poker": ("deck", "deal", "rank", "holdem", "equity"),
}
COMMANDS = tuple(name for names in _SECTIONS.values() for name in names)
_OWN_OPTIONS = ("--help", "-h", "--version")
_HELP_MARGINS = 4
INTERRUPTED = 130


@contextmanager
def _quiet_when_pipe_closes() -> Iterator[None]:
    """Click would make it a failure; a reader that has seen enough is not one."""
    try:
        yield
    except BrokenPipeError:
        abandon(sys.stdout)
        sys.exit(0)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        room = formatter.width - width - _HELP_MARGINS
        for heading, names in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(name.ljust(width), _command(name).get_short_help_str(room)) for name in names]
                )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        starts_with_play_option = args and args[0].startswith("-") and args[0] not in _OWN_OPTIONS
        if starts_with_play_option or not (args or ctx.resilient_parsing):
            args = ["play", *args]
        with _quiet_when_pipe_closes():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _quiet_when_pipe_closes():
            return super().invoke(ctx)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        items = super().shell_complete(ctx, incomplete)
        if incomplete.startswith("-") and (play := self.get_command(ctx, "play")):
            offered = {item.value for item in items}
            options = play.shell_complete(click.Context(play), incomplete)
            items += [item for item in options if item.value not in offered]
        return items


def _command(name: str) -> click.Command:
    command: click.Command = importlib.import_module(f"cardtable.cli.{name}").command
    command.context_settings["token_normalize_func"] = _usual_spelling
    return command


def _usual_spelling(word: str) -> str:
    """`H17` as `h17`, and `max_hands` or `single deck` with a hyphen."""
    return "-".join(word.lower().replace("_", " ").split())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="cardtable %(version)s")
def cardtable() -> None:
    """A card table in your terminal. With no command, it opens the blackjack table.

    \b
    Examples:
      cardtable
      cardtable learn
      cardtable --table classic --bankroll 500
      cardtable play --help
    """


def hold_blas_to_one_thread() -> None:
    """The coach's matrices are small, so more threads cost more to start than they save."""
    for setting in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(setting, "1")


def run() -> NoReturn:
    hold_blas_to_one_thread()
    prepare_output()
    try:
        with _quiet_when_pipe_closes():
            # Click would expand *, ~ and %NAME% on Windows in every argument, even a seed.
            status = cardtable.main(
                prog_name="cardtable", standalone_mode=False, windows_expand_args=False
            )
            if sys.stdout is not None:
                sys.stdout.flush()
    except click.ClickException as error:
        message = error.format_message()
        if any(
            f"extra argument ({name}" in message.replace("arguments", "argument")
            for name in COMMANDS
        ):
            message += ". A command goes before its options."
        _refuse(message, error.exit_code)
    except CardtableError as error:
        _refuse(str(error), 2 if isinstance(error, InputError) else 1)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    except OSError as error:
        abandon(sys.stdout)
        _refuse(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}.", 1)
    sys.exit(status or 0)


def _refuse(message: str, status: int) -> NoReturn:
    tell(f"cardtable: {printable(' '.join(message.splitlines()))}")
    sys.exit(status)
