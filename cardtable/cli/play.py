"""`cardtable play`: the blackjack table, on the full screen or line by line."""

import os
import sys
from dataclasses import replace

import click

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import MAX_OTHERS
from cardtable.cards.notation import parse_cards
from cardtable.cli.options import any_case, seed_option
from cardtable.cli.rule_options import rule_options
from cardtable.cli.streams import is_terminal, takes_escape_codes
from cardtable.common.errors import CardError, InputError
from cardtable.common.money import parse_amount
from cardtable.common.text import quoted, tidy_number
from cardtable.game.live import Game, Seating
from cardtable.store.settings import CountMode, Speed, load_settings
from cardtable.tui.tabs import Tab


@click.command("play")
@click.option("--bankroll", metavar="AMOUNT", help="Sit down with this much.")
@click.option("--others", metavar="N", help=f"Other players at the table, 0 to {MAX_OTHERS}.")
@rule_options
@seed_option
@click.option("--stack", metavar="CARDS", help="These cards come first, in order.")
@click.option("--profile", metavar="NAME", help="Whose save to use (default).")
@click.option("--speed", type=any_case(Speed), help="Dealing speed.")
@click.option("--ascii", "ascii_only", is_flag=True, help="For fonts that lack the symbols.")
@click.option("--count", is_flag=True, help="Show the Hi-Lo count.")
@click.option(
    "--screen", type=any_case(Tab), default=Tab.BLACKJACK.value, help="The screen to open on."
)
@click.option("--plain", is_flag=True, help="Line mode: the game as scrolling text.")
@click.option("--json", "as_json", is_flag=True, help="Line mode for programs.")
def command(
    *,
    bankroll: str | None,
    rules: Rules | None,
    others: str | None,
    seed: str | None,
    stack: str | None,
    profile: str | None,
    speed: str | None,
    ascii_only: bool,
    count: bool,
    screen: str,
    plain: bool,
    as_json: bool,
) -> None:
    """Play blackjack, carrying on from where you left off.

    A game with --seed or --stack is practice, and is saved only if --profile is given too.
    A round left open is finished first; new rules, players or money apply after it.
    Rule options start from --table, or from vegas; with none, your saved table carries on.

    \b
    Examples:
      cardtable play --table downtown --bankroll 500
      cardtable play --table london --others 3
      cardtable play --plain --stack "8H 6S 8D TC"
    """
    cards = parse_cards(stack or "")
    if stack is not None and not cards:
        raise CardError('--stack needs at least one card, as in --stack "8H 6S 8D".')
    cents = None if bankroll is None else parse_amount(bankroll)
    seated = None if others is None else _parse_others(others)
    settings = load_settings()
    settings = replace(
        settings,
        speed=Speed(speed or settings.speed),
        ascii=ascii_only or settings.ascii,
        count=CountMode.SHOWN if count else settings.count,
    )
    with Game.open(Seating(profile, rules, cents, seed, cards, seated)) as game:
        if plain or as_json or not _has_usable_terminal():
            from cardtable.line.session import play_lines

            play_lines(game, settings, as_json=as_json)
        else:
            from cardtable.tui.launch import launch

            click.get_current_context().exit(launch(game, settings, Tab(screen)))


def _parse_others(text: str) -> int:
    counts = {"none": 0} | {str(count): count for count in range(MAX_OTHERS + 1)}
    if (count := counts.get(tidy_number(text).lower())) is None:
        raise InputError(f"--others takes 0 to {MAX_OTHERS} other players, not {quoted(text)}.")
    return count


def _has_usable_terminal() -> bool:
    is_named = bool(os.environ.get("TERM")) or sys.platform == "win32"
    return (
        is_named
        and is_terminal(sys.stdin)
        and is_terminal(sys.stderr)
        and takes_escape_codes(sys.stdout)
    )
