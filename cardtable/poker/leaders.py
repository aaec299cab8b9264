"""Who leads a Hold'em deal at each street, and who wins it."""

from functools import cached_property

from cardtable.common.frozen import frozen
from cardtable.deck import Cards
from cardtable.poker.hands import PokerHand
from cardtable.poker.holdem import Holdem, Street


@frozen
class HoldemSoFar:
    """A deal as far as one street. Nothing here is swayed by the cards still to come."""

    deal: Holdem
    street: Street

    @property
    def seats(self) -> range:
        return range(len(self.deal.holes))

    @property
    def board(self) -> Cards:
        return self.deal.board_at(self.street)

    @property
    def next_street(self) -> Street | None:
        return next((street for street in Street if street > self.street), None)

    @cached_property
    def hands(self) -> dict[int, PokerHand]:
        """By seat, best first. Empty before the flop."""
        return {entry.index: entry.hand for entry in self.deal.standings(self.street)}

    @cached_property
    def leaders(self) -> list[int]:
        best = max((hand.strength for hand in self.hands.values()), default=0)
        return [seat for seat, hand in self.hands.items() if hand.strength == best]

    @property
    def winners(self) -> list[int]:
        return self.leaders if self.street is Street.RIVER else []
