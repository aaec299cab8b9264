"""Secret: a game's whole state as JSON, hole card and shoe included, and its open round."""

import json
from typing import NamedTuple

from cardtable.blackjack import events as ev
from cardtable.blackjack.folding import fold
from cardtable.blackjack.shoe import Shoe
from cardtable.blackjack.state import State
from cardtable.blackjack.view import FACE_DOWN, Phase, TableView
from cardtable.deck import Cards, new_deck
from cardtable.store import codec
from cardtable.store.codec import dumps
from cardtable.store.shapes import Field, Json, Shape

_SHOE = Shape(
    Field("cards", lambda text: tuple(bytes.fromhex(text)), lambda cards: bytes(cards).hex()),
    Field("seed", str),
    *(Field(name, codec.natural) for name in ("number", "dealt", "stacked")),
)


class OpenRound(NamedTuple):
    opening: TableView
    events: tuple[ev.Event, ...] = ()

    @property
    def ran_dry(self) -> bool:
        return any(isinstance(event, ev.DiscardsShuffled) for event in self.events)

    def followed_by(self, events: tuple[ev.Event, ...]) -> "OpenRound":
        return OpenRound(self.opening, self.events + events)


def to_columns(state: State, open_round: OpenRound | None) -> tuple[str, str | None]:
    played = dumps(_open_round_to_json(open_round)) if open_round else None
    return dumps(_state_to_json(state)), played


def from_columns(state: str, open_round: str) -> tuple[State, OpenRound | None]:
    stored = json.loads(state)
    view = codec.view_from_json(stored["view"])
    is_open = view.phase is not Phase.BET
    played = _open_round_from_json(json.loads(open_round), view) if is_open else None
    return _state_from_json(stored, view, played), played


def _open_round_to_json(open_round: OpenRound) -> Json:
    return {
        "opening": codec.opening_to_json(open_round.opening),
        "events": codec.events_to_json(open_round.events),
    }


def _open_round_from_json(data: Json, view: TableView) -> OpenRound:
    opening = codec.opening_from_json(data["opening"], view.rules)
    events = codec.events_from_json(data["events"])
    if fold(opening, events) != view:
        raise ValueError("the open round's events do not lead to its state")
    return OpenRound(opening, events)


def _state_to_json(state: State) -> Json:
    return {
        "view": codec.view_to_json(state.view),
        "hole": state.hole,
        "shoe": _SHOE.to_object(state.shoe),
    }


def _state_from_json(data: Json, view: TableView, open_round: OpenRound | None) -> State:
    ran_dry = open_round is not None and open_round.ran_dry
    shoe = Shoe(**_SHOE.from_object(data["shoe"]), from_discards=ran_dry)
    whole_shoe(bytes(shoe.cards), view.rules.decks)
    hole = codec.optional(codec.card, data["hole"])
    is_open = view.phase is not Phase.BET
    hides_a_card = is_open and view.rules.has_hole_card
    is_sound = (
        is_open == (view.active is not None and view.active_hand is not None)
        and hides_a_card == (hole is not None) == (FACE_DOWN in view.dealer)
        and len(shoe.undealt) == view.undealt
    )
    if not is_sound:
        raise ValueError("the state contradicts itself")
    return State(view, shoe, hole)


def whole_shoe(packed: bytes, decks: int) -> Cards:
    if sorted(packed) != sorted(new_deck(decks)):
        raise ValueError("the shoe has the wrong cards")
    return tuple(packed)
