"""How many cards go to how many players, and the deals of some well-known games."""

from dataclasses import replace

from cardtable.common.errors import InputError
from cardtable.common.frozen import frozen
from cardtable.deck import MAX_DECKS, Cards, deal, new_deck, shuffled

MAX_PLAYERS = 10
MAX_EACH = len(new_deck(MAX_DECKS, jokers=True))


@frozen
class DealTerms:
    """The numbers of a deal. They may ask for more cards than there are: see `check`."""

    players: int = 4
    each: int = 25
    decks: int = 2
    jokers: bool = True

    def __post_init__(self) -> None:
        if not 1 <= self.players <= MAX_PLAYERS:
            raise InputError(f"This table seats 1 to {MAX_PLAYERS} players.")

    @property
    def deck(self) -> Cards:
        return new_deck(self.decks, self.jokers)

    @property
    def kitty(self) -> int:
        """Negative when the deck is too small."""
        return len(self.deck) - self.players * self.each

    @property
    def game(self) -> str | None:
        return next((name for name, terms in GAMES.items() if terms == self), None)

    def within_deck(self) -> "DealTerms":
        """With fewer cards each, if there are not enough to go round."""
        return replace(self, each=min(self.each, len(self.deck) // self.players))

    def check(self) -> None:
        """Refuse whatever dealing would."""
        deal(self.deck, self.players, self.each)

    def dealt(self, seed: str) -> tuple[tuple[Cards, ...], Cards]:
        """The hands and the kitty."""
        return deal(shuffled(self.deck, seed), self.players, self.each)


GAMES = {
    "Sheng Ji": DealTerms(),
    "Dou Dizhu": DealTerms(3, 17, 1),
    "Guandan": DealTerms(4, 27, 2),
    "Bridge": DealTerms(4, 13, 1, jokers=False),
}
