"""The live table: keys become actions, and the events that come back are played on the felt."""

from functools import partial

from textual.geometry import Region

from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.events import DiscardsShuffled, RoundSettled
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.view import Phase, TableView
from cardtable.errors import IllegalActionError
from cardtable.money import DEFAULT_BANKROLL, abridged, parse_bet
from cardtable.store.settings import CoachMode, CountMode
from cardtable.tui.dialogs import openers
from cardtable.tui.keys import Command, Key, play_commands
from cardtable.tui.lists import beside
from cardtable.tui.paint.canvas import Canvas
from cardtable.tui.rooms.table import messages
from cardtable.tui.rooms.table.bet_input import BetInput
from cardtable.tui.rooms.table.coaching import Coaching
from cardtable.tui.rooms.table.felt import FeltRoom
from cardtable.tui.rooms.table.quiz import CountQuiz
from cardtable.tui.rooms.table.rail import paint_rail
from cardtable.tui.rooms.table.scene import Scene
from cardtable.tui.rooms.table.shoe_panel import shoe_lines
from cardtable.tui.widgets.field import Field


class TableRoom(FeltRoom):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._bet = BetInput(view)
        self._coaching = Coaching("table")
        self._quiz = CountQuiz()
        self._news = ""

    @property
    def shown(self) -> TableView:
        """Behind the game's own view while cards are landing."""
        return self.playback.view

    def commands(self) -> list[Command]:
        keymap, view = self.host.keymap, self.shown
        betting = view.phase is Phase.BET
        return [
            *(self._bet_commands() if betting else []),
            # Mid-word, a play's letter belongs to the word, which Enter then refuses by name.
            *(
                []
                if betting and self._bet.is_being_typed
                else play_commands(keymap, view, self._play)
            ),
            Command(keymap["bankroll"], self.edit_bankroll, "Bankroll" if betting else "", spare=2),
            Command(keymap["table"], self.edit_rules, "Table" if betting else "", spare=2),
            Command(keymap["coach"], self._cycle_coach, "Coach", spare=4 if betting else 2),
            Command(keymap["chart"], partial(openers.chart, self.host, view), "Chart", spare=5),
            Command(keymap["count"], self._cycle_count, "Count", spare=6),
        ]

    def take_key(self, key: Key) -> None:
        field = self._typing_field()
        if field is None:
            if key.name == "enter" or key.text.isdigit():
                self._require(Bet(self.shown.opening_bet))
        elif field.offered and key.name == "space":
            return
        elif key.text and self.shown.bankroll == 0 and field is self._bet:
            self.edit_bankroll()
            self.host.press(key)
        else:
            field.press(key)

    def take_paste(self, text: str) -> None:
        if field := self._typing_field():
            field.paste(text)

    def hurry(self) -> None:
        self._news = ""
        super().hurry()

    def arrive(self) -> None:
        if self.host.game.needs_seat:
            openers.take_a_seat(self.host, self.act)
        elif self.host.game.changes_waiting:
            self._news = messages.CHANGES_WAITING
        self.consult()

    def settings_changed(self) -> None:
        if self.host.settings.count is not CountMode.QUIZ:
            self._quiz.skip()
        self.consult()

    def current_scene(self) -> Scene:
        view, settings = self.shown, self.host.settings
        coach_open = settings.coach is CoachMode.ALWAYS
        remarking = settings.coach is not CoachMode.OFF and not self.playback.running
        return Scene(
            view=view,
            turning=self.playback.turning,
            messages=messages.table_lines(view, self._news, self._quiz),
            coach_open=coach_open,
            advice=self._coaching.advice_for(view) if coach_open else None,
            mistake=self._coaching.mistake if remarking else None,
            count=settings.count,
            next_edge=self._coaching.edge_for(view),
        )

    def paint_rail(self, canvas: Canvas, rail: Region) -> None:
        shoe = [] if self.plan.has_panels else shoe_lines(self.scene)
        paint_rail(canvas, rail, self.shown, self._bet, self._quiz.answer, shoe)

    def act(self, *actions: Action) -> None:
        """The game saves the actions before anything is shown."""
        events = self.host.game.act(*actions)
        view = self.host.game.view
        self._coaching.move_on(self.host)
        self._bet.reset(view)
        self._quiz.verdict = None
        kinds = set(map(type, events))
        if view.shuffled:
            self._quiz.skip()
        elif RoundSettled in kinds and self.host.settings.count is CountMode.QUIZ:
            self._quiz.round_ended()
        if DiscardsShuffled in kinds:
            self._news = messages.RAN_DRY
        self.playback.play(events)

    def edit_bankroll(self) -> None:
        self._require(SetBankroll(DEFAULT_BANKROLL))
        if not self.host.dialog:
            openers.bankroll(self.host, self.act)

    def edit_rules(self) -> None:
        self._require(SetTable(self.shown.rules))
        if not self.host.dialog:
            openers.rules(self.host, self.act)

    def _bet_commands(self) -> list[Command]:
        if self._quiz.answer:
            return [
                Command(("enter",), self._answer_quiz, "Answer"),
                *self._quiz.answer.commands(),
                Command(("escape",), self._quiz.skip, "Skip"),
            ]
        if self.shown.bankroll == 0:
            return [Command(("enter",), self.edit_bankroll, "New bankroll")]
        if not self._bet.text.strip():
            enter = Command(("enter",), partial(openers.confirm_leaving, self.host), "Leave")
        else:
            amount = self._bet.amount
            enter = Command(
                ("enter",), self._deal, f"Deal {abridged(amount)}" if amount else "Deal"
            )
        all_in = self.host.keymap["all_in"][0]
        return [
            enter,
            Command(("up",), self._bet.raise_by_chip, "Bet", spare=1, caption="↑↓"),
            Command(("down",), self._bet.lower_by_chip),
            Command(
                self.host.keymap["all_in"], partial(self._bet.all_in, all_in), "All in", spare=3
            ),
            Command(("escape",), partial(self._bet.reset, self.shown)),
        ]

    def _answer_quiz(self) -> None:
        # Imported late, to keep the start quick.
        from cardtable.game.trainer import note_table_count

        note_table_count(self.host.game.record, self._quiz.mark(self.shown))

    def _typing_field(self) -> Field | None:
        return (self._quiz.answer or self._bet) if self.shown.phase is Phase.BET else None

    def _deal(self) -> None:
        try:
            self.act(Bet(parse_bet(self._bet.text, self.shown.bankroll)))
        finally:
            # After a refusal too, the next digit starts a new amount.
            self._bet.offer(self._bet.text)

    def _play(self, play: Play) -> None:
        before = self.host.game.view
        self.act(play)
        if self.host.settings.coach is not CoachMode.OFF:
            self._coaching.ask_grade(self.host, before, play)

    def _require(self, action: Action) -> None:
        if reason := why_not(self.host.game.view, action):
            raise IllegalActionError(reason)

    def consult(self) -> None:
        view, settings = self.host.game.view, self.host.settings
        if settings.coach is not CoachMode.OFF:
            self._coaching.ask_advice(self.host, view)
        if settings.count is CountMode.SHOWN:
            self._coaching.ask_edge(self.host, view)

    def _cycle_coach(self) -> None:
        mode = beside(CoachMode, self.host.settings.coach)
        self._news = messages.COACH_MODES[mode]
        self.host.change_settings(coach=mode)

    def _cycle_count(self) -> None:
        mode = beside(CountMode, self.host.settings.count)
        self._news = messages.COUNT_MODES[mode]
        self.host.change_settings(count=mode)
