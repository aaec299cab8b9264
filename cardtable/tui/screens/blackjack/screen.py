"""Ordinary play: the table whose money and rules are the player's to set."""

from copy import copy
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.view import Phase
from cardtable.coach import ask
from cardtable.common.errors import CardtableError, IllegalActionError, SaveError
from cardtable.common.money import DEFAULT_BANKROLL
from cardtable.game.side import Kind, open_side_game
from cardtable.store.settings import CoachMode
from cardtable.tui.art.canvas import Callback, Line
from cardtable.tui.bindings import OFTEN, remappable
from cardtable.tui.screens.blackjack import RULES, SIDE_GAMES, words
from cardtable.tui.screens.blackjack.side import side_screen
from cardtable.tui.screens.blackjack.standing import sitting_lines
from cardtable.tui.screens.blackjack.table import Choice, TableScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import BANKROLL
from cardtable.tui.widgets.attempts import Attempted, attempt


class BlackjackScreen(TableScreen):
    """A side game's screen is pushed over this one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *TableScreen.BINDINGS,
        Binding("enter", "buy_in", "New bankroll", priority=True),
        remappable("bankroll", "bankroll", "Bankroll", OFTEN),
        remappable("table", "rules", "Table", OFTEN),
    ]

    def __init__(self, services: Services) -> None:
        self._game = services.game
        self._bet_remark: tuple[str, ...] = ()
        self._undo: Callback = lambda: None
        super().__init__(services, self._game)
        self._first_side_game = services.side_game
        self.news = words.CHANGES_WAITING if self._game.changes_waiting else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "buy_in":
            return not self.asks_count and not self.can_stake
        return super().check_action(action, parameters)

    def standing(self) -> list[Line]:
        return sitting_lines(self._game.sitting_at(self.shown))

    def messages(self) -> list[Line]:
        """A bet off the ramp is told once the cards have landed and no question is waiting."""
        lines = super().messages()
        if not self._bet_remark or self.settings.coach is CoachMode.OFF:
            return lines
        is_asking = self.asks_count or self.shown.phase is Phase.INSURANCE or not self.can_stake
        if is_asking or self.news or self.playback.running:
            return lines
        return words.with_bet_remark(lines, self._bet_remark)

    def act(self, *actions: Action) -> None:
        """A bet or a play is drawn while it is being saved. `redraw` holds that frame back."""
        before = self._game.view
        self._undo = self._way_back()
        is_dealing = all(isinstance(action, Bet | Play) for action in actions)
        self.follow(self._game.act(*actions, ahead=is_dealing))
        if before.phase is not Phase.INSURANCE:
            off_ramp = self._game.off_ramp(before)
            self._bet_remark = off_ramp.wordings if off_ramp else ()

    def play(self, play: Play) -> None:
        before = self._game.view
        super().play(play)
        if self.settings.coach is not CoachMode.OFF and self.coaching.advice_for(before):
            self._game.known_grades.keep(before, self.settings.standard, self.coaching.mistake)

    def redraw(self) -> None:
        """Nothing is sent to the terminal before this returns, so nothing unsaved is seen."""
        super().redraw()
        try:
            self._game.confirm()
        except SaveError as fault:
            self._undo()
            super().redraw()
            self.app.post_message(Attempted(fault))

    def on_key(self, event: events.Key) -> None:
        """With no bet to type, a digit starts a new bankroll."""
        if event.character and event.character.isdecimal():
            attempt(self, self.action_bankroll)
            if self.shown.phase is Phase.BET:
                self.app.simulate_key(event.key)

    def arrive(self) -> None:
        side_game, self._first_side_game = self._first_side_game, None
        if side_game:
            self.app.push_screen(side_screen(self.services, side_game))
            return
        # The table may have been changed from a side game's lobby.
        self.services.side_game, self.playback.view = None, self._game.view
        if self._game.needs_seat:
            self.action_lobby()
        self.consult_coach()
        self._game.remember_seat()

    def go_to(self, place: str) -> None:
        if place in SIDE_GAMES:
            self.close_dialogs()
            self.leave_for(SIDE_GAMES[place])
        elif place not in (BANKROLL, RULES):
            super().go_to(place)
        elif not self._game.needs_seat:
            self.close_dialogs()
            if place == BANKROLL:
                self.action_bankroll()
            else:
                self.action_rules()

    def leave_for(self, choice: Choice) -> None:
        try:
            if isinstance(choice, Kind):
                side_game = open_side_game(choice, self._game.record.database)
                self.app.push_screen(side_screen(self.services, side_game))
            else:
                self.act(*choice)
        except CardtableError:
            if self._game.needs_seat:
                self.action_lobby()
            raise

    def consult_coach(self) -> None:
        super().consult_coach()
        view, chart = self._game.view, self._game.others_chart
        if view.other_players and not chart.knows(view.rules):
            teach = partial(chart.teach, view.rules)
            self.services.slow_worker.ask("others' chart", ask.chart, view.rules, then=teach)

    def action_buy_in(self) -> None:
        if self.dealing_key.is_held:
            raise IllegalActionError(words.ENTER_HELD)
        self.action_bankroll()

    def action_bankroll(self) -> None:
        from cardtable.tui.dialogs.bankroll import BankrollPrompt

        self.require(SetBankroll(DEFAULT_BANKROLL))
        self.ask(BankrollPrompt(self.shown.bankroll), lambda cents: self.act(SetBankroll(cents)))

    def action_rules(self) -> None:
        from cardtable.tui.dialogs.rules import TableRules

        self.require(SetTable(self.shown.rules))
        dialog = TableRules(self.shown.rules, self.shown.other_players, self.services.slow_worker)
        self.ask(dialog, self.act)

    def _way_back(self) -> Callback:
        """To the table as it is now, should the next action fail to be saved."""
        view, bet = self._game.view, self.bet.value
        kept = copy(self.quiz), self._bet_remark, self.coaching.mistake

        def go_back() -> None:
            self.playback.finish()
            self.playback.view, self.news = view, ""
            self.bet.show(view)
            self.bet.offer(bet)
            self.coaching.forget_questions()
            self.quiz, self._bet_remark, self.coaching.mistake = kept
            self.consult_coach()

        return go_back
