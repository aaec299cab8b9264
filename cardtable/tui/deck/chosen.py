"""The cards that a player fixes for every poker deal, and the dialog in which they are typed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid
from textual.content import Content

from cardtable.cards.notation import codes_of, parse_cards, parse_groups
from cardtable.common.errors import CardError, InputError
from cardtable.deck import Cards, is_joker, new_deck, shuffled, without
from cardtable.poker.hands import MAX_DEALT_HANDS, PokerHand, check_distinct, deal_hands, evaluate
from cardtable.poker.holdem import (
    DEFAULT_PLAYERS,
    Holdem,
    Street,
    check_players,
    checked_table,
    deal_holdem,
)
from cardtable.poker.strength import HAND_SIZE
from cardtable.tui.dialogs.boxes import BoxesDialog
from cardtable.tui.screen import Answer
from cardtable.tui.text import GOLD, SOFT, clickable, small_cards, styled
from cardtable.tui.widgets.inputs import TextInput
from cardtable.tui.widgets.words import Words


@dataclass(frozen=True)
class ChosenCards:
    """What every deal starts from: the cards for each seat, if any, and for the board."""

    holes: tuple[Cards, ...] = ((),) * DEFAULT_PLAYERS
    board: Cards = ()
    jokers: bool = False

    @property
    def cards(self) -> Cards:
        return sum(self.holes, self.board)

    @property
    def first_street(self) -> Street:
        """The first that shows every chosen card of the board."""
        return next(street for street in Street if street >= len(self.board))

    def with_cards(self, holes: Sequence[Cards], board: Cards) -> "ChosenCards":
        """Choosing a joker puts the jokers in."""
        has_joker = any(map(is_joker, checked_table(holes, board)))
        return ChosenCards(tuple(holes), board, self.jokers or has_joker)

    def with_players(self, players: int) -> "ChosenCards":
        check_players(players)
        return replace(self, holes=(self.holes + ((),) * players)[:players])

    def with_jokers(self, jokers: bool) -> "ChosenCards":
        """Taking the jokers out takes them from the chosen cards too."""
        if jokers:
            return replace(self, jokers=True)
        return ChosenCards(tuple(map(_plain, self.holes)), _plain(self.board))

    def dealt(self, seed: str) -> Holdem:
        players = len(self.holes)
        return deal_holdem(players, seed, holes=self.holes, board=self.board, jokers=self.jokers)


@dataclass(frozen=True)
class ChosenHands:
    """What every deal starts from: the cards for each hand, if any."""

    hands: tuple[Cards, ...] = ((),) * MAX_DEALT_HANDS
    jokers: bool = False

    @property
    def cards(self) -> Cards:
        return sum(self.hands, ())

    def with_cards(self, hands: Sequence[Cards]) -> "ChosenHands":
        """Only hands with a chosen card stay, if there are any. A joker puts the jokers in."""
        for number, hand in enumerate(hands, 1):
            if len(hand) > HAND_SIZE:
                raise CardError(f"Hand {number} has {len(hand)} cards, and holds {HAND_SIZE}.")
        check_distinct(cards := sum(hands, ()))
        kept = tuple(filter(None, hands)) or ((),) * len(self.hands)
        return ChosenHands(kept, self.jokers or any(map(is_joker, cards)))

    def with_count(self, count: int) -> "ChosenHands":
        if not 1 <= count <= MAX_DEALT_HANDS:
            raise InputError(f"One deck deals 1 to {MAX_DEALT_HANDS} hands of five.")
        return replace(self, hands=(self.hands + ((),) * count)[:count])

    def with_jokers(self, jokers: bool) -> "ChosenHands":
        """Taking the jokers out takes them from the chosen cards too."""
        return ChosenHands(self.hands if jokers else tuple(map(_plain, self.hands)), jokers)

    def dealt(self, seed: str) -> tuple[PokerHand, ...]:
        if not self.cards:
            return deal_hands(len(self.hands), seed, jokers=self.jokers)
        rest = iter(shuffled(without(new_deck(jokers=self.jokers), self.cards), seed))
        return tuple(evaluate((*hand, *islice(rest, HAND_SIZE - len(hand)))) for hand in self.hands)


class TypedCards(BoxesDialog[Answer]):
    """Asks for groups of cards, a box to each, and answers with what `read` makes of them."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Deal", priority=True)]

    def __init__(
        self,
        groups: Mapping[str, Cards],
        read: Callable[[Sequence[Cards]], Answer],
        hints: Sequence[str],
        *,
        first: int = 0,
        blank: str = "any",
    ) -> None:
        boxes = [TextInput(" ".join(codes_of(cards)), blank) for cards in groups.values()]
        super().__init__("Choose the cards", boxes, first)
        self._read, self._hint = read, Words(id="hint")
        self._hint.say(*styled(SOFT, *hints))
        self._rows = [(name, Words(), Words()) for name in groups]

    def compose_panel(self) -> ComposeResult:
        yield self._hint
        with Grid():
            for box, (_, label, preview) in zip(self.boxes, self._rows, strict=True):
                yield from (label, box, preview)

    def update_scene(self) -> None:
        for at, (box, (name, label, preview)) in enumerate(
            zip(self.boxes, self._rows, strict=True)
        ):
            pointer, style = ("▸", GOLD) if box is self.focused else (" ", SOFT)
            label.say(clickable(Content.styled(f"{pointer} {name}", style), f"screen.choose({at})"))
            preview.say(_preview(box.value))
        super().update_scene()

    def action_submit(self) -> None:
        for box in self.boxes:
            with self.reading(box):
                parse_cards(box.value)
        self.dismiss(self._read(parse_groups([box.value for box in self.boxes])))


def _plain(cards: Cards) -> Cards:
    return tuple(card for card in cards if not is_joker(card))


def _preview(text: str) -> Content:
    """The cards as they are understood. Half a card is no mistake until Enter is pressed."""
    try:
        return small_cards(parse_cards(text)[:HAND_SIZE])
    except InputError:
        return Content.styled("…", SOFT)
