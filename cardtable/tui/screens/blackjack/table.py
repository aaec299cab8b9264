"""Any live table: keys become actions, and the events that come back are played on the felt."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardtable.blackjack.actions import Action, Bet, Play
from cardtable.blackjack.betting import most_spots, parse_bet
from cardtable.blackjack.events import DiscardsShuffled, Event
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.count import parse_count
from cardtable.coach.verdicts import Standard
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import Cents, abridged
from cardtable.deck import Stream
from cardtable.game.playable import Playable
from cardtable.game.side import Kind
from cardtable.store.settings import CoachMode, CountMode, Settings
from cardtable.training.quiz import CountQuiz
from cardtable.tui.art.canvas import Line
from cardtable.tui.bindings import OFTEN, PLAYS, SELDOM, remappable
from cardtable.tui.input.keys import is_foreign_letter
from cardtable.tui.input.repeats import HeldKey
from cardtable.tui.lists import beside
from cardtable.tui.messages import ChangeSettings, SwitchProfile
from cardtable.tui.screens.blackjack import CHART, LOBBY, words
from cardtable.tui.screens.blackjack.betting import BET_KEYS, BettingScreen
from cardtable.tui.screens.blackjack.buttons import rail_buttons
from cardtable.tui.screens.coaching import Coaching
from cardtable.tui.services import Services
from cardtable.tui.tabs import PROFILES, Tab
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.shoe_panel import shoe_lines
from cardtable.tui.widgets.key_bar import KeyHint

Choice = Kind | tuple[Action, ...]
"""A side game, or ordinary play after these changes to it."""


class TableScreen(BettingScreen):
    """Dialogs are imported as they are opened, to keep the start quick."""

    TAB = Tab.BLACKJACK
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal", priority=True),
        Binding("enter", "leave", "Leave", priority=True),
        Binding("enter", "answer_quiz", "Answer", priority=True),
        *BET_KEYS,
        Binding("escape", "skip_quiz", "Skip", priority=True),
        *PLAYS,
        remappable("lobby", "lobby", "Lobby", OFTEN),
        remappable("coach", "coach", "Coach", OFTEN),
        remappable("chart", "chart", "Chart", SELDOM),
        remappable("count", "count", "Count", SELDOM),
    ]

    def __init__(self, services: Services, game: Playable, fixed_bet: Cents | None = None) -> None:
        self.game = game
        super().__init__(services, game.view, fixed_bet)
        self.coaching = Coaching(services, "table")
        self.quiz = CountQuiz(Stream(fresh_seed()))
        self.dealing_key = HeldKey()
        self.news = ""

    def leave_for(self, choice: Choice) -> None:
        """Go to what was chosen in the lobby."""
        raise NotImplementedError

    @property
    def settings(self) -> Settings:
        """As they apply at this table."""
        return self.services.settings

    @property
    def shown(self) -> TableView:
        """Behind the game's own view while cards are landing."""
        return self.playback.view

    @property
    def bankroll_shown(self) -> Cents:
        return self.playback.bankroll

    def scene(self) -> Scene:
        view, settings = self.shown, self.settings
        coach_open = settings.coach is CoachMode.ALWAYS
        remarking = settings.coach is not CoachMode.OFF and not self.playback.running
        mistake = self.coaching.mistake if remarking else None
        # The correction of an index play names the count, so it waits for the quiz's answer.
        is_telling = mistake is not None and mistake.index is not None and self.asks_count
        return Scene(
            view=view,
            next_bets=self.bet.stakes if self.bet.is_waiting and self.can_stake else None,
            is_bet_fixed=self.bet.fixed is not None,
            messages=self.messages(),
            coach_open=coach_open,
            advice=self.coaching.advice_for(view) if coach_open else None,
            mistake=None if is_telling else mistake,
            standard=settings.standard,
            count=settings.count,
            next_edge=self.coaching.edge_for(view),
        )

    def messages(self) -> list[Line]:
        return words.table_lines(self.shown, self.news, self.quiz)

    def update_widgets(self) -> None:
        shoe = [] if self.felt_layout.has_panels else shoe_lines(self.scene())
        asked = words.count_name(self.quiz) if self.asks_count else ""
        self.rail.show(self.shown, asked, shoe)
        super().update_widgets()
        self.set_focus(self.rail.box, scroll_visible=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "deal":
                return not self.asks_count and self.can_stake and bool(self.bet.value.strip())
            case "leave":
                return self.is_betting and not self.bet.value.strip()
            case "answer_quiz" | "skip_quiz":
                return self.asks_count
            case "play" | "lobby":
                # Mid-word, a letter belongs to the word, which Enter then refuses by name.
                return not self.bet.is_mid_word
            case _:
                return super().check_action(action, parameters)

    def key_labels(self) -> dict[str, str]:
        if self.shown.phase is not Phase.BET:
            return super().key_labels() | dict.fromkeys(("deal", "bankroll", "rules", "lobby"), "")
        labels, stakes = super().key_labels(), self.bet.stakes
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
        self.buttons.buttons, others = rail_buttons(hints, self.settings.keymap)
        return others

    def before_input(self, event: events.Event) -> None:
        self.dealing_key.follow(event)
        if self.news:
            self.news = ""
            self.redraw()
        super().before_input(event)

    def on_input_changed(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        """A key that neither a binding nor the bet box took."""
        if is_foreign_letter(event.character):
            self.notice = words.LAYOUT
            self.redraw()

    def go_to(self, place: str) -> None:
        if place == PROFILES:
            self._choose_profile()
        elif place == CHART:
            self.action_chart()
        elif place == LOBBY:
            self.close_dialogs()
            self.action_lobby()

    def close_dialogs(self) -> None:
        """The palette can be opened from the lobby, which would otherwise be left underneath."""
        while self.app.screen is not self:
            self.app.pop_screen()

    def settings_changed(self) -> None:
        if self.settings.count is not CountMode.QUIZ:
            self.quiz.skip()
        self.consult_coach()

    def consult_coach(self) -> None:
        view, settings = self.game.view, self.settings
        if settings.coach is not CoachMode.OFF:
            self.coaching.ask_advice(view)
        if settings.count is CountMode.SHOWN:
            self.coaching.ask_edge(view)

    def act(self, *actions: Action) -> None:
        """The game saves the actions before anything is shown."""
        self.follow(self.game.act(*actions))

    def follow(self, happened: tuple[Event, ...]) -> None:
        self.coaching.move_on()
        self.quiz.follow(happened if self.settings.count is CountMode.QUIZ else ())
        if any(isinstance(event, DiscardsShuffled) for event in happened):
            self.news = words.RAN_DRY
        self.show_events(happened)

    def show_events(self, happened: tuple[Event, ...]) -> None:
        self.playback.play(happened, self.settings.speed)

    def play(self, play: Play) -> None:
        before = self.game.view
        if self.asks_count:
            raise IllegalActionError(words.COUNT_FIRST)
        if before.phase is Phase.BET:
            self.bet.note_stray(self.settings.keymap[play][0])
        self.act(play)
        if self.settings.coach is not CoachMode.OFF:
            self.coaching.ask_grade(before, play)

    def action_deal(self) -> None:
        self.dealing_key.hold()
        if self.shown.phase is not Phase.BET:
            self.require(Bet(self.shown.opening_bet))
        self.act(parse_bet(self.bet.submitted(), self.shown))

    def action_answer_quiz(self) -> None:
        from cardtable.game.trainer import note_table_count

        verdict = self.quiz.mark(parse_count(self.rail.count.submitted()), self.shown)
        note_table_count(self.services.game.record, verdict.is_right)

    def action_skip_quiz(self) -> None:
        self.quiz.skip()

    def action_chart(self) -> None:
        from cardtable.tui.dialogs.chart import StrategyChart

        counts = self.services.settings.standard is Standard.HILO
        self.app.push_screen(StrategyChart(self.shown, self.services.quick_worker, indices=counts))

    def action_leave(self) -> None:
        from cardtable.tui.dialogs.confirm import ConfirmLeaving

        game = self.services.game
        saved = "Your game is saved." if game.profile else "A practice game is not saved."
        self.ask(ConfirmLeaving(str(game.loss() or saved)), lambda _: self.app.exit())

    def action_lobby(self) -> None:
        from cardtable.tui.dialogs.lobby.dialog import Lobby

        self.ask(Lobby(self.services), self.leave_for)

    def action_coach(self) -> None:
        is_open = self.settings.coach is CoachMode.ALWAYS
        mode = CoachMode.MISTAKES if is_open else CoachMode.ALWAYS
        self.news = words.COACH_MODES[mode]
        self.post_message(ChangeSettings({"coach": mode}))

    def action_count(self) -> None:
        mode = beside(CountMode, self.settings.count)
        self.news = words.COUNT_MODES[mode]
        self.post_message(ChangeSettings({"count": mode}))

    @property
    def asks_count(self) -> bool:
        return self.quiz.is_asking and self.shown.phase is Phase.BET

    @property
    def can_stake(self) -> bool:
        return self.shown.phase is not Phase.BET or not self.shown.is_broke

    @property
    def is_betting(self) -> bool:
        return self.bet.is_open and self.can_stake and not self.asks_count

    def require(self, action: Action) -> None:
        if reason := why_not(self.game.view, action):
            raise IllegalActionError(reason)

    def _choose_profile(self) -> None:
        from cardtable.tui.dialogs.profiles import ChooseProfile

        dialog = ChooseProfile(self.services.game.profile)
        self.ask(dialog, lambda profile: self.post_message(SwitchProfile(profile)))
