"""Hands dealt in turn, and the kitty. It opens on the 108 cards of Sheng Ji."""

from collections import Counter
from dataclasses import replace
from functools import partial

from textual.geometry import Region

from cardtable import entropy
from cardtable.deck import Cards, deal, is_joker, shuffled
from cardtable.errors import InputError
from cardtable.sorting import Order, arranged
from cardtable.text import plural
from cardtable.tui.keys import Command
from cardtable.tui.lists import beside
from cardtable.tui.paint.canvas import Callback, Canvas, Line, Span, width_of
from cardtable.tui.paint.faces import index_of
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.deck.deal_plan import Pile, Plan, pitch_of, plan_for
from cardtable.tui.rooms.deck.deal_terms import GAMES, MAX_PLAYERS, Terms, TermsForm
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.scrolling import ScrollingView

_ORDERS = {Order.SUIT: "by suit", Order.RANK: "by rank", Order.NONE: "as dealt"}


class DealView(ScrollingView):
    TITLE = "Deal"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._reset()

    def status(self) -> list[Line]:
        terms = self._terms
        order = Span(_ORDERS[self._order], Ink.SOFT, on_click=self._next_order)
        cards = f"{len(terms.deck)} cards"
        wordings = (
            f"{terms.game or plural(terms.decks, 'deck')} · {cards}, {terms.each} each · ",
            f"{cards} · ",
            "",
        )
        return [[Span(words, Ink.SOFT, on_click=self._edit), order] for words in wordings]

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), self._redeal, "Deal"),
            *self.scroll_commands(),
            Command(("v",), self._next_order, "Order", spare=1),
            Command(("e",), self._edit, "Edit"),
            Command(("+", "="), partial(self._seat, 1), "Players", spare=4, caption="+-"),
            Command(("-",), partial(self._seat, -1)),
            Command(("j",), self._toggle_jokers, "Jokers", spare=2),
            Command(("x",), self._reset, "Reset", spare=5),
        ]

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Deal again": self._redeal,
            "Change players, cards each or decks": self._edit,
            **{f"Deal {game}": partial(self._deal, terms) for game, terms in GAMES.items()},
            **{f"Hold cards {words}": partial(self._sort, o) for o, words in _ORDERS.items()},
            "Jokers in or out": self._toggle_jokers,
        }

    def extent(self, area: Region) -> tuple[int, int]:
        plan = self._plan(area)
        return plan.height, pitch_of(plan.piles[0].fan)

    def paint_content(self, canvas: Canvas, area: Region, top: int) -> None:
        named = {f"Player {seat}": hand for seat, hand in enumerate(self.hands, 1)}
        if self.kitty:
            named["Kitty"] = self.kitty
        for (name, cards), pile in zip(named.items(), self._plan(area).piles, strict=True):
            region = pile.region.translate((0, top))
            if region.overlaps(area):
                _paint_pile(
                    canvas, pile._replace(region=region), name, arranged(cards, self._order)
                )

    def _plan(self, area: Region) -> Plan:
        return plan_for(self._terms.players, self._terms.each, len(self.kitty), area.size)

    def _deal(self, terms: Terms) -> None:
        deck = shuffled(terms.deck, entropy.fresh_seed())
        self.hands, self.kitty = deal(deck, terms.players, terms.each)
        self._terms = self._wanted = terms

    def _adjust(self, wanted: Terms) -> None:
        """A quick change is never refused for want of cards, and undoing it restores the hands."""
        self._deal(wanted.within_deck())
        self._wanted = wanted

    def _redeal(self) -> None:
        self._adjust(self._wanted)

    def _seat(self, more: int) -> None:
        players = self._wanted.players + more
        if not 1 <= players <= MAX_PLAYERS:
            raise InputError(f"This table seats 1 to {MAX_PLAYERS} players.")
        self._adjust(replace(self._wanted, players=players))

    def _toggle_jokers(self) -> None:
        self._adjust(replace(self._wanted, jokers=not self._wanted.jokers))

    def _edit(self) -> None:
        self.host.open(TermsForm(self.host, self._terms, self._deal))

    def _sort(self, order: Order) -> None:
        self._order = order

    def _next_order(self) -> None:
        self._sort(beside(_ORDERS, self._order))

    def _reset(self) -> None:
        self._order = Order.SUIT
        self._deal(Terms())
        self.scroll_to_top()


def _paint_pile(canvas: Canvas, pile: Pile, name: str, cards: Cards) -> None:
    x, y, width, _ = pile.region
    end = canvas.text(x, y, name, Ink.GOLD, bold=True)
    if width_of(tally := _tally(cards)) < x + width - end:
        canvas.right(x + width, y, tally)
    for row, first in enumerate(range(0, len(cards), pile.across)):
        pile.fan.draw(canvas, x, y + 1 + row * pitch_of(pile.fan), cards[first:][: pile.across])


def _tally(cards: Cards) -> Line:
    """How many jokers there are, and how many of each suit."""
    marks = (index_of(card)[0 if is_joker(card) else 1] for card in arranged(cards, Order.SUIT))
    return [Span("".join(f" {mark}{count}" for mark, count in Counter(marks).items()), Ink.SOFT)]
