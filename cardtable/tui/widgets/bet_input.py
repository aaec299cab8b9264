"""The bet box, and the chips that fill it."""

import contextlib
from bisect import bisect_right

from rich.segment import Segment
from textual import events
from textual.cache import LRUCache
from textual.geometry import Region
from textual.strip import Strip

from cardtable.blackjack.view import Phase, TableView
from cardtable.common.errors import InputError
from cardtable.common.money import Cents, dollars, parse_bet
from cardtable.tui.input.keys import is_foreign_letter
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.inputs import NumberInput

_DOLLAR_CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000)
CHIPS: tuple[Cents, ...] = tuple(
    100 * chip * scale for scale in (1, 1_000_000) for chip in _DOLLAR_CHIPS
)


class BetInput(NumberInput):
    """The next bet. It keeps the focus through a round, but takes typing only between rounds."""

    _is_stacking = False
    _stray = ""
    _word = ""

    def __init__(self, view: TableView) -> None:
        super().__init__(_text_of(view.offered_bet))
        self.view = view
        self._pictures: LRUCache[object, list[Strip]] = LRUCache(8)

    @property
    def is_open(self) -> bool:
        return self.view.phase is Phase.BET and self.view.bankroll > 0

    @property
    def amount(self) -> Cents | None:
        """None while the text is not an amount."""
        with contextlib.suppress(InputError):
            return parse_bet(self.value, self.view.bankroll)
        return None

    @property
    def is_as_offered(self) -> bool:
        return self.offered and self.value == _text_of(self.view.offered_bet)

    @property
    def is_mid_word(self) -> bool:
        return self.is_begun or bool(self._word)

    def show(self, view: TableView) -> None:
        """A round's bet stays in sight until it ends, and is then offered again."""
        if view is not self.view:
            self.view = view
            self.reset()
            self.refresh()

    def reset(self) -> None:
        view = self.view
        self.offer(_text_of(view.offered_bet if view.phase is Phase.BET else view.opening_bet))

    def offer(self, text: str) -> None:
        with self.prevent(self.Changed):
            super().offer(text)
        self._is_stacking, self._stray, self._word = False, "", ""

    def note_stray(self, letter: str) -> None:
        """A play's key was pressed between rounds. It may be the start of a word, such as half."""
        self._stray += letter

    def all_in(self, letter: str) -> None:
        """A word with an A in it must not stake everything, so a letter after it undoes it."""
        word = self._stray + letter
        self._set(self.view.bankroll)
        self._word = word

    def check_consume_key(self, key: str, character: str | None) -> bool:
        in_word = len(self._word) > 1 and character is not None and character.isalpha()
        return in_word or super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_open

    def insert_text_at_cursor(self, text: str) -> None:
        if self.is_open:
            word, self._word = self._word if text.isalpha() else "", ""
            super().insert_text_at_cursor(word + text)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Most rounds show the same two pictures in turn, and drawing an input is slow."""
        is_staked = self.view.phase is not Phase.BET
        state = (is_staked, self.value, self.selection, self.has_focus, self.scroll_offset)
        key = (*state, crop, self.size, self.app.theme)
        if (lines := self._pictures.get(key)) is None:
            lines = self._pictures[key] = super().render_lines(crop)
        return lines

    def render_line(self, y: int) -> Strip:
        """A staked bet is dimmed. A class would do that too, but restyling at each deal is slow."""
        if self.view.phase is Phase.BET:
            return super().render_line(y)
        return Strip([Segment(self.value, self.get_component_rich_style("input--placeholder"))])

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._pictures.clear()

    def on_key(self, event: events.Key) -> None:
        if self.is_begun or not event.is_printable:
            return
        if not self.is_open or event.key == "space" or is_foreign_letter(event.character):
            event.prevent_default()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.prevent_default()
        if self.is_open:
            attempt(self, lambda: self.offer(""))

    def raise_by_chip(self) -> None:
        amount = self.amount or 0
        chip = _chip_for(amount)
        self._set(amount - amount % chip + chip)

    def lower_by_chip(self) -> None:
        amount = self.amount or CHIPS[0]
        chip = _chip_for(amount - 1)
        self._set((amount - 1) // chip * chip or amount)

    def add_chip(self, chip: Cents) -> None:
        """Like the first digit, the first chip replaces the bet on offer."""
        self._set(chip + (0 if self.offered and not self._is_stacking else self.amount or 0))
        self._is_stacking = True

    def _set(self, cents: Cents) -> None:
        self.offer(_text_of(min(cents, self.view.bankroll)))


def rack_for(bankroll: Cents, count: int) -> list[Cents]:
    """The largest chips that a quarter of the bankroll covers."""
    first = max(0, bisect_right(CHIPS, bankroll // 4) - count)
    return list(CHIPS[first : first + count])


def _text_of(cents: Cents) -> str:
    return dollars(cents).removeprefix("$") if cents else ""


def _chip_for(amount: Cents) -> Cents:
    """The chip that the arrow keys move a bet of this size by."""
    if amount < CHIPS[1]:
        return CHIPS[0]
    return max(chip for chip in CHIPS if chip == CHIPS[1] or 2 * chip <= amount)
