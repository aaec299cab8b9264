"""Secret: the whole game, which is the public view plus the shoe's order and the hole card."""

from dataclasses import dataclass, field, replace

from cardtable.blackjack.legality import why_not_bankroll, why_not_others, why_not_stack
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import Cents
from cardtable.deck import Card, Cards, new_deck, shuffled, without


@dataclass(frozen=True, slots=True, kw_only=True)
class Shoe:
    """The cards in the order that they are dealt, and how far the deal has got.

    The first `stacked` were put there on purpose, and `number` counts the shuffles.
    """

    # Kept out of repr, so that a crash report cannot show them.
    cards: Cards = field(repr=False)
    seed: str = field(repr=False)
    number: int = 0
    dealt: int = 0
    stacked: int = 0
    from_discards: bool = False

    @property
    def undealt(self) -> Cards:
        return self.cards[self.dealt :]

    def is_spent(self, cut_position: int) -> bool:
        """Whether a shuffle is due, as it always is once the discards have refilled the shoe."""
        return self.from_discards or self.dealt >= max(cut_position, self.stacked)

    def draw(self) -> tuple[Card, "Shoe"]:
        return self.cards[self.dealt], replace(self, dealt=self.dealt + 1)

    def reshuffled(self, decks: int, on_table: Cards = ()) -> "Shoe":
        """The next shuffle, of every card but those on the table."""
        shoe = new_shoe(decks, self.seed, self.number + 1, on_table)
        return replace(shoe, dealt=len(on_table), stacked=0)


@dataclass(frozen=True)
class State:
    """The whole game. `view` is built only by folding public events, never by hiding secrets."""

    view: TableView
    shoe: Shoe = field(repr=False)
    hole: Card | None = field(default=None, repr=False)


def new_game(rules: Rules, bankroll: Cents, seed: str, stack: Cards = (), others: int = 0) -> State:
    """A table before its first bet, or `IllegalActionError`."""
    reason = (
        why_not_bankroll(bankroll) or why_not_stack(rules, stack) or why_not_others(rules, others)
    )
    if reason:
        raise IllegalActionError(reason)
    view = TableView(rules=rules, bankroll=bankroll, undealt=rules.shoe_size, other_players=others)
    return State(view, new_shoe(rules.decks, seed, stack=stack))


def new_shoe(decks: int, seed: str, number: int = 0, stack: Cards = ()) -> Shoe:
    rest = shuffled(without(new_deck(decks), stack), seed, number)
    return Shoe(cards=stack + rest, seed=seed, number=number, stacked=len(stack))
