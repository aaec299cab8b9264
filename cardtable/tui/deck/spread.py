"""The whole deck laid out by suit, with one card drawn large and its number explained."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import NULL_SPACING, Spacing

from cardtable.cards.dealing import Order, arranged
from cardtable.cards.notation import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, name_of
from cardtable.deck import (
    BLACK_JOKER,
    DECK_SIZE,
    RANKS,
    RED_JOKER,
    SUITS,
    Card,
    Cards,
    card_of,
    is_joker,
    new_deck,
    rank_of,
    suit_of,
)
from cardtable.tui.cards.hand import Hand
from cardtable.tui.cards.spread import DOWN, Lie, Move, Pile, Spread
from cardtable.tui.deck import SPREAD
from cardtable.tui.lists import next_after
from cardtable.tui.services import Services
from cardtable.tui.text import GOLD, LIT, SOFT, STRONG, Wordings, clickable, stacked, styled
from cardtable.tui.views import View
from cardtable.tui.widgets.attempts import Callback, attempt
from cardtable.tui.widgets.words import Words

_ORDERS = {Order.SUIT: "by suit", Order.RANK: "by rank", Order.NONE: "in deck order"}
_SECONDS = 0.9


class SpreadView(View):
    TITLE = SPREAD
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space", "move(1)", "Choose", key_display="←→"),
        Binding("left", "move(-1)"),
        Binding("down", "change_row(1)"),
        Binding("up", "change_row(-1)"),
        Binding("home", "choose_at(0)"),
        Binding("end", "choose_at(-1)"),
        Binding("m", "toggle_lesson", "Modulo"),
        Binding("v", "next_order", "Order"),
        Binding("f", "turn_over", "Flip"),
        Binding("j", "toggle_jokers", "Jokers"),
        Binding("x", "reset", "Reset", show=False),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._spread = Spread(Spacing(bottom=1), NULL_SPACING, is_fan=True)
        self._close_up, self._words = Hand(is_close_up=True), Words()
        self._order = Order.SUIT
        self._face_down = self._jokers = self._lesson = False
        self.chosen = self.cards[0]

    @property
    def cards(self) -> Cards:
        """The jokers stay last in every order, so that each suit has a row to itself."""
        jokers = (BLACK_JOKER, RED_JOKER) if self._jokers else ()
        return arranged(new_deck(), self._order) + jokers

    def compose(self) -> ComposeResult:
        yield self._spread
        yield Vertical(self._close_up, self._words, id="close-up")

    def update_scene(self) -> None:
        self._spread.show(self._piles())
        self._close_up.show([self.chosen])
        self._words.set_class(self._lesson, "lesson")
        self._words.say(*(_lesson if self._lesson else _invitation)(self.chosen))

    def status(self) -> Wordings:
        count = f"{len(self.cards)} cards"
        return styled(SOFT, f"{count} {_ORDERS[self._order]}", count)

    def key_labels(self) -> dict[str, str]:
        return {"toggle_lesson": "Suits"} if self._lesson else {}

    def shortcuts(self) -> dict[str, Callback]:
        return {
            **{f"Spread {words}": partial(self._sort, order) for order, words in _ORDERS.items()},
            "Show or hide the modulo lesson": self.action_toggle_lesson,
            "Turn the cards over": self.action_turn_over,
            "Jokers in or out": self.action_toggle_jokers,
        }

    def arrive(self) -> None:
        self._move_from([pile.face_down(Lie.SQUARED) for pile in self._piles()], share=0.5)

    def on_spread_clicked(self, clicked: Spread.Clicked) -> None:
        attempt(self, partial(self.action_choose, clicked.card))

    def action_choose(self, card: Card) -> None:
        self.chosen = card

    def action_choose_at(self, place: int) -> None:
        self.chosen = self.cards[place]

    def action_move(self, step: int) -> None:
        self.chosen = next_after(self.cards, self.chosen, step)

    def action_change_row(self, step: int) -> None:
        rows = self._rows()
        here = next(row for row in rows if self.chosen in row)
        there = next_after(rows, here, step)
        self.chosen = there[min(here.index(self.chosen), len(there) - 1)]

    def action_next_order(self) -> None:
        self._sort(next_after(_ORDERS, self._order))

    def action_toggle_lesson(self) -> None:
        """The remainders are seen to go round only when the cards lie in deck order."""
        self._lesson = not self._lesson
        self._sort(Order.NONE if self._lesson else Order.SUIT)

    def action_turn_over(self) -> None:
        before, self._face_down = self._piles(), not self._face_down
        self._move_from(before, share=0.25)

    def action_toggle_jokers(self) -> None:
        self._jokers = not self._jokers
        if is_joker(self.chosen):
            self.chosen = self.cards[-1]

    def action_reset(self) -> None:
        self._order = Order.SUIT
        self._face_down = self._jokers = self._lesson = False
        self.chosen = self.cards[0]
        self.arrive()

    def _rows(self) -> list[Cards]:
        cards, starts = self.cards, range(0, DECK_SIZE, len(RANKS))
        return [*(cards[at : at + len(RANKS)] for at in starts[:-1]), cards[starts[-1] :]]

    def _piles(self) -> list[Pile]:
        others = DOWN if self._face_down else ""
        return [
            Pile(
                row,
                ["marked" if card == self.chosen else others for card in row],
                pointers={at: "▲" for at, card in enumerate(row) if card == self.chosen},
            )
            for row in self._rows()
        ]

    def _sort(self, order: Order) -> None:
        before, self._order = self._piles(), order
        self._move_from(before, share=0.4)

    def _move_from(self, before: Sequence[Pile], share: float) -> None:
        piles = [pile._replace(pointers={}) for pile in self._piles()]
        self._spread.play(before, [Move(piles, _SECONDS, share)], self._services.settings.speed)


def _name(card: Card) -> Content:
    return Content.styled(name_of(card).capitalize(), GOLD)


def _invitation(card: Card) -> Wordings:
    question = Content.assemble(("M ", GOLD), (f"Why number {card}?", SOFT))
    return [stacked([_name(card), clickable(question, "focused.toggle_lesson")])]


def _lesson(card: Card) -> Wordings:
    name, gap = _name(card), Content()
    number = Content.assemble(("card number ", SOFT), (str(card), STRONG))
    if is_joker(card):
        reasons = in_full = styled(SOFT, f"Past card {DECK_SIZE - 1}, so it", "has no rank or suit")
    else:
        rank, suit = rank_of(card), suit_of(card)
        reasons = [_remainder(card, RANK_NAMES), _remainder(card, SUIT_NAMES)]
        ranks = _dial(RANKS, (card_of(other, suit) for other in range(len(RANKS))), card)
        suits = (card_of(rank, other) for other in range(len(SUITS)))
        in_full = [reasons[0], ranks, gap, reasons[1]]
        in_full.append(_dial([f" {symbol} " for symbol in SUIT_SYMBOLS], suits, card))
    return [
        stacked([name, number, gap, *in_full]),
        stacked([Content.assemble(name, (", ", SOFT), number), *reasons]),
    ]


def _remainder(card: Card, meanings: Sequence[str]) -> Content:
    left = card % len(meanings)
    return Content.assemble(
        f"{card} % {len(meanings)} = ", (str(left), GOLD), (" → ", SOFT), (meanings[left], STRONG)
    )


def _dial(signs: Iterable[str], cards: Iterable[Card], chosen: Card) -> Content:
    """The string that a remainder indexes, with its pick lit. A click picks another."""
    return Content().join(
        clickable(
            Content.styled(sign, LIT if card == chosen else f"{SOFT} on $ink-panel"),
            f"focused.choose({card})",
        )
        for sign, card in zip(signs, cards, strict=True)
    )
