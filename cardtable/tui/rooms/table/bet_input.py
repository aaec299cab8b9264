"""The bet box and the rack of chips beside it."""

import contextlib
from bisect import bisect_right
from functools import partial

from cardtable.blackjack.view import TableView
from cardtable.errors import InputError
from cardtable.money import Cents, abridged, dollars, parse_bet
from cardtable.tui.paint.canvas import Line, Span, pill
from cardtable.tui.paint.ink import CHIP_INKS
from cardtable.tui.widgets.field import Field

_DOLLAR_CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000)
CHIPS: tuple[Cents, ...] = tuple(
    100 * chip * scale for scale in (1, 1_000_000) for chip in _DOLLAR_CHIPS
)


class BetInput(Field):
    _stacking: bool
    _all_in_key: str

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.reset(view)

    def reset(self, view: TableView) -> None:
        self._bankroll = view.bankroll
        self._set(view.offered_bet)

    @property
    def amount(self) -> Cents | None:
        """None while the text is not an amount."""
        with contextlib.suppress(InputError):
            return parse_bet(self.text, self._bankroll)
        return None

    @property
    def is_being_typed(self) -> bool:
        return bool(self._all_in_key or (self.text and not self.offered))

    def offer(self, text: str) -> None:
        super().offer(text)
        self._stacking, self._all_in_key = False, ""

    def insert(self, text: str) -> None:
        """A word with an A in it must not stake everything, so letters after one undo it."""
        word, self._all_in_key = self._all_in_key if text.isalpha() else "", ""
        super().insert(word + text)

    def all_in(self, key: str) -> None:
        if not self.offered and any(map(str.isalpha, self.text)):
            self.insert(key)
        else:
            self._set(self._bankroll)
            self._all_in_key = key

    def raise_by_chip(self) -> None:
        amount = self.amount or 0
        chip = _chip_for(amount)
        self._set(amount - amount % chip + chip)

    def lower_by_chip(self) -> None:
        amount = self.amount or CHIPS[0]
        chip = _chip_for(amount - 1)
        self._set((amount - 1) // chip * chip or amount)

    def clear(self) -> None:
        self._set(0)

    def rack(self) -> Line:
        """The five largest chips that a quarter of the bankroll covers."""
        covered = bisect_right(CHIPS, self._bankroll // 4)
        first = max(0, covered - len(CHIP_INKS))
        line: list[Span] = []
        for index, chip in list(enumerate(CHIPS))[first : first + len(CHIP_INKS)]:
            ink = CHIP_INKS[index % len(CHIP_INKS)]
            line += [Span(" "), pill(abridged(chip)[1:], ink, partial(self._add, chip))]
        return line

    def _add(self, chip: Cents) -> None:
        """Like the first digit, the first chip replaces the bet on offer."""
        self._set(chip + (0 if self.offered and not self._stacking else self.amount or 0))
        self._stacking = True

    def _set(self, cents: Cents) -> None:
        cents = min(cents, self._bankroll)
        self.offer(dollars(cents).removeprefix("$") if cents else "")


def _chip_for(amount: Cents) -> Cents:
    """The chip that the arrow keys move a bet of this size by."""
    if amount < CHIPS[1]:
        return CHIPS[0]
    return max(chip for chip in CHIPS if chip == CHIPS[1] or 2 * chip <= amount)
