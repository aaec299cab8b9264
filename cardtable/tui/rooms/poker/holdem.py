"""A Hold'em deal, a key a street, with each player's exact chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from textual.geometry import Region

from cardtable import entropy
from cardtable.deck import Cards, is_joker
from cardtable.poker.checks import check_players
from cardtable.poker.equity import Odds, equity
from cardtable.poker.holdem import DEFAULT_PLAYERS, Street, deal_holdem
from cardtable.text import plural
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Callback, Canvas, Line, Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.poker.ring import paint_ring, ring_for
from cardtable.tui.rooms.poker.roster import paint_roster
from cardtable.tui.rooms.poker.showdown import Showdown
from cardtable.tui.rooms.poker.typed_cards import TypedCards
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.views import View

_TOPIC = "hold'em chances"
_NEXT = {Street.PREFLOP: Street.FLOP, Street.FLOP: Street.TURN, Street.TURN: Street.RIVER}


@dataclass(frozen=True)
class _Given:
    """What every deal starts from: the cards typed for each seat, if any, and for the board."""

    holes: tuple[Cards, ...] = ((),) * DEFAULT_PLAYERS
    board: Cards = ()
    jokers: bool = False

    @property
    def cards(self) -> Cards:
        return sum(self.holes, self.board)


class HoldemView(View):
    TITLE = "Hold'em"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._given = _Given()
        self.showdown = _dealt(self._given)

    def status(self) -> list[Line]:
        given = self._given
        facts = [plural(len(given.holes), "player")]
        facts += [f"{plural(len(given.cards), 'card')} chosen"] if given.cards else []
        facts += ["jokers wild"] if given.jokers else []
        wordings = (" · ".join(facts[first:]) for first in range(len(facts)))
        return [[Span(words, Ink.SOFT, on_click=self._edit)] for words in wordings]

    def commands(self) -> list[Command]:
        street = _NEXT.get(self.showdown.street)
        typed = bool(self._given.cards)
        return [
            Command(("enter", "space"), self._go_on, street.name.title() if street else "Deal"),
            Command(("e",), self._edit, "Cards"),
            Command(("x",), self._reset, "Reset", spare=2 if typed else 6),
            Command(("+", "="), partial(self._seat, 1), "More", spare=2),
            Command(("-",), partial(self._seat, -1), "Fewer", spare=2),
            Command(("j",), self._toggle_jokers, "Jokers", spare=4 if typed else 3),
            Command(("right", "down"), partial(self._move, 1), "Player", spare=5, caption="←→"),
            Command(("left", "up"), partial(self._move, -1)),
            Command(("escape",), partial(self._pick, None)),
        ]

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Deal again": self._redeal,
            "Choose the hole cards or the board": self._edit,
            "Forget the chosen cards": self._reset,
            "One player more": partial(self._seat, 1),
            "One player fewer": partial(self._seat, -1),
            "Jokers in or out": self._toggle_jokers,
        }

    def arrive(self) -> None:
        if self.showdown.odds is None:
            self._ask_chances()

    def depart(self) -> None:
        self.host.long_sums.forget(_TOPIC)

    def paint(self, canvas: Canvas, area: Region) -> None:
        if ring := ring_for(len(self.showdown.seats), area.size):
            paint_ring(canvas, area, ring, self.showdown, self._pick, self._go_on)
        else:
            paint_roster(canvas, area, self.showdown, self._pick, self._go_on)

    def _show(self, showdown: Showdown) -> None:
        """The one way that the cards change, so that chances never outlive their cards."""
        self.showdown = replace(showdown, odds=None)
        self._ask_chances()

    def _ask_chances(self) -> None:
        sums, showdown = self.host.long_sums, self.showdown
        if showdown.jokers:
            sums.forget(_TOPIC)
        else:
            sums.ask(_TOPIC, equity, showdown.deal.holes, showdown.board, then=self._keep_chances)

    def _keep_chances(self, odds: Odds) -> None:
        self.showdown = replace(self.showdown, odds=odds)

    def _deal(self, given: _Given) -> None:
        self._show(_dealt(given))
        self._given = given

    def _redeal(self) -> None:
        self._deal(self._given)

    def _go_on(self) -> None:
        if street := _NEXT.get(self.showdown.street):
            self._show(replace(self.showdown, street=street))
        else:
            self._redeal()

    def _seat(self, more: int) -> None:
        holes = self._given.holes
        check_players(len(holes) + more)
        self._deal(replace(self._given, holes=(*holes, ())[: len(holes) + more]))

    def _toggle_jokers(self) -> None:
        """Taking the jokers out takes them from the chosen cards too."""
        holes, board = tuple(map(_plain, self._given.holes)), _plain(self._given.board)
        self._deal(_Given(holes, board, not self._given.jokers))

    def _edit(self) -> None:
        given, seat = self._given, self.showdown.picked or 0
        self.host.open(TypedCards(self.host, given.holes, given.board, self._take_cards, seat))

    def _take_cards(self, holes: Sequence[Cards], board: Cards) -> None:
        given = _Given(tuple(holes), board)
        self._deal(replace(given, jokers=self._given.jokers or any(map(is_joker, given.cards))))

    def _reset(self) -> None:
        self._deal(_Given(((),) * len(self._given.holes)))

    def _pick(self, seat: int | None) -> None:
        self.showdown = replace(self.showdown, picked=seat)

    def _move(self, step: int) -> None:
        focus = self.showdown.focus
        self._pick((min(step, 0) if focus is None else focus + step) % len(self.showdown.seats))


def _dealt(given: _Given) -> Showdown:
    """A new deal, at the first street that shows every chosen card of the board."""
    deal = deal_holdem(
        len(given.holes),
        entropy.fresh_seed(),
        holes=given.holes,
        board=given.board,
        jokers=given.jokers,
    )
    street = next(street for street in Street if street >= len(given.board))
    return Showdown(deal, street, picked=None, odds=None, jokers=given.jokers)


def _plain(cards: Cards) -> Cards:
    return tuple(card for card in cards if not is_joker(card))
