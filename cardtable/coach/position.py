"""A position as players put it, such as `T6 vs T`, turned into the view that they would have."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardtable.blackjack.hand import (
    ACE,
    BLACKJACK,
    TEN,
    Hand,
    Spot,
    Turn,
    score_from,
    score_of,
    value_of,
)
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import FACE_DOWN, FIRST_BET, Phase, TableView, counted
from cardtable.cards.notation import RANK_NAMES, parse_ranks
from cardtable.coach.cards_left import cards_of, full_shoe
from cardtable.common.errors import CardError
from cardtable.common.money import DEFAULT_BANKROLL
from cardtable.common.text import plural, quoted, tidy
from cardtable.deck import RANKS, SUITS, Card, Cards, is_joker, rank_of

_FACES = range(RANKS.index("J"), len(RANKS))
# The article is lower case only, because a capital A is an ace. The v of "five" is no versus.
_VERSUS = re.compile(
    r"(?:against(?-i:\s+an?(?=\s+\w))?|versus|vs\.?|(?<![ie])v\.?)(?:\s*dealer\b)?",
    re.IGNORECASE,
)
_JOINER = re.compile(r"(?<=\S)\s*[-+/&]\s*(?=\S)")
# H9 and S10 are cards, so a lone letter marks a total only from 11 up.
_TOTAL = re.compile(r"(?:(hard|soft|[hs](?=1[1-9]|2[01]))[\s-]*)?([0-9]{1,2})", re.IGNORECASE)
_LOWEST_TOTAL = 4


def position(rules: Rules, hand: Cards, up: Card, seen: Cards = ()) -> TableView:
    """The player is to act, after any peek, with money for every play. Suits are ignored."""
    shown = (*hand, up, *seen)
    if any(is_joker(card) for card in shown):
        raise CardError("A blackjack shoe holds no jokers.")
    _check_shoe_holds(rules, shown)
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
    _check_hole_card(view)
    return view


def _check_shoe_holds(rules: Rules, shown: Cards) -> None:
    """A ten may stand for any ten-value card; a face stands only for itself."""
    held = full_shoe(rules)
    ranks = Counter(rank_of(card) for card in shown)
    names = [*RANK_NAMES[: TEN - 1], "ten-value card"]
    limits = [
        *zip(names, counted(shown), held, strict=True),
        *((RANK_NAMES[rank], ranks[rank], len(SUITS) * rules.decks) for rank in _FACES),
    ]
    for name, used, most in limits:
        if used > most:
            cards = f"{used} sixes" if name == "six" else plural(used, name)
            shoe = plural(rules.decks, "deck")
            raise CardError(f"That makes {cards}, and a shoe of {shoe} holds only {most}.")


def _check_hole_card(view: TableView) -> None:
    """Some unseen card must be able to be the dealer's second, given what any peek has found."""
    unseen, up = view.unseen, value_of(view.dealer_shown[0])
    left = sum(unseen)
    if not left:
        card = "hole card" if view.rules.has_hole_card else "second card"
        raise CardError(f"Every card has been seen, which leaves none for the dealer's {card}.")
    if view.rules.peeks and up in (ACE, TEN) and unseen[ACE + TEN - up - 1] == left:
        raise CardError("Every unseen card gives the dealer a natural, so the round is over.")


class Described(NamedTuple):
    """A position to advise on. With `from_total`, its hand was chosen to stand for a total."""

    view: TableView
    from_total: bool


def read_position(rules: Rules, words: Sequence[str], seen: Sequence[str] = ()) -> Described:
    """The dealer's card is whatever follows `vs`, or else the last of the `words`."""
    hand, up = _sides([tidy(word) for word in words])
    up_cards = _cards(up)
    if len(up_cards) != 1:
        raise CardError(f"The dealer shows one card, and {quoted(up)} is {len(up_cards)}.")
    gone = tuple(card for text in seen for card in _cards(text))
    typical = _hands_for_total(hand)
    if typical is None:
        return Described(position(rules, _cards(hand), up_cards[0], gone), from_total=False)
    refusals = []
    for cards in typical:
        try:
            return Described(position(rules, cards, up_cards[0], gone), from_total=True)
        except CardError as refusal:  # The cards seen may have used this hand up.
            refusals.append(refusal)
    raise refusals[0]


def _sides(words: list[str]) -> tuple[str, str]:
    sides = _VERSUS.split(" ".join(words))
    if len(sides) == 1 and words:
        sides = [" ".join(words[:-1]), words[-1]]
    if len(sides) != 2 or not all(side.strip() for side in sides):
        raise CardError("Give your hand, then the dealer's up card, as in T6 T or 16 vs 10.")
    return sides[0].strip(), sides[1].strip()


def _cards(text: str) -> Cards:
    """The first thirteen cards of a deck are one of each rank, in order."""
    return parse_ranks(_JOINER.sub(" ", tidy(text)))


def _hands_for_total(text: str) -> list[Cards] | None:
    """Every two-card hand of the total named, the most typical first. None if it names cards."""
    found = _TOTAL.fullmatch(text)
    if found is None:
        return None
    kind, total = (found[1] or "").lower(), int(found[2])
    if not kind and not _LOWEST_TOTAL <= total <= BLACKJACK:
        return None  # 22 is a pair of twos.
    soft = kind.startswith("s") if kind else total == BLACKJACK
    values = [
        (high, low)
        for high in range(ACE, TEN + 1)
        for low in range(ACE, high + 1)
        if score_from(high + low, low == ACE) == (total, soft)
    ]
    if not values:
        raise CardError(
            f"No two cards make a {'soft' if soft else 'hard'} {total}. "
            "Give the cards themselves, as in T65 T."
        )
    ordered = sorted(values, key=_oddness)
    return [cards_of((low, high) if soft else (high, low)) for high, low in ordered]


def _oddness(values: tuple[int, int]) -> tuple[bool, bool, bool, int]:
    """A pair plays unlike its total, and so at times does a hand with a two: 10 2 hits a 4."""
    high, low = values
    return high == low, low == 2, high != TEN, high - low
