"""What a hand is called."""

from functools import cache

from cardtable.cards.notation import RANK_NAMES
from cardtable.poker.strength import Category, Strength, category_of, values_of

# The short name and the full one. `{0}` is the first of the best five, `{many[0]}` its plural.
_NAMES = {
    Category.FIVE_OF_A_KIND: ("Five of a kind, {many[0]}", "{short}"),
    Category.ROYAL_FLUSH: ("Royal flush", "{short}"),
    Category.STRAIGHT_FLUSH: ("Straight flush, {0} high", "{short}"),
    Category.FOUR_OF_A_KIND: ("Four of a kind, {many[0]}", "{short}, {4} kicker"),
    Category.FULL_HOUSE: ("Full house, {many[0]} over {many[3]}", "{short}"),
    Category.FLUSH: ("Flush, {0} high", "Flush, {0}-{1}-{2}-{3}-{4}"),
    Category.STRAIGHT: ("Straight, {0} high", "{short}"),
    Category.THREE_OF_A_KIND: ("Three of a kind, {many[0]}", "{short}, {3}-{4} kickers"),
    Category.TWO_PAIR: ("Two pair, {many[0]} and {many[2]}", "{short}, {4} kicker"),
    Category.PAIR: ("Pair of {many[0]}", "{short}, {2}-{3}-{4} kickers"),
    Category.HIGH_CARD: ("High card, {0}", "{short}-{1}-{2}-{3}-{4}"),
}


@cache
def short_name(strength: Strength) -> str:
    """Without the kickers: `Two pair, kings and fours`."""
    words = _words(strength)
    many = [word + ("es" if word.endswith("x") else "s") for word in words]
    return _NAMES[category_of(strength)][0].format(*words, many=many)


@cache
def full_name(strength: Strength) -> str:
    """`Two pair, kings and fours, ace kicker`. Two hands share a full name only if they tie."""
    return _NAMES[category_of(strength)][1].format(*_words(strength), short=short_name(strength))


def _words(strength: Strength) -> list[str]:
    return [RANK_NAMES[(value - 1) % len(RANK_NAMES)] for value in values_of(strength)]
