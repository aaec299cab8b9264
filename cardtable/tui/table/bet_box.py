"""The bet box, and the keys and chips that change what is in it."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from rich.segment import Segment
from textual import events
from textual.reactive import reactive
from textual.strip import Strip

from cardtable.blackjack.actions import Bet
from cardtable.blackjack.betting import (
    bet_text,
    chip_above,
    chip_below,
    chip_counts,
    offered_bets,
    parse_bet,
    within_means,
)
from cardtable.blackjack.hand import MAX_SPOTS
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.errors import IllegalActionError, InputError
from cardtable.common.money import Cents
from cardtable.tui.terminal.key_names import RIGHT_BUTTON, is_foreign_letter
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.inputs import NumberInput


class BetBox(NumberInput):
    """The next bet. It keeps the focus through a round, but takes typing only while it is open."""

    TAKES_RIGHT_CLICK = True

    is_open = reactive(False)
    _stray = ""
    _word = ""

    def __init__(self, view: TableView, fixed: Cents | None) -> None:
        self._view, self._fixed = view, fixed
        super().__init__(self._on_offer)

    @property
    def stakes(self) -> tuple[Cents, ...]:
        """One for each spot. Empty while the text is not a bet."""
        with contextlib.suppress(InputError):
            return parse_bet(self.value, self._view).stakes[:MAX_SPOTS]
        return ()

    @property
    def is_as_offered(self) -> bool:
        return self.offered and self.value == self._on_offer

    @property
    def is_all_in(self) -> bool:
        """Whether the key for all in set it, which takes only one wrong key."""
        return bool(self._word)

    @property
    def is_mid_word(self) -> bool:
        return self.is_begun or self.is_all_in

    def show(self, view: TableView, fixed: Cents | None, is_open: bool) -> None:
        """A round's bet stays in sight until it ends, and is then offered again.

        One that is being made outlasts any change to the side bets.
        """
        self.is_open = is_open
        if view is not (before := self._view):
            self._view, self._fixed = view, fixed
            if view != replace(before, side_stakes=view.side_stakes):
                self.reset()

    def render_line(self, y: int) -> Strip:
        """While it is shut it is dimmed, and has no cursor."""
        if self.is_open:
            return super().render_line(y)
        return Strip([Segment(self.value, self.get_component_rich_style("input--placeholder"))])

    def reset(self) -> None:
        self.offer(self._on_offer)

    def offer(self, text: str) -> None:
        with self.prevent(self.Changed):
            super().offer(text)
        self._stray = self._word = ""

    def submitted(self) -> str:
        if not self.is_all_in:
            return super().submitted()
        # The word is over, so the next letter can answer the question that follows.
        self._word = self._word[-1]
        return self.value

    def note_stray(self, letter: str) -> None:
        """A key that was refused between rounds may be the start of a word, such as half."""
        self._stray += letter

    def all_in(self, letter: str) -> None:
        """A word with an A in it must not stake everything, so a letter after it undoes it."""
        word = self._stray + letter
        self._change_each(lambda _: self._view.bankroll)
        self._word = word

    def check_consume_key(self, key: str, character: str | None) -> bool:
        in_word = len(self._word) > 1 and character is not None and character.isalpha()
        return in_word or super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_open

    def insert_text_at_cursor(self, text: str) -> None:
        if self.is_open:
            super().insert_text_at_cursor(self._word + text if text.isalpha() else text)

    def watch_selection(self) -> None:
        super().watch_selection()
        self._word = ""

    def watch_value(self) -> None:
        self._word = ""

    def on_key(self, event: events.Key) -> None:
        if self.is_begun or not event.is_printable:
            return
        if not self.is_open or event.key == "space" or is_foreign_letter(event.character):
            event.prevent_default()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.prevent_default()
        if self.is_open:
            attempt(self, self.take_back if event.button == RIGHT_BUTTON else self._clear)

    def step(self, direction: int) -> None:
        """To the next round bet, up or down."""
        self._resize_each(chip_above if direction > 0 else chip_below)

    def double(self) -> None:
        self._resize_each(lambda bet: 2 * bet)

    def halve(self) -> None:
        self._resize_each(lambda bet: bet // 2)

    def why_not_add(self, chip: Cents) -> str | None:
        return why_not(self._view, Bet(*self._with(chip)))

    def add_chip(self, chip: Cents) -> None:
        if reason := self.why_not_add(chip):
            raise IllegalActionError(reason)
        self.offer(bet_text(self._with(chip)))

    def take_back(self, chip: Cents | None = None) -> None:
        """This chip, or else the smallest in each stake, down to the table's minimum."""
        least = self._view.rules.min_bet or 0
        self._change_each(lambda bet: max(least, bet - (chip or min(chip_counts(bet), default=0))))

    def change_spots(self, change: int) -> None:
        """A new spot has the last one's stake."""
        stakes = self.stakes or offered_bets(self._view)
        stakes = (*stakes, stakes[-1])[: max(1, len(stakes) + change)]
        if change > 0 and (reason := why_not(self._view, Bet(*stakes))):
            raise IllegalActionError(reason)
        self.offer(bet_text(stakes))

    @property
    def _on_offer(self) -> str:
        if self._view.phase is not Phase.BET:
            return "" if self._view.is_watched else bet_text(self._view.bets)
        return bet_text((self._fixed,) if self._fixed else offered_bets(self._view))

    def _with(self, chip: Cents) -> tuple[Cents, ...]:
        return tuple(stake + chip for stake in self.stakes or (0,))

    def _clear(self) -> None:
        """As far as the table's minimum, so that any chip can be added to what is left."""
        self._change_each(lambda _: self._view.rules.min_bet or 0)

    def _resize_each(self, resized: Callable[[Cents], Cents]) -> None:
        self._change_each(lambda bet: max(self._view.rules.least_bet, resized(bet)))

    def _change_each(self, changed: Callable[[Cents], Cents]) -> None:
        self.offer(bet_text(within_means(self._view, map(changed, self.stakes or (0,)))))
