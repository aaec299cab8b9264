"""What is said before the first hand of Learn, and after the last."""

from typing import NamedTuple

from cardtable.common.money import dollars
from cardtable.training.learn.lessons import BET, LESSONS
from cardtable.training.learn.speech import Saying


class Briefing(NamedTuple):
    title: str
    paragraphs: tuple[Saying, ...]


WELCOME = Briefing(
    "How to play blackjack",
    (
        Saying(
            "*The aim* is to get closer to 21 than the dealer, without going over. Going over is "
            "called a *bust*, and it loses at once.",
            "Get closer to *21* than the dealer. Going over is a *bust*, and loses.",
        ),
        Saying(
            "*The cards* 2 to 10 count as their number. A jack, queen or king counts 10. An ace "
            "counts 11, or 1 if 11 would bust you.",
            "2 to 10 count as their number, J, Q and K as 10, and an ace as 11 or 1.",
        ),
        Saying(
            "*The dealer* plays after you, and must draw cards until reaching 17 or more.",
            "The dealer plays after you, and must draw until reaching 17 or more.",
        ),
        Saying(
            f"Here are {len(LESSONS)} short hands, with a bet of {dollars(BET)} on each. Nothing "
            "is saved, so try whatever you like.",
            "Nothing is saved, so try anything.",
        ),
    ),
)


def farewell(betting: Saying, coaching: Saying) -> Briefing:
    """Each front end says how its own table is bet at, and where its coach and help are."""
    surrender = Saying(
        "One play is left: *surrender* gives up a hand for half the bet back. It is rarely right.",
        "*Surrender* gives up, for half the bet.",
    )
    return Briefing("You are ready to play", (betting, coaching, surrender))
