"""The Rounds view: the totals, the bankroll's chart, and the rounds, newest first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive, var
from textual.widgets import Static

from cardtable.blackjack.hand import score_of
from cardtable.coach.grading import habit_words
from cardtable.common.money import Cents, abridged, dollars, dollars_within, signed, signed_abridged
from cardtable.common.text import plural
from cardtable.deck import Cards, suit_of
from cardtable.store.rounds import SavedRound, Sitting, Totals
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.faces import card_text
from cardtable.tui.art.look import look_of
from cardtable.tui.art.plot import draw_plot, plot_within, thinned
from cardtable.tui.dialogs.prompt import Prompt
from cardtable.tui.history import ROUNDS
from cardtable.tui.history.listing import History
from cardtable.tui.history.table import Column, FittedTable, Row
from cardtable.tui.text import (
    DOT,
    GOLD,
    LINE,
    SOFT,
    STRONG,
    TEXT,
    Wordings,
    dotted,
    money_style,
    stacked,
    styled,
)
from cardtable.tui.views import View
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.inputs import TextInput
from cardtable.tui.widgets.painted import Painted
from cardtable.tui.widgets.words import Words

NO_ROUNDS = stacked(
    [
        Content.styled("No rounds yet", GOLD),
        Content.styled("Each round you play is kept here.", SOFT),
    ]
)

_COLUMNS = (
    Column("#", 3),
    Column("When", 12, shown_from=100),
    Column("You"),
    Column("Dealer"),
    Column("Bet", 4, shown_from=60),
    Column("Net  ", 9),
    Column("Bankroll", 9, shown_from=68),
)
_DATES = ("%a %d %b %Y, %H:%M", "%a %d %b, %H:%M", "%d %b %H:%M", "%d %b")
_PAGE = 10
_MOST_POINTS = 2_000
_LONGEST_LABEL = 15
# Hearts, diamonds, spades and clubs, in inks that can be read on the felt.
_TWO_COLOURS = ("$ink-bad", "$ink-bad", TEXT, TEXT)
_FOUR_COLOURS = ("$ink-bad", "$ink-gold", TEXT, "$ink-good")


class _Page(NamedTuple):
    """All that the table's rows are written from. `mistakes` counts those in each entry."""

    entries: Sequence[Sitting | SavedRound] = ()
    mistakes: Sequence[int | None] = ()
    four_colour: bool = False


class RoundsView(View):
    TITLE = ROUNDS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "replay", "Replay"),
        Binding("down,left", "move(-1)", "Choose", key_display="↑↓"),
        Binding("up,right", "move(1)"),
        Binding("pagedown", f"move({-_PAGE})"),
        Binding("pageup", f"move({_PAGE})"),
        Binding("home", "newest"),
        Binding("end", "oldest"),
        Binding("m", "toggle_mistakes", "Mistakes"),
        Binding("e", "ask_round", "Go to round"),
        Binding("escape", "back", "Back"),
    ]

    totals = var(Totals(), init=False)
    page = var(_Page(), init=False)

    @dataclass
    class Opened(Message):
        number: int

    class HabitLeft(Message):
        """The player is done with one habit's rounds."""

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._figures, self._chart = Static(id="totals"), BankrollChart()
        self._overview = Horizontal(self._figures, self._chart, id="overview")
        self._table, self._instead = FittedTable(*_COLUMNS), Words(classes="instead")

    def compose(self) -> ComposeResult:
        yield from (self._overview, self._table, self._instead)

    def update_scene(self) -> None:
        history = self._history
        self.totals = history.totals
        self._chart.bankrolls = history.bankrolls
        is_newest = history.chosen == history.count
        self._chart.cursor = None if is_newest else round(history.chosen / history.count, 3)
        self._overview.display = bool(history.count)
        self._table.display, self._instead.display = bool(history.listed), not history.listed
        none = "No mistakes found yet" if history.ungraded else "No round has a mistake in it"
        self._instead.say(Content.styled(none, SOFT) if history.count else NO_ROUNDS)
        self._show_page()

    def watch_totals(self, totals: Totals) -> None:
        self._figures.update(_summary(totals))

    def watch_page(self, page: _Page) -> None:
        suits = _FOUR_COLOURS if page.four_colour else _TWO_COLOURS
        rows = [
            _sitting_row(entry, made)
            if isinstance(entry, Sitting)
            else _round_row(entry, bool(made), suits)
            for entry, made in zip(page.entries, page.mistakes, strict=True)
        ]
        self._table.show(rows)

    def status(self) -> Wordings:
        history = self._history
        if history.ungraded and history.is_read:
            done = history.count - history.ungraded
            share = f"{100 * done // history.count}%"
            return styled(SOFT, f"Grading {done:,} of {history.count:,}", share)
        if not history.is_narrowed:
            return []
        rounds = plural(len(history.listed), "round")
        if habit := history.habit:
            doing = habit_words(habit.situation, habit.played).capitalize()
            return styled(GOLD, f"{doing}: {rounds}", doing, "One habit")
        return styled(GOLD, f"{rounds} with mistakes", "Mistakes only")

    def key_labels(self) -> dict[str, str]:
        if not self._history.is_narrowed:
            return {}
        return {"toggle_mistakes": "All rounds"} | ({} if self._history.habit else {"back": ""})

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "back":
            return self._history.is_narrowed
        return bool(self._history.count if action == "toggle_mistakes" else self._history.listed)

    def on_fitted_table_resized(self) -> None:
        self._show_page()

    def on_fitted_table_clicked(self, clicked: FittedTable.Clicked) -> None:
        if isinstance(entry := self.page.entries[clicked.row], SavedRound):
            is_chosen = entry.number == self._history.chosen
            choose = partial(self._history.choose, entry.number)
            attempt(self, self.action_replay if is_chosen else choose)

    def on_bankroll_chart_clicked(self, clicked: "BankrollChart.Clicked") -> None:
        attempt(self, partial(self._history.choose, clicked.number))

    def action_replay(self) -> None:
        self.post_message(self.Opened(self._history.chosen))

    def action_move(self, rounds: int) -> None:
        self._history.move(rounds)

    def action_newest(self) -> None:
        self._history.choose(self._history.count)

    def action_oldest(self) -> None:
        self._history.choose(1)

    def action_ask_round(self) -> None:
        question = f"From 1 to {self._history.count:,}."
        prompt = Prompt("Go to round", question, self._history.parse_round, TextInput())
        self.ask(prompt, self._history.go_to)

    def action_toggle_mistakes(self) -> None:
        if self._history.is_narrowed:
            self._history.list_all()
        else:
            self._history.list_mistakes()

    def action_back(self) -> None:
        if self._history.habit:
            self.post_message(self.HabitLeft())
        self._history.list_all()

    def _show_page(self) -> None:
        history, table = self._history, self._table
        entries = history.page(table.size.height - table.header_height)
        self.page = _Page(
            entries,
            [history.mistakes_in(entry) for entry in entries],
            look_of(self.app.current_theme).four_colour,
        )
        for row, entry in enumerate(entries):
            if isinstance(entry, SavedRound) and entry.number == history.chosen:
                table.move_cursor(row=row)


class BankrollChart(Painted):
    """The bankroll before the first round and after each, with a `cursor` some share of the way."""

    bankrolls: var[Sequence[Cents]] = var((), init=False)
    cursor: reactive[float | None] = reactive(None)
    _points: Sequence[float] = ()

    @dataclass
    class Clicked(Message):
        number: int

    def watch_bankrolls(self, bankrolls: Sequence[Cents]) -> None:
        self._points = thinned(bankrolls, _MOST_POINTS)
        self.refresh()

    def paint(self, canvas: Canvas) -> None:
        if points := self._points:
            draw_plot(canvas, canvas.region, points, _label, baseline=points[0], cursor=self.cursor)

    def on_click(self, event: events.Click) -> None:
        if self._points and (at := event.get_content_offset(self)):
            ticks = [self._points[0], min(self._points), max(self._points)]
            plot = plot_within(self.size.region, ticks, _label)
            share = (at.x - plot.x) / max(1, plot.width - 1)
            self.post_message(self.Clicked(round(share * (len(self.bankrolls) - 1))))


def _label(cents: float) -> str:
    return dollars_within(int(cents), _LONGEST_LABEL)


def _summary(totals: Totals) -> Content:
    net = Content.assemble(
        (signed(totals.net), money_style(totals.net)),
        (f" net in {plural(totals.rounds, 'round')}", STRONG),
    )
    results = {"won": totals.won, "lost": totals.lost, "pushed": totals.pushed}
    counts = dotted(Content(f"{count:,} {how}") for how, count in results.items())
    figures = {
        "Blackjacks": f"{totals.naturals:,}",
        "Best run": f"{totals.best_run} won",
        "Worst run": f"{totals.worst_run} lost",
        "Wagered": dollars(totals.wagered),
        "Bought in": dollars(totals.buy_ins),
    }
    width = max(len(net), len(counts))
    lines = (
        Content.assemble((name, SOFT), f" {figure}".rjust(width - len(name)))
        for name, figure in figures.items()
    )
    return stacked([net, counts, Content(), *lines])


def _sitting_row(sitting: Sitting, mistakes: int | None) -> Row:
    """`mistakes` is None until all of the sitting has been graded."""
    began = datetime.fromtimestamp(sitting.began).astimezone()
    dates = styled(GOLD, *map(began.strftime, _DATES))
    rounds = plural(sitting.rounds, "round")
    counts = [rounds]
    if mistakes is not None:
        in_words = plural(mistakes, "mistake") if mistakes else "no mistakes"
        counts = [f"{rounds} · {in_words}", f"{rounds}, {mistakes:,} ✗", rounds]
    return [[], [], dates, styled("$ink-gold", *counts), [], _net(sitting.net, "$ink-gold"), []]


def _round_row(saved: SavedRound, is_mistaken: bool, suits: Sequence[str]) -> Row:
    """Nothing in it is bold: under the cursor, with 16 colours, bold black is grey."""
    final = saved.final
    return [
        styled(SOFT, f"{saved.number:,}"),
        styled(SOFT, f"{saved.time.astimezone():%d %b %H:%M}"),
        _hands([[hand.cards for hand in spot.hands] for spot in final.your_spots], suits),
        _hands([[final.dealer_shown]], suits),
        styled(SOFT, dollars(final.opening_bet), abridged(final.opening_bet)),
        _net(saved.net, money_style(saved.net).removeprefix("bold "), is_mistaken),
        styled(SOFT, dollars(final.bankroll), abridged(final.bankroll)),
    ]


def _net(net: Cents, style: str, is_mistaken: bool = False) -> Wordings:
    cross = Content.styled(" ✗" if is_mistaken else "  ", "$ink-gold")
    return [figure + cross for figure in styled(style, signed(net), signed_abridged(net))]


def _hands(spots: Sequence[Sequence[Cards]], suits: Sequence[str]) -> Wordings:
    """Totals and cards, the totals alone, and a count. A bar parts the spots."""

    def total(cards: Cards) -> Content:
        return Content.styled(f"{score_of(cards).total:>2}", TEXT)

    def in_full(cards: Cards) -> Content:
        written = ((f" {card_text(card)}", suits[suit_of(card)]) for card in cards)
        return Content.assemble(total(cards), " ", *written)

    def joined(write: Callable[[Cards], Content], gap: Content, bar: str) -> Content:
        return Content.styled(bar, LINE).join(dotted(map(write, hands), gap) for hands in spots)

    count = plural(sum(map(len, spots)), "hand")
    return [
        joined(in_full, DOT, " │ "),
        joined(total, DOT, " │ "),
        joined(total, Content(" "), "│"),
        *styled(TEXT, f"{count}, {plural(len(spots), 'spot')}", count),
    ]
