"""Hands dealt in turn, and the kitty. It opens on the 108 cards of Sheng Ji."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtable.cards.deal_terms import GAMES, DealTerms
from cardtable.cards.sorting import Order
from cardtable.common import entropy
from cardtable.common.text import plural
from cardtable.tui.art.canvas import Callback, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, SELDOM
from cardtable.tui.dialogs.deal_terms import EditDeal
from cardtable.tui.lists import beside
from cardtable.tui.screens.deck import DEAL
from cardtable.tui.screens.deck.deal_felt import DEAL_SECONDS, SORT_SECONDS, DealtHands, HeldHand
from cardtable.tui.screens.deck.deal_layout import DealLayout, lay_out_deal
from cardtable.tui.screens.scrolling import ScrollingView

_ORDERS = {Order.SUIT: "by suit", Order.RANK: "by rank", Order.NONE: "as dealt"}


class DealView(ScrollingView):
    TITLE = DEAL
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal"),
        *ScrollingView.BINDINGS,
        Binding("v", "next_order", "Order", group=OFTEN),
        Binding("e", "edit", "Edit"),
        Binding("plus,equals_sign", "seat(1)", "Players", key_display="+-", group=SELDOM),
        Binding("minus", "seat(-1)"),
        Binding("j", "toggle_jokers", "Jokers", group=OFTEN),
        Binding("x", "reset", "Reset", group=SELDOM),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._dealt_hands = DealtHands(self.motion)
        self._order = Order.SUIT
        self._is_unseen = True
        self._deal(DealTerms())

    def compose(self) -> ComposeResult:
        yield self._dealt_hands

    def update_widgets(self) -> None:
        layout = self._deal_layout
        named = {f"Player {seat}": hand for seat, hand in enumerate(self.hands, 1)}
        if self.kitty:
            named["Kitty"] = self.kitty
        self._dealt_hands.styles.height = layout.height
        self._dealt_hands.order = self._order
        self._dealt_hands.players = len(self.hands)
        self._dealt_hands.rows_in_sight = min(layout.height, self.area.height)
        self._dealt_hands.hands = [
            HeldHand(pile, name, cards)
            for pile, (name, cards) in zip(layout.piles, named.items(), strict=True)
        ]

    def arrive(self) -> None:
        if self._is_unseen:
            self._is_unseen = False
            self._show_dealing()

    def extent(self) -> tuple[int, int]:
        layout = self._deal_layout
        return layout.height, layout.piles[0].fan.pitch

    def status(self) -> list[Line]:
        terms = self._terms
        order = Span(_ORDERS[self._order], Ink.SOFT, on_click=self.action_next_order)
        cards = f"{len(terms.deck)} cards"
        wordings = (
            f"{terms.game or plural(terms.decks, 'deck')} · {cards}, {terms.each} each · ",
            f"{cards} · ",
            "",
        )
        return [[Span(words, Ink.SOFT, on_click=self.action_edit), order] for words in wordings]

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Deal again": self.action_deal,
            "Change players, cards each or decks": self.action_edit,
            **{f"Deal {game}": partial(self._deal, terms) for game, terms in GAMES.items()},
            **{f"Hold cards {words}": partial(self._sort, o) for o, words in _ORDERS.items()},
            "Jokers in or out": self.action_toggle_jokers,
        }

    def action_deal(self) -> None:
        self._adjust(self._wanted)

    def action_seat(self, more: int) -> None:
        self._adjust(replace(self._wanted, players=self._wanted.players + more))

    def action_toggle_jokers(self) -> None:
        self._adjust(replace(self._wanted, jokers=not self._wanted.jokers))

    def action_edit(self) -> None:
        self.ask(EditDeal(self._terms), self._deal)

    def action_next_order(self) -> None:
        self._sort(beside(_ORDERS, self._order))

    def action_reset(self) -> None:
        self._order = Order.SUIT
        self._deal(DealTerms())
        self.action_scroll_home()

    @property
    def _deal_layout(self) -> DealLayout:
        return lay_out_deal(self._terms.players, self._terms.each, len(self.kitty), self.area.size)

    def _deal(self, terms: DealTerms) -> None:
        self.hands, self.kitty = terms.dealt(entropy.fresh_seed())
        self._terms = self._wanted = terms
        if not self._is_unseen:
            self._show_dealing()

    def _show_dealing(self) -> None:
        self._dealt_hands.sorting_from = None
        self.motion.play(DEAL_SECONDS)

    def _adjust(self, wanted: DealTerms) -> None:
        """A quick change is never refused for want of cards, and undoing it restores the hands."""
        self._deal(wanted.within_deck())
        self._wanted = wanted

    def _sort(self, order: Order) -> None:
        self._dealt_hands.sorting_from, self._order = self._order, order
        self.motion.play(SORT_SECONDS)
