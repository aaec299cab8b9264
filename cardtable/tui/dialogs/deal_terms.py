"""Changes the numbers of a deal."""

from dataclasses import asdict, replace
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtable.cards.deal_terms import GAMES, MAX_EACH, MAX_PLAYERS, DealTerms
from cardtable.deck import MAX_DECKS
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.form import YES_OR_NO, Form, Row


def _numbers(most: int) -> dict[int, str]:
    return {number: str(number) for number in range(1, most + 1)}


_NUMBER_ROWS = (
    Row("players", "Players", _numbers(MAX_PLAYERS), "Type a number, or use the arrows."),
    Row("each", "Cards each", _numbers(MAX_EACH), "Type a number. What is left is the kitty."),
    Row("decks", "Decks", _numbers(MAX_DECKS), "They are shuffled together."),
)
_JOKERS_ROW = Row("jokers", "Jokers", YES_OR_NO, "A red one and a black one in each deck.")


class EditDeal(Dialog[DealTerms]):
    """Answers only with terms that can be dealt."""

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

    def update_widgets(self) -> None:
        game = self._terms.game or "other"
        games = {name: name for name in (*GAMES, game)}
        game_row = Row("game", "Game", games, "The deal of a well-known game.")
        self._form.rows = [*_NUMBER_ROWS, _JOKERS_ROW, game_row]
        self._form.values = asdict(self._terms) | {"game": game}
        self._form.summary = self._summary()

    def before_input(self, event: events.Event) -> None:
        if not _digit_in(event):
            self._typed = ""
        super().before_input(event)

    def on_form_changed(self, changed: Form.Changed) -> None:
        if changed.name == "game":
            self._terms = GAMES.get(changed.value, self._terms)
        else:
            self._terms = replace(self._terms, **{changed.name: changed.value})
        self.redraw()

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

    def _summary(self) -> Line:
        total, kitty = len(self._terms.deck), self._terms.kitty
        if kitty < 0:
            return [Span(f"Needs {total - kitty:,} cards; there are {total}.", Ink.BAD, True)]
        left = f"a kitty of {kitty}" if kitty else "no kitty"
        return [Span(f"{total} cards, {left}.", Ink.GOLD, True)]


def _digit_in(event: events.Event) -> str:
    character = event.character if isinstance(event, events.Key) else None
    return character if character and character.isdecimal() else ""
