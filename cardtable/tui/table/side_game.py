"""What the side games share: no say over their money or rules, and a result at the end."""

from dataclasses import replace
from functools import partial

from cardtable.blackjack.events import Event
from cardtable.common.errors import IllegalActionError
from cardtable.play.side import SideGame, from_the_deal
from cardtable.settings import CoachMode, CountMode, Settings
from cardtable.tui.places import BANKROLL, CHART, LOBBY, PROFILES, RULES
from cardtable.tui.services import Services
from cardtable.tui.table.table import BANKROLL_ACTION, RULES_ACTION, Host, Table
from cardtable.tui.text import SOFT, Wordings, styled
from cardtable.tui.widgets.attempts import Callback


class SideTable(Table):
    """One that `is_chosen` was asked for by name. Any other may only be passed on the way to
    another tab, so it opens no dialog and takes no seat until the player does something there.
    """

    game: SideGame

    def __init__(self, services: Services, game: SideGame, *, is_chosen: bool = True) -> None:
        super().__init__(services, game, game.FIXED_BET)
        self._is_chosen = is_chosen

    def welcome(self, host: Host) -> None:
        """The player has just chosen this game."""

    @property
    def settings(self) -> Settings:
        if self.game.why_no_coach():
            return replace(self.services.settings, coach=CoachMode.OFF, count=CountMode.OFF)
        return self.services.settings

    @property
    def interlude(self) -> str:
        return "Result" if self.game.is_over else ""

    def arrive(self, host: Host) -> None:
        super().arrive(host)
        if self._is_chosen:
            self._is_chosen = False
            self.take_seat()
            self.welcome(host)

    def go_to(self, place: str, host: Host) -> None:
        if place in (BANKROLL, RULES):
            raise IllegalActionError(self.game.why_fixed)

    def key_labels(self) -> dict[str, str]:
        shut = ("coach", "chart", "count") if self.game.why_no_coach() else ()
        return dict.fromkeys((RULES_ACTION, BANKROLL_ACTION, *shut), "")

    def shortcuts(self, host: Host) -> dict[str, Callback]:
        """The palette would otherwise leave this table for the Play tab's."""
        places = LOBBY, BANKROLL, RULES, CHART, PROFILES
        return {place: partial(host.go_to, place) for place in places}

    def require_coach(self) -> None:
        if reason := self.game.why_no_coach():
            raise IllegalActionError(reason)

    def prompt(self) -> Wordings:
        if self.game.is_over:
            return styled(SOFT, "Enter shows how you did")
        return [] if self.fixed_bet else super().prompt()

    def follow(self, happened: tuple[Event, ...]) -> None:
        self.playback.finish()
        self.playback.view, dealt = from_the_deal(self.shown, happened)
        super().follow(dealt)
