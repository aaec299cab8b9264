"""A table is a value of `Rules`. Nothing depends on a table's name.

Each rule is described here once. The checks, the flags, the rules dialog, the table in words and
the save all follow that entry. Saves leave defaults out, so a name or a default never changes.
"""

# ruff: noqa: RUF009 - `rule` makes a dataclass field
import math
from dataclasses import dataclass, fields
from enum import StrEnum
from fractions import Fraction

from cardtable.blackjack.hand import ACE, DEALER_STANDS, is_natural
from cardtable.blackjack.rule_kinds import Limit, OneOf, Rule, Share, Switch, WholeNumber, rule
from cardtable.common.errors import RulesError
from cardtable.common.money import Cents, dollars
from cardtable.common.text import plural
from cardtable.deck import DECK_SIZE, MAX_DECKS, Cards

MAX_HANDS = 4
MAX_PENETRATION = 0.95

# Counting aces as 1, a hand ends on at most 20 and a ten, and the dealer's on 16 and a ten.
_MOST_HAND_PIPS, _MOST_DEALER_PIPS, _PIPS_IN_A_DECK = 30, 26, 340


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


def _limit_words(cents: Cents | None) -> str:
    return "none" if cents is None else dollars(cents)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules of one table. The defaults are the `vegas` table."""

    decks: int = rule(
        6,
        WholeNumber(MAX_DECKS),
        help_text=f"Decks in the shoe, 1 to {MAX_DECKS}.",
        label="Decks",
        about="Fewer decks favour you.",
        phrase=lambda rules: plural(rules.decks, "deck"),
        phrase_order=1,
    )
    h17: bool = rule(
        False,
        Switch(offered=(False, True)),
        off_flags=("s17",),
        help_text="The dealer hits, or stands on, soft 17.",
        label="Dealer's soft 17",
        about="Hitting favours the house.",
        value_words=lambda hits: "hits" if hits else "stands",
        phrase=lambda rules: f"dealer {'hits' if rules.h17 else 'stands on'} soft 17",
        phrase_order=3,
    )
    payout: Payout = rule(
        Payout.THREE_TO_TWO,
        OneOf(Payout, also={Payout.EVEN: "even, evens, even money"}, worth=lambda pay: pay.ratio),
        help_text="What a natural pays.",
        label="Blackjack pays",
        about="What 21 on two cards wins.",
        phrase=lambda rules: f"blackjack pays {rules.payout}",
        phrase_order=2,
        changes_chart=False,
    )
    double: Doubling = rule(
        Doubling.ANY,
        OneOf(
            Doubling,
            also={
                Doubling.ANY: "any two, any two cards, any 2, all, doa, da2",
                Doubling.NINE_TO_ELEVEN: "9-10-11, d9",
                Doubling.TEN_TO_ELEVEN: "d10",
                Doubling.NONE: "no, never, off",
            },
        ),
        help_text="Which hands may double.",
        label="Double on",
        about="9-11 and 10-11 mean hard totals.",
        phrase=lambda rules: {"any": "double any two cards", "none": "no doubling"}.get(
            rules.double, f"double on hard {rules.double}"
        ),
        phrase_order=4,
    )
    das: bool = rule(
        True,
        Switch(),
        off_flags=("no-das", "ndas"),
        help_text="Doubling after a split.",
        label="Double a split",
        about="Whether a hand made by splitting may double.",
        phrase=lambda rules: f"{'' if rules.das else 'no '}double after split",
        told_if=lambda rules: rules.max_hands > 1 and rules.double is not Doubling.NONE,
    )
    max_hands: int = rule(
        4,
        WholeNumber(MAX_HANDS),
        help_text=f"Split up to N hands, 1 to {MAX_HANDS}.",
        label="Split up to",
        about="The most hands that one bet can become.",
        value_words=lambda hands: f"{hands} hands" if hands > 1 else "never",
        phrase=lambda rules: (
            f"split to {rules.max_hands} hands" if rules.max_hands > 1 else "no splitting"
        ),
        phrase_order=5,
    )
    resplit_aces: bool = rule(
        False,
        Switch(),
        short_flags=("rsa",),
        off_flags=("no-resplit-aces", "no-rsa", "nrsa"),
        help_text="Splitting aces again.",
        label="Resplit aces",
        about="Split aces get one card; may an ace split again?",
        phrase=lambda _: "resplit aces",
        told_if=lambda rules: rules.max_hands > 2 and rules.resplit_aces,
    )
    surrender: bool = rule(
        True,
        Switch(),
        short_flags=("ls",),
        off_flags=("no-surrender", "no-ls", "ns"),
        help_text="Surrender: late, or early where there is no hole card.",
        label="Surrender",
        about="Give up a first decision for half the bet back.",
        phrase=lambda rules: (
            f"{'late' if rules.has_hole_card else 'early'} surrender"
            if rules.surrender
            else "no surrender"
        ),
    )
    naturals: Naturals = rule(
        Naturals.PEEK,
        OneOf(Naturals, also={Naturals.EUROPEAN: "enhc, euro, no hole card"}),
        help_text="Peek first, pay at once, or deal no hole card.",
        label="Naturals",
        about="The dealer peeks first; yours wins at once; or there is no hole card.",
        phrase=lambda rules: {
            "peek": "dealer peeks",
            "instant": "naturals win at once",
            "european": "no hole card",
        }[rules.naturals],
    )
    penetration: float = rule(
        0.75,
        Share(MAX_PENETRATION),
        short_flags=("pen",),
        help_text=f"How much is dealt before a shuffle, 0 to {MAX_PENETRATION}.",
        label="Shuffle after",
        about="How much is dealt before the cut card.",
        value_words=lambda share: f"{share * 100:g}%" if share else "1 round",
        changes_chart=False,
    )
    min_bet: Cents | None = rule(
        None,
        Limit((5, 10, 15, 25, 50, 100)),
        help_text="The least that a spot may open with.",
        label="Minimum bet",
        about="On each spot.",
        value_words=_limit_words,
        phrase=lambda rules: f"minimum bet {dollars(rules.min_bet)}",
        told_if=lambda rules: rules.min_bet is not None,
        changes_chart=False,
    )
    max_bet: Cents | None = rule(
        None,
        Limit((100, 200, 500, 1_000, 2_000, 5_000, 10_000)),
        help_text="The most that a spot may open with.",
        label="Maximum bet",
        about="On each spot. Doubles and splits may go past it.",
        value_words=_limit_words,
        phrase=lambda rules: f"maximum bet {dollars(rules.max_bet)}",
        told_if=lambda rules: rules.max_bet is not None,
        changes_chart=False,
    )

    def __post_init__(self) -> None:
        for name, described in RULES.items():
            if (given := getattr(self, name)) is not described.default:
                object.__setattr__(self, name, described.checked(given))
        if self.max_bet is not None and self.least_bet > self.max_bet:
            raise RulesError(
                f"The minimum bet of {dollars(self.least_bet)} is more than "
                f"the maximum of {dollars(self.max_bet)}."
            )

    @property
    def has_limits(self) -> bool:
        return self.min_bet is not None or self.max_bet is not None

    @property
    def least_bet(self) -> Cents:
        return self.min_bet or 1

    @property
    def seats(self) -> int:
        """How many spots the shoe can always serve, however the hands split and draw."""
        pips = _PIPS_IN_A_DECK * self.decks - _MOST_DEALER_PIPS
        return pips // (self.max_hands * _MOST_HAND_PIPS)

    @property
    def shoe_size(self) -> int:
        return self.decks * DECK_SIZE

    @property
    def cut_position(self) -> int:
        """How many cards lie in front of the cut card."""
        # Rounded first, so that a float a hair over a whole card does not count as one more.
        return math.ceil(round(self.penetration * self.shoe_size, 9))

    @property
    def has_hole_card(self) -> bool:
        return self.naturals is not Naturals.EUROPEAN

    @property
    def peeks(self) -> bool:
        """Whether the dealer looks for a natural before anyone plays."""
        return self.naturals is Naturals.PEEK

    @property
    def counts_dealer_natural(self) -> bool:
        """If not, the dealer's two-card 21 is a plain 21."""
        return self.naturals is not Naturals.INSTANT

    @property
    def offers_insurance(self) -> bool:
        return self.naturals is not Naturals.INSTANT

    def is_dealer_natural(self, dealer: Cards) -> bool:
        return self.counts_dealer_natural and is_natural(dealer)

    def surrenders_against(self, up_value: int) -> bool:
        return self.surrender and (self.has_hole_card or up_value != ACE)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < DEALER_STANDS or (total == DEALER_STANDS and soft and self.h17)


RULES = {
    each.name: Rule(name=each.name, default=each.default, **each.metadata) for each in fields(Rules)
}
"""Each rule's description by its name, in the order of the fields."""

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
    "strip": Rules(h17=True, resplit_aces=True, min_bet=15_00, max_bet=2_000_00),
    "london": Rules(naturals=Naturals.EUROPEAN, surrender=False, min_bet=5_00, max_bet=500_00),
}
