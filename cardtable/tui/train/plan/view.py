"""The Plan view: the terms that a counter sets, over what they would win and risk."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, OptionList, Static

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import limits_words, table_name
from cardtable.common.money import dollars
from cardtable.counting.figures import CountTable
from cardtable.counting.simulation import simulate_batch
from cardtable.tui.art.look import look_of
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import pressing
from cardtable.tui.services import Services
from cardtable.tui.text import GOLD, SOFT, STRONG, Wordings, styled
from cardtable.tui.train import PLAN
from cardtable.tui.train.plan import words
from cardtable.tui.train.plan.more import FurtherTerms, MoreTerms
from cardtable.tui.train.plan.planner import BatchToPlay, Planner
from cardtable.tui.train.plan.plots import OutlookPlot, RampChart, count_words
from cardtable.tui.views import View
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.attempts import Callback, attempt
from cardtable.tui.widgets.choice_list import ChoiceList
from cardtable.tui.widgets.inputs import NumberInput
from cardtable.tui.widgets.words import Words

_TOPIC = "plan"
_WHILE_TYPING = ("accept", "cancel", "next_term")
_ON_THE_RAMP = ("move", "step", "type_bet", "restore", "adopt")
_NAME_WIDTH = 14


class TermInput(NumberInput):
    """Shows one term of the plan, as `written`. What is typed over it goes to `accept`."""

    def __init__(self, written: Callable[[], str], accept: Callable[[str], None]) -> None:
        super().__init__()
        self._written, self._accept, self._shown = written, accept, ""

    def reset(self) -> None:
        self._shown = self._written()
        if self.value != self._shown or not self.offered:
            self.offer(self._shown)

    def commit(self) -> None:
        """Typing what was there counts: a default becomes a choice."""
        if self.value != self._shown or not self.offered:
            self._accept(self.submitted())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """The click that chooses it leaves its text to be typed over."""
        if self.offered:
            event.prevent_default()


class PlanView(View):
    """It has the focus, and its keys edit the ramp, except while a term is being typed."""

    TITLE = PLAN
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "OK", priority=True),
        Binding("escape", "cancel", "Cancel"),
        Binding("tab,shift+tab", "next_term", "Next box"),
        Binding("right", "move(1)", "Bets", key_display="←↑↓→"),
        Binding("left", "move(-1)"),
        Binding("up", "step(1)"),
        Binding("down", "step(-1)"),
        Binding("enter", "type_bet"),
        Binding("x", "restore", "Reset"),
        Binding("a", "adopt", "Adopt"),
        Binding("m", "more", "More"),
        Binding("h", "turn_hours", "Hours"),
        Binding("b", "type('Bankroll')", "Bankroll", show=False),
        Binding("s", "type('Spread')", "Spread", show=False),
        Binding("t", "choose_table", "Table", show=False),
        Binding("pagedown", "turn_page(1)"),
        Binding("pageup", "turn_page(-1)"),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._game, self._worker = services.game, services.slow_worker
        self.planner = planner = Planner(self._game.save, self._game.view.rules)
        # A term is a line here, and a binding for its initial.
        self._terms = {
            "Bankroll": TermInput(lambda: dollars(planner.plan.bankroll), planner.set_bankroll),
            "Spread": TermInput(lambda: words.spread(planner.plan), planner.set_spread),
        }
        self._bet = TermInput(lambda: dollars(planner.bet), planner.set_bet)
        self._typing: TermInput | None = None
        self._is_in_sight = False
        self._asked: BatchToPlay | None = None
        self._table, self._notes = Words(id="table"), Words(id="notes")
        self._figures = [Words(classes=rank) for rank in ["chief"] * 2 + ["lesser"] * 3]
        self._outlook_title, self._outlook = Words(), OutlookPlot()
        self._ramp_title, self._bet_name, self._ramp = Words(), Words(id="count"), RampChart()
        self._adopt = ActionButton(pressing("a"), id="adopt")
        self._answer, self._waiting = Vertical(id="answer"), Static(words.SIMULATING, id="waiting")
        self._sheet = VerticalScroll(can_focus=False)

    def compose(self) -> ComposeResult:
        with self._sheet:
            with Grid(id="terms"):
                for name, box in (*self._terms.items(), ("Table", self._table)):
                    label = Label(Content.assemble((name[0], GOLD), (name[1:], SOFT)))
                    yield Horizontal(label, box)
                yield Label(Content.assemble(("M", GOLD), ("ore", SOFT)), id="more")
            yield from (self._notes, self._waiting)
            with self._answer:
                with Horizontal(id="results"):
                    yield Vertical(*self._figures, id="figures")
                    yield Vertical(self._outlook_title, self._outlook, id="outlook")
                yield Horizontal(
                    self._ramp_title, self._bet_name, self._bet, self._adopt, id="ramp"
                )
                yield self._ramp

    def arrive(self) -> None:
        self.planner.follow(self._game.view.rules)
        self._is_in_sight = True
        self._simulate()

    def depart(self) -> None:
        self._is_in_sight = False
        self._worker.forget(_TOPIC)
        if self._typing:
            self._type_in(None)

    def update_scene(self) -> None:
        planner, plan = self.planner, self.planner.plan
        if self._is_in_sight and planner.next_batch != self._asked:
            # Another table, or other tactics.
            self._simulate()
        for box in (*self._terms.values(), self._bet):
            if box is not self._typing:
                box.reset()
        name = Content.styled(table_name(plan.rules), STRONG)
        whose = Content.styled(" (yours)" * (plan.rules == planner.own_table), SOFT)
        self._table.say(name + whose, name)
        self._notes.say(*words.notes(plan))
        has_results = bool(plan.results.rounds)
        self._answer.display, self._waiting.display = has_results, not has_results
        if not has_results:
            return
        figures = words.figures(plan, look_of(self.app.current_theme).ascii)
        for box_of_words, wordings in zip(self._figures, figures, strict=True):
            box_of_words.say(*wordings)
        self._outlook_title.say(*words.outlook_title(plan, planner.hours))
        self._outlook.plan, self._outlook.hours = plan, planner.hours
        self._ramp_title.say(*words.ramp_title(plan, planner.adopted))
        self._bet_name.say(*styled(SOFT, f"Bet at {count_words(planner.count)}"))
        self._adopt.offer(self.key_labels()["adopt"], "A")
        self._ramp.plan, self._ramp.chosen = plan, planner.count

    def status(self) -> Wordings:
        return words.progress(self.planner.plan.results.rounds, self.planner.next_batch is None)

    def key_labels(self) -> dict[str, str]:
        plan = self.planner.plan
        return {
            "restore": "" if plan.ramp == plan.best else "Reset",
            "adopt": "Drop" if self.planner.is_adopted else "Adopt",
        }

    def shortcuts(self) -> dict[str, Callback]:
        if self.planner.adopted:
            return {"Drop the adopted ramp": self.planner.drop}
        return {"Adopt this ramp for graded bets": self.planner.adopt}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._typing or action in _WHILE_TYPING:
            return bool(self._typing) and action in _WHILE_TYPING
        return bool(self.planner.plan.results.rounds) or action not in _ON_THE_RAMP

    def on_key(self, event: events.Key) -> None:
        """A figure typed on the ramp begins a bet."""
        typed = event.character or ""
        if (typed.isdecimal() or typed == "$") and self.check_action("type_bet", ()):
            event.stop()
            attempt(self, partial(self.action_type_bet, typed))

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _follow_focus(self) -> None:
        """A click that leaves an input accepts what it holds."""
        left, focused = self._typing, self.screen.focused
        self._typing = focused if isinstance(focused, TermInput) else None
        if left is not self._typing:
            attempt(self, left.commit if left else lambda: None)

    @on(events.Click)
    def _click(self, event: events.Click) -> None:
        if event.widget is self._table:
            attempt(self, self.action_choose_table)
        elif event.widget and event.widget.id == "more":
            attempt(self, self.action_more)
        elif event.widget in (self._outlook_title, self._outlook):
            attempt(self, self.planner.turn_hours)

    def on_ramp_chart_clicked(self, clicked: RampChart.Clicked) -> None:
        def choose() -> None:
            self.planner.choose(clicked.count)
            if clicked.share is not None:
                self.planner.set_share(clicked.share)

        attempt(self, choose)

    def action_type(self, term: str) -> None:
        self._type_in(self._terms[term])

    def action_type_bet(self, begun: str = "") -> None:
        self._type_in(self._bet)
        if begun:
            self._bet.insert_text_at_cursor(begun)

    def action_accept(self) -> None:
        if self._typing:
            self._typing.commit()
        self._type_in(None)

    def action_cancel(self) -> None:
        self._type_in(None)

    def action_next_term(self) -> None:
        following = dict(pairwise(self._terms.values())).get(self._typing or self._bet)
        self.action_accept()
        self._type_in(following)

    def action_choose_table(self) -> None:
        self.ask(ChooseTable(self.planner.tables, self.planner.plan.rules), self.planner.turn_to)

    def action_more(self) -> None:
        self.ask(MoreTerms(self.planner.plan, self.planner.hours), self._set_terms)

    def action_turn_hours(self) -> None:
        self.planner.turn_hours()
        self._sheet.scroll_to_widget(self.query_one("#outlook"), animate=False)

    def action_turn_page(self, step: int) -> None:
        """Only a small window scrolls. From the end it goes back to the top."""
        sheet = self._sheet
        is_at_end = step > 0 and sheet.scroll_y >= sheet.max_scroll_y
        y = 0 if is_at_end else sheet.scroll_y + step * (sheet.size.height - 1)
        sheet.scroll_to(y=y, animate=False, immediate=True)

    def action_move(self, step: int) -> None:
        self._sheet.scroll_end(animate=False)
        self.planner.choose(self.planner.count + step)

    def action_step(self, step: int) -> None:
        self._sheet.scroll_end(animate=False)
        self.planner.step_bet(step)

    def action_restore(self) -> None:
        self.planner.restore()

    def action_adopt(self) -> None:
        """Or drop it, if it is adopted already."""
        self._sheet.scroll_end(animate=False)
        if self.planner.is_adopted:
            self.planner.drop()
        else:
            self.planner.adopt()

    def _simulate(self) -> None:
        """A batch at a time, until there are rounds enough. An older question is forgotten."""
        self._asked = self.planner.next_batch
        if self._asked:
            self._worker.ask(_TOPIC, simulate_batch, *self._asked, then=self._keep)
        else:
            self._worker.forget(_TOPIC)

    def _keep(self, batch: CountTable) -> None:
        if self._asked == self.planner.next_batch:
            self.planner.add(batch)
        self._simulate()

    def _set_terms(self, terms: FurtherTerms) -> None:
        self.planner.set_terms(*terms)

    def _type_in(self, box: TermInput | None) -> None:
        self._typing = box
        self.screen.set_focus(box or self, scroll_visible=False)
        if box:
            self._sheet.scroll_to_widget(box, animate=False)


class ChooseTable(Dialog[Rules]):
    """Chooses the table to plan for."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Plan"),
        Binding("down,tab,t", "move(1)", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
    ]

    def __init__(self, tables: list[Rules], shown: Rules) -> None:
        super().__init__("Plan for a table")
        self._tables, self._shown = tables, shown
        labels = (
            table_name(rules).ljust(_NAME_WIDTH) + (limits_words(rules) or "Any bet")
            for rules in tables
        )
        self._list = ChoiceList(*labels)

    def compose_panel(self) -> ComposeResult:
        yield self._list
        yield Static("Your own game stays where it is.", classes="soft")

    def on_mount(self) -> None:
        self._list.highlighted = self._tables.index(self._shown)

    def action_move(self, step: int) -> None:
        self._list.move(step)

    def action_submit(self) -> None:
        self.dismiss(self._tables[self._list.highlighted or 0])

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(self._tables[selected.option_index])
