"""Secret: rules, rounds and whole games as the JSON that a save holds. The keys never change.

Reading checks what it reads, and raises one of `faults.BAD_CONTENT` for anything else.
"""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

from cardtable.blackjack.events import Bets, DealtCard, Event, Natural, Result, RoundEvent
from cardtable.blackjack.folding import fold
from cardtable.blackjack.hand import TEN
from cardtable.blackjack.rules import RULES, Rules
from cardtable.blackjack.state import State
from cardtable.blackjack.view import FACE_DOWN, Phase, TableView
from cardtable.deck import Cards, new_deck

_LETTERS = {Result.BLACKJACK: "B", Result.WIN: "W", Result.PUSH: "P", Result.LOSS: "L"}
_RESULTS = {letter: result for result, letter in _LETTERS.items()}

dumps = json.JSONEncoder(separators=(",", ":")).encode


class RoundSoFar(NamedTuple):
    """`opening` is the table before the bet, and `events` all that has happened since."""

    opening: TableView
    events: tuple[Event, ...] = ()


class _Opening(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What carries from one round to the next, but for the rules."""

    bankroll: Natural
    undealt: Natural
    seen: Annotated[tuple[Natural, ...], Meta(min_length=TEN, max_length=TEN)]
    shuffled: bool
    round_number: Natural = field(name="round")
    bets: Bets = field(name="bet")
    other_players: Natural = field(default=0, name="others")
    recent: str
    side_stakes: tuple[Natural, Natural] = field(default=(0, 0), name="side")


_OPENING = msgspec.json.Decoder(_Opening)
_EVENTS = msgspec.json.Decoder(tuple[RoundEvent, ...])


def rules_key(rules: Rules) -> str:
    """The rules that differ from their defaults, so that a new rule changes no table's key."""
    values = {name: getattr(rules, name) for name in sorted(RULES)}
    return dumps({name: value for name, value in values.items() if value != RULES[name].default})


@lru_cache(maxsize=64)
def read_rules(key: str) -> Rules:
    return Rules(**json.loads(key))


def write_round(played: RoundSoFar) -> tuple[str, str]:
    """Its opening and its events."""
    return _write_opening(played.opening), msgspec.json.encode(played.events).decode()


def read_round(rules: Rules, opening: str, events: str) -> RoundSoFar:
    carried: dict[str, Any] = msgspec.structs.asdict(_OPENING.decode(opening))
    carried["recent"] = tuple(_RESULTS[letter] for letter in carried["recent"])
    return RoundSoFar(TableView(rules=rules, **carried), _EVENTS.decode(events))


def write_state(state: State) -> str:
    # A seed can be any text, even text that is not valid Unicode, and `json` can write that.
    return dumps(msgspec.to_builtins(state))


def read_state(text: str, opening: str | None, events: str) -> tuple[State, RoundSoFar | None]:
    """A game, and its open round if it has one."""
    stored = json.loads(text)
    state = msgspec.convert(stored, State)
    view = state.view
    open_round = None if opening is None else read_round(view.rules, opening, events)
    _OPENING.decode(_write_opening(view))
    msgspec.convert((*view.shown, state.hole or 0), tuple[DealtCard, ...])
    whole_shoe(state.shoe.cards, view.rules.decks)
    is_open = view.phase is not Phase.BET
    hides_a_card = is_open and view.rules.has_hole_card
    is_sound = (
        not _has_strays(stored, msgspec.to_builtins(state))
        and is_open == (view.active is not None) == (open_round is not None)
        and (open_round is None or fold(*open_round) == view)
        and hides_a_card == (state.hole is not None) == (FACE_DOWN in view.dealer)
        and len(state.shoe.undealt) == view.undealt
    )
    if not is_sound:
        raise ValueError("the state contradicts itself")
    return state, open_round


def whole_shoe(cards: Iterable[int], decks: int) -> Cards:
    if sorted(shoe := tuple(cards)) != sorted(new_deck(decks)):
        raise ValueError("the shoe has the wrong cards")
    return shoe


def _write_opening(view: TableView) -> str:
    carried = {name: getattr(view, name) for name in _Opening.__struct_fields__}
    carried["recent"] = "".join(_LETTERS[result] for result in view.recent)
    return msgspec.json.encode(_Opening(**carried)).decode()


def _has_strays(stored: Any, known: Any) -> bool:
    """Whether a key is unknown. Left alone, a garbled key would read as its field's default."""
    if isinstance(stored, dict):
        return any(key not in known or _has_strays(stored[key], known[key]) for key in stored)
    return isinstance(stored, list) and any(map(_has_strays, stored, known))
