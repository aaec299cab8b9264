"""The bet box, and the chips that fill it."""

import contextlib
from collections.abc import Callable

from rich.segment import Segment
from textual import events
from textual.cache import LRUCache
from textual.geometry import Region
from textual.strip import Strip

from cardtable.blackjack.actions import Bet
from cardtable.blackjack.betting import (
    bet_text,
    offered_bets,
    parse_bet,
    within_means,
)
from cardtable.blackjack.chips import chip_above, chip_below, chip_counts
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.spot import MAX_SPOTS
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.errors import IllegalActionError, InputError
from cardtable.common.money import Cents
from cardtable.tui.input.keys import is_foreign_letter
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.inputs import NumberInput


class BetInput(NumberInput):
    """The next bet. It keeps the focus through a round, but takes typing only between rounds."""

    _is_stacking = False
    _stray = ""
    _word = ""
    _stakes_read: tuple[object, tuple[Cents, ...]] = None, ()

    def __init__(self, view: TableView, fixed: Cents | None = None) -> None:
        super().__init__(bet_text((fixed,) if fixed else offered_bets(view)))
        self.view, self.fixed = view, fixed
        self._pictures: LRUCache[object, list[Strip]] = LRUCache(8)

    @property
    def is_open(self) -> bool:
        return self.is_waiting and not self.fixed

    @property
    def is_waiting(self) -> bool:
        """Whether there is a next round to deal."""
        return self.view.phase is Phase.BET and not self.view.is_broke

    @property
    def stakes(self) -> tuple[Cents, ...]:
        """One for each spot. Empty while the text is not a bet."""
        if self._stakes_read[0] != (read := (self.value, self.view.bankroll, self.view.rules)):
            self._stakes_read = read, _stakes_in(self.value, self.view)
        return self._stakes_read[1]

    @property
    def is_as_offered(self) -> bool:
        return self.offered and self.value == bet_text(offered_bets(self.view))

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
        next_bets = (self.fixed,) if self.fixed else offered_bets(view)
        self.offer(bet_text(next_bets if view.phase is Phase.BET else view.bets))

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
        self._change_each(lambda _: self.view.bankroll)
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
        if self.view.phase is Phase.BET and not self.fixed:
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
        self._resize_each(chip_above)

    def lower_by_chip(self) -> None:
        self._resize_each(chip_below)

    def add_chip(self, chip: Cents) -> None:
        """Like the first digit, the first chip replaces the bet on offer."""
        is_first = self.offered and not self._is_stacking
        self._change_each(lambda bet: chip if is_first else bet + chip)
        self._is_stacking = True

    def take_back(self, chip: Cents | None = None) -> None:
        """This chip, or else the smallest in each stake."""
        self._change_each(lambda bet: max(0, bet - (chip or min(chip_counts(bet), default=0))))
        self._is_stacking = True

    def double(self) -> None:
        self._resize_each(lambda bet: 2 * bet)

    def halve(self) -> None:
        self._resize_each(lambda bet: bet // 2)

    def change_spots(self, change: int) -> None:
        """A new spot has the last one's stake."""
        stakes = self.stakes or offered_bets(self.view)
        stakes = (*stakes, stakes[-1])[: max(1, len(stakes) + change)]
        if change > 0 and (reason := why_not(self.view, Bet(*stakes))):
            raise IllegalActionError(reason)
        self.offer(bet_text(stakes))

    def _resize_each(self, resized: Callable[[Cents], Cents]) -> None:
        """Never to less than the table's minimum, which a stack of chips may still be short of."""
        self._change_each(lambda bet: max(self.view.rules.least_bet, resized(bet)))

    def _change_each(self, changed: Callable[[Cents], Cents]) -> None:
        self.offer(bet_text(within_means(self.view, map(changed, self.stakes or (0,)))))


def _stakes_in(text: str, view: TableView) -> tuple[Cents, ...]:
    with contextlib.suppress(InputError):
        return parse_bet(text, view).stakes[:MAX_SPOTS]
    return ()
