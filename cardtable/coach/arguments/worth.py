"""Arguments from what each play is worth, for when nothing plainer is true."""

from cardtable.blackjack.words import DOING, PLAY_NAMES
from cardtable.coach.arguments.choice import Argument, Arguments, Choice
from cardtable.coach.verdicts import TIE, Figure, Standard


def on_average(choice: Choice) -> Arguments:
    play, rival = DOING[choice.play], DOING[choice.rival]
    ours, theirs = choice.worth(choice.play), choice.worth(choice.rival)
    short = f"{play.capitalize()} does better on average"
    words = f"On average {play} {_makes(ours)} {{0}} of a bet, and {rival} {_makes(theirs)} {{1}}."
    if _makes(ours) == _makes(theirs):
        both = f"{play.capitalize()} {_makes(ours)} {{0}}, {rival} {{1}}"
        yield Argument(words, both, (ours, theirs))
    yield Argument(words, short, (ours, theirs))
    words = f"On average {play} beats {rival} by {{0}} of a bet."
    yield Argument(words, short, (_margin(choice),), compares=False)


def no_better(choice: Choice) -> Arguments:
    """The chart and the count go by totals, so the exact cards can overrule them."""
    rival = DOING[choice.rival]
    if choice.gain >= -TIE:
        words = f"With these cards, {DOING[choice.play]} and {rival} are worth the same."
        yield Argument(words, f"{rival.capitalize()} is worth the same", compares=False)
        return
    guide = "The chart" if choice.play is choice.advice.plays[Standard.BASIC] else "Hi-Lo"
    says, short = f"{guide} says {PLAY_NAMES[choice.play].lower()}", f"These cards favour {rival}"
    for words in (
        f"{says}; these cards favour {rival} by {{0}} of a bet.",
        f"{says}; here {rival} is {{0}} of a bet better.",
    ):
        yield Argument(words, short, (_margin(choice),), compares=False)


def _margin(choice: Choice) -> Figure:
    return Figure("extra worth", abs(choice.gain))


def _makes(worth: Figure) -> str:
    return "gains" if worth.value > -TIE else "costs"
