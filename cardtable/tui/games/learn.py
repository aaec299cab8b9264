"""Learn: the live table, with a guide who speaks once the cards have landed."""

from dataclasses import replace
from functools import partial
from itertools import cycle, groupby
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from cardtable.blackjack.actions import Action, Bet
from cardtable.play.learn.game import LearnGame
from cardtable.play.learn.guide import LessonSoFar, purpose_of, speech_at, warm_up
from cardtable.play.learn.lessons import (
    BET,
    EMPHASIS,
    LESSONS,
    WELCOME,
    Briefing,
    Saying,
    Speech,
    farewell,
    plays_taught,
)
from cardtable.settings import Keymap
from cardtable.tui.dialogs.dialog import DIALOG_STYLES, Dialog
from cardtable.tui.keys import caption_for
from cardtable.tui.places import HOME, LEARN, LOBBY
from cardtable.tui.services import Services
from cardtable.tui.table.scene import Guidance, Scene
from cardtable.tui.table.side_game import SideTable
from cardtable.tui.table.table import Host, Table
from cardtable.tui.text import GOLD, SOFT, STRONG, TEXT, Wordings, stacked

_TOPIC = "guide"


class BriefingPage(Dialog[bool]):
    """A page from the guide, in full or, on the smallest screens, in short."""

    CSS_PATH = [DIALOG_STYLES, "games.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", "Go on"),
        Binding("escape", "cancel"),
    ]

    def __init__(self, briefing: Briefing, next_step: str) -> None:
        super().__init__(briefing.title)
        self._paragraphs, self._next_step = briefing.paragraphs, next_step

    def compose_panel(self) -> ComposeResult:
        in_full = (_emphasised(each.words) for each in self._paragraphs)
        yield Static(Content("\n\n").join(in_full), id="in-full")
        yield Static(stacked(_emphasised(each.short) for each in self._paragraphs), id="in-short")

    def key_labels(self) -> dict[str, str]:
        return {"go_on": self._next_step}

    def action_go_on(self) -> None:
        self.dismiss(True)


class LearnTable(SideTable):
    """It is played in the Play tab, which goes back to the `ordinary` table afterwards."""

    game: LearnGame

    def __init__(self, services: Services, game: LearnGame, ordinary: Table) -> None:
        super().__init__(services, game)
        self._ordinary = ordinary
        self._answer: tuple[LessonSoFar, Speech] | None = None
        self._was_speaking = False
        self._paused_after = 0

    @property
    def speech(self) -> Speech | None:
        """Only ever about the cards as they are shown."""
        if self._answer is None or self.playback.motion:
            return None
        so_far, speech = self._answer
        return speech if so_far == self.game.so_far else None

    def welcome(self, host: Host) -> None:
        self.services.quick_worker.ask(_TOPIC, warm_up, then=lambda _: None)
        host.ask(BriefingPage(WELCOME, "Begin"), lambda _: self.act(Bet(BET)))

    def go_on(self, host: Host) -> None:
        if not self._pauses_for_the_guide():
            made = len(self.game.made_by(self.game.view))
            next_step = "Play" if self.services.game.is_begun else "Choose a table"
            page = BriefingPage(_farewell(made, self.settings.keymap), next_step)
            host.ask(page, lambda _: self.go_to(HOME, host))

    def go_to(self, place: str, host: Host) -> None:
        if place == HOME:
            self._ordinary.take_seat()
            host.sit_at(self._ordinary)
        elif place == LEARN:
            self._ordinary.go_to(place, host)
        else:
            super().go_to(place, host)

    def standing(self) -> Wordings:
        """Always with its name, or its money would pass for the player's own bankroll."""
        name, number = Content.styled("Learn", SOFT), max(1, self.game.number_at(self.shown))
        return [
            name + f" hand {number} of {len(LESSONS)}",
            name + f" {number}/{len(LESSONS)}",
            name,
        ]

    def key_labels(self) -> dict[str, str]:
        """The way out is always in sight."""
        return super().key_labels() | {"lobby": LOBBY}

    def scene(self) -> Scene:
        corner = _lesson_list(self.game.number_at(self.shown), self.game.made_by(self.shown))
        return replace(super().scene(), guidance=self._guidance(), corner=corner)

    def before_input(self) -> None:
        self._was_speaking = self.speech is not None

    def do(self, action: Action) -> None:
        answers = self.game.offers_again and action in self.game.plays_offered
        if not ((answers or isinstance(action, Bet)) and self._pauses_for_the_guide()):
            super().do(action)

    def act(self, *actions: Action) -> None:
        super().act(*actions)
        if so_far := self.game.so_far:
            keep = partial(self._keep_speech, so_far)
            self.services.quick_worker.ask(_TOPIC, speech_at, so_far, then=keep)

    def _guidance(self) -> Guidance:
        if (so_far := self.game.so_far) is None:
            return Guidance(words=[Content("Press Enter for the first hand.")])
        if (speech := self.speech) is None:
            return Guidance()
        endings = [Content()]
        if speech.play:
            key = caption_for(speech.play, self.settings.keymap)
            endings.insert(0, Content.styled(f" Press {key} to {purpose_of(speech.play)}.", STRONG))
        # The button names its key too, so the lesson is the last thing to be cut.
        words = [_emphasised(each) + ending for each in speech.wordings() for ending in endings]
        offered = plays_taught(so_far.number) if speech.play else self.game.plays_offered
        return Guidance(words=words, play=speech.play, offered=frozenset(offered))

    def _pauses_for_the_guide(self) -> bool:
        """An Enter that comes before a hand's comment only brings it on. The next one goes on."""
        number = self.game.view.round_number
        is_first, self._paused_after = self._paused_after != number, number
        return is_first and not self._was_speaking

    def _keep_speech(self, so_far: LessonSoFar, speech: Speech) -> None:
        self._answer = so_far, speech


def _emphasised(text: str) -> Content:
    return Content.assemble(*zip(text.split(EMPHASIS), cycle((TEXT, GOLD))))


def _lesson_list(current: int, made: set[int]) -> Wordings:
    """A lesson that was left unmade has a dash."""
    rows = []
    for title, hands in groupby(enumerate(LESSONS, 1), key=lambda each: each[1].title):
        numbers = {number for number, _ in hands}
        is_current, is_past = current in numbers, current > max(numbers)
        mark = "✓" if numbers <= made else "▸" if is_current else "-" if is_past else " "
        rows.append(Content.styled(f"{mark} {title}", GOLD if is_current else SOFT))
    name, number = Content.styled("LEARN", GOLD), max(1, current)
    place = Content.styled(f"{number} of {len(LESSONS)}", SOFT)
    return [
        stacked([name, *rows]),
        stacked(rows),
        stacked([name, Content(LESSONS[number - 1].title), place]),
        stacked([name, place]),
    ]


def _farewell(made: int, keymap: Keymap) -> Briefing:
    coach, manual = (caption_for(command, keymap) for command in ("coach", "help"))
    return farewell(
        made,
        Saying(
            "*To bet* at the real table, type an amount, use the arrows or click the chips, "
            "then press *Enter*. It is all play money.",
            "To bet, type an amount, then *Enter*.",
        ),
        Saying(
            f"*The coach* there says when another play was better, and why. *{coach}* shows its "
            f"advice before you play, and *{manual}* opens the help.",
            f"*{coach}* opens the coach, who shows the best play. *{manual}* opens the help.",
        ),
    )
