"""How line mode writes cards: as codes to look at, or as words to listen to."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardtable.blackjack.view import FACE_DOWN, FaceDown
from cardtable.cards.notation import FACE_DOWN_CODE, code_of, name_of
from cardtable.deck import Card


class Spelling(NamedTuple):
    """`between` parts the cards of a hand within a sentence."""

    card: Callable[[Card], str]
    face_down: str
    between: str

    def cards(self, cards: Iterable[Card | FaceDown]) -> str:
        spelled = (self.face_down if card is FACE_DOWN else self.card(card) for card in cards)
        return self.between.join(spelled)


CODES = Spelling(code_of, FACE_DOWN_CODE, " ")
WORDS = Spelling(name_of, "a card face down", ", ")
