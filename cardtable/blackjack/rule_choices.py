"""The values of the rules that are a choice among words. Saves hold these very words."""

from enum import StrEnum
from fractions import Fraction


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
    EUROPEAN = "european"
