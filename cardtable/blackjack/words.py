"""The table in words, shared by the full screen and line mode."""

from collections.abc import Callable, Iterable, Sequence

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, BLACKJACK, Hand, Outcome, Score, score_of
from cardtable.blackjack.rules import RULES, TABLES, Payout, Rules
from cardtable.blackjack.spot import Spot
from cardtable.blackjack.view import FACE_DOWN, FaceDown, TableView
from cardtable.cards.notation import FACE_DOWN_CODE, code_of
from cardtable.common.money import Cents, dollars, signed
from cardtable.deck import Card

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


def dealer_codes(view: TableView) -> list[str]:
    return [_code(card) for card in view.dealer]


def _code(card: Card | FaceDown) -> str:
    return FACE_DOWN_CODE if card is FACE_DOWN else code_of(card)


def total_words(score: Score) -> str:
    """`soft 18`, `hard 16`, or the bare total where an ace could make no difference."""
    if score.total >= BLACKJACK or (score.total < 12 and not score.soft):
        return str(score.total)
    return f"{'soft' if score.soft else 'hard'} {score.total}"


def held_words(hand: Hand) -> str:
    """`blackjack`, or else its total."""
    return "blackjack" if hand.is_natural else total_words(score_of(hand.cards))


def doing_words(play: Play, hand: str) -> str:
    """`standing on 18`, `hitting soft 12`, `taking insurance`."""
    verb = {Play.STAND: "standing on", Play.YES: "taking"}.get(play, DOING[play])
    return f"{verb} {hand}"


def up_card_words(value: int) -> str:
    """`an ace`, `an 8`, `a 10`."""
    return {ACE: "an ace", 8: "an 8"}.get(value, f"a {value}")


def outcome_words(hand: Hand, money: Callable[[Cents], str] = signed) -> str:
    """`WIN +$50`, `PUSH`, `BUST -$25`; nothing while the hand is live."""
    if hand.outcome is None:
        return ""
    word = hand.outcome.upper()
    return word if hand.outcome is Outcome.PUSH else f"{word} {money(hand.net)}"


def net_words(net: Cents) -> str:
    if net == 0:
        return "You break even"
    return f"You {'win' if net > 0 else 'lose'} {dollars(abs(net))}"


def insurance_words(spots: Iterable[Spot]) -> str:
    """Of these spots together."""
    insured = [spot for spot in spots if spot.insurance]
    stake = sum(spot.insurance for spot in insured)
    if not insured:
        return ""
    if any(spot.insurance_returned is None for spot in insured):
        return f"Insured for {dollars(stake)}"
    net = sum(spot.insurance_returned or 0 for spot in insured) - stake
    return f"Insurance {'wins' if net > 0 else 'loses'} {dollars(abs(net))}"


def hands_words(hands: Sequence[Hand]) -> str:
    """`the hand loses $10`, `the hands break even`."""
    net, one = sum(hand.net for hand in hands), "s" * (len(hands) == 1)
    result = (
        f"{'win' if net > 0 else 'lose'}{one} {dollars(abs(net))}" if net else f"break{one} even"
    )
    return f"the hand{'' if one else 's'} {result}"


def is_even_money(view: TableView) -> bool:
    """Insuring a natural that pays 3:2 wins exactly the bet, whatever the dealer holds."""
    spot = view.active_spot
    return bool(spot and spot.has_natural and view.rules.payout is Payout.THREE_TO_TWO)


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


def table_name(rules: Rules) -> str:
    """For display only: the named table with these rules, or `custom`."""
    return next((name for name, table in TABLES.items() if table == rules), "custom")


def rules_words(rules: Rules) -> list[str]:
    """Each rule that applies, as a short phrase, the most important first."""
    ordered = sorted(RULES.values(), key=lambda rule: rule.phrase_order)
    return [rule.phrase(rules) for rule in ordered if rule.phrase and rule.told_if(rules)]
