"""The cards that a player has fixed for every deal of five-card hands."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from cardtable.common.errors import CardError, InputError
from cardtable.common.frozen import frozen
from cardtable.deck import Cards, is_joker, new_deck, shuffled, without
from cardtable.poker.checks import check_distinct
from cardtable.poker.hands import MAX_DEALT_HANDS, PokerHand, deal_hands, evaluate
from cardtable.poker.strength import HAND_SIZE


@frozen
class ChosenHands:
    """What every deal starts from: the cards for each hand, if any."""

    hands: tuple[Cards, ...] = ((),) * MAX_DEALT_HANDS
    jokers: bool = False

    @property
    def cards(self) -> Cards:
        return sum(self.hands, ())

    def with_cards(self, hands: Sequence[Cards]) -> "ChosenHands":
        """Only hands with a chosen card stay, if there are any. A joker puts the jokers in."""
        for number, hand in enumerate(hands, 1):
            if len(hand) > HAND_SIZE:
                raise CardError(f"Hand {number} has {len(hand)} cards, and holds {HAND_SIZE}.")
        check_distinct(cards := sum(hands, ()))
        kept = tuple(filter(None, hands)) or ((),) * len(self.hands)
        return ChosenHands(kept, self.jokers or any(map(is_joker, cards)))

    def with_count(self, count: int) -> "ChosenHands":
        if not 1 <= count <= MAX_DEALT_HANDS:
            raise InputError(f"One deck deals 1 to {MAX_DEALT_HANDS} hands of five.")
        return replace(self, hands=(self.hands + ((),) * count)[:count])

    def with_jokers(self, jokers: bool) -> "ChosenHands":
        """Taking the jokers out takes them from the chosen cards too."""
        kept = (tuple(c for c in hand if jokers or not is_joker(c)) for hand in self.hands)
        return ChosenHands(tuple(kept), jokers)

    def dealt(self, seed: str) -> tuple[PokerHand, ...]:
        if not self.cards:
            return deal_hands(len(self.hands), seed, jokers=self.jokers)
        rest = iter(shuffled(without(new_deck(jokers=self.jokers), self.cards), seed))
        return tuple(evaluate((*hand, *islice(rest, HAND_SIZE - len(hand)))) for hand in self.hands)
