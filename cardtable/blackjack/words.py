"""Plays, hands, results and tables in words, for the full screen and line mode alike."""

from collections.abc import Callable, Iterable, Sequence

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, BLACKJACK, Hand, Outcome, Score, Spot, score_of
from cardtable.blackjack.rules import RULES, TABLES, Doubling, Rules
from cardtable.blackjack.view import FACE_DOWN, TableView
from cardtable.cards.notation import FACE_DOWN_CODE, code_of
from cardtable.common.money import Cents, dollars, signed, wins_or_loses
from cardtable.common.text import plural, series

AIM = "Get closer to 21 than the dealer, without going over."
WATCHED = "You watched that round"

PLAY_NAMES = {play: play.title() for play in Play} | {Play.YES: "Insure", Play.NO: "Decline"}
DOING = {
    Play.HIT: "hitting",
    Play.STAND: "standing",
    Play.DOUBLE: "doubling",
    Play.SPLIT: "splitting",
    Play.SURRENDER: "surrendering",
    Play.YES: "insuring",
    Play.NO: "declining",
}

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


def offer_words(even_money: bool) -> str:
    return "even money" if even_money else "insurance"


def play_names(even_money: bool) -> dict[Play, str]:
    """The plays' names in one decision, where yes may take even money."""
    return PLAY_NAMES | {Play.YES: "Even money"} if even_money else PLAY_NAMES


def doing_words(play: Play, hand: str) -> str:
    """`standing on 18`, `hitting soft 12`, `taking insurance`."""
    verb = {Play.STAND: "standing on", Play.YES: "taking"}.get(play, DOING[play])
    return f"{verb} {hand}"


def total_words(score: Score) -> str:
    """`soft 18`, `hard 16`, or the bare total where an ace could make no difference."""
    if score.total >= BLACKJACK or (score.total < 12 and not score.soft):
        return str(score.total)
    return f"{'soft' if score.soft else 'hard'} {score.total}"


def held_words(hand: Hand) -> str:
    """`blackjack`, or else its total."""
    return "blackjack" if hand.is_natural else total_words(score_of(hand.cards))


def up_card_words(value: int) -> str:
    """`an ace`, `an 8`, `a 10`."""
    return {ACE: "an ace", 8: "an 8"}.get(value, f"a {value}")


def dealer_codes(view: TableView) -> list[str]:
    return [FACE_DOWN_CODE if card is FACE_DOWN else code_of(card) for card in view.dealer]


def outcome_words(hand: Hand, money: Callable[[Cents], str] = signed) -> str:
    """`WIN +$50`, `PUSH`, `BUST -$25`; nothing while the hand is live."""
    if hand.outcome is None:
        return ""
    word = hand.outcome.upper()
    return word if hand.outcome is Outcome.PUSH else f"{word} {money(hand.net)}"


def hands_words(hands: Sequence[Hand]) -> str:
    """`the hand loses $10`, `the hands break even`."""
    is_one = len(hands) == 1
    result = wins_or_loses(sum(hand.net for hand in hands), is_singular=is_one)
    return f"the {'hand' if is_one else 'hands'} {result}"


def insurance_words(spots: Iterable[Spot]) -> str:
    """`Insured for $5`, `Insurance wins $10`, of these spots together; nothing if uninsured."""
    insured = [spot for spot in spots if spot.insurance]
    stake = sum(spot.insurance for spot in insured)
    if not insured:
        return ""
    if any(spot.insurance_returned is None for spot in insured):
        return f"Insured for {dollars(stake)}"
    net = sum(spot.insurance_returned or 0 for spot in insured) - stake
    return f"Insurance {wins_or_loses(net)}"


def net_words(net: Cents) -> str:
    return f"You {wins_or_loses(net, is_singular=False)}"


def table_name(rules: Rules) -> str:
    """For display only: the named table with these rules, or `custom`."""
    return next((name for name, table in TABLES.items() if table == rules), "custom")


def character_of(rules: Rules) -> str:
    """What sets the table apart, in a few words."""
    return _CHARACTERS[table_name(rules)]


def description_of(rules: Rules) -> str:
    """The table in two or three sentences, for someone new to the game."""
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


def limits_words(rules: Rules) -> str:
    """`$5 to $500`, `$5 minimum`; nothing at a table with no limits."""
    match rules.min_bet, rules.max_bet:
        case int(least), int(most):
            return f"{dollars(least)} to {dollars(most)}"
        case int(least), None:
            return f"{dollars(least)} minimum"
        case None, int(most):
            return f"{dollars(most)} maximum"
        case _:
            return ""


def rules_words(rules: Rules) -> list[str]:
    """Each rule that applies, as a short phrase, the most important first."""
    ordered = sorted(RULES.values(), key=lambda rule: rule.phrase_order)
    return [rule.phrase(rules) for rule in ordered if rule.phrase and rule.told_if(rules)]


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
    """What a player must be told on moving from one table to another."""
    known = plain_rules(before)
    return [sentence for sentence in plain_rules(after) if sentence not in known]


def edge_meaning(edge: float) -> str:
    per_hundred = dollars(round(abs(edge) * 100_00), exact=True)
    return f"Basic strategy {'costs' if edge > 0 else 'wins'} {per_hundred} per $100 bet."
