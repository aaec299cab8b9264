"""`cardtable daily`: the day's twenty rounds, on the full screen or line by line."""

import click

from cardtable.cli.sitting_down import Display, display_options, profile_option
from cardtable.game.live import Game, Seating
from cardtable.game.side.daily import DailyShoe, day_to_play


@click.command("daily")
@click.option("--date", metavar="YYYY-MM-DD", help="A past day's shoe, in place of today's.")
@profile_option
@display_options
def command(*, date: str | None, profile: str | None, display: Display) -> None:
    """Play the daily shoe: the same twenty rounds for everyone.

    It is scored once, on your decisions and not on your luck. Leaving resumes it, and a
    finished day shows its result. Your own bankroll and history are untouched.

    \b
    Examples:
      cardtable daily
      cardtable daily --date yesterday --plain
    """
    day = day_to_play(date)
    with Game.open(Seating(profile)) as game:
        display.sit_down(game, DailyShoe(game.record.database, day))
