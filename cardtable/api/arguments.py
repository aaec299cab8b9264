"""Turns any value that a program passes into the plain one the core expects, or refuses it."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from numbers import Number
from typing import Any, SupportsIndex

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import NO_HAND
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.side_bets import NO_SIDE_STAKES, Side, SideStakes, with_stake
from cardtable.blackjack.view import FACE_DOWN, Phase, TableView
from cardtable.cards.notation import parse_cards
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import CardError, IllegalActionError, InputError, RulesError
from cardtable.common.money import Cents
from cardtable.common.text import tidy
from cardtable.common.values import flag_in, integer_in, number_in, shown
from cardtable.counting.ramp import Ramp, RampStep, Spread, parse_ramp, parse_spread
from cardtable.counting.simulation import STANDARDS
from cardtable.deck import RED_JOKER, Card, Cards

GivenCards = Iterable[SupportsIndex | str]

# Far more than any shoe holds. It is what stops an endless iterator.
_MOST_ITEMS = 100_000
_TOO_LARGE = 2**64


def as_whole(value: object, what: str, refusal: type[InputError] = InputError) -> int:
    number = integer_in(value)
    if number is None:
        raise refusal(f"{what} must be an integer, not {shown(value)}.")
    if abs(number) >= _TOO_LARGE:
        raise refusal(f"{what} is far out of range.")
    return number


def as_cents(value: object, what: str, refusal: type[InputError] = InputError) -> Cents:
    return as_whole(value, f"{what}, in whole cents,", refusal)


def as_number(value: object, what: str) -> float:
    if (number := number_in(value)) is None:
        raise InputError(f"{what} must be a number, not {shown(value)}.")
    return number


def as_flag(value: object, what: str) -> bool:
    if (flag := flag_in(value)) is None:
        raise InputError(f"{what} must be True or False, not {shown(value)}.")
    return flag


def as_seed(value: object) -> str:
    """Text, or a number as Python writes it."""
    if isinstance(value, str):
        return value
    # Python refuses to write a number of thousands of digits.
    with suppress(ValueError):
        # True, nan and inf have no digit, and are passed only by accident.
        if isinstance(value, Number) and re.search(r"\d", text := str(value)):
            return text
    raise InputError(f"Cannot use {shown(value)} as a seed. Give text or a number.")


def as_items(value: Any, what: str, *, ordered: bool) -> tuple[Any, ...]:
    """What a list, tuple, array or iterator holds; a set too, where order has no meaning."""
    if type(value) in (tuple, list):
        return tuple(value)
    if ordered and isinstance(value, set | frozenset):
        raise CardError(f"{what} must be in order, and a set has none.")
    # These can be iterated, but give letters, byte values or keys.
    if isinstance(value, str | bytes | bytearray | memoryview | Mapping):
        raise CardError(f"{what} must be a list, not {shown(value)}.")
    try:
        items = tuple(islice(value, _MOST_ITEMS + 1))
    except Exception as error:
        cause = "could not be read from" if isinstance(value, Iterable) else "must be a list, not"
        raise CardError(f"{what} {cause} {shown(value)}.") from error
    if len(items) > _MOST_ITEMS:
        raise CardError(f"{what} must number at most {_MOST_ITEMS:,}.")
    return items


def as_card(value: object) -> Card:
    """A card's number, or the text of one card."""
    if type(value) is int and 0 <= value <= RED_JOKER:
        return value
    if value is FACE_DOWN:
        raise CardError("That card is face down, so it has no rank or suit yet.")
    if isinstance(value, str) and len(cards := parse_cards(value)) == 1:
        return cards[0]
    number = integer_in(value)
    if number is None or not 0 <= number <= RED_JOKER:
        raise CardError(f"A card is an integer from 0 to {RED_JOKER}, not {shown(value)}.")
    return number


def as_cards(value: object, what: str, *, ordered: bool = False) -> Cards:
    """A collection of cards, or text that spells them."""
    if isinstance(value, str):
        return parse_cards(value)
    return tuple(map(as_card, as_items(value, what, ordered=ordered)))


def as_rules(value: object) -> Rules:
    if isinstance(value, Rules):
        return value
    if not isinstance(value, str):
        raise InputError(f'Give Rules or the name of a table, such as "vegas", not {shown(value)}.')
    if (name := re.sub("[ _]", "-", tidy(value).lower())) not in TABLES:
        raise RulesError(f"{shown(value)} is not a table. Choose from {', '.join(TABLES)}.")
    return TABLES[name]


def as_play(value: object) -> Play:
    if not isinstance(value, str):
        raise InputError(f'A play is a word, such as "hit", not {shown(value)}.')
    return Play(tidy(value).lower())


def as_side_stakes(value: object) -> SideStakes:
    given = {} if value is None else value
    if not isinstance(given, Mapping):
        raise InputError(f'Give side bets as {{"pairs": 5_00}}, not {shown(value)}.')
    stakes = NO_SIDE_STAKES
    for key, cents in given.items():
        if (name := tidy(key).lower() if isinstance(key, str) else "") not in list(Side):
            raise InputError(f"{shown(key)} is not a side bet. Choose from {', '.join(Side)}.")
        stakes = with_stake(stakes, Side(name), as_cents(cents, "A side bet", IllegalActionError))
    return stakes


def as_decision(value: object) -> TableView:
    """A view in which the player has something to decide."""
    if not isinstance(value, TableView):
        raise InputError(f"The coach needs a view, such as table.view, not {shown(value)}.")
    if value.phase is not Phase.PLAY and value.phase is not Phase.INSURANCE:
        raise IllegalActionError(NO_HAND)
    return value


def as_standard(value: object) -> Standard:
    name = tidy(value).lower().replace("-", "") if isinstance(value, str) else None
    if name is None or name not in STANDARDS:
        raise InputError(f"{shown(value)} is not a standard. Choose from {', '.join(STANDARDS)}.")
    return Standard(name)


def as_ramp(value: object) -> Ramp:
    if isinstance(value, str):
        return parse_ramp(value)
    if not isinstance(value, Mapping):
        raise InputError(f"A ramp is a dictionary of true counts to cents, not {shown(value)}.")
    return Ramp(tuple(_as_step(count, bet) for count, bet in value.items()))


def _as_step(count: object, value: object) -> RampStep:
    """Cents, or a pair of cents and spots."""
    pair = value if isinstance(value, tuple | list) else (value, 1)
    if len(pair) != 2:
        raise InputError(f"A bet with spots is a pair, such as (45_00, 2), not {shown(value)}.")
    bet, spots = as_cents(pair[0], "A bet"), as_whole(pair[1], "The number of spots")
    return RampStep(as_whole(count, "A true count"), bet, spots)


def as_spread(value: object) -> Spread:
    if isinstance(value, str):
        return parse_spread(value)
    ends = as_items(value, "A spread", ordered=True)
    if len(ends) != 2:
        raise InputError(f"A spread is a low bet and a high one, not {shown(value)}.")
    return Spread(*sorted(as_cents(end, "A bet") for end in ends))


def as_jobs(value: object) -> int:
    if (jobs := as_whole(value, "The number of jobs")) < 1:
        raise InputError("A simulation needs at least one job.")
    return jobs
