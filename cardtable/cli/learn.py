"""`cardtable learn`: a few guided hands, for someone who has never played."""

import click

from cardtable.cli.sitting_down import Display, display_options, profile_option
from cardtable.game.live import Game, Seating
from cardtable.game.side.learn import LearnGame


@click.command("learn")
@profile_option
@display_options
def command(*, profile: str | None, display: Display) -> None:
    """Learn blackjack in a few guided hands.

    It takes about three minutes, and nothing is saved. On the full screen it leads on to
    your table.

    \b
    Examples:
      cardtable learn
      cardtable learn --words
    """
    # Line mode ends with the last hand, so a practice game stands in for the save.
    seating = Seating(profile) if display.is_full_screen else Seating(seed=LearnGame.KIND)
    with Game.open(seating) as game:
        display.sit_down(game, LearnGame(explains_codes=not display.settings.card_words))
