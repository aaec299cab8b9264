"""What can be said for one play against another, the most telling first.

An argument is offered only where the figures bear out its words. Depleted shoes make odd plays
right, so none rests on what is usually so. The last one offered always holds.
"""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import Phase
from cardtable.coach.arguments import hedges, hit_or_stand, second_bet, worth
from cardtable.coach.arguments.choice import Arguments, Choice
from cardtable.coach.verdicts import TIE


def arguments_for(choice: Choice) -> Arguments:
    plays = {choice.play, choice.rival}
    if choice.gain <= TIE:
        yield from worth.no_better(choice)
        return
    if choice.view.phase is Phase.INSURANCE:
        yield from hedges.on_insurance(choice)
    elif Play.SURRENDER in plays:
        yield from hedges.on_surrender(choice)
    elif plays & second_bet.PLAYS:
        yield from second_bet.arguments(choice)
    else:
        yield from hit_or_stand.arguments(choice)
    yield from worth.on_average(choice)
