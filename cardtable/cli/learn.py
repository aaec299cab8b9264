"""`cardtable learn`: a few guided hands, for someone who has never played."""

import click

from cardtable.cli.display import Display, display_options, profile_option
from cardtable.cli.progress import upgrade_progress
from cardtable.play.learn.game import LearnGame
from cardtable.play.ordinary import OrdinaryGame, Seating


@click.command("learn")
@profile_option
@display_options
def command(*, profile: str, display: Display) -> None:
    """Learn blackjack in a few guided hands.

    It takes about four minutes, and nothing is saved. On the full screen it leads on to
    your table.

    \b
    Examples:
      cardtable learn
      cardtable learn --words
    """
    # Line mode ends with the last hand, so a practice game stands in for the save.
    seating = Seating(profile) if display.is_full_screen else Seating(seed=LearnGame.KIND)
    with OrdinaryGame.open(seating, upgrade_progress) as game:
        display.sit_down(game, LearnGame(explains_codes=not display.settings.card_words))
