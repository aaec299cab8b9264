"""The rules that bear on the right play, in plain sentences, for a player who has changed table."""

from cardtable.blackjack.rules import Doubling, Rules
from cardtable.common.text import plural


def plain_rules(rules: Rules) -> list[str]:
    """Two tables give as many sentences, in the same order."""
    doubles = "any two cards" if rules.double is Doubling.ANY else f"only a hard {rules.double}"
    return [
        f"The game is dealt from {plural(rules.decks, 'deck')}.",
        f"The dealer {'hits' if rules.h17 else 'stands on'} a soft 17, such as an ace and a 6.",
        "The dealer checks for blackjack before you play."
        if rules.has_hole_card
        else "The dealer's second card comes after you play, so a dealer's blackjack takes "
        "your doubles and splits too.",
        f"You may double {doubles.replace('-', ' or ')}.",
        f"You {'may' if rules.das else 'cannot'} double after a split.",
        f"Split aces {'may' if rules.resplit_aces else 'cannot'} be split again.",
        "You may surrender a hand, for half your bet back."
        if rules.surrender
        else "You cannot surrender.",
    ]


def changes(before: Rules, after: Rules) -> list[str]:
    known = plain_rules(before)
    return [sentence for sentence in plain_rules(after) if sentence not in known]
