"""Hands dealt in turn, and the kitty. It opens on the 108 cards of Sheng Ji."""

from collections import Counter
from dataclasses import asdict, replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Spacing

from cardtable.cards.dealing import GAMES, MAX_EACH, MAX_PLAYERS, DealTerms, Order, arranged
from cardtable.common import entropy
from cardtable.common.text import plural
from cardtable.deck import MAX_DECKS, Cards, is_joker
from cardtable.tui.art.faces import index_of
from cardtable.tui.cards.spread import Lie, Move, Pile, Spread
from cardtable.tui.deck import DEAL
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.lists import next_after
from cardtable.tui.services import Services
from cardtable.tui.text import BAD, GOLD, SOFT, Wordings, clickable, stacked, styled
from cardtable.tui.views import View
from cardtable.tui.widgets.attempts import Callback
from cardtable.tui.widgets.form import YES_OR_NO, Form, Row

_ORDERS = {Order.SUIT: "by suit", Order.RANK: "by rank", Order.NONE: "as dealt"}
# A hand's name and tally go at its left if there is room, or else above it.
_MARGINS = Spacing(left=11), Spacing(top=1)


def _numbers(most: int) -> dict[int, str]:
    return {number: str(number) for number in range(1, most + 1)}


_NUMBER_ROWS = (
    Row("players", "Players", _numbers(MAX_PLAYERS), "Type a number, or use the arrows."),
    Row("each", "Cards each", _numbers(MAX_EACH), "Type a number. What is left is the kitty."),
    Row("decks", "Decks", _numbers(MAX_DECKS), "They are shuffled together."),
)
_JOKERS_ROW = Row("jokers", "Jokers", YES_OR_NO, "A red one and a black one in each deck.")


class DealView(View, VerticalScroll):
    TITLE = DEAL
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "deal", "Deal"),
        Binding("v", "next_order", "Order"),
        Binding("e", "edit", "Edit"),
        Binding("plus,equals_sign", "seat(1)", "More", key_display="+"),
        Binding("minus", "seat(-1)", "Fewer", key_display="-"),
        Binding("j", "toggle_jokers", "Jokers", show=False),
        Binding("x", "reset", "Reset", show=False),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._spread = Spread(*_MARGINS, columns=5)
        self._order = Order.SUIT
        self._terms = self._wanted = DealTerms()
        self.hands: tuple[Cards, ...] = ()
        self.kitty: Cards = ()

    def compose(self) -> ComposeResult:
        yield self._spread

    def update_scene(self) -> None:
        self._spread.show(self._piles(self._order))

    def arrive(self) -> None:
        if not self.hands:
            self.action_deal()

    def status(self) -> Wordings:
        terms, cards = self._terms, f"{len(self._terms.deck)} cards"
        game = terms.game or plural(terms.decks, "deck")
        order = clickable(Content.styled(_ORDERS[self._order], SOFT), "focused.next_order")
        wordings = (
            f"{game} · {cards}, {terms.each} each · ",
            f"{game} · {cards} · ",
            f"{game} · ",
            "",
        )
        return [clickable(words, "focused.edit") + order for words in styled(SOFT, *wordings)]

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
        self._sort(next_after(_ORDERS, self._order))

    def action_reset(self) -> None:
        self._order = Order.SUIT
        self._deal(DealTerms())
        self.scroll_home(animate=False)

    def _piles(self, order: Order, *, tallied: bool = True) -> list[Pile]:
        named = [(f"Player {seat}", f"P{seat}", hand) for seat, hand in enumerate(self.hands, 1)]
        if self.kitty:
            named.append(("Kitty", "Kitty", self.kitty))
        return [
            Pile(arranged(cards, order), label=_label(name, short, cards if tallied else ()))
            for name, short, cards in named
        ]

    def _adjust(self, wanted: DealTerms) -> None:
        """A quick change is never refused for want of cards, and undoing it restores the hands."""
        self._deal(wanted.within_deck())
        self._wanted = wanted

    def _deal(self, terms: DealTerms) -> None:
        """A card goes to each player in turn, and the rest to the kitty. Then they are sorted."""
        self.hands, self.kitty = terms.dealt(entropy.fresh_seed())
        self._terms = self._wanted = terms
        dealt = self._piles(Order.NONE, tallied=False)
        stock = [pile.face_down(Lie.STOCK) for pile in dealt]
        moves = [
            Move(dealt[: terms.players] + stock[terms.players :], 1.9, share=0.15),
            Move(dealt, 0.5 if self.kitty else 0.3, share=0.55),
            Move(self._piles(self._order, tallied=False), 1.0, share=0.45),
        ]
        self._spread.play(stock, moves, self._services.settings.speed)

    def _sort(self, order: Order) -> None:
        before, self._order = self._piles(self._order), order
        moves = [Move(self._piles(order), 1.0, share=0.45)]
        self._spread.play(before, moves, self._services.settings.speed)


class EditDeal(Dialog[DealTerms]):
    """Changes the numbers of a deal. It answers only with terms that can be dealt."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal"),
        Binding("backspace", "delete_digit"),
    ]
    AUTO_FOCUS = "Form"

    def __init__(self, terms: DealTerms) -> None:
        super().__init__("The deal")
        self._terms, self._form = terms, Form()
        self._typed = ""

    def compose_panel(self) -> ComposeResult:
        yield self._form

    def update_scene(self) -> None:
        game = self._terms.game or "other"
        games = {name: name for name in (*GAMES, game)}
        game_row = Row("game", "Game", games, "The deal of a well-known game.")
        self._form.rows = [*_NUMBER_ROWS, _JOKERS_ROW, game_row]
        self._form.values = asdict(self._terms) | {"game": game}
        self._form.summary = self._summary()
        super().update_scene()

    def before_input(self, event: events.Event) -> None:
        if not _digit_in(event):
            self._typed = ""
        super().before_input(event)

    def on_form_changed(self, changed: Form.Changed) -> None:
        if changed.name == "game":
            self._terms = GAMES.get(changed.value, self._terms)
        else:
            self._terms = replace(self._terms, **{changed.name: changed.value})
        self.update_scene()

    def on_key(self, event: events.Key) -> None:
        """Digits make one number until it would pass the row's limit, and then start another."""
        if digit := _digit_in(event):
            self._take_first_in_range(self._typed + digit, digit)

    def action_delete_digit(self) -> None:
        self._take_first_in_range(str(self._form.values[self._form.row.name])[:-1])

    def action_deal(self) -> None:
        self._terms.check()
        self.dismiss(self._terms)

    def _take_first_in_range(self, *numbers: str) -> None:
        row = self._form.row
        if row in _NUMBER_ROWS:
            in_range = (digits for digits in numbers if digits and int(digits) in row.choices)
            if digits := next(in_range, ""):
                self._typed = digits
                self.on_form_changed(Form.Changed(row.name, int(digits)))

    def _summary(self) -> Content:
        total, kitty = len(self._terms.deck), self._terms.kitty
        if kitty < 0:
            return Content.styled(f"Needs {total - kitty:,} cards; there are {total}.", BAD)
        left = f"a kitty of {kitty}" if kitty else "no kitty"
        return Content.styled(f"{total} cards, {left}.", GOLD)


def _digit_in(event: events.Event) -> str:
    character = event.character if isinstance(event, events.Key) else None
    return character if character and character.isdecimal() else ""


def _label(name: str, short_name: str, cards: Cards) -> Wordings:
    """Whose cards they are, how many are jokers, and how many are of each suit."""
    signs = (index_of(card)[0 if is_joker(card) else 1] for card in arranged(cards, Order.SUIT))
    counts = " ".join(f"{sign}×{count}" for sign, count in Counter(signs).items())
    (title, short), tally = styled(GOLD, name, short_name), Content.styled(counts, SOFT)
    return (
        [stacked([title, tally]), title + "  " + tally, title, short] if cards else [title, short]
    )
