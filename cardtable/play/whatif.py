"""A finished round played differently, with the cards that would really have come.

Cards that the live game has yet to show are the exception. They are drawn at random from the
unseen ones, with a seed that has nothing to do with the game's.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import fold
from cardtable.blackjack.reducer import Strategy, reduce
from cardtable.blackjack.state import Shoe, State
from cardtable.blackjack.view import TableView
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import InputError
from cardtable.deck import Cards, new_deck, shuffled, without
from cardtable.store.codec import RoundSoFar
from cardtable.store.rounds import SavedRound


class WhatIf:
    """Nothing done here is saved."""

    def __init__(self, state: State, real_cards: int, chart: Strategy) -> None:
        self._chart = chart
        self._state = state
        self._real_cards_left = real_cards

    @property
    def view(self) -> TableView:
        return self._state.view

    @property
    def improvised(self) -> bool:
        """Whether any card dealt so far was drawn at random."""
        return self._real_cards_left < 0

    def act(self, play: Play) -> tuple[ev.Event, ...]:
        self._state, events = reduce(self._state, play, self._chart)
        self._real_cards_left -= len(_dealt_face_up(events))
        return events


@dataclass(frozen=True, slots=True, kw_only=True)
class _ShoeThatRanDry(Shoe):
    """Whatever is played, the same discards are shuffled, so the same cards come out of them."""

    refill: Cards = field(repr=False)

    def reshuffled(self, decks: int, on_table: Cards = ()) -> Shoe:
        return _shoe_starting(decks, on_table, self.refill)


@dataclass(frozen=True, slots=True)
class LiveGame:
    """`opened_on` is the open round's first shoe, which is not its last if it has run dry."""

    state: State
    open_round: RoundSoFar | None
    opened_on: Cards = field(repr=False)

    @property
    def has_run_dry(self) -> bool:
        return bool(self.open_round and _where_it_ran_dry(self.open_round.events) is not None)


def branch(
    saved: SavedRound, decision_index: int, shoe: Cards, live: LiveGame, chart: Strategy
) -> WhatIf:
    """`shoe` is the one that the saved round opened on."""
    decided = [at for at, event in enumerate(saved.events) if isinstance(event, ev.Decided)]
    if not 0 <= decision_index < len(decided):
        raise InputError(f"Round {saved.number:,} has no decision {decision_index + 1}.")
    at = decided[decision_index]
    view = fold(saved.opening, saved.events[:at])
    hole = _hole_card(saved)
    dealt = len(shoe) - view.undealt
    ran_dry = _where_it_ran_dry(saved.events)
    if ran_dry is None and live.open_round and live.has_run_dry and shoe == live.opened_on:
        # Only the hole card is unseen in that shoe, so there is nothing to hide it among.
        came = shoe[dealt : _hole_place(shoe, live.open_round)]
        to_come = _shoe_starting(view.rules.decks, view.shown + hole, came).undealt[: view.undealt]
        future = Shoe(cards=shoe[:dealt] + to_come, seed=fresh_seed(), dealt=dealt)
        real_cards = len(came)
    elif ran_dry is None:
        real_until = len(shoe)
        if shoe == live.state.shoe.cards:
            shoe, real_until = _disguised(saved, live.state, live.open_round)
        future, real_cards = Shoe(cards=shoe, seed=fresh_seed(), dealt=dealt), real_until - dealt
    elif ran_dry < at:
        came = _dealt_face_up(saved.events[at:])
        refilled = _shoe_starting(view.rules.decks, view.shown + hole, came)
        future, real_cards = replace(refilled, from_discards=True), len(came)
    else:
        came = _dealt_face_up(saved.events[ran_dry:])
        future = _ShoeThatRanDry(cards=shoe, seed=fresh_seed(), dealt=dealt, refill=came)
        real_cards = view.undealt + len(came)
    return WhatIf(State(view, future, *hole), real_cards, chart)


def _disguised(saved: SavedRound, live: State, open_round: RoundSoFar | None) -> tuple[Cards, int]:
    """The live shoe with its unseen cards in a new order, and the place of the first of them."""
    cards = list(live.shoe.cards)
    # The same --seed given twice can put the live game behind a round that it has already shown.
    round_end = len(cards) - saved.opening.undealt
    round_end += len(_dealt_face_up(saved.events) + _hole_card(saved))
    unseen = list(range(max(live.shoe.dealt, round_end), len(cards)))
    if open_round is not None:
        hole_place = _hole_place(live.shoe.cards, open_round)
        if round_end <= hole_place < live.shoe.dealt:
            unseen.insert(0, hole_place)
    drawn = shuffled(sorted(cards[place] for place in unseen), fresh_seed())
    for place, card in zip(unseen, drawn, strict=True):
        cards[place] = card
    return tuple(cards), min(unseen, default=len(cards))


def _hole_place(shoe: Cards, open_round: RoundSoFar) -> int:
    """Past the end of the shoe, in a game with no hole card."""
    if ev.HoleDealt() not in open_round.events:
        return len(shoe)
    before = open_round.events[: open_round.events.index(ev.HoleDealt())]
    return len(shoe) - open_round.opening.undealt + len(_dealt_face_up(before))


def _where_it_ran_dry(events: Iterable[ev.Event]) -> int | None:
    return next(
        (at for at, each in enumerate(events) if isinstance(each, ev.DiscardsShuffled)), None
    )


def _hole_card(saved: SavedRound) -> Cards:
    return tuple(event.card for event in saved.events if isinstance(event, ev.HoleShown))


def _shoe_starting(decks: int, on_table: Cards, first: Cards) -> Shoe:
    seed = fresh_seed()
    rest = shuffled(without(new_deck(decks), on_table + first), seed)
    return Shoe(cards=on_table + first + rest, seed=seed, dealt=len(on_table))


def _dealt_face_up(events: Iterable[ev.Event]) -> Cards:
    return tuple(e.card for e in events if isinstance(e, ev.PlayerDealt | ev.DealerDealt))
