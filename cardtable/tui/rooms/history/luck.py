"""Luck against skill: where the result came from, and the habits that cost most."""

from functools import partial

from textual.geometry import Region

from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.grading import STANDARD_NAMES, habit_words
from cardtable.game.review import Review
from cardtable.money import Cents, signed
from cardtable.text import plural
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Canvas, Line, Span, width_of, wrapped
from cardtable.tui.paint.ink import Ink, money_ink
from cardtable.tui.rooms.history.base import HistoryView, net_span
from cardtable.tui.rooms.table.coach_panel import cost_words

_WIDEST = 92
_MOST_HABITS = 12


class LuckView(HistoryView):
    TITLE = "Luck and skill"
    _top = 0
    _hidden_rows = 0

    def commands(self) -> list[Command]:
        label = "Scroll" if self._hidden_rows else ""
        return [
            Command(("down",), partial(self._scroll, 1), label, caption="↑↓"),
            Command(("up",), partial(self._scroll, -1)),
        ]

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        if self.reading.review is None:
            self._paint_progress(canvas, area)
            return
        width = min(area.width, _WIDEST)
        lines = [
            *_account_lines(self.reading.review, width),
            [],
            *_skill_lines(self.reading.review, width),
        ]
        self._hidden_rows = max(0, len(lines) - area.height)
        top = min(self._top, self._hidden_rows)
        first_row = area.y + max(0, area.height - len(lines)) // 3
        for y, line in enumerate(lines[top : top + area.height], first_row):
            canvas.line(area.x + (area.width - width) // 2, y, line)
        if top < self._hidden_rows:
            more = Span("▼", Ink.GOLD, on_click=partial(self._scroll, area.height - 1))
            canvas.right(canvas.width, area.bottom - 1, [more])

    def _paint_progress(self, canvas: Canvas, area: Region) -> None:
        rounds, width = self.reading.totals.rounds, min(40, area.width)
        done = rounds - self.reading.ungraded
        filled, y = width * done // rounds, area.y + area.height // 2 - 1
        canvas.centred(y, [Span(f"Grading your plays: {done:,} of {rounds:,}")])
        canvas.centred(
            y + 1, [Span("▆" * filled, Ink.GOLD), Span("▁" * (width - filled), Ink.LINE)]
        )

    def _scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, self._hidden_rows))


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
