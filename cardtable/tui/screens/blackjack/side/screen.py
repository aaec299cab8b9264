"""The base of each side game's screen: the live table, with no say over its money or rules."""

from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType

from cardtable.blackjack.events import Event
from cardtable.blackjack.view import Phase
from cardtable.common.errors import IllegalActionError
from cardtable.game.side import Kind, open_side_game
from cardtable.game.side.game import SideGame, from_the_deal
from cardtable.store.settings import CoachMode, CountMode, Settings
from cardtable.tui.art.canvas import Callback, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import remappable
from cardtable.tui.messages import GoTo
from cardtable.tui.screens.blackjack import CHART, LOBBY, RULES, words
from cardtable.tui.screens.blackjack.side import side_screen
from cardtable.tui.screens.blackjack.table import Choice, TableScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import BANKROLL, PROFILES
from cardtable.tui.widgets.attempts import attempt

Played = TypeVar("Played", bound=SideGame)

_ASKS_THE_COACH = ("coach", "chart", "count")


class SideScreen(TableScreen, Generic[Played]):
    """A subclass adds what its game shows on the felt, and says how it came out."""

    OWN_PLACES = (LOBBY, CHART, PROFILES)
    BINDINGS: ClassVar[list[BindingType]] = [
        *TableScreen.BINDINGS,
        Binding("enter", "finish", "Result", priority=True),
        remappable("bankroll", "refuse_change"),
        remappable("table", "refuse_change"),
    ]

    def __init__(self, services: Services, side_game: Played) -> None:
        self.side_game = side_game
        super().__init__(services, side_game, side_game.FIXED_BET)

    def action_finish(self) -> None:
        """Show how the game came out."""
        raise NotImplementedError

    @property
    def is_finished(self) -> bool:
        """The game is over, and its last cards have landed."""
        return self.side_game.is_over and not self.playback.running

    @property
    def can_stake(self) -> bool:
        return not self.side_game.is_over

    @property
    def settings(self) -> Settings:
        if self.side_game.why_no_coach():
            return replace(self.services.settings, coach=CoachMode.OFF, count=CountMode.OFF)
        return self.services.settings

    def standing(self) -> list[Line]:
        title, standing = self.side_game.TITLE, self.side_game.standing(self.shown)
        # Its name at the least, or its money would pass for the player's own bankroll.
        return [[Span(f"{title}: ", Ink.SOFT), Span(standing)], [Span(standing)], [Span(title)]]

    def messages(self) -> list[Line]:
        if self.is_finished:
            return words.after_round(self.shown, "Enter shows how you did", "Press Enter")
        if self.side_game.FIXED_BET and self.shown.phase is Phase.BET and not self.news:
            return words.after_round(self.shown, "Enter deals")
        return super().messages()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "finish":
            return self.side_game.is_over
        return super().check_action(action, parameters)

    def key_labels(self) -> dict[str, str]:
        shut = _ASKS_THE_COACH if self.side_game.why_no_coach() else ()
        return super().key_labels() | dict.fromkeys(shut, "")

    def shortcuts(self) -> dict[str, Callback]:
        """These places would otherwise be ordinary play's, and so would leave this game."""
        return dict.fromkeys((BANKROLL, RULES), self.action_refuse_change)

    def on_go_to(self, go: GoTo) -> None:
        """The bankroll in the tab bar is this game's, so a click on it cannot change it."""
        if go.place == BANKROLL:
            go.stop()
            attempt(self, self.action_refuse_change)

    def arrive(self) -> None:
        self.services.side_game = self.side_game
        self.consult_coach()
        self.side_game.remember_seat()

    def show_events(self, happened: tuple[Event, ...]) -> None:
        self.playback.finish()
        self.playback.view, dealt = from_the_deal(self.shown, happened)
        super().show_events(dealt)

    def leave_for(self, choice: Choice) -> None:
        if isinstance(choice, Kind):
            self.switch_to(open_side_game(choice, self.services.game.record.database))
        else:
            self.services.game.act(*choice)
            self.app.pop_screen()

    def switch_to(self, side_game: SideGame) -> None:
        self.app.switch_screen(side_screen(self.services, side_game))

    def action_refuse_change(self) -> None:
        raise IllegalActionError(self.side_game.why_fixed)

    def action_coach(self) -> None:
        self._require_coach()
        super().action_coach()

    def action_chart(self) -> None:
        self._require_coach()
        super().action_chart()

    def action_count(self) -> None:
        self._require_coach()
        super().action_count()

    def _require_coach(self) -> None:
        if reason := self.side_game.why_no_coach():
            raise IllegalActionError(reason)
