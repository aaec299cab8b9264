"""The one screen for a live table: keys and clicks become actions at whatever table it is given."""

from dataclasses import replace
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtable.blackjack.actions import Action, Bet, Play, SetSideBets
from cardtable.blackjack.betting import chip_above, parse_bet
from cardtable.blackjack.events import HandSettled
from cardtable.blackjack.side_bets import Side, staked, with_stake
from cardtable.blackjack.view import Phase
from cardtable.coach.count import parse_count
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import Cents
from cardtable.play.side import Kind
from cardtable.settings import CoachMode, CountMode
from cardtable.tui import dialogs
from cardtable.tui.keys import LAYOUT, PLAYS, PLAYS_UNLABELLED, caption_for, play_labels, remappable
from cardtable.tui.lists import next_after
from cardtable.tui.messages import ChangeSettings, GoTo, SwitchProfile
from cardtable.tui.places import BANKROLL, CHART, HOME, LEARN, LOBBY, PROFILES, RULES, Tab
from cardtable.tui.table import words
from cardtable.tui.table.bet_box import BetBox
from cardtable.tui.table.felt_screen import FeltScreen
from cardtable.tui.table.playback import OVERRUN, Motion
from cardtable.tui.table.rail import Rail, RailScene
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.side_spots import price_news
from cardtable.tui.table.table import BANKROLL_ACTION, RULES_ACTION, Table
from cardtable.tui.terminal.key_names import HeldKey, is_foreign_letter
from cardtable.tui.text import Wordings
from cardtable.tui.widgets.attempts import Callback, attempt

_ENTER_HELD = "Let go of Enter, then press it to go on."


class TableScreen(FeltScreen):
    """What has a button on the felt is left out of the key bar."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", priority=True),
        Binding("enter", "go_on", priority=True),
        Binding("enter", "answer_count", priority=True),
        Binding("enter", "leave", "Leave", priority=True),
        Binding("escape", "think_again", priority=True),
        Binding("escape", "skip_count", "Skip", priority=True),
        Binding("escape", "reset_bet", "Undo", priority=True),
        Binding("up", "step_bet(1)", "Bet", key_display="↑↓", priority=True),
        Binding("down", "step_bet(-1)", priority=True),
        *PLAYS,
        Binding("tab", "record", "Past days", priority=True),
        remappable("watch", "watch", "Watch"),
        remappable("lobby", "lobby", LOBBY),
        remappable("table", RULES_ACTION, "Rules"),
        remappable("coach", "coach", "Coach"),
        remappable("chart", "chart", "Chart"),
        remappable("count", "count", "Count", show=False),
        remappable("bankroll", BANKROLL_ACTION, BANKROLL, show=False),
        remappable("side_bets", "side_bets", "Side bets", show=False),
        remappable("all_in", "all_in", "All in", show=False),
        remappable("double_bet", "double_bet", "Double the bet", show=False),
        remappable("halve_bet", "halve_bet", "Halve the bet", show=False),
        remappable("add_spot", "change_spots(1)", "Play one hand more", show=False),
        remappable("drop_spot", "change_spots(-1)", "Play one hand fewer", show=False),
    ]

    def __init__(self, table: Table) -> None:
        self.TAB, self.MANUAL_PAGE = table.TAB, table.MANUAL_PAGE
        super().__init__(table.services, table.playback)
        self.table = table
        self.bet = BetBox(table.shown, table.fixed_bet)
        self._rail = Rail(self.bet)
        self._held_key = HeldKey()

    def compose_body(self) -> ComposeResult:
        yield from (*super().compose_body(), self._rail)

    # The scene goes down.

    @property
    def bankroll_shown(self) -> Cents:
        return self.table.shown.bankroll

    @property
    def is_betting(self) -> bool:
        return self.table.can_deal and not self.table.fixed_bet

    @property
    def _is_unstaked(self) -> bool:
        return self.is_betting and not self.bet.value.strip()

    def standing(self) -> Wordings:
        return self.table.standing()

    def scene(self) -> Scene:
        next_bets = self.bet.stakes if self.table.is_between_rounds else ()
        return replace(self.table.scene(), notice=self.notice, next_bets=next_bets)

    def update_scene(self) -> None:
        table = self.table
        self.bet.show(table.shown, table.fixed_bet, self.is_betting)
        if isinstance(table.doubt, Bet) and not self.bet.is_all_in:
            table.doubt = None
        count_name = "True" if table.quiz.wants_true_count else "Count"
        asked = count_name if table.asks_count else ""
        self._rail.show(
            RailScene(
                table.shown,
                self.is_betting,
                table.most_spots,
                self._enter_button(),
                asked,
                table.rail_words(),
            )
        )
        self.set_focus(self._rail.box, scroll_visible=False)
        super().update_scene()

    def start(self, motion: Motion) -> None:
        super().start(motion)
        if isinstance(motion.event, HandSettled):
            self.top_bar.count_to(motion.after.bankroll, motion.seconds * OVERRUN)

    def key_labels(self) -> dict[str, str]:
        hidden = ("chart",) if self.table.is_between_rounds else ("lobby", RULES_ACTION)
        return PLAYS_UNLABELLED | self._labels_without(*hidden)

    def palette_labels(self) -> dict[str, str]:
        labels = play_labels(self.table.shown)
        if button := self._enter_button():
            labels[button[1]] = button[0]
        waiting = () if self.table.is_between_rounds else (RULES_ACTION, BANKROLL_ACTION)
        return labels | self._labels_without(*waiting)

    def _labels_without(self, *actions: str) -> dict[str, str]:
        hidden = [*actions, "record"] + ["watch", "all_in"] * self.table.asks_count
        hidden += ["watch"] * (not self.table.shown.other_players)
        return dict.fromkeys(hidden, "") | self.table.key_labels()

    def shortcuts(self) -> dict[str, Callback]:
        return self.table.shortcuts(self)

    def _enter_button(self) -> tuple[str, str] | None:
        table = self.table
        if table.asks_count:
            return "Answer", "answer_count"
        if not table.is_between_rounds or table.doubt or self._is_unstaked:
            return None
        return (table.interlude, "go_on") if table.interlude else ("Deal", "deal")

    # Coming and going.

    def sit_at(self, table: Table) -> None:
        self.playback.finish()
        self.table, self.playback = table, table.playback
        self.arrive()

    def arrive(self) -> None:
        self.table.arrive(self)

    def before_quitting(self) -> None:
        self.table.take_seat()

    def settings_changed(self) -> None:
        self.table.settings_changed()

    def go_to(self, place: str) -> None:
        is_new = self.table.game is self.services.game and not self.services.game.is_begun
        if is_new and self.app.screen is not self and place in (HOME, LOBBY, BANKROLL, RULES):
            # Each leads a new player to the lobby, which is open and keeps what was chosen in it.
            return
        if not self.app.screen.is_mounted:
            # Arriving has just opened a dialog, which Textual cannot close while it is mounting.
            self.app.screen.call_later(attempt, self, lambda: self.go_to(place))
            return
        # The palette can be opened from the lobby, which would otherwise be left underneath.
        while place not in (PROFILES, CHART) and self.app.screen is not self:
            self.app.pop_screen()
        if place == PROFILES:
            dialog = dialogs.ChooseProfile(self.services.game.save.profile)
            self.ask(dialog, lambda profile: self.post_message(SwitchProfile(profile)))
        elif place == CHART:
            self.action_chart()
        elif place == LOBBY:
            self.action_lobby()
        else:
            self.table.go_to(place, self)

    def on_go_to(self, go: GoTo) -> None:
        """The bankroll in the top bar is this table's, so a click on it stays here."""
        if go.place == BANKROLL:
            go.stop()
            attempt(self, lambda: self.go_to(BANKROLL))

    def _leave_for(self, choice: Kind | tuple[Action, ...]) -> None:
        if not isinstance(choice, Kind):
            self.services.game.act(*choice)
        self.post_message(GoTo(Tab.PLAY, LEARN if isinstance(choice, Kind) else HOME))

    # Actions come up.

    def before_input(self, event: events.Event) -> None:
        self._held_key.follow(event)
        self.table.before_input()
        super().before_input(event)
        if self.table.news:
            self.table.news = ""
            self.update_scene()

    def on_input_changed(self) -> None:
        self.update_scene()

    def on_key(self, event: events.Key) -> None:
        """A key that neither a binding nor the bet box took."""
        is_digit = bool(event.character and event.character.isdecimal())
        if is_foreign_letter(event.character):
            self.notice = LAYOUT
            self.update_scene()
        elif is_digit and self.table.takes_new_bankroll:
            attempt(self, lambda: self.go_to(BANKROLL))
            self.app.simulate_key(event.key)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        table, bet = self.table, self.bet
        is_resizable = self.is_betting and not bet.is_begun
        allowed = {
            # Within a round it is refused, which says what to do instead.
            "deal": not table.is_between_rounds or (table.can_deal and not self._is_unstaked),
            "go_on": table.is_between_rounds and bool(table.interlude) and not table.asks_count,
            "leave": self._is_unstaked,
            "answer_count": table.asks_count,
            "skip_count": table.asks_count,
            "think_again": table.doubt is not None,
            "reset_bet": self.is_betting and not bet.is_as_offered and table.doubt is None,
            "watch": table.asks_count or (self.is_betting and not bet.is_mid_word),
            "side_chip": self.is_betting,
            "step_bet": self.is_betting,
            "all_in": table.asks_count or self.is_betting,
            "double_bet": is_resizable,
            "halve_bet": is_resizable,
            # Mid-word, a letter belongs to the word, which Enter then refuses by name.
            "play": table.doubt is not None or not bet.is_mid_word,
            "lobby": not bet.is_mid_word,
            "side_bets": table.HAS_SIDE_BETS and self.is_betting and not bet.is_mid_word,
        }
        if action == "change_spots":
            # Mid-amount, plus joins two stakes. With one spot, minus starts a negative amount.
            return is_resizable and (parameters == (1,) or len(bet.stakes) > 1)
        return allowed.get(action, True)

    def action_deal(self) -> None:
        if self.table.shown.phase is not Phase.BET:
            self.table.require(Bet(self.table.shown.opening_bet))
        bet = parse_bet(self.bet.submitted(), self.table.shown)
        self._do(bet, asks_first=self.bet.is_all_in)

    def action_watch(self) -> None:
        self.table.require_no_quiz()
        self.bet.note_stray(self.table.settings.keymap["watch"][0])
        self._do(Bet(), asks_first=False)

    def action_play(self, name: str) -> None:
        table, play = self.table, Play(name)
        if table.doubt and play is Play.YES:
            self.action_confirm()
        elif table.doubt and play is Play.NO:
            self.action_think_again()
        else:
            if table.is_between_rounds:
                self.bet.note_stray(table.settings.keymap[play][0])
            self._do(play, asks_first=table.is_rash(play))

    def _do(self, action: Bet | Play, *, asks_first: bool) -> None:
        """The same key again answers yes, but not if it is only being held down."""
        is_sure = action == self.table.doubt and not self._held_key.is_held
        self._held_key.hold()
        if asks_first and not is_sure:
            self.table.ask_first(action)
        else:
            self.table.do(action)

    def action_confirm(self) -> None:
        if self.table.doubt:
            self.table.do(self.table.doubt)

    def action_think_again(self) -> None:
        self.table.doubt = None
        self.bet.reset()

    def action_go_on(self) -> None:
        if self._held_key.is_held:
            raise IllegalActionError(_ENTER_HELD)
        self.table.go_on(self)

    def action_answer_count(self) -> None:
        self.table.answer_count(parse_count(self._rail.count.submitted()))

    def action_skip_count(self) -> None:
        self.table.quiz.skip()

    def action_step_bet(self, direction: int) -> None:
        self.bet.step(direction)

    def action_double_bet(self) -> None:
        self.bet.double()

    def action_halve_bet(self) -> None:
        self.bet.halve()

    def action_all_in(self) -> None:
        self.table.require_no_quiz()
        self.bet.all_in(self.table.settings.keymap["all_in"][0])

    def action_add_chip(self, cents: Cents) -> None:
        self.bet.add_chip(cents)

    def action_change_spots(self, change: int) -> None:
        self.table.require_spots(len(self.bet.stakes) + change)
        self.bet.change_spots(change)

    def action_side_bets(self) -> None:
        table, is_counting = self.table, self.table.settings.count is CountMode.SHOWN
        self.ask(
            dialogs.SideBets(table.shown.side_stakes, table.side_edges, is_counting), table.act
        )

    def action_side_chip(self, name: str, is_adding: bool) -> None:
        """It goes up to the size of the bet, and then comes off."""
        table, side, stakes = self.table, Side(name), self.table.shown.side_stakes
        cents = chip_above(staked(stakes).get(side, 0)) if is_adding else 0
        if cents > min(self.bet.stakes, default=cents):
            cents = 0
        table.act(SetSideBets(with_stake(stakes, side, cents)))
        if cents:
            keymap = table.settings.keymap
            key = caption_for("side_bets", keymap) if keymap["side_bets"] else ""
            table.news = price_news(side, cents, table.side_edges[side], key)

    def action_reset_bet(self) -> None:
        self.bet.reset()

    def action_go_to(self, place: str) -> None:
        self.go_to(place)

    def action_record(self) -> None:
        self.table.show_record(self)

    def action_leave(self) -> None:
        save = self.services.game.save
        saved = "Your game is saved." if save.profile else "A practice game is not saved."
        self.ask(dialogs.ConfirmLeaving(str(save.loss() or saved)), lambda _: self._quit())

    def _quit(self) -> None:
        self.before_quitting()
        self.app.exit()

    def action_lobby(self) -> None:
        self.ask(dialogs.Lobby(self.services), self._leave_for)

    def action_chart(self) -> None:
        self.table.require_coach()
        counts = self.services.settings.standard is Standard.HILO
        worker = self.services.quick_worker
        self.app.push_screen(dialogs.StrategyChart(self.table.shown, worker, indices=counts))

    def action_coach(self) -> None:
        self.table.require_coach()
        is_open = self.table.settings.coach is CoachMode.ALWAYS
        mode = CoachMode.MISTAKES if is_open else CoachMode.ALWAYS
        self.table.news = words.COACH_MODES[mode]
        self.post_message(ChangeSettings({"coach": mode}))

    def action_count(self) -> None:
        self.table.require_coach()
        mode = next_after(CountMode, self.table.settings.count)
        self.table.news = words.COUNT_MODES[mode]
        self.post_message(ChangeSettings({"count": mode}))
