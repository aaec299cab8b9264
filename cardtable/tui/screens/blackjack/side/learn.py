"""Learn: the live table, with a guide who speaks once the cards have landed."""

from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from cardtable.blackjack.actions import Action, Play
from cardtable.blackjack.view import Phase
from cardtable.game.side.learn import LearnGame
from cardtable.store.keymap import Keymap
from cardtable.training.learn.briefings import WELCOME, Briefing, farewell
from cardtable.training.learn.guide import LessonSoFar, speech_at, warm_up
from cardtable.training.learn.speech import Saying, Speech
from cardtable.tui.art.canvas import Line
from cardtable.tui.art.ink import Ink
from cardtable.tui.screens.blackjack import words
from cardtable.tui.screens.blackjack.side.screen import SideScreen
from cardtable.tui.services import Services
from cardtable.tui.widgets.buttons import Button
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.guide.briefing import BriefingPanel
from cardtable.tui.widgets.guide.lesson_list import lesson_list
from cardtable.tui.widgets.guide.panel import GuidePanel, guide_area
from cardtable.tui.widgets.guide.text import NextKey
from cardtable.tui.widgets.key_bar import KeyHint, caption_of
from cardtable.tui.widgets.placing import place

_TOPIC = "guide"


class LearnScreen(SideScreen[LearnGame]):
    def __init__(self, services: Services, side_game: LearnGame) -> None:
        super().__init__(services, side_game)
        self._guide, self._page = GuidePanel(), BriefingPanel()
        self._answer: tuple[LessonSoFar, Speech] | None = None
        self._is_parting = False
        self._was_speaking = False
        self._paused_after = 0

    @property
    def briefing(self) -> Briefing | None:
        if self._is_parting:
            return _farewell(self.settings.keymap)
        return None if self.side_game.so_far else WELCOME

    @property
    def speech(self) -> Speech | None:
        """Only ever about the cards as they are shown."""
        if self._answer is None or self.playback.running or self._is_parting:
            return None
        so_far, speech = self._answer
        return speech if so_far == self.side_game.so_far else None

    @property
    def next_key(self) -> NextKey:
        if self.speech and (play := self.speech.play):
            # A binding knows Textual's name for the key, which a click needs in order to press it.
            (binding,) = Binding.make_bindings([(self.settings.keymap[play][0], play)])
            key = binding.key
            return NextKey(key, caption_of(key), "say no" if play is Play.NO else play)
        purpose = "play" if self._is_parting else "go on" if self.side_game.so_far else "begin"
        return NextKey("enter", "Enter", purpose)

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield from (self._guide, self._page)

    def scene(self) -> Scene:
        return replace(super().scene(), corner=lesson_list(self.shown))

    def messages(self) -> list[Line]:
        if self.shown.phase is not Phase.BET:
            return super().messages()
        return words.after_round(self.shown)

    def update_widgets(self) -> None:
        super().update_widgets()
        layout, briefing, speech = self.felt_layout, self.briefing, self.speech
        self._guide.next_key = self._page.next_key = self.next_key
        if speech:
            self._guide.speech = speech
        if briefing:
            self._page.briefing = briefing
        _lay(self._guide, guide_area(layout, self.body_size) if speech else Region())
        _lay(self._page, self.body_size.region if briefing else Region())

    def key_labels(self) -> dict[str, str]:
        return super().key_labels() | {"finish": "Play" if self._is_parting else "Go on"}

    def key_hints(self) -> tuple[KeyHint, ...]:
        hints = super().key_hints()
        if self.speech and self.speech.play:
            suggested = self.next_key.key
            self.buttons.buttons = [_marked(each, suggested) for each in self.buttons.buttons]
        return hints

    def arrive(self) -> None:
        super().arrive()
        if self.side_game.so_far is None:
            self.services.quick_worker.ask(_TOPIC, warm_up, then=lambda _: None)

    def act(self, *actions: Action) -> None:
        super().act(*actions)
        if so_far := self.side_game.so_far:
            keep = partial(self._keep_speech, so_far)
            self.services.quick_worker.ask(_TOPIC, speech_at, so_far, then=keep)

    def before_input(self, event: events.Event) -> None:
        self._was_speaking = self.speech is not None
        super().before_input(event)

    def action_deal(self) -> None:
        if not self._pause_for_the_guide():
            super().action_deal()

    def action_finish(self) -> None:
        if not self._is_parting and self._pause_for_the_guide():
            return
        if self._is_parting:
            self.app.pop_screen()
        self._is_parting = True

    def _pause_for_the_guide(self) -> bool:
        """An Enter that comes before a hand's comment only brings it on. The next one goes on."""
        view = self.side_game.view
        if self._was_speaking or view.phase is not Phase.BET:
            return False
        is_first, self._paused_after = self._paused_after != view.round_number, view.round_number
        return is_first

    def _keep_speech(self, so_far: LessonSoFar, speech: Speech) -> None:
        self._answer = so_far, speech


def _lay(widget: CanvasWidget, region: Region) -> None:
    """The region is the felt's, which starts under the tab bar."""
    if not region:
        widget.forget_picture()
    place(widget, region.translate((0, 1)))


def _marked(button: Button, suggested: str) -> Button:
    """The suggested button alone has colour, and capitals for a terminal that has none."""
    if button.caption == caption_of(suggested):
        return button._replace(label=button.label.upper(), fill=Ink.HIGHLIGHT)
    return button._replace(fill=Ink.COIN)


def _farewell(keymap: Keymap) -> Briefing:
    coach, manual = (caption_of(keymap[command][0]) for command in ("coach", "help"))
    return farewell(
        Saying(
            "*To bet* at the real table, type an amount or use the arrow keys, then press "
            "*Enter*. It is all play money.",
            "To bet, type an amount, then *Enter*.",
        ),
        Saying(
            f"*The coach* there says when another play was better, and why. *{coach}* shows its "
            f"advice before you play, and *{manual}* opens the help.",
            f"*{coach}* opens the coach, who shows the best play. *{manual}* opens the help.",
        ),
    )
