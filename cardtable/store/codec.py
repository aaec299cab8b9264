"""Public values to and from JSON. The tags and keys here are the format: they never change.

Decoding checks what it reads, and raises one of `faults.BAD_CONTENT` for anything else.
"""

import json
import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import TEN, Hand, Outcome
from cardtable.blackjack.rules import RULES, Rules
from cardtable.blackjack.spot import MAX_SPOTS, Owner, Spot, Turn
from cardtable.blackjack.view import FACE_DOWN, Composition, Phase, TableView
from cardtable.deck import DECK_SIZE, Card
from cardtable.store.shapes import Field, Json, Shape

_T = TypeVar("_T")

dumps = json.JSONEncoder(separators=(",", ":")).encode


def whole(value: object) -> int:
    if type(value) is not int:
        raise TypeError(f"not a whole number: {value!r}")
    return value


def natural(value: object) -> int:
    if (number := whole(value)) < 0:
        raise ValueError(f"negative: {number}")
    return number


def finite(value: float) -> float:
    if not math.isfinite(value):
        raise ValueError(f"not a finite number: {value!r}")
    return value


def switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"not true or false: {value!r}")
    return value


def card(value: object) -> Card:
    if (number := natural(value)) >= DECK_SIZE:
        raise ValueError(f"not a card: {number}")
    return number


def stakes(value: object) -> tuple[int, ...]:
    """Before format 4 there was one spot, and its bet stood alone."""
    bets = tuple(map(natural, value if isinstance(value, list) else [value]))
    if not 1 <= len(bets) <= MAX_SPOTS:
        raise ValueError(f"not a bet for each spot: {value!r}")
    return bets


def optional(read: Callable[[Any], _T], value: object) -> _T | None:
    return None if value is None else read(value)


def rules_key(rules: Rules) -> str:
    """What identifies a table in a save. Equal rules give equal keys, whatever rules are added."""
    return dumps(rules_to_json(rules))


def rules_from_key(key: str) -> Rules:
    return rules_from_json(json.loads(key))


def rules_to_json(rules: Rules) -> Json:
    """The rules that differ from their defaults, in the order of their names."""
    values = {name: getattr(rules, name) for name in sorted(RULES)}
    return {name: value for name, value in values.items() if value != RULES[name].default}


def rules_from_json(data: Json) -> Rules:
    return Rules(**data)


_HAND_INDEX, _CARD = Field("hand", natural), Field("card", card)
_RETURNED, _SPOT = Field("returned", natural), Field("spot", natural, added=True)
_BETS = Field("bets", stakes, key="bet")
_ROUND_OPENED = Shape(
    Field("number", natural),
    _BETS,
    Field("seated_before", natural, added=True),
    Field("seated_after", natural, added=True),
)

# An event is stored as its tag and then these fields. Only a round's own events are stored.
_EVENTS: dict[str, tuple[type[ev.Event], Shape]] = {
    "open": (ev.RoundOpened, _ROUND_OPENED),
    "player": (ev.PlayerDealt, Shape(_HAND_INDEX, _CARD, _SPOT)),
    "dealer": (ev.DealerDealt, Shape(_CARD)),
    "hole": (ev.HoleDealt, Shape()),
    "offer": (ev.InsuranceOffered, Shape(_SPOT)),
    "peek": (ev.Peeked, Shape(Field("natural", switch))),
    "turn": (ev.TurnGiven, Shape(_HAND_INDEX, _SPOT)),
    "play": (ev.Decided, Shape(Field("play", Play), _HAND_INDEX, Field("stake", natural), _SPOT)),
    "other": (ev.OtherPlayed, Shape(Field("play", Play), _HAND_INDEX, Field("spot", natural))),
    "show": (ev.HoleShown, Shape(_CARD)),
    "insurance": (ev.InsuranceSettled, Shape(_RETURNED, _SPOT)),
    "hand": (ev.HandSettled, Shape(_HAND_INDEX, Field("outcome", Outcome), _RETURNED, _SPOT)),
    "round": (ev.RoundSettled, Shape(Field("net", whole), Field("result", ev.Result))),
    "shuffle": (ev.Shuffled, Shape()),
    "discards": (ev.DiscardsShuffled, Shape(Field("undealt", natural))),
}
_TAGS = {kind: (tag, shape) for tag, (kind, shape) in _EVENTS.items()}


def events_to_json(events: Iterable[ev.Event]) -> list[list[object]]:
    stored: list[list[object]] = []
    for event in events:
        tag, shape = _TAGS[type(event)]
        stored.append([tag, *shape.to_list(event)])
    return stored


def events_from_json(data: list[list[Any]]) -> tuple[ev.Event, ...]:
    events = []
    for tag, *values in data:
        kind, shape = _EVENTS[tag]
        events.append(kind(**shape.from_list(values)))
    return tuple(events)


_RESULT_LETTERS = {
    ev.Result.BLACKJACK: "B",
    ev.Result.WIN: "W",
    ev.Result.PUSH: "P",
    ev.Result.LOSS: "L",
}
_RESULTS = {letter: result for result, letter in _RESULT_LETTERS.items()}


def _counts(data: list[object]) -> Composition:
    if len(data) != TEN:
        raise ValueError("not one count for each value")
    return tuple(map(natural, data))


_HAND = Shape(
    Field("cards", lambda cards: tuple(map(card, cards))),
    Field("bet", natural),
    Field("from_split", switch),
    Field("doubled", switch),
    Field("outcome", partial(optional, Outcome)),
    _RETURNED,
    _SPOT,
)
_WHOLE_SPOT = Shape(
    Field("owner", Owner),
    Field("bet", natural),
    Field(
        "hands",
        lambda hands: tuple(Hand(**_HAND.from_list(hand)) for hand in hands),
        lambda hands: [_HAND.to_list(hand) for hand in hands],
    ),
    Field("insurance", natural),
    Field("insurance_returned", partial(optional, natural)),
)
# What carries from one round to the next, bar the rules: the view with no cards out.
_OPENING = Shape(
    Field("bankroll", natural),
    Field("undealt", natural),
    Field("seen", _counts),
    Field("shuffled", switch),
    Field("round_number", natural, key="round"),
    _BETS,
    Field("other_players", natural, key="others", added=True),
    Field(
        "recent",
        lambda letters: tuple(_RESULTS[letter] for letter in letters),
        lambda results: "".join(_RESULT_LETTERS[result] for result in results),
    ),
)
# The cards and stakes on the table.
_LAYOUT = Shape(
    Field(
        "dealer",
        lambda cards: tuple(FACE_DOWN if each is None else card(each) for each in cards),
        lambda cards: [None if each is FACE_DOWN else each for each in cards],
    ),
    Field(
        "spots",
        lambda spots: tuple(Spot(**_WHOLE_SPOT.from_list(spot)) for spot in spots),
        lambda spots: [_WHOLE_SPOT.to_list(spot) for spot in spots],
    ),
)
_VIEW = Shape(
    Field("rules", rules_from_json, rules_to_json),
    *_OPENING.fields,
    *_LAYOUT.fields,
    Field("phase", Phase),
    Field("turn", partial(optional, lambda turn: Turn(*map(natural, turn)))),
    Field("net", partial(optional, whole)),
    Field("has_new_bankroll", switch, added=True),
)


def opening_to_json(view: TableView) -> Json:
    return _OPENING.to_object(view)


def opening_from_json(data: Json, rules: Rules) -> TableView:
    return TableView(rules=rules, **_OPENING.from_object(data))


def layout_to_json(view: TableView) -> Json:
    return _LAYOUT.to_object(view)


def layout_from_json(data: Json) -> Json:
    """The view's fields for the cards and stakes on the table, by name."""
    return _LAYOUT.from_object(_in_spots(data))


def view_to_json(view: TableView) -> Json:
    return _VIEW.to_object(view)


def view_from_json(data: Json) -> TableView:
    return TableView(**_VIEW.from_object(_in_spots(data)))


def _in_spots(data: Json) -> Json:
    """Before format 4 the one spot's hands lay on the table. Such rounds are never rewritten."""
    if "spots" in data:
        return data
    data = dict(data)
    hands, (insurance, returned) = data.pop("hands"), data.pop("insurance")
    data["spots"] = []
    if hands:
        first = Hand(**_HAND.from_list(hands[0]))
        bet = first.bet // 2 if first.doubled else first.bet
        data["spots"].append([Owner.PLAYER, bet, hands, insurance, returned])
    if "active" in data:
        active = data.pop("active")
        data["turn"] = None if active is None else [0, active]
    return data
