"""Public values to and from JSON. The tags and keys here are the format: they never change.

Decoding checks what it reads, and raises one of `faults.BAD_CONTENT` for anything else.
"""

import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import TEN, Hand, Outcome
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import FACE_DOWN, Counts, Phase, TableView
from cardtable.deck import DECK_SIZE, Card

Json = dict[str, Any]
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


def card(value: object) -> Card:
    if (number := natural(value)) >= DECK_SIZE:
        raise ValueError(f"not a card: {number}")
    return number


def optional(read: Callable[[Any], _T], value: object) -> _T | None:
    return None if value is None else read(value)


_RULE_KEYS = (
    *("decks", "h17", "payout", "double", "das"),
    *("max_hands", "resplit_aces", "surrender", "naturals", "penetration"),
)


def rules_to_json(rules: Rules) -> Json:
    data = {key: getattr(rules, key) for key in _RULE_KEYS}
    return data | {"penetration": float(rules.penetration)}


def rules_from_json(data: Json) -> Rules:
    return Rules(**{key: data[key] for key in _RULE_KEYS})


# An event is stored as its tag and then these fields. Only a round's own events are stored.
_EVENTS: dict[str, tuple[type[ev.Event], dict[str, Callable[[Any], object]]]] = {
    "open": (ev.RoundOpened, {"number": natural, "bet": natural}),
    "player": (ev.PlayerDealt, {"hand": natural, "card": card}),
    "dealer": (ev.DealerDealt, {"card": card}),
    "hole": (ev.HoleDealt, {}),
    "offer": (ev.InsuranceOffered, {}),
    "peek": (ev.Peeked, {"natural": bool}),
    "turn": (ev.TurnGiven, {"hand": natural}),
    "play": (ev.Decided, {"play": Play, "hand": natural, "stake": natural}),
    "show": (ev.HoleShown, {"card": card}),
    "insurance": (ev.InsuranceSettled, {"returned": natural}),
    "hand": (ev.HandSettled, {"hand": natural, "outcome": Outcome, "returned": natural}),
    "round": (ev.RoundSettled, {"net": whole, "result": ev.Result}),
    "shuffle": (ev.Shuffled, {}),
    "discards": (ev.DiscardsShuffled, {"undealt": natural}),
}
_TAGS = {kind: (tag, tuple(readers)) for tag, (kind, readers) in _EVENTS.items()}


def events_to_json(events: Iterable[ev.Event]) -> list[list[object]]:
    stored: list[list[object]] = []
    for event in events:
        tag, names = _TAGS[type(event)]
        stored.append([tag, *(getattr(event, name) for name in names)])
    return stored


def events_from_json(data: list[list[Any]]) -> tuple[ev.Event, ...]:
    events = []
    for tag, *values in data:
        kind, readers = _EVENTS[tag]
        pairs = zip(readers.items(), values, strict=True)
        given: Json = {name: read(value) for (name, read), value in pairs}
        events.append(kind(**given))
    return tuple(events)


_RESULT_LETTERS = {
    ev.Result.BLACKJACK: "B",
    ev.Result.WIN: "W",
    ev.Result.PUSH: "P",
    ev.Result.LOSS: "L",
}
_RESULTS = {letter: result for result, letter in _RESULT_LETTERS.items()}


def opening_to_json(view: TableView) -> Json:
    """What carries from one round to the next, bar the rules: the view with no cards out."""
    return {
        "bankroll": view.bankroll,
        "undealt": view.undealt,
        "seen": view.seen,
        "shuffled": view.shuffled,
        "round": view.round_number,
        "bet": view.opening_bet,
        "recent": "".join(_RESULT_LETTERS[result] for result in view.recent),
    }


def opening_from_json(data: Json, rules: Rules, **rest: Any) -> TableView:
    return TableView(
        rules=rules,
        bankroll=natural(data["bankroll"]),
        undealt=natural(data["undealt"]),
        seen=_counts(data["seen"]),
        shuffled=bool(data["shuffled"]),
        round_number=natural(data["round"]),
        opening_bet=natural(data["bet"]),
        recent=tuple(_RESULTS[letter] for letter in data["recent"]),
        **rest,
    )


def layout_to_json(view: TableView) -> Json:
    """The cards and stakes on the table."""
    return {
        "dealer": [None if each is FACE_DOWN else each for each in view.dealer],
        "hands": [
            [hand.cards, hand.bet, hand.from_split, hand.doubled, hand.outcome, hand.returned]
            for hand in view.hands
        ],
        "insurance": [view.insurance, view.insurance_returned],
    }


def hands_from_json(data: Json) -> tuple[Hand, ...]:
    return tuple(
        Hand(
            tuple(map(card, cards)),
            natural(bet),
            bool(from_split),
            bool(doubled),
            optional(Outcome, outcome),
            natural(returned),
        )
        for cards, bet, from_split, doubled, outcome, returned in data["hands"]
    )


def view_to_json(view: TableView) -> Json:
    return {
        "rules": rules_to_json(view.rules),
        **opening_to_json(view),
        **layout_to_json(view),
        "phase": view.phase,
        "active": view.active,
        "net": view.net,
    }


def view_from_json(data: Json) -> TableView:
    stake, returned = data["insurance"]
    return opening_from_json(
        data,
        rules_from_json(data["rules"]),
        dealer=tuple(FACE_DOWN if each is None else card(each) for each in data["dealer"]),
        hands=hands_from_json(data),
        insurance=natural(stake),
        insurance_returned=optional(natural, returned),
        phase=Phase(data["phase"]),
        active=optional(natural, data["active"]),
        net=optional(whole, data["net"]),
    )


def _counts(data: list[object]) -> Counts:
    if len(data) != TEN:
        raise ValueError("not one count for each value")
    return tuple(map(natural, data))
