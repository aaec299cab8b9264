"""A Hold'em deal, a key a street, with each player's exact chance."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtable.common import entropy
from cardtable.common.text import plural
from cardtable.poker.chosen_cards import ChosenCards
from cardtable.poker.equity import Equities, equity
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, SELDOM, SOMETIMES
from cardtable.tui.dialogs.typed_cards import TypedCards
from cardtable.tui.screens.poker import HOLDEM
from cardtable.tui.screens.poker.ring import paint_ring, ring_for
from cardtable.tui.screens.poker.roster import Roster, SeatRows, paint_roster_felt
from cardtable.tui.screens.poker.showdown import Showdown
from cardtable.tui.screens.views import View
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.workers import WorkerProcess

_TOPIC = "hold'em chances"
_HINTS = (
    "Such as AsKs or 10h 9h. What you leave out is dealt.",
    "Such as AsKs. The rest is dealt.",
)


class HoldemView(View, CanvasWidget):
    TITLE = HOLDEM
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "go_on", "Deal"),
        Binding("e", "edit", "Cards"),
        Binding("x", "reset", "Reset", group=OFTEN),
        Binding("plus,equals_sign", "seat(1)", "More", key_display="+", group=SOMETIMES),
        Binding("minus", "seat(-1)", "Fewer", key_display="-", group=SOMETIMES),
        Binding("j", "toggle_jokers", "Jokers", group=SOMETIMES),
        Binding("right,down", "move(1)", "Player", key_display="←→", group=SELDOM),
        Binding("left,up", "move(-1)"),
        Binding("escape", "pick(None)"),
    ]

    def __init__(self, worker: WorkerProcess) -> None:
        super().__init__()
        self._worker, self._roster = worker, Roster()
        self._chosen = ChosenCards()
        self.showdown = _dealt(self._chosen)

    def compose(self) -> ComposeResult:
        yield self._roster

    def update_widgets(self) -> None:
        if ring_for(len(self.showdown.seats), self.area.size):
            self._roster.display = False
        else:
            self._roster.show(self.showdown, self.area)

    def paint(self, canvas: Canvas) -> None:
        area, showdown = canvas.region, self.showdown
        if ring := ring_for(len(showdown.seats), area.size):
            paint_ring(canvas, area, ring, showdown, self.action_pick, self.action_go_on)
        else:
            paint_roster_felt(canvas, showdown, self.action_go_on)

    def status(self) -> list[Line]:
        chosen = self._chosen
        facts = [plural(len(chosen.holes), "player")]
        facts += [f"{plural(len(chosen.cards), 'card')} chosen"] if chosen.cards else []
        facts += ["jokers wild"] if chosen.jokers else []
        wordings = (" · ".join(facts[first:]) for first in range(len(facts)))
        return [[Span(words, Ink.SOFT, on_click=self.action_edit)] for words in wordings]

    def key_labels(self) -> dict[str, str]:
        street = self.showdown.next_street
        labels = {"go_on": street.name.title()} if street else {}
        return labels if self._chosen.cards or self._chosen.jokers else labels | {"reset": ""}

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Deal again": self._redeal,
            "Choose the hole cards or the board": self.action_edit,
            "Forget the chosen cards": self.action_reset,
            "One player more": partial(self.action_seat, 1),
            "One player fewer": partial(self.action_seat, -1),
            "Jokers in or out": self.action_toggle_jokers,
        }

    def arrive(self) -> None:
        if self.showdown.equities is None:
            self._ask_chances()

    def depart(self) -> None:
        self._worker.forget(_TOPIC)

    def on_seat_rows_picked(self, picked: SeatRows.Picked) -> None:
        attempt(self, partial(self.action_pick, picked.seat))

    def action_go_on(self) -> None:
        if street := self.showdown.next_street:
            self._show(replace(self.showdown, street=street))
        else:
            self._redeal()

    def action_seat(self, more: int) -> None:
        self._deal(self._chosen.with_players(len(self._chosen.holes) + more))

    def action_toggle_jokers(self) -> None:
        self._deal(self._chosen.with_jokers(not self._chosen.jokers))

    def action_edit(self) -> None:
        chosen = self._chosen
        boxes = {f"Player {seat}": hole for seat, hole in enumerate(chosen.holes, 1)}
        dialog = TypedCards(
            boxes | {"Board": chosen.board},
            lambda groups: chosen.with_cards(groups[:-1], groups[-1]),
            _HINTS,
            first=self.showdown.picked or 0,
        )
        self.ask(dialog, self._deal)

    def action_reset(self) -> None:
        self._deal(ChosenCards().with_players(len(self._chosen.holes)))

    def action_pick(self, seat: int | None) -> None:
        self.showdown = replace(self.showdown, picked=seat)

    def action_move(self, step: int) -> None:
        focus, players = self.showdown.focus, len(self.showdown.seats)
        self.action_pick((min(step, 0) if focus is None else focus + step) % players)

    def _show(self, showdown: Showdown) -> None:
        """The one way that the cards change, so that chances never outlive their cards."""
        self.showdown = replace(showdown, equities=None)
        self._ask_chances()

    def _ask_chances(self) -> None:
        holes, board = self.showdown.deal.holes, self.showdown.board
        if self.showdown.jokers:
            self._worker.forget(_TOPIC)
        else:
            self._worker.ask(_TOPIC, equity, holes, board, then=self._keep_chances)

    def _keep_chances(self, equities: Equities) -> None:
        self.showdown = replace(self.showdown, equities=equities)

    def _deal(self, chosen: ChosenCards) -> None:
        self._show(_dealt(chosen))
        self._chosen = chosen

    def _redeal(self) -> None:
        self._deal(self._chosen)


def _dealt(chosen: ChosenCards) -> Showdown:
    deal = chosen.dealt(entropy.fresh_seed())
    return Showdown(deal, chosen.first_street, picked=None, equities=None, jokers=chosen.jokers)
