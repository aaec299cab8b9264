"""A table is a value of `Rules`. Nothing depends on a table's name."""

import math
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from cardtable.blackjack.hand import is_natural
from cardtable.deck import DECK_SIZE, MAX_DECKS, Cards
from cardtable.errors import RulesError
from cardtable.text import quoted

MAX_HANDS = 4
MAX_PENETRATION = 0.9


class Payout(StrEnum):
    THREE_TO_TWO = "3:2"
    SIX_TO_FIVE = "6:5"
    EVEN = "1:1"

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.replace(":", "/"))


class Doubling(StrEnum):
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"
    NONE = "none"

    def allows(self, total: int, soft: bool) -> bool:
        match self:
            case Doubling.ANY:
                return True
            case Doubling.NINE_TO_ELEVEN:
                return not soft and 9 <= total <= 11
            case Doubling.TEN_TO_ELEVEN:
                return not soft and 10 <= total <= 11
            case Doubling.NONE:
                return False


class Naturals(StrEnum):
    PEEK = "peek"
    INSTANT = "instant"


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the `vegas` table."""

    decks: int = 6
    h17: bool = False
    payout: Payout = Payout.THREE_TO_TWO
    double: Doubling = Doubling.ANY
    das: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    surrender: bool = True
    naturals: Naturals = Naturals.PEEK
    penetration: float = 0.75

    def __post_init__(self) -> None:
        _check_count("Decks", self.decks, MAX_DECKS)
        _check_count("Max hands", self.max_hands, MAX_HANDS)
        if not 0 <= self.penetration <= MAX_PENETRATION:
            raise RulesError(
                f"Penetration must be from 0 to {MAX_PENETRATION}, not {self.penetration}."
            )
        # Programs may pass the plain words: Rules(payout="6:5").
        for name, choices in (("payout", Payout), ("double", Doubling), ("naturals", Naturals)):
            given = getattr(self, name)
            if given not in list(choices):
                raise RulesError(
                    f"{name.capitalize()} must be one of {', '.join(choices)}, "
                    f"not {quoted(str(given))}."
                )
            object.__setattr__(self, name, choices(given))

    @property
    def shoe_size(self) -> int:
        return self.decks * DECK_SIZE

    @property
    def cut_position(self) -> int:
        """How many cards lie in front of the cut card."""
        # Rounded first, so that a float a hair over a whole card does not count as one more.
        return math.ceil(round(self.penetration * self.shoe_size, 9))

    @property
    def peeks(self) -> bool:
        return self.naturals is Naturals.PEEK

    def is_dealer_natural(self, dealer: Cards) -> bool:
        """Without a peek, the dealer's two-card 21 is a plain 21."""
        return self.peeks and is_natural(dealer)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.h17)


def _check_count(name: str, count: int, most: int) -> None:
    if not isinstance(count, int) or not 1 <= count <= most:
        raise RulesError(f"{name} must be from 1 to {most}, not {count}.")


DEFAULT_TABLE = "vegas"
TABLES = {
    "vegas": Rules(),
    "classic": Rules(
        decks=1,
        payout=Payout.EVEN,
        double=Doubling.NONE,
        das=False,
        max_hands=1,
        surrender=False,
        naturals=Naturals.INSTANT,
        penetration=0.0,
    ),
    "downtown": Rules(decks=2, h17=True, surrender=False, penetration=0.65),
    "single-deck": Rules(
        decks=1,
        h17=True,
        payout=Payout.SIX_TO_FIVE,
        double=Doubling.TEN_TO_ELEVEN,
        das=False,
        max_hands=2,
        surrender=False,
        penetration=0.5,
    ),
}
