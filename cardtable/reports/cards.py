"""The public JSON of a deck and of a deal."""

from collections.abc import Iterable

from cardtable.cards.notation import codes_of
from cardtable.deck import Cards


def deck_json(cards: Cards) -> dict[str, object]:
    return {"cards": codes_of(cards), "numbers": cards}


def deal_json(hands: Iterable[Cards], kitty: Cards) -> dict[str, object]:
    return {"hands": [codes_of(hand) for hand in hands], "kitty": codes_of(kitty)}
