"""Ordinary play: the table whose money and rules are the player's to set."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from textual.content import Content

from cardtable.blackjack.actions import Action, SetBankroll, SetTable
from cardtable.blackjack.view import Phase
from cardtable.coach import ask
from cardtable.common.errors import SaveError
from cardtable.common.money import DEFAULT_BANKROLL, signed
from cardtable.common.text import plural
from cardtable.play.learn.game import LearnGame
from cardtable.play.ordinary import OrdinaryGame
from cardtable.review.grader import Grader
from cardtable.settings import CoachMode
from cardtable.tui import dialogs
from cardtable.tui.games.learn import LearnTable
from cardtable.tui.places import BANKROLL, LEARN, LOBBY, RULES
from cardtable.tui.services import Services
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.table import Host, Table
from cardtable.tui.text import BAD, SOFT, Wordings, money_style, styled
from cardtable.tui.workers import AFTER_THE_FRAME


class OrdinaryTable(Table):
    HAS_SIDE_BETS = True

    game: OrdinaryGame

    def __init__(self, services: Services) -> None:
        super().__init__(services, services.game)
        self.news = "Your options apply after this round" * self.game.changes_waiting
        self._off_ramp: tuple[str, ...] = ()

    @property
    def interlude(self) -> str:
        return "New bankroll" if self.takes_new_bankroll else ""

    @property
    def takes_new_bankroll(self) -> bool:
        return self.is_between_rounds and self.shown.is_broke

    def arrive(self, host: Host) -> None:
        # The lobby may have changed the table.
        if self.shown != self.game.view:
            self.playback.view = self.game.view
            self.coaching.move_on()
        super().arrive(host)
        if not self.game.is_begun:
            host.go_to(LOBBY)

    def go_on(self, host: Host) -> None:
        self.go_to(BANKROLL, host)

    def go_to(self, place: str, host: Host) -> None:
        view = self.shown
        if place == LEARN:
            host.sit_at(LearnTable(self.services, LearnGame(), self))
        elif place == BANKROLL and self.game.is_begun:
            self.require(SetBankroll(DEFAULT_BANKROLL))
            host.ask(
                dialogs.BankrollPrompt(view.bankroll), lambda cents: self.act(SetBankroll(cents))
            )
        elif place == RULES and self.game.is_begun:
            self.require(SetTable(view.rules))
            dialog = dialogs.TableRules(view.rules, view.other_players, self.services.slow_worker)
            host.ask(dialog, self.act)
        else:
            self.arrive(host)

    def standing(self) -> Wordings:
        if (sitting := self.game.sitting_at(self.shown)) is None:
            return []
        net = Content.styled(signed(sitting.net), money_style(sitting.net))
        labels = f"This sitting: {plural(sitting.rounds, 'round')}, ", "Sitting "
        return [label + net for label in styled(SOFT, *labels)]

    def scene(self) -> Scene:
        """A bet off the ramp is told once the cards have landed and no question is waiting."""
        scene = super().scene()
        is_busy = self.playback.motion or self.asks_count or self.interlude
        if not self._off_ramp or is_busy or self.settings.coach is CoachMode.OFF:
            return scene
        return replace(scene, aside=styled(BAD, *self._off_ramp))

    def act(self, *actions: Action) -> None:
        before = self.game.view
        super().act(*actions)
        if before.phase is not Phase.INSURANCE:
            off_ramp = self.game.off_ramp(before)
            self._off_ramp = off_ramp.wordings if off_ramp else ()

    def consult_coach(self) -> None:
        super().consult_coach()
        view, chart = self.game.view, self.game.others_chart
        if view.other_players and not chart.knows(view.rules):
            teach = partial(chart.teach, view.rules)
            self.services.slow_worker.ask("others' chart", ask.chart, view.rules, then=teach)
        sitting, is_coached = self.game.sitting, self.settings.coach is not CoachMode.OFF
        if sitting and is_coached and view.phase is Phase.BET:
            # Graded as it goes, the sitting can be summed up at once on leaving.
            jobs = Grader(self.game.save, self.settings.standard).catching_up(sitting.numbers)
            with suppress(SaveError):
                self.services.quick_worker.work_through(
                    "sitting's grades", jobs, delay=AFTER_THE_FRAME
                )
