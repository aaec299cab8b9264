"""A position described in cards, as the view a player would have of it."""

from collections import Counter

from cardtable.blackjack.hand import ACE, BLACKJACK, TEN, Hand, score_of, value_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import Spot, Turn
from cardtable.blackjack.view import FACE_DOWN, FIRST_BET, Phase, TableView, counted
from cardtable.cards.notation import RANK_NAMES
from cardtable.coach.supply import full_shoe
from cardtable.common.errors import CardError
from cardtable.common.money import DEFAULT_BANKROLL
from cardtable.common.text import plural
from cardtable.deck import RANKS, SUITS, Card, Cards, is_joker, rank_of

_FACES = range(RANKS.index("J"), len(RANKS))


def position(rules: Rules, hand: Cards, up: Card, seen: Cards = ()) -> TableView:
    """The player is to act, after any peek, with money for every play. Suits are ignored."""
    shown = (*hand, up, *seen)
    if any(is_joker(card) for card in shown):
        raise CardError("A blackjack shoe holds no jokers.")
    _check_supply(rules, shown)
    if len(hand) < 2:
        raise CardError(f"A hand has at least two cards, and this one has {len(hand)}.")
    if (total := score_of(hand).total) > BLACKJACK:
        raise CardError(f"That hand is bust at {total}, so there is nothing to decide.")
    view = TableView(
        rules=rules,
        bankroll=DEFAULT_BANKROLL,
        undealt=rules.shoe_size - len(shown) - rules.has_hole_card,
        seen=counted(shown),
        phase=Phase.PLAY,
        round_number=1,
        dealer=(up, FACE_DOWN) if rules.has_hole_card else (up,),
        spots=(Spot(bet=FIRST_BET, hands=(Hand(hand, FIRST_BET),)),),
        turn=Turn(0),
    )
    check_hole_card(view)
    return view


def _check_supply(rules: Rules, shown: Cards) -> None:
    """A ten may stand for any ten-value card; a face stands only for itself."""
    held = full_shoe(rules)
    ranks = Counter(rank_of(card) for card in shown)
    names = [*RANK_NAMES[: TEN - 1], "ten-value card"]
    supplies = [
        *zip(names, counted(shown), held, strict=True),
        *((RANK_NAMES[rank], ranks[rank], len(SUITS) * rules.decks) for rank in _FACES),
    ]
    for name, used, most in supplies:
        if used > most:
            cards = f"{used} sixes" if name == "six" else plural(used, name)
            shoe = plural(rules.decks, "deck")
            raise CardError(f"That makes {cards}, and a shoe of {shoe} holds only {most}.")


def check_hole_card(view: TableView) -> None:
    """Some unseen card must be able to be the dealer's second, given what any peek has found."""
    unseen, up = view.unseen, value_of(view.dealer_shown[0])
    left = sum(unseen)
    if not left:
        card = "hole card" if view.rules.has_hole_card else "second card"
        raise CardError(f"Every card has been seen, which leaves none for the dealer's {card}.")
    peeked = view.rules.peeks and view.phase is Phase.PLAY
    if peeked and up in (ACE, TEN) and unseen[ACE + TEN - up - 1] == left:
        raise CardError("Every unseen card gives the dealer a natural, so the round is over.")
