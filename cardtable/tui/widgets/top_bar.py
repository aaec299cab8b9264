"""The first row: the tabs, how the game stands, and the bankroll."""

from textual import events, widgets
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from cardtable.common.money import Cents, abridged, dollars
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.tui.keys import PALETTE
from cardtable.tui.messages import GoTo
from cardtable.tui.places import BANKROLL, HOME, PROFILES, Tab
from cardtable.tui.text import GOLD, SOFT, Wordings, clickable, dotted
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.motion import Mover
from cardtable.tui.widgets.words import Words

_LONGEST_NAME = 12


class TabRow(widgets.Tabs, can_focus=False):
    """Textual's tabs, which leave the focus where it is."""

    def validate_active(self, active: str) -> str:
        """A screen that is closed while it is still opening never gets its tabs."""
        return super().validate_active(active) if self.tab_count else ""


class TopBar(Horizontal, Mover):
    """`profile` is whose money this is, or None in a practice game."""

    def __init__(self, tab: Tab, profile: str | None) -> None:
        super().__init__()
        self._tab, self._profile, self._money = tab, profile, Words(id="money")
        self._bankroll: Cents = 0
        self._change: Cents = 0
        self._standing: Wordings = ()

    def compose(self) -> ComposeResult:
        yield ActionButton(PALETTE.action, "≡", id="menu")
        yield TabRow(
            *(_TopTab(tab, HOME if tab is self._tab else None) for tab in Tab),
            active=f"tab-{self._tab}",
        )
        yield self._money

    def show(self, bankroll: Cents, standing: Wordings = ()) -> None:
        if bankroll != self._bankroll:
            self.come_to_rest()
        self._bankroll, self._standing = bankroll, standing
        self.watch_progress()

    def count_to(self, bankroll: Cents, seconds: float) -> None:
        """A dollar at a time, until the new bankroll is shown."""
        self.move(seconds)
        self._change = bankroll - self._bankroll

    def watch_progress(self) -> None:
        counted = int(self._change * self.progress / 100) * 100 if self.is_moving else 0
        bankroll, standing = self._bankroll + counted, self._standing
        figure, brief = (
            _leading_to(BANKROLL, Content.styled(words, GOLD))
            for words in (dollars(bankroll, exact=True), abridged(bankroll))
        )
        named = _leading_to(BANKROLL, Content.styled("Bankroll ", SOFT)) + figure
        whose = []
        if self._profile != DEFAULT_PROFILE:
            name = Content.styled(self._profile or "Practice", SOFT)
            whose = [_leading_to(PROFILES, name.truncate(_LONGEST_NAME, ellipsis=True))]
        self._money.say(
            *(dotted([*whose, words, money]) for words in standing for money in (named, figure)),
            *(dotted([words, figure]) for words in standing),
            *(dotted([*whose, money]) for money in (named, figure)),
            figure,
            brief,
        )


class _TopTab(widgets.Tab):
    """Each tab has a bar of its own, so a click leaves this one as it is."""

    def __init__(self, tab: Tab, place: str | None) -> None:
        super().__init__(tab.title(), id=f"tab-{tab}")
        self._way = tab, place

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.post_message(GoTo(*self._way))


def _leading_to(place: str, words: Content) -> Content:
    return clickable(words, f"app.go_to_table({place!r})")
