"""`cardtable daily`: the day's twenty rounds, on the full screen or line by line."""

import click

from cardtable.cli.display import Display, display_options, profile_option
from cardtable.cli.progress import upgrade_progress
from cardtable.play.daily.game import DailyShoe, day_to_play
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.save import Save


@click.command("daily")
@click.option("--date", metavar="YYYY-MM-DD", help="A past day's shoe, in place of today's.")
@profile_option
@display_options
def command(*, date: str | None, profile: str, display: Display) -> None:
    """Play the daily shoe: the same twenty rounds for everyone.

    It is scored once, on your decisions and not on your luck. Leaving resumes it, and a
    finished day shows its result. Your own bankroll and history are untouched.

    \b
    Examples:
      cardtable daily
      cardtable daily --date yesterday --plain
    """

    def days_begun() -> list[str]:
        with Save.to_read(profile, upgrade_progress) as save:
            return save.names_of(DailyShoe.KIND)

    day = day_to_play(date, days_begun)
    with OrdinaryGame.open(Seating(profile), upgrade_progress) as game:
        display.sit_down(game, DailyShoe(game.save, day))
