"""Luck against skill: where the result came from, and the habits that cost most."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.grading import STANDARD_NAMES, habit_words
from cardtable.common.money import Cents, signed
from cardtable.common.text import plural
from cardtable.game.review import Review
from cardtable.tui.art.canvas import Canvas, Line, Span, width_of, wrapped
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.screens.history import LUCK
from cardtable.tui.screens.history.view import HistoryView, net_span, within_margins
from cardtable.tui.widgets.felt.coach_panel import cost_words
from cardtable.tui.widgets.scrolling_canvas import ScrollingCanvas

_WIDEST = 92
_MOST_HABITS = 12


class LuckView(HistoryView, ScrollingCanvas):
    TITLE = LUCK

    _page_lines: Sequence[Line] = ()

    def update_widgets(self) -> None:
        review, area = self.history.review, within_margins(self.area)
        width = min(area.width, _WIDEST)
        self._page_lines = []
        if review and review.rounds:
            self._page_lines = [*_account_lines(review, width), [], *_skill_lines(review, width)]
        self.virtual_size = Size(0, len(self._page_lines) + self.area.height - area.height)

    def key_labels(self) -> dict[str, str]:
        return {} if self.virtual_size.height > self.area.height else {"scroll_rows(1)": ""}

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        if self.history.review is None:
            self._paint_progress(canvas, area)
            return
        left = area.x + max(0, area.width - _WIDEST) // 2
        top = area.y + max(0, area.height - len(self._page_lines)) // 3
        for y, line in enumerate(self._page_lines, top - self.scroll_offset.y):
            canvas.line(left, y, line)

    def _paint_progress(self, canvas: Canvas, area: Region) -> None:
        rounds, width = self.history.totals.rounds, min(40, area.width)
        done = rounds - self.history.ungraded
        filled, y = width * done // rounds, area.y + area.height // 2 - 1
        canvas.centred(y, [Span(f"Grading your plays: {done:,} of {rounds:,}")])
        canvas.centred(
            y + 1, [Span("▆" * filled, Ink.GOLD), Span("▁" * (width - filled), Ink.LINE)]
        )


def _account_lines(review: Review, width: int) -> list[Line]:
    account = review.account
    parts = {
        "The table's edge": account.expected_cents,
        "Your mistakes": -account.mistakes_cents,
        "Luck": account.luck_cents,
    }
    label_width = max(map(len, parts)) + 1
    largest = max(1, *map(abs, parts.values()), abs(account.net_cents))
    figure_width = min(width - label_width, len(signed(largest, exact=True)) + 2)
    reach = (width - label_width - figure_width - 3) // 2

    def row(label: str, cents: Cents, ink: Ink) -> Line:
        figure = net_span(cents, figure_width, exact=True)
        line = [
            Span(label.ljust(label_width), ink),
            figure._replace(text=figure.text.rjust(figure_width)),
        ]
        return [*line, Span("  "), *_bar(cents, largest, reach)] if reach >= 4 else line

    verdict = f"{account.words[0].upper()}{account.words[1:]}"
    verdict += f" ({account.deviations:+.1f} standard deviations)."
    return [
        [Span(f"Where {plural(review.rounds, 'round')} went", Ink.GOLD, True)],
        *(row(label, cents, Ink.SOFT) for label, cents in parts.items()),
        row("Net", account.net_cents, Ink.TEXT),
        *([Span(text)] for text in wrapped(verdict, width)),
    ]


def _bar(cents: Cents, largest: Cents, reach: int) -> Line:
    """Losses to the left of the axis, gains to the right."""
    bar = Span("▆" * -(-abs(cents) * reach // largest), money_ink(cents))
    axis = Span("│", Ink.LINE)
    if cents < 0:
        return [Span(" " * (reach - len(bar.text))), bar, axis]
    return [Span(" " * reach), axis, bar]


def _skill_lines(review: Review, width: int) -> list[Line]:
    lines: list[Line] = [[Span(f"Judged by {STANDARD_NAMES[review.standard]}", Ink.GOLD, True)]]
    if not review.decisions:
        return [*lines, [Span("No decisions yet.")]]
    counts = f"{plural(review.mistakes, 'mistake')} in {plural(review.decisions, 'decision')}"
    lines += [[Span(text)] for text in wrapped(f"{review.accuracy_words} right: {counts}.", width)]
    if review.habits:
        lines += [[], [Span("Your costliest habits", Ink.GOLD, True)]]
    for habit in review.habits[:_MOST_HABITS]:
        doing = [Span(habit_words(habit.situation, habit.played).capitalize())]
        cost = [
            Span(f"{plural(habit.times, 'time')}, ", Ink.SOFT),
            Span(cost_words(habit.cost), Ink.BAD, True),
            Span(f"  Better: {PLAY_NAMES[habit.better].lower():<9}", Ink.SOFT),
        ]
        gap = width - width_of(doing) - width_of(cost)
        if gap > 0:
            lines.append([*doing, Span(" " * gap), *cost])
        else:
            lines += [[Span(text)] for text in wrapped(doing[0].text, width)]
            lines.append([Span(" "), *cost])
    return lines
