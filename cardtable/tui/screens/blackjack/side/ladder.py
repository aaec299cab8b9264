"""The Ladder's table: the rungs in a corner of the felt, and a pause at each change of table."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from cardtable.blackjack.events import Event, RoundSettled
from cardtable.blackjack.ladder.rungs import RUNGS, Rung, rung_of
from cardtable.blackjack.view import Phase
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import Cents, dollars
from cardtable.game.side import ladder
from cardtable.game.side.ladder import Ladder
from cardtable.game.side.ladder_scores import Ending, Tally, tallied
from cardtable.tui.art.canvas import Callback, Line, Span, pill
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, remappable
from cardtable.tui.dialogs.confirm import ConfirmGivingUp
from cardtable.tui.dialogs.ladder.arrival import Arrival
from cardtable.tui.dialogs.ladder.overview import RunOverview
from cardtable.tui.dialogs.ladder.result import ENDING_NAMES, RunResult
from cardtable.tui.screens.blackjack.side.screen import SideScreen
from cardtable.tui.services import Services
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.words import WIDE_DOT, round_lines
from cardtable.tui.widgets.rungs import rung_lines

_ENTER_HELD = "Let go of Enter, then press it to go on."
_ENDING_FILLS = {
    Ending.TOP: Ink.HIGHLIGHT,
    Ending.BROKE: Ink.RED_CHIP,
    Ending.GIVEN_UP: Ink.WHITE_CHIP,
}


class LadderScreen(SideScreen[Ladder]):
    """The game changes table with a round's last card. The screen stays until the player goes."""

    MANUAL_PAGE = "ladder"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "change_table", "Go", priority=True),
        *(each for each in SideScreen.BINDINGS if getattr(each, "id", None) != "table"),
        remappable("table", "overview", "Ladder", OFTEN),
    ]

    def __init__(self, services: Services, side_game: Ladder) -> None:
        super().__init__(services, side_game)
        self._move = side_game.move
        self._has_arrived = False
        self._result: RunResult | None = None

    @property
    def can_stake(self) -> bool:
        return super().can_stake and self._move is None

    @property
    def _rung(self) -> Rung:
        return rung_of(self.shown.rules)

    @property
    def _money(self) -> Cents:
        return self.shown.settled_bankroll

    def scene(self) -> Scene:
        # A fixed bet is offered no further circles, and nor is this one.
        corner = rung_lines(self._rung, self._money)
        return replace(super().scene(), corner=corner, is_bet_fixed=True)

    def standing(self) -> list[Line]:
        rung = self._rung
        brief = f"{rung.number}/{len(RUNGS)}"
        places = f"{rung.name}, {self.side_game.standing(self.shown)}", f"Table {brief}", brief
        if self.is_finished or not rung.floor <= self._money < rung.goal:
            return [[Span(place)] for place in places]
        to_go = f"{dollars(rung.goal - self._money)} to go"
        return [*([Span(f"{place}, {to_go}")] for place in places), [Span(to_go)]]

    def messages(self) -> list[Line]:
        if self.playback.running:
            return super().messages() if self.shown.phase is not Phase.BET else []
        if ending := self.side_game.ending:
            news = pill(ENDING_NAMES[ending], _ENDING_FILLS[ending])
            return self._announced(news, "Enter shows how you did")
        if move := self._move:
            fill = Ink.HIGHLIGHT if move.is_up else Ink.RED_CHIP
            return self._announced(pill(move.headline, fill), "Enter takes you there")
        return super().messages()

    def _announced(self, news: Span, prompt: str) -> list[Line]:
        told: Line = [news, WIDE_DOT, Span(prompt, Ink.SOFT)]
        return [*([*result, WIDE_DOT, *told] for result in round_lines(self.shown)), told, [news]]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "change_table":
            return self._move is not None and not self.side_game.is_over
        if action == "overview":
            return not self.bet.is_mid_word
        return super().check_action(action, parameters)

    def key_labels(self) -> dict[str, str]:
        labels = super().key_labels() | {"change_spots(1)": "", "all_in": "Maximum"}
        if self._move:
            labels["change_table"] = "Move up" if self._move.is_up else "Move down"
        return labels

    def shortcuts(self) -> dict[str, Callback]:
        return super().shortcuts() | {
            "Ladder: this table's rules, and your best runs": self.action_overview,
            "Give up this run": self._ask_to_give_up,
        }

    def arrive(self) -> None:
        super().arrive()
        if not self._has_arrived:
            self._has_arrived = True
            for run in ladder.awaiting_score(self.services.game.record.database):
                self._grade(run, Tally())
            if self._move or not self.side_game.is_begun:
                self._show_arrival()

    def show_events(self, happened: tuple[Event, ...]) -> None:
        self._move = self.side_game.move
        if self._move or self.side_game.is_over:
            settled = max(at for at, each in enumerate(happened) if isinstance(each, RoundSettled))
            happened = happened[: settled + 1]
        super().show_events(happened)
        if self.side_game.is_over:
            self._grade(self.side_game, Tally())

    def action_change_spots(self, change: int) -> None:
        if change > 0:
            raise IllegalActionError(ladder.ONE_HAND)
        super().action_change_spots(change)

    def action_change_table(self) -> None:
        self._require_fresh_enter()
        self._show_arrival()

    def action_overview(self) -> None:
        game = self.side_game
        best = ladder.best_runs(self.services.game.record.database)
        dialog = RunOverview(self._rung, self._money, best, game.is_begun and not game.is_over)
        self.ask(dialog, lambda _: self._ask_to_give_up())

    def action_finish(self) -> None:
        self._require_fresh_enter()
        if not (self.side_game.score or self.services.slow_worker.busy):
            # The first try at grading was lost.
            self._grade(self.side_game, Tally())
        self._show_result()

    def _require_fresh_enter(self) -> None:
        if self.dealing_key.is_held:
            raise IllegalActionError(_ENTER_HELD)

    def _show_arrival(self) -> None:
        self.ask(Arrival(self._move, self.side_game.view.bankroll), lambda _: self._sit_down())

    def _sit_down(self) -> None:
        self._move = None
        self.coaching.move_on()
        self.playback.view = replace(self.side_game.view.cleared(), shuffled=False)
        self.consult_coach()

    def _ask_to_give_up(self) -> None:
        if reason := self.side_game.why_not_give_up():
            raise IllegalActionError(reason)
        self.ask(ConfirmGivingUp(self.settings.keymap["yes"][0]), lambda _: self._give_up())

    def _give_up(self) -> None:
        self.side_game.give_up()
        self._grade(self.side_game, Tally())
        self._show_result()

    def _show_result(self) -> None:
        assert self.side_game.ending
        self._result = RunResult(self.side_game.ending, self._rung, self._money)
        self._tell_score()
        database = self.services.game.record.database
        self.ask(self._result, lambda _: self.switch_to(ladder.open_game(database)))

    def _grade(self, run: Ladder, tally: Tally) -> None:
        if rounds := run.rounds_after(tally):
            topic, go_on = f"ladder run {run.name}", partial(self._grade, run)
            self.services.slow_worker.ask(topic, tallied, tally, rounds, then=go_on)
        else:
            run.keep(tally)
            self._tell_score()

    def _tell_score(self) -> None:
        game = self.side_game
        if self._result and game.score:
            best = ladder.best_runs(self.services.game.record.database)
            self._result.show(game.name, game.score, best)
