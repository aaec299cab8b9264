"""A table as it would be described to someone who has never played."""

from cardtable.blackjack.rules import Doubling, Rules
from cardtable.blackjack.words import table_name
from cardtable.common.money import Cents, dollars
from cardtable.common.text import plural, series

AIM = "Get closer to 21 than the dealer, without going over."

_EXAMPLE_BET: Cents = 10_00
_CHARACTERS = {
    "vegas": "The usual game",
    "classic": "Only hit or stand",
    "downtown": "Two decks, few frills",
    "single-deck": "One deck, but it pays less",
    "strip": "A big casino's stakes",
    "london": "The European game",
    "custom": "Your own rules",
}


def character_of(rules: Rules) -> str:
    """What sets the table apart, in a few words."""
    return _CHARACTERS[table_name(rules)]


def description_of(rules: Rules) -> str:
    won = dollars(int(_EXAMPLE_BET * rules.payout.ratio))
    extras = [
        *["double your bet"] * (rules.double is not Doubling.NONE),
        *["split a pair"] * (rules.max_hands > 1),
        *["give up for half"] * rules.surrender,
    ]
    choices = series(extras or ["only take cards or stop"], "or")
    waits = "" if rules.has_hole_card else " The dealer's second card comes last."
    return (
        f"{plural(rules.decks, 'deck')}. An ace with a ten is a blackjack, and wins {won} on a "
        f"{dollars(_EXAMPLE_BET)} bet. You may {choices}.{waits}"
    )


def edge_meaning(edge: float) -> str:
    per_hundred = dollars(round(abs(edge) * 100_00), exact=True)
    return f"Best play {'costs' if edge > 0 else 'wins'} {per_hundred} for each $100 bet."


def plain_rules(rules: Rules) -> list[str]:
    """The rules that bear on the right play: as many sentences for any table, in one order."""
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
