"""Secret: the whole game, which is the public view plus the two things it must not hold."""

from dataclasses import field

from cardtable.blackjack.legality import why_not_bankroll, why_not_others, why_not_stack
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.shoe import Shoe, new_shoe
from cardtable.blackjack.view import TableView
from cardtable.common.errors import IllegalActionError
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents
from cardtable.deck import Card, Cards


@frozen
class State:
    """`view` is built only by folding public events, never by hiding parts of the state."""

    view: TableView
    shoe: Shoe = field(repr=False)
    hole: Card | None = field(default=None, repr=False)


def new_game(rules: Rules, bankroll: Cents, seed: str, stack: Cards = (), others: int = 0) -> State:
    refusal = why_not_stack(rules, stack) or why_not_others(rules, others)
    if reason := why_not_bankroll(bankroll) or refusal:
        raise IllegalActionError(reason)
    view = TableView(rules=rules, bankroll=bankroll, undealt=rules.shoe_size, other_players=others)
    return State(view, new_shoe(rules.decks, seed, stack=stack))
