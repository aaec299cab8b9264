"""The cards that a player has fixed for every Hold'em deal."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.common.frozen import frozen
from cardtable.deck import Cards, is_joker
from cardtable.poker.checks import check_players, checked_table
from cardtable.poker.holdem import DEFAULT_PLAYERS, Holdem, Street, deal_holdem


@frozen
class ChosenCards:
    """What every deal starts from: the cards for each seat, if any, and for the board."""

    holes: tuple[Cards, ...] = ((),) * DEFAULT_PLAYERS
    board: Cards = ()
    jokers: bool = False

    @property
    def cards(self) -> Cards:
        return sum(self.holes, self.board)

    @property
    def first_street(self) -> Street:
        """The first that shows every chosen card of the board."""
        return next(street for street in Street if street >= len(self.board))

    def with_cards(self, holes: Sequence[Cards], board: Cards) -> "ChosenCards":
        """Choosing a joker puts the jokers in."""
        has_joker = any(map(is_joker, checked_table(holes, board)))
        return ChosenCards(tuple(holes), board, self.jokers or has_joker)

    def with_players(self, players: int) -> "ChosenCards":
        check_players(players)
        return replace(self, holes=(self.holes + ((),) * players)[:players])

    def with_jokers(self, jokers: bool) -> "ChosenCards":
        """Taking the jokers out takes them from the chosen cards too."""
        if jokers:
            return replace(self, jokers=True)
        return ChosenCards(tuple(map(_plain, self.holes)), _plain(self.board))

    def dealt(self, seed: str) -> Holdem:
        players = len(self.holes)
        return deal_holdem(players, seed, holes=self.holes, board=self.board, jokers=self.jokers)


def _plain(cards: Cards) -> Cards:
    return tuple(card for card in cards if not is_joker(card))
