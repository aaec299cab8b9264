"""What is written on the page of luck against skill."""

from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.grading import STANDARD_NAMES, habit_words
from cardtable.common.money import Cents, cost_words, signed
from cardtable.common.text import plural
from cardtable.game.review import Review, bet_words
from cardtable.store.grades import Habit
from cardtable.tui.art.canvas import Line, Span, width_of, wrapped
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.screens.history.view import net_span


def account_lines(review: Review, width: int) -> list[Line]:
    account = review.account
    parts = review.parts("The table's edge", "Your betting", "Beating the chart", "Your mistakes")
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
    verdict += f" ({account.deviation_words})."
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


def skill_lines(review: Review, width: int) -> list[Line]:
    lines: list[Line] = [[Span(f"Judged by {STANDARD_NAMES[review.standard]}", Ink.GOLD, True)]]
    if not review.decisions:
        return [*lines, [Span("No decisions yet.")]]
    counts = f"{plural(review.mistakes, 'mistake')} in {plural(review.decisions, 'decision')}"
    lines += [[Span(text)] for text in wrapped(f"{review.accuracy_words} right: {counts}.", width)]
    if review.bets.made:
        lines += [[Span(text)] for text in wrapped(f"{bet_words(review.bets)}.", width)]
    if review.habits:
        lines += [[], [Span("Your costliest habits", Ink.GOLD, True)]]
    return lines


def habit_lines(habit: Habit, width: int) -> list[Line]:
    doing = Span(habit_words(habit.situation, habit.played).capitalize())
    cost = [
        Span(f"{plural(habit.times, 'time')}, ", Ink.SOFT),
        Span(cost_words(habit.cost), Ink.BAD, True),
        Span(f"  Better: {PLAY_NAMES[habit.better].lower():<9}", Ink.SOFT),
    ]
    if (gap := width - width_of([doing, *cost])) > 0:
        return [[doing, Span(" " * gap), *cost]]
    return [*([Span(text)] for text in wrapped(doing.text, width)), cost]
