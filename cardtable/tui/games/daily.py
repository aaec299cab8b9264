"""The daily shoe: a table that shows how far you are and nothing of how well, and its results."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from cardtable.blackjack.actions import Action
from cardtable.blackjack.words import play_names
from cardtable.common.dates import brief_date
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import cost_words, dollars
from cardtable.common.text import plural
from cardtable.play.daily.deals import ROUNDS
from cardtable.play.daily.game import DailyShoe
from cardtable.play.daily.score import MARKS_IN_A_ROW, DailyScore
from cardtable.store.grades import RoundMistake
from cardtable.tui.art.look import look_of
from cardtable.tui.dialogs.dialog import DIALOG_STYLES, Dialog
from cardtable.tui.places import HOME, RULES, Tab
from cardtable.tui.services import Services
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.side_game import SideTable
from cardtable.tui.table.table import Host
from cardtable.tui.text import (
    GOLD,
    SOFT,
    TEXT,
    Wordings,
    pill,
    small_card,
    small_cards,
    stacked,
    styled,
    tick_or_cross,
)
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.attempts import Callback
from cardtable.tui.widgets.choice_list import ChoiceList

_INVITATIONS = (
    "Twenty rounds, the same for everyone, scored on skill. Tab lists past days.",
    "Twenty rounds, scored on skill. Tab lists past days.",
    "Twenty rounds, scored on skill",
)
_HALF_PLAYED = (
    "Yesterday's shoe is half played. Tab lists past days.",
    "Yesterday's is half played: press Tab",
)
_PAST_DAYS = "Past days"
_PBCOPY_SECONDS = 2
_ALWAYS_VEGAS = "The daily shoe is always dealt at Vegas. The lobby has that table's rules."
_PERHAPS_COPIED = "Copied, if your terminal allows it. Quitting prints the lines too."


class DailyTable(SideTable):
    TAB = Tab.DAILY
    MANUAL_PAGE = "daily"

    game: DailyShoe

    def __init__(self, services: Services, game: DailyShoe, *, is_chosen: bool = True) -> None:
        super().__init__(services, game, is_chosen=is_chosen)
        self._opened_on = date.today()
        self._score: DailyScore | None = None
        self._invitations: Sequence[str] = _INVITATIONS

    @property
    def interlude(self) -> str:
        return "New day" if self._is_outdated and not self.game.is_begun else super().interlude

    def welcome(self, host: Host) -> None:
        if self.game.is_over:
            self.go_on(host)

    def arrive(self, host: Host) -> None:
        if self._is_outdated and not self.game.is_half_played:
            self._turn_to_today(host)
            return
        self._ask_score()
        super().arrive(host)
        is_owed = self.game.other_day(date.today() - timedelta(1)).is_half_played
        self._invitations = _HALF_PLAYED if is_owed else _INVITATIONS

    def go_on(self, host: Host) -> None:
        if not self.game.is_over:
            self._turn_to_today(host)
            return
        self.take_seat()
        result = DailyResult(self.game, self.services)
        host.ask(result, partial(self._open, host))
        self._ask_score(result)

    def go_to(self, place: str, host: Host) -> None:
        if place == HOME and self.game.day != date.today():
            self._turn_to_today(host)
        elif place == RULES:
            raise IllegalActionError(_ALWAYS_VEGAS)
        else:
            super().go_to(place, host)

    def show_record(self, host: Host) -> None:
        host.ask(PastDays(self.game), partial(self._open, host))

    def standing(self) -> Wordings:
        count = f"{max(1, self.shown.round_number)}/{ROUNDS}"
        return [Content.assemble(("Round ", SOFT), count), Content(count)]

    def key_labels(self) -> dict[str, str]:
        return super().key_labels() | {"record": _PAST_DAYS * self.is_between_rounds}

    def shortcuts(self, host: Host) -> dict[str, Callback]:
        return super().shortcuts(host) | {"Daily shoe: past days": partial(self.show_record, host)}

    def prompt(self) -> Wordings:
        return super().prompt() if self.game.is_begun else styled(SOFT, *self._invitations)

    def scene(self) -> Scene:
        return replace(super().scene(), corner=self._progress())

    def act(self, *actions: Action) -> None:
        super().act(*actions)
        if self.game.is_over:
            self._ask_score()

    @property
    def _is_outdated(self) -> bool:
        """Whether midnight has passed since it was opened."""
        return self._opened_on != date.today()

    def _turn_to_today(self, host: Host) -> None:
        host.sit_at(DailyTable(self.services, self.game.other_day(date.today()), is_chosen=False))

    def _open(self, host: Host, day: date) -> None:
        if day != self.game.day:
            host.sit_at(DailyTable(self.services, self.game.other_day(day)))
        else:
            self.welcome(host)

    def _ask_score(self, result: "DailyResult | None" = None) -> None:
        """This day's is told as soon as it is in. The other days' follow, for the record."""

        def tell() -> None:
            self._score = self.game.score
            if result and self._score:
                result.show(self._score)
            worker.work_through("daily record", self.game.scoring())

        worker = self.services.slow_worker
        worker.work_through("daily score", self.game.scoring(days=0), tell)

    def _progress(self) -> Wordings:
        view, played = self.shown, self.shown.rounds_finished
        if self.is_between_rounds and (score := self._score):
            marks, heading = _marks(score), score.right_words
        else:
            marks = [
                *styled(TEXT, *"●" * played),
                *styled(GOLD, *"▸" * (view.round_number - played)),
                *styled(SOFT, *"○" * (ROUNDS - view.round_number)),
            ]
            heading = f"Round {max(1, view.round_number)} of {ROUNDS}"
        name = Content.styled("DAILY SHOE", GOLD)
        day = Content.styled(brief_date(self.game.day), SOFT)
        place = Content.styled(heading, "bold")
        return [
            stacked([name, day, Content(), *_in_rows(marks), Content(), place]),
            stacked([name, day, *_in_rows(marks), place]),
            stacked([name, day, *_in_rows(marks, MARKS_IN_A_ROW // 2), place]),
            stacked([name, day, place]),
            stacked([Content.styled("DAILY", GOLD), self.standing()[-1]]),
        ]


def table_for(services: Services) -> DailyTable:
    if isinstance(shoe := services.side_game, DailyShoe):
        return DailyTable(services, shoe)
    return DailyTable(services, DailyShoe(services.game.save, date.today()), is_chosen=False)


class DailyResult(Dialog[date]):
    """How a finished day came out. It opens at once, and answers with another day to open."""

    CSS_PATH = [DIALOG_STYLES, "games.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "cancel", "Close"),
        Binding("c,C", "copy", "Copy"),
        Binding("tab", "past_days", _PAST_DAYS, priority=True),
        Binding("escape", "cancel"),
    ]

    def __init__(self, shoe: DailyShoe, services: Services) -> None:
        super().__init__(f"Daily shoe: {brief_date(shoe.day)}")
        self._services = services
        self._shoe, self._report = shoe, Static(Content.styled("Scoring…", SOFT))
        self._score: DailyScore | None = None

    def show(self, score: DailyScore) -> None:
        self._score = score
        self._report.update(stacked(_report(score, self._shoe.streak_sentence())))

    def compose_panel(self) -> ComposeResult:
        yield self._report

    def compose_buttons(self) -> ComposeResult:
        yield ActionButton("screen.copy", "Copy to share", "C", classes="quiet")
        yield from super().compose_buttons()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or self._score is not None

    def action_copy(self) -> None:
        ascii_only = look_of(self.app.current_theme).ascii
        self._services.copied = self._shoe.share_lines(ascii_only=ascii_only)
        text = "\n".join(self._services.copied)
        self.app.copy_to_clipboard(text)
        is_copied = not self.app.is_headless and copy_by_pbcopy(text)
        self.notice = "Copied." if is_copied else _PERHAPS_COPIED

    def action_past_days(self) -> None:
        self.ask(PastDays(self._shoe), self.dismiss)


class PastDays(Dialog[date]):
    """The record of past days. It answers with the one to open."""

    CSS_PATH = [DIALOG_STYLES, "games.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", priority=True),
        Binding("escape", "cancel", "Close"),
        Binding("tab", "cancel", priority=True),
    ]
    AUTO_FOCUS = "OptionList"

    def __init__(self, shoe: DailyShoe) -> None:
        super().__init__(_PAST_DAYS)
        record = shoe.record()
        self._days = [each.day for each in record]
        self._scores = [each.score for each in record if each.score]
        self._list = ChoiceList(*(f"{brief_date(day)}  {words}" for day, _, words in record))
        self._list.can_focus = True
        self._list.highlighted = self._days.index(shoe.day)

    def compose_panel(self) -> ComposeResult:
        scores, totals = self._scores, "No day is finished yet"
        if scores:
            right, decisions = sum(s.right for s in scores), sum(s.decisions for s in scores)
            totals = f"{plural(len(scores), 'day')} scored: {right:,} of {decisions:,} right"
        yield Static(Content(totals), classes="soft")
        yield self._list

    def on_mount(self) -> None:
        self.call_after_refresh(self._list.scroll_to_highlight)

    def action_open(self) -> None:
        self.dismiss(self._days[self._list.highlighted or 0])

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(self._days[selected.option_index])


def copy_by_pbcopy(text: str) -> bool:
    """Whether it was copied. A Mac's own terminal lets no program copy through it."""
    if "SSH_CONNECTION" in os.environ:
        # That would be the clipboard of the wrong machine.
        return False
    try:
        subprocess.run(
            ["pbcopy"],
            input=text.encode(),
            # It reads in the locale's encoding.
            env=os.environ | {"LC_ALL": "en_US.UTF-8"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_PBCOPY_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True


def _marks(score: DailyScore) -> list[Content]:
    return [Content.styled(*tick_or_cross(is_right)) for is_right in score.marks]


def _in_rows(marks: list[Content], across: int = MARKS_IN_A_ROW) -> Iterator[Content]:
    for first in range(0, len(marks), across):
        yield Content(" ").join(marks[first : first + across])


def _report(score: DailyScore, streak: str) -> Iterator[Content]:
    yield Content.styled(f"{score.right} of {score.decisions} decisions right", GOLD)
    yield Content(streak)
    cost = f"Your mistakes cost a total of {dollars(score.cost, exact=True)}, on average."
    praise = "You played every hand as well as the chart does. The rest was the cards."
    yield Content(cost if score.mistakes else praise)
    yield from (Content(), *_in_rows(_marks(score)))
    for mistake in score.mistakes:
        yield from (Content(), _verdict(mistake), Content.styled(mistake.reason, SOFT))


def _verdict(mistake: RoundMistake) -> Content:
    names = play_names(mistake.is_even_money)
    beats = f" beats {names[mistake.played].lower()} by {cost_words(mistake.cost)} on average"
    return Content.assemble(
        pill(f"Round {mistake.round_number}", "$ink-red-chip"),
        " ",
        small_cards(mistake.hand),
        (" v ", SOFT),
        small_card(mistake.up),
        (f"  {names[mistake.better]}", GOLD),
        beats if mistake.cost else " is the chart's play",
    )
