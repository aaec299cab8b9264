"""Secret: the order of the cards."""

from dataclasses import dataclass, field

from cardtable.common.frozen import replace
from cardtable.deck import Card, Cards, new_deck, shuffled, without


@dataclass(frozen=True, slots=True, kw_only=True)
class Shoe:
    """The first `stacked` cards were put there on purpose; `number` counts the shuffles."""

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
        """A shoe that ran dry had its cut card out, however many discards refilled it."""
        return self.from_discards or self.dealt >= max(cut_position, self.stacked)

    def draw(self) -> tuple[Card, "Shoe"]:
        return self.cards[self.dealt], replace(self, dealt=self.dealt + 1)

    def reshuffled(self, decks: int, on_table: Cards = ()) -> "Shoe":
        """The next shuffle, of every card but those on the table."""
        number = self.number + 1
        rest = shuffled(without(new_deck(decks), on_table), self.seed, number)
        return Shoe(cards=on_table + rest, seed=self.seed, number=number, dealt=len(on_table))


def new_shoe(decks: int, seed: str, number: int = 0, stack: Cards = ()) -> Shoe:
    rest = shuffled(without(new_deck(decks), stack), seed, number)
    return Shoe(cards=stack + rest, seed=seed, number=number, stacked=len(stack))
