"""What the commands that deal blackjack share: their options, and the choice of screen or lines."""

import functools
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import click

from cardtable.cli.options import any_case
from cardtable.cli.streams import is_terminal, takes_escape_codes
from cardtable.play.ordinary import OrdinaryGame
from cardtable.play.side import SideGame
from cardtable.settings import Settings, Speed, load_settings
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.tui.terminal.environment import prepare_environment

PROFILE_HELP = "Whose save to use (default)."
profile_option = click.option(
    "--profile", metavar="NAME", default=DEFAULT_PROFILE, help=PROFILE_HELP
)

_OPTIONS = (
    click.option("--speed", type=any_case(Speed), help="Dealing speed."),
    click.option("--ascii", "ascii_only", is_flag=True, help="For fonts that lack the symbols."),
    click.option("--plain", is_flag=True, help="Line mode: the game as scrolling text."),
    click.option("--words", is_flag=True, help="Line mode, with cards as words: ten of spades."),
    click.option("--json", "as_json", is_flag=True, help="Line mode for programs."),
)


class Display(NamedTuple):
    """How the game is to be shown."""

    settings: Settings
    is_full_screen: bool
    as_json: bool

    def sit_down(
        self, game: OrdinaryGame, side_game: SideGame | None = None, screen: str = "play"
    ) -> None:
        """Play until the player leaves."""
        if self.is_full_screen:
            prepare_environment()
            from cardtable.tui.launch import launch

            click.get_current_context().exit(launch(game, self.settings, screen, side_game))
        else:
            from cardtable.line.session import play_lines

            play_lines(game, side_game, self.settings, as_json=self.as_json)


def display_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and hands the command one `display` for them all."""

    @functools.wraps(command)
    def with_display(
        *,
        speed: str | None,
        ascii_only: bool,
        plain: bool,
        words: bool,
        as_json: bool,
        **rest: object,
    ) -> None:
        saved = load_settings()
        settings = replace(
            saved,
            speed=Speed(speed or saved.speed),
            ascii=ascii_only or saved.ascii,
            card_words=words or saved.card_words,
        )
        is_full_screen = not (plain or words or as_json) and _has_usable_terminal()
        command(display=Display(settings, is_full_screen, as_json), **rest)

    return functools.reduce(lambda done, option: option(done), reversed(_OPTIONS), with_display)


def _has_usable_terminal() -> bool:
    is_named = bool(os.environ.get("TERM")) or sys.platform == "win32"
    return (
        is_named
        and is_terminal(sys.stdin)
        and is_terminal(sys.stderr)
        and takes_escape_codes(sys.stdout)
    )
