"""Arguments about the two ways of playing safe: insurance and surrender."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.settling import INSURANCE_ODDS
from cardtable.blackjack.words import DOING, is_even_money
from cardtable.coach.arguments.choice import Argument, Arguments, Choice, card_name
from cardtable.coach.verdicts import Figure

_BREAK_EVEN = Figure("break even", 1 / (INSURANCE_ODDS + 1))
# A refund rounds down, so that of a bet of a few cents is well short of half.
_LEAST_CALLED_HALF = -0.505


def on_insurance(choice: Choice) -> Arguments:
    figures = choice.dealer_natural, _BREAK_EVEN
    offer = "even money" if is_even_money(choice.view) else "insurance"
    for words in (
        f"The dealer gets blackjack {{0}} of the time; {offer} needs {{1}} to pay off.",
        f"A dealer blackjack comes {{0}} of the time; {offer} needs {{1}}.",
    ):
        yield Argument(words, "Insurance wins {0}, needs {1}", figures)


def on_surrender(choice: Choice) -> Arguments:
    other = choice.rival if choice.play is Play.SURRENDER else choice.play
    if choice.worth(Play.SURRENDER).value < _LEAST_CALLED_HALF:
        return
    if other is Play.SPLIT:
        yield from _split_or_surrender(choice)
        return
    doing, figures = DOING[other].capitalize(), (choice.wins(other), choice.loses(other))
    if choice.play is Play.SURRENDER:
        words = f"{doing} wins only {{0}} and loses {{1}}, so giving up half the bet costs less."
        yield Argument(words, f"{doing} wins only {{0}}, loses {{1}}", figures)
    elif choice.lead(other) > 0:
        record = f"{doing} wins {{0}} and loses {{1}}"
        yield Argument(f"{record}: too good a hand to give up half the bet.", record, figures)


def _split_or_surrender(choice: Choice) -> Arguments:
    card = card_name(choice.hand.cards[0])
    if choice.play is Play.SPLIT and choice.worth(Play.SPLIT).value < 0:
        yield Argument(
            f"Two fresh starts from {card}s cost {{0}} of one bet on average; surrender, {{1}}.",
            "Splitting costs {0}, surrender {1}",
            (choice.worth(Play.SPLIT), choice.worth(Play.SURRENDER)),
        )
