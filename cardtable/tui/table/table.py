"""A live table apart from its widgets: the game, the coach, the quiz and second thoughts."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar, Protocol

from textual.screen import Screen

from cardtable.blackjack.actions import Action, Bet, Play
from cardtable.blackjack.betting import most_spots
from cardtable.blackjack.events import DiscardsShuffled, Event
from cardtable.blackjack.hand import DEALER_STANDS
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.side_bets import Side, side_edges
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.count import count_of
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError, SaveError
from cardtable.common.money import Cents
from cardtable.deck import Stream
from cardtable.play.game import Game
from cardtable.play.side import SideGame
from cardtable.settings import CoachMode, CountMode, Settings
from cardtable.training.counting import CountQuiz
from cardtable.training.trainer import note_table_count
from cardtable.tui.places import BANKROLL, RULES, Tab
from cardtable.tui.screen import Answer
from cardtable.tui.services import Services
from cardtable.tui.table import words
from cardtable.tui.table.coaching import Coaching, difference_words
from cardtable.tui.table.playback import Playback
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.side_spots import exact_prices
from cardtable.tui.text import GOLD, Wordings, styled
from cardtable.tui.widgets.attempts import Callback

BANKROLL_ACTION = f"go_to({BANKROLL!r})"
RULES_ACTION = f"go_to({RULES!r})"


class Host(Protocol):
    """What a table asks of the screen that shows it."""

    def ask(self, dialog: Screen[Answer | None], then: Callable[[Answer], object]) -> None: ...

    def sit_at(self, table: "Table") -> None: ...

    def go_to(self, place: str) -> None: ...


class Table:
    """Each game extends it, to say what is its own. It needs no app.

    `doubt` is an action that waits to be confirmed, and `news` stands until the next key.
    """

    TAB: ClassVar[Tab] = Tab.PLAY
    MANUAL_PAGE: ClassVar[str] = "playing"
    HAS_SIDE_BETS: ClassVar[bool] = False

    def __init__(self, services: Services, game: Game, fixed_bet: Cents | None = None) -> None:
        self.services, self.game, self.fixed_bet = services, game, fixed_bet
        self.playback = Playback(game.view, self.consult_coach)
        self.coaching = Coaching(services, self.TAB)
        self.quiz = CountQuiz(Stream(fresh_seed()))
        self.doubt: Action | None = None
        self.news = ""

    # What a game may make its own.

    @property
    def settings(self) -> Settings:
        """As they apply at this table."""
        return self.services.settings

    @property
    def interlude(self) -> str:
        """What Enter does in place of dealing, in a word or two, if there is no deal to be had."""
        return ""

    @property
    def takes_new_bankroll(self) -> bool:
        """Whether a digit, with no bet to type, starts a new bankroll."""
        return False

    @property
    def most_spots(self) -> int:
        return most_spots(self.shown)

    def arrive(self, host: Host) -> None:
        self.consult_coach()

    def go_on(self, host: Host) -> None:
        """Do what `interlude` says."""

    def go_to(self, place: str, host: Host) -> None:
        """Show one of the places of the Play tab."""

    def show_record(self, host: Host) -> None:
        """What the Tab key opens, if `key_labels` names it."""

    def standing(self) -> Wordings:
        return []

    def rail_words(self) -> Wordings:
        """For the chips' place, while no bet is being made."""
        return []

    def key_labels(self) -> dict[str, str]:
        return {}

    def shortcuts(self, host: Host) -> dict[str, Callback]:
        return {}

    def require_coach(self) -> None:
        """Refuses if the coach, the chart and the count are shut."""

    def require_spots(self, count: int) -> None:
        """Refuses a number of spots that the table's rules would allow, but not its game."""

    def before_input(self) -> None:
        """A key or a click is about to end any motion, and act."""

    def prompt(self) -> Wordings:
        """What to do next, between rounds."""
        return words.quiz_prompt(self.quiz) or words.betting_prompt(self.shown)

    def follow(self, happened: tuple[Event, ...]) -> None:
        """Show what an action led to."""
        self.playback.play(happened, self.settings.speed)

    # How things stand.

    @property
    def shown(self) -> TableView:
        """Behind the game's own view while cards are landing."""
        return self.playback.view

    @property
    def is_between_rounds(self) -> bool:
        return self.shown.phase is Phase.BET and not self.playback.motion

    @property
    def asks_count(self) -> bool:
        return self.quiz.is_asking and self.is_between_rounds

    @property
    def can_deal(self) -> bool:
        return self.is_between_rounds and not self.asks_count and not self.interlude

    @property
    def side_edges(self) -> dict[Side, float]:
        """With the count shown, they are exact for the cards left."""
        is_counting = self.settings.count is CountMode.SHOWN
        return self.game.side_edges if is_counting else side_edges(self.shown.rules.decks)

    def scene(self) -> Scene:
        view, settings = self.shown, self.settings
        is_open = settings.coach is CoachMode.ALWAYS
        advice = self.coaching.advice_for(view) if is_open else None
        prompt = self.prompt() if self.is_between_rounds and not self.doubt else []
        is_pricing = self.can_deal and any(view.side_stakes) and settings.count is CountMode.SHOWN
        risk = advice.hit_busts if advice else None
        return Scene(
            view=view,
            keymap=settings.keymap,
            motion=self.playback.motion,
            has_side_bets=self.HAS_SIDE_BETS,
            question=words.second_thought(view, self.doubt, risk) if self.doubt else None,
            prompt=styled(GOLD, self.news) if self.news else prompt,
            coaching=self._correction(),
            aside=difference_words(view, advice, settings.standard) if advice else (),
            corner=exact_prices(view.side_stakes, self.side_edges) if is_pricing else (),
            is_coach_open=is_open,
            advice=advice,
            count=settings.count,
            next_edge=self.coaching.edge_for(view),
        )

    def _correction(self) -> Wordings:
        mistake = self.coaching.mistake
        if not mistake or self.doubt or self.settings.coach is CoachMode.OFF:
            return ()
        # The correction of an index play names the count, so it waits for the quiz's answer.
        is_telling = mistake.index is not None and self.quiz.is_asking
        return () if is_telling or self.playback.motion else self.coaching.correction(self.shown)

    # What the player does.

    def act(self, *actions: Action) -> None:
        """The game saves the actions before anything is shown."""
        happened = self.game.act(*actions)
        self.doubt = None
        self.coaching.move_on()
        self.quiz.follow(happened if self.settings.count is CountMode.QUIZ else ())
        if any(isinstance(event, DiscardsShuffled) for event in happened):
            self.news = words.RAN_DRY
        self.follow(happened)
        self.take_seat()

    def play(self, play: Play) -> None:
        before = self.game.view
        self.require_no_quiz()
        self.act(play)
        if self.settings.coach is not CoachMode.OFF:
            self.coaching.ask_grade(before, play)

    def do(self, action: Action) -> None:
        if isinstance(action, Play):
            self.play(action)
        else:
            self.act(action)

    def is_rash(self, play: Play) -> bool:
        """Whether it is a hit on a hard 17 or more."""
        hand = self.game.view.active_hand
        is_high = hand is not None and hand.total >= DEALER_STANDS and not hand.soft
        return play is Play.HIT and is_high

    def ask_first(self, action: Bet | Play) -> None:
        self.require(action)
        self.doubt = action

    def answer_count(self, given: int) -> None:
        answer = self.quiz.grade(given, count_of(self.shown))
        note_table_count(self.services.game.save, answer.is_right)

    def require_no_quiz(self) -> None:
        if self.asks_count:
            raise IllegalActionError(words.COUNT_FIRST)

    def require(self, action: Action) -> None:
        if reason := why_not(self.game.view, action):
            raise IllegalActionError(reason)

    def take_seat(self) -> None:
        """Leaving sums up this game, and the next start comes back to it."""
        self.services.side_game = self.game if isinstance(self.game, SideGame) else None
        # An action has just been saved, so a fault here must not pass for its refusal.
        with suppress(SaveError):
            self.game.remember_seat()

    def settings_changed(self) -> None:
        if self.settings.count is not CountMode.QUIZ:
            self.quiz.skip()
        self.consult_coach()

    def consult_coach(self) -> None:
        """The cards have landed, so the coach can be asked before it is needed."""
        view, settings = self.game.view, self.settings
        if settings.coach is not CoachMode.OFF:
            self.coaching.ask_advice(view)
        if settings.count is CountMode.SHOWN:
            self.coaching.ask_edge(view)
