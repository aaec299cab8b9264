"""The live table: keys become actions, and the events that come back are played on the felt."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.betting import most_spots, parse_bet
from cardtable.blackjack.events import DiscardsShuffled
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach import ask
from cardtable.coach.count import parse_count
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import DEFAULT_BANKROLL, Cents, abridged
from cardtable.store.settings import CoachMode, CountMode
from cardtable.training.quiz import CountQuiz
from cardtable.tui.bindings import OFTEN, PLAYS, SELDOM, SOMETIMES, remappable
from cardtable.tui.input.keys import is_foreign_letter
from cardtable.tui.input.repeats import HeldKey
from cardtable.tui.lists import beside
from cardtable.tui.messages import ChangeSettings, SwitchProfile
from cardtable.tui.screens.blackjack import CHART, RULES, words
from cardtable.tui.screens.blackjack.buttons import rail_buttons
from cardtable.tui.screens.coaching import Coaching
from cardtable.tui.screens.felt_screen import FeltScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import BANKROLL, PROFILES, Tab
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.buttons import Buttons
from cardtable.tui.widgets.felt.felt import Felt
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.shoe_panel import shoe_lines
from cardtable.tui.widgets.key_bar import KeyHint
from cardtable.tui.widgets.rail import Rail


class BlackjackScreen(FeltScreen):
    """Dialogs are imported as they are opened, to keep the start quick."""

    TAB = Tab.BLACKJACK
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal", priority=True),
        Binding("enter", "leave", "Leave", priority=True),
        Binding("enter", "buy_in", "New bankroll", priority=True),
        Binding("enter", "answer_quiz", "Answer", priority=True),
        Binding("up", "raise_bet", "Bet", key_display="↑↓", priority=True, group=OFTEN),
        Binding("down", "lower_bet", priority=True),
        remappable("all_in", "all_in", "All in", SOMETIMES),
        remappable("double_bet", "double_bet", "Double it", SELDOM),
        remappable("halve_bet", "halve_bet", "Halve it", SELDOM),
        remappable("add_spot", "change_spots(1)", "Spot", OFTEN),
        remappable("drop_spot", "change_spots(-1)", "Spot", SOMETIMES),
        Binding("escape", "reset_bet", "Undo", priority=True, group=SELDOM),
        Binding("escape", "skip_quiz", "Skip", priority=True),
        *PLAYS,
        remappable("bankroll", "bankroll", "Bankroll", OFTEN),
        remappable("table", "rules", "Table", OFTEN),
        remappable("coach", "coach", "Coach", SOMETIMES),
        remappable("chart", "chart", "Chart", SELDOM),
        remappable("count", "count", "Count", SELDOM),
    ]

    def __init__(self, services: Services) -> None:
        self._game = services.game
        self._rail, self._buttons = Rail(self._game.view), Buttons()
        super().__init__(services, self._game.view, self._rail, self._buttons)
        self._bet = self._rail.bet
        self._coaching = Coaching(services, "table")
        self._quiz = CountQuiz()
        self._dealing_key = HeldKey()
        self._news = words.CHANGES_WAITING if self._game.changes_waiting else ""

    @property
    def shown(self) -> TableView:
        """Behind the game's own view while cards are landing."""
        return self.playback.view

    @property
    def bankroll_shown(self) -> Cents:
        return self.playback.bankroll

    def scene(self) -> Scene:
        view, settings = self.shown, self.services.settings
        coach_open = settings.coach is CoachMode.ALWAYS
        remarking = settings.coach is not CoachMode.OFF and not self.playback.running
        return Scene(
            view=view,
            next_bets=self._bet.stakes if self._bet.is_open else None,
            messages=words.table_lines(view, self._news, self._quiz),
            coach_open=coach_open,
            advice=self._coaching.advice_for(view) if coach_open else None,
            mistake=self._coaching.mistake if remarking else None,
            standard=settings.standard,
            count=settings.count,
            next_edge=self._coaching.edge_for(view),
        )

    def update_widgets(self) -> None:
        shoe = [] if self.felt_layout.has_panels else shoe_lines(self.scene())
        self._rail.show(self.shown, self._asks_count, shoe)
        super().update_widgets()
        self.set_focus(self._rail.box, scroll_visible=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        bet, asks_count = self._bet, self._asks_count
        is_betting = bet.is_open and not asks_count
        match action:
            case "deal":
                return not asks_count and self._can_stake and bool(bet.value.strip())
            case "leave":
                return is_betting and not bet.value.strip()
            case "buy_in":
                return not asks_count and not self._can_stake
            case "answer_quiz" | "skip_quiz":
                return asks_count
            case "raise_bet" | "lower_bet" | "all_in":
                return is_betting
            case "double_bet" | "halve_bet":
                return is_betting and not bet.is_begun
            case "change_spots":
                # Mid-amount, plus joins two stakes. With one spot, minus starts a negative amount.
                can_change = parameters == (1,) or len(bet.stakes) > 1
                return is_betting and not bet.is_begun and can_change
            case "reset_bet":
                return is_betting and not bet.is_as_offered
            case "play":
                # Mid-word, a play's letter belongs to the word, which Enter then refuses by name.
                return not bet.is_mid_word
            case _:
                return True

    def key_labels(self) -> dict[str, str]:
        if self.shown.phase is not Phase.BET:
            return super().key_labels() | dict.fromkeys(("deal", "bankroll", "rules"), "")
        labels, stakes = super().key_labels(), self._bet.stakes
        if stakes:
            labels["deal"] = f"Deal {abridged(sum(stakes))}"
        if len(stakes) >= most_spots(self.shown):
            labels["change_spots(1)"] = ""
        return labels

    def key_hints(self) -> tuple[KeyHint, ...]:
        """Where the rail has buttons, their keys leave the key bar."""
        hints = super().key_hints()
        if not self.felt_layout.buttons.area:
            return hints
        self._buttons.buttons, others = rail_buttons(hints, self.services.settings.keymap)
        return others

    def before_input(self, event: events.Event) -> None:
        self._dealing_key.follow(event)
        if self._news:
            self._news = ""
            self.redraw()
        super().before_input(event)

    def on_input_changed(self) -> None:
        self.redraw()

    def on_felt_spots_changed(self, clicked: Felt.SpotsChanged) -> None:
        attempt(self, partial(self._bet.change_spots, clicked.change))

    def on_felt_chip_taken_back(self) -> None:
        attempt(self, self._bet.take_back)

    def on_key(self, event: events.Key) -> None:
        """A key that neither a binding nor the bet box took."""
        if is_foreign_letter(event.character):
            attempt(self, lambda: _refuse(words.LAYOUT))
        elif event.character and event.character.isdecimal():
            attempt(self, self.action_bankroll)
            if self.shown.phase is Phase.BET:
                self.app.simulate_key(event.key)

    def arrive(self) -> None:
        if self._game.needs_seat:
            self._offer_seat()
        self.consult_coach()

    def go_to(self, place: str) -> None:
        if place == PROFILES:
            self._choose_profile()
        elif place == CHART:
            self.action_chart()
        elif place in (BANKROLL, RULES) and not self._game.needs_seat:
            self.action_bankroll() if place == BANKROLL else self.action_rules()

    def settings_changed(self) -> None:
        if self.services.settings.count is not CountMode.QUIZ:
            self._quiz.skip()
        self.consult_coach()

    def consult_coach(self) -> None:
        view, settings = self._game.view, self.services.settings
        if settings.coach is not CoachMode.OFF:
            self._coaching.ask_advice(view)
        if settings.count is CountMode.SHOWN:
            self._coaching.ask_edge(view)
        if view.other_players and not (chart := self._game.others_chart).knows(view.rules):
            teach = partial(chart.teach, view.rules)
            self.services.slow_worker.ask("others' chart", ask.chart, view.rules, then=teach)

    def act(self, *actions: Action) -> None:
        """The game saves the actions before anything is shown."""
        happened, settings = self._game.act(*actions), self.services.settings
        self._coaching.move_on()
        self._quiz.follow(happened if settings.count is CountMode.QUIZ else ())
        if any(isinstance(event, DiscardsShuffled) for event in happened):
            self._news = words.RAN_DRY
        self.playback.play(happened, settings.speed)

    def play(self, play: Play) -> None:
        before = self._game.view
        if before.phase is Phase.BET:
            self._bet.note_stray(self.services.settings.keymap[play][0])
        self.act(play)
        if self.services.settings.coach is not CoachMode.OFF:
            self._coaching.ask_grade(before, play)

    def action_deal(self) -> None:
        self._dealing_key.hold()
        if self.shown.phase is not Phase.BET:
            self._require(Bet(self.shown.opening_bet))
        self.act(parse_bet(self._bet.submitted(), self.shown))

    def action_raise_bet(self) -> None:
        self._bet.raise_by_chip()

    def action_lower_bet(self) -> None:
        self._bet.lower_by_chip()

    def action_double_bet(self) -> None:
        self._bet.double()

    def action_halve_bet(self) -> None:
        self._bet.halve()

    def action_all_in(self) -> None:
        self._bet.all_in(self.services.settings.keymap["all_in"][0])

    def action_change_spots(self, change: int) -> None:
        self._bet.change_spots(change)

    def action_reset_bet(self) -> None:
        self._bet.reset()

    def action_answer_quiz(self) -> None:
        from cardtable.game.trainer import note_table_count

        verdict = self._quiz.mark(parse_count(self._rail.count.submitted()), self.shown)
        note_table_count(self._game.record, verdict.is_right)

    def action_skip_quiz(self) -> None:
        self._quiz.skip()

    def action_buy_in(self) -> None:
        if self._dealing_key.is_held:
            _refuse(words.ENTER_HELD)
        self.action_bankroll()

    def action_bankroll(self) -> None:
        from cardtable.tui.dialogs.bankroll import BankrollPrompt

        self._require(SetBankroll(DEFAULT_BANKROLL))
        self.ask(BankrollPrompt(self.shown.bankroll), lambda cents: self.act(SetBankroll(cents)))

    def action_rules(self) -> None:
        from cardtable.tui.dialogs.rules import TableRules

        self._require(SetTable(self.shown.rules))
        dialog = TableRules(self.shown.rules, self.shown.other_players, self.services.slow_worker)
        self.ask(dialog, self.act)

    def action_chart(self) -> None:
        from cardtable.tui.dialogs.chart import StrategyChart

        self.app.push_screen(StrategyChart(self.shown, self.services.quick_worker))

    def action_leave(self) -> None:
        from cardtable.tui.dialogs.leaving import ConfirmLeaving

        saved = "Your game is saved." if self._game.profile else "A practice game is not saved."
        self.ask(ConfirmLeaving(str(self._game.loss() or saved)), lambda _: self.app.exit())

    def action_coach(self) -> None:
        is_open = self.services.settings.coach is CoachMode.ALWAYS
        mode = CoachMode.MISTAKES if is_open else CoachMode.ALWAYS
        self._news = words.COACH_MODES[mode]
        self.post_message(ChangeSettings({"coach": mode}))

    def action_count(self) -> None:
        mode = beside(CountMode, self.services.settings.count)
        self._news = words.COUNT_MODES[mode]
        self.post_message(ChangeSettings({"count": mode}))

    @property
    def _asks_count(self) -> bool:
        return self._quiz.is_asking and self.shown.phase is Phase.BET

    @property
    def _can_stake(self) -> bool:
        return self.shown.phase is not Phase.BET or not self.shown.is_broke

    def _offer_seat(self) -> None:
        from cardtable.tui.dialogs.seat import TakeASeat

        def sit(actions: tuple[Action, ...]) -> None:
            try:
                self.act(*actions)
            finally:
                if self._game.needs_seat:
                    self._offer_seat()

        self.ask(TakeASeat(self._game.view.rules, self._game.profile), sit)

    def _choose_profile(self) -> None:
        from cardtable.tui.dialogs.profiles import ChooseProfile

        dialog = ChooseProfile(self._game.profile)
        self.ask(dialog, lambda profile: self.post_message(SwitchProfile(profile)))

    def _require(self, action: Action) -> None:
        if reason := why_not(self._game.view, action):
            _refuse(reason)


def _refuse(reason: str) -> None:
    raise IllegalActionError(reason)
