"""The Luck and skill view: where the result came from, and the habits that cost most."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive, var
from textual.widgets import Static

from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.grading import STANDARD_NAMES, habit_words
from cardtable.common.money import Cents, abridged, cost_words, signed
from cardtable.common.text import plural
from cardtable.review.summary import Habit, Review, bet_words
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink, money_ink
from cardtable.tui.history import LUCK
from cardtable.tui.history.listing import History
from cardtable.tui.history.rounds import NO_ROUNDS
from cardtable.tui.history.table import Column, FittedTable, Row
from cardtable.tui.messages import GoTo
from cardtable.tui.places import Tab
from cardtable.tui.text import BAD, GOLD, SOFT, STRONG, TEXT, bar, money_style, stacked, styled
from cardtable.tui.train import cell_place
from cardtable.tui.views import View
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.painted import Painted
from cardtable.tui.widgets.words import Words

_COLUMNS = (
    Column("Your costliest habits"),
    Column("Better", 6, shown_from=60),
    Column("Times", 5, shown_from=50),
    Column("Cost", 6),
)
_MOST_HABITS = 12
_PROGRESS_WIDTH = 36


class LuckView(View):
    TITLE = LUCK
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Replays"),
        Binding("d", "drill", "Drill it"),
        Binding("down", "move(1)", "Choose", key_display="↑↓"),
        Binding("up", "move(-1)"),
        Binding("end,pagedown", f"move({_MOST_HABITS})"),
        Binding("home,pageup", f"move({-_MOST_HABITS})"),
    ]

    review: var[Review | None] = var(None, init=False)

    @dataclass
    class Opened(Message):
        habit: Habit

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history, self._chosen = history, 0
        self._verdict, self._account, self._skill = Static(), Static(id="sums"), Static(id="skill")
        self._bars, self._table = AccountBars(), FittedTable(*_COLUMNS)
        account = Horizontal(self._account, self._bars, id="account")
        self._sheet = VerticalScroll(
            Vertical(self._verdict, account, id="luck"), self._skill, self._table, can_focus=False
        )
        self._instead = Words(classes="instead")

    @property
    def _habits(self) -> Sequence[Habit]:
        return self._history.review.habits[:_MOST_HABITS] if self._history.review else ()

    def compose(self) -> ComposeResult:
        yield from (self._sheet, self._instead)

    def update_scene(self) -> None:
        history = self._history
        self.review = history.review if history.count else None
        self._sheet.display, self._instead.display = bool(self.review), not self.review
        self._instead.say(_progress(history) if history.count else NO_ROUNDS)
        self._choose(self._chosen)
        self._table.move_cursor(row=self._chosen)

    def watch_review(self, review: Review | None) -> None:
        if review:
            parts = review.parts(
                "The table's edge", "Your betting", "Beating the chart", "Your mistakes"
            ) | {"Net": review.account.net_cents}
            self._verdict.update(_verdict(review))
            self._account.update(_sums(parts))
            self._bars.amounts = tuple(parts.values())
            self._skill.update(_skill(review))
            self._table.display = bool(self._habits)
            self._table.show([_habit_row(habit) for habit in self._habits])

    def key_labels(self) -> dict[str, str]:
        return {} if len(self._habits) > 1 else {"move(1)": ""}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._habits) or action not in ("open", "drill")

    def on_fitted_table_clicked(self, clicked: FittedTable.Clicked) -> None:
        is_chosen = clicked.row == self._chosen
        attempt(self, self.action_open if is_chosen else partial(self._choose, clicked.row))

    def action_move(self, step: int) -> None:
        """A small window scrolls down to the habits, and up again from the first of them."""
        is_at_top = self._chosen + step < 0
        self._sheet.scroll_to(y=0 if is_at_top else self._sheet.max_scroll_y, animate=False)
        self._choose(self._chosen + step)

    def action_open(self) -> None:
        self.post_message(self.Opened(self._habits[self._chosen]))

    def action_drill(self) -> None:
        self.post_message(GoTo(Tab.TRAIN, cell_place(self._habits[self._chosen].situation)))

    def _choose(self, row: int) -> None:
        self._chosen = max(0, min(row, len(self._habits) - 1))


class AccountBars(Painted):
    """A row for each amount: losses to the left of a line, and gains to the right."""

    amounts: reactive[tuple[Cents, ...]] = reactive(())

    def paint(self, canvas: Canvas) -> None:
        low, high = min([0, *self.amounts]), max([0, *self.amounts])
        cells_a_cent = max(0, canvas.width - 3) / max(1, high - low)
        axis = 1 + round(-low * cells_a_cent)
        for y, cents in enumerate(self.amounts):
            length = max(bool(cents), round(abs(cents) * cells_a_cent))
            canvas.text(axis, y, "│", Ink.LINE)
            canvas.text(axis - length if cents < 0 else axis + 1, y, "▆" * length, money_ink(cents))


def _progress(history: History) -> Content:
    done = history.count - history.ungraded
    words = Content(f"Grading your plays: {done:,} of {history.count:,}")
    return stacked([words, bar(done / history.count, _PROGRESS_WIDTH)])


def _verdict(review: Review) -> Content:
    words = review.account.words
    return Content.assemble(
        (f"{words[0].upper()}{words[1:]}.\n", GOLD),
        (f"{review.account.deviation_words} in {plural(review.rounds, 'round')}", SOFT),
    )


def _sums(parts: dict[str, Cents]) -> Content:
    figures = {name: signed(cents, exact=True) for name, cents in parts.items()}
    width = max(map(len, figures)) + max(map(len, figures.values())) + 2
    return stacked(
        Content.assemble(
            (name, STRONG if name == "Net" else TEXT),
            (figure.rjust(width - len(name)), money_style(parts[name])),
        )
        for name, figure in figures.items()
    )


def _skill(review: Review) -> Content:
    if not review.decisions:
        return Content.styled("No decisions yet.", SOFT)
    counts = f"{plural(review.mistakes, 'mistake')} in {plural(review.decisions, 'decision')}"
    return Content.assemble(
        (f"{review.accuracy_words} right by {STANDARD_NAMES[review.standard]}.\n", GOLD),
        (f"{counts} · {bet_words(review.bets)}" if review.bets.made else counts, SOFT),
    )


def _habit_row(habit: Habit) -> Row:
    doing = habit_words(habit.situation, habit.played).capitalize()
    return [
        styled(TEXT, doing, re.sub("against an? ", "v ", doing.replace("a pair of ", ""))),
        styled(SOFT, PLAY_NAMES[habit.better]),
        styled(SOFT, f"{habit.times:,}"),
        styled(BAD, cost_words(habit.cost), abridged(round(habit.cost))),
    ]
