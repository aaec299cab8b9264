"""The numbers of a deal, and the dialog that changes them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from cardtable.deck import MAX_DECKS, Cards, new_deck
from cardtable.tui.dialogs.form import YES_OR_NO, Form, Row
from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Line, Span
from cardtable.tui.paint.ink import Ink

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

MAX_PLAYERS = 10


@dataclass(frozen=True)
class Terms:
    players: int = 4
    each: int = 25
    decks: int = 2
    jokers: bool = True

    @property
    def deck(self) -> Cards:
        return new_deck(self.decks, self.jokers)

    @property
    def kitty(self) -> int:
        """Negative when the deck is too small."""
        return len(self.deck) - self.players * self.each

    @property
    def game(self) -> str | None:
        return next((name for name, terms in GAMES.items() if terms == self), None)

    def within_deck(self) -> "Terms":
        """With fewer cards each, if there are not enough to go round."""
        return replace(self, each=min(self.each, len(self.deck) // self.players))


GAMES = {
    "Sheng Ji": Terms(),
    "Dou Dizhu": Terms(3, 17, 1),
    "Guandan": Terms(4, 27, 2),
    "Bridge": Terms(4, 13, 1, jokers=False),
}
_OTHER = "other"
_MOST_EACH = len(new_deck(MAX_DECKS, jokers=True))


def _numbers(most: int) -> dict[int, str]:
    return {number: str(number) for number in range(1, most + 1)}


_ROWS = (
    Row("players", "Players", _numbers(MAX_PLAYERS), "Type a number, or use the arrows."),
    Row("each", "Cards each", _numbers(_MOST_EACH), "Type a number. What is left is the kitty."),
    Row("decks", "Decks", _numbers(MAX_DECKS), "They are shuffled together."),
    Row("jokers", "Jokers", YES_OR_NO, "A red one and a black one in each deck."),
)


class TermsForm(Form):
    """`accept` refuses by raising, and the dialog then stays open with the reason."""

    title = "The deal"

    def __init__(
        self, host: "CardtableApp", terms: Terms, accept: Callable[[Terms], object]
    ) -> None:
        super().__init__(host)
        self._terms, self._accept = terms, accept
        self._typed: dict[str, str] = {}

    def rows(self) -> Sequence[Row]:
        games = {name: name for name in (*GAMES, self._terms.game or _OTHER)}
        return [*_ROWS, Row("game", "Game", games, "The deal of a well-known game.")]

    def value_of(self, name: str) -> object:
        return (self._terms.game or _OTHER) if name == "game" else getattr(self._terms, name)

    def change(self, name: str, value: Any) -> None:
        self._typed = {}
        self._terms = GAMES[value] if name == "game" else replace(self._terms, **{name: value})

    def summary(self) -> Line:
        total, kitty = len(self._terms.deck), self._terms.kitty
        if kitty < 0:
            return [Span(f"Needs {total - kitty:,} cards; there are {total}.", Ink.BAD, True)]
        left = f"a kitty of {kitty}" if kitty else "no kitty"
        return [Span(f"{total} cards, {left}.", Ink.GOLD, True)]

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), self._apply, "Deal"),
            *super().commands(),
            Command(("escape",), self.close, "Cancel"),
        ]

    def take_key(self, key: Key) -> None:
        """Digits make one number until it would pass the row's limit, and then start another."""
        row = self.rows()[self._cursor]
        if row.name in ("game", "jokers"):
            return
        if key.name == "backspace":
            self._typed = {}
            attempts = [str(self.value_of(row.name))[:-1]]
        elif key.text.isdecimal():
            attempts = [self._typed.get(row.name, "") + key.text, key.text]
        else:
            return
        if digits := next((text for text in attempts if text and int(text) in row.choices), ""):
            self.change(row.name, int(digits))
            self._typed = {row.name: digits}

    def _move(self, step: int) -> None:
        self._typed = {}
        super()._move(step)

    def _apply(self) -> None:
        self._accept(self._terms)
        self.close()
