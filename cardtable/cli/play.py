"""`cardtable play`: the blackjack table, on the full screen or line by line."""

from dataclasses import replace

import click

from cardtable.blackjack.hand import MAX_OTHERS
from cardtable.blackjack.rules import Rules
from cardtable.cards.notation import parse_cards
from cardtable.cli.display import PROFILE_HELP, Display, display_options
from cardtable.cli.options import any_case, rule_options, seed_option
from cardtable.cli.progress import upgrade_progress
from cardtable.common.errors import CardError, InputError
from cardtable.common.money import parse_amount
from cardtable.common.text import quoted, tidy_number
from cardtable.play.lobby import unfinished_side_game
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.settings import CountMode
from cardtable.tui.places import SCREENS


@click.command("play")
@click.option("--bankroll", metavar="AMOUNT", help="Sit down with this much.")
@click.option("--others", metavar="N", help=f"Other players at the table, 0 to {MAX_OTHERS}.")
@rule_options
@seed_option
@click.option("--stack", metavar="CARDS", help="These cards come first, in order.")
# It has no default, since a seeded game is saved only if a profile is named.
@click.option("--profile", metavar="NAME", help=PROFILE_HELP)
@click.option("--count", is_flag=True, help="Show the Hi-Lo count.")
@click.option("--screen", type=any_case(SCREENS), default="play", help="The screen to open on.")
@display_options
def command(
    *,
    bankroll: str | None,
    rules: Rules | None,
    others: str | None,
    seed: str | None,
    stack: str | None,
    profile: str | None,
    count: bool,
    screen: str,
    display: Display,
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
    if count:
        display = display._replace(settings=replace(display.settings, count=CountMode.SHOWN))
    seating = Seating(profile, rules, cents, seed, cards, seated)
    with OrdinaryGame.open(seating, upgrade_progress) as game:
        # Options are for ordinary play, and so is line mode, which programs rely on.
        resumes = display.is_full_screen and seating == Seating(profile)
        side_game = unfinished_side_game(game.save) if resumes else None
        display.sit_down(game, side_game, screen)


def _parse_others(text: str) -> int:
    counts = {"none": 0} | {str(count): count for count in range(MAX_OTHERS + 1)}
    if (count := counts.get(tidy_number(text).lower())) is None:
        raise InputError(f"--others takes 0 to {MAX_OTHERS} other players, not {quoted(text)}.")
    return count
