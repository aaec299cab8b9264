"""The Plan view: its keys and its inputs, and which table's plan it shows."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from cardtable.blackjack.legality import why_not_bankroll
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import table_name
from cardtable.common.errors import AmountError
from cardtable.common.money import dollars, parse_amount
from cardtable.counting.plan import Plan
from cardtable.counting.ramp import COUNTS, parse_ramp_bet, parse_spread
from cardtable.counting.results import CountTable
from cardtable.counting.simulator import simulate_batch
from cardtable.game.planner import Planner
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import paint_rows, said
from cardtable.tui.bindings import OFTEN, SELDOM
from cardtable.tui.lists import beside
from cardtable.tui.screens.train import PLAN
from cardtable.tui.screens.train.plan import words
from cardtable.tui.screens.train.plan.boxes import PlanInput
from cardtable.tui.screens.train.plan.layout import Part
from cardtable.tui.screens.train.plan.ramp_table import RampTable, paint_heading
from cardtable.tui.screens.train.plan.readout import paint_figures, paint_outlook
from cardtable.tui.screens.train.plan.sheet import Sheet
from cardtable.tui.screens.train.plan.table_choice import ChooseTable
from cardtable.tui.screens.views import View
from cardtable.tui.services import Services
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.placing import place

_TOPIC = "plan"
_WAIT = "Its strategy is worked out first, which takes a moment."
_HOURS = (1_000, 10_000, 10, 100)
_WHILE_TYPING = ("accept", "cancel", "next_box")
_ON_THE_RAMP = ("move", "step", "type_bet", "restore", "adopt")


class PlanView(View, CanvasWidget):
    """It has the focus, and its keys edit the ramp, except while one of its inputs does."""

    TITLE = PLAN
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "OK", priority=True),
        Binding("escape", "cancel", "Cancel"),
        Binding("tab,shift+tab", "next_box", "Next box", group=OFTEN),
        Binding("v", "turn_page", "Page"),
        Binding("right", "move(1)", "Bets", key_display="←↑↓→", group=OFTEN),
        Binding("left", "move(-1)"),
        Binding("up", "step(1)"),
        Binding("down", "step(-1)"),
        Binding("enter", "type_bet"),
        Binding("x", "restore", "Reset", group=OFTEN),
        Binding("a", "adopt", "Adopt"),
        Binding("h", "turn_hours", "Hours", group=OFTEN),
        Binding("b", "type_bankroll", "Bankroll", group=SELDOM),
        Binding("s", "type_spread", "Spread", group=SELDOM),
        Binding("t", "choose_table", "Table", group=SELDOM),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._game, self._worker = services.game, services.slow_worker
        self._planner = Planner(self._game.record, self._game.view.rules)
        self._count, self._hours, self._part = 1, _HOURS[0], Part.FIGURES
        self._bankroll_box = PlanInput(self._set_bankroll)
        self._spread_box = PlanInput(self._set_spread)
        self._bet_box = PlanInput(self._set_bet)
        self._typing: PlanInput | None = None

    @property
    def plan(self) -> Plan:
        return self._planner.plan

    @plan.setter
    def plan(self, plan: Plan) -> None:
        self._planner.plan = plan

    def compose(self) -> ComposeResult:
        yield from (self._bankroll_box, self._spread_box, self._bet_box)

    def arrive(self) -> None:
        self._planner.follow(self._game.view.rules)
        self._simulate()

    def depart(self) -> None:
        self._worker.forget(_TOPIC)
        if self._typing:
            self._type_in(None)

    def status(self) -> list[Line]:
        return words.progress_lines(self.plan.results.rounds, self._planner.next_batch is None)

    def key_labels(self) -> dict[str, str]:
        sheet = self._sheet
        return {
            "turn_page": beside(sheet.pages, sheet.page)[-1] if len(sheet.pages) > 1 else "",
            "restore": "" if self.plan.ramp == self.plan.best else "Reset",
            "adopt": "Drop" if self._planner.is_adopted else "Adopt",
        } | ({} if Part.PLOT in sheet.page else {"turn_hours": ""})

    def shortcuts(self) -> dict[str, Callback]:
        if self._planner.adopted:
            return {"Drop the adopted ramp": self._planner.drop}
        return {"Adopt this ramp for graded bets": self.action_adopt}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._typing or action in _WHILE_TYPING:
            return bool(self._typing) and action in _WHILE_TYPING
        return bool(self.plan.results.rounds) or action not in _ON_THE_RAMP

    def update_widgets(self) -> None:
        plan, sheet = self.plan, self._sheet
        bankroll_at, spread_at = sheet.terms.boxes
        has_bet = self._typing is self._bet_box and Part.RAMP in sheet.page
        for box, region, text in (
            (self._bankroll_box, bankroll_at, dollars(plan.bankroll)),
            (self._spread_box, spread_at, sheet.terms.spread_text(plan.wanted or plan.spread)),
            (self._bet_box, self._ramp_table(sheet).chosen_bet if has_bet else Region(), ""),
        ):
            place(box, region)
            if box is not self._typing:
                box.show(text)

    def paint(self, canvas: Canvas) -> None:
        plan, sheet = self.plan, self._sheet
        is_own = plan.rules == self._planner.own_table
        name = Span(table_name(plan.rules), bold=True, on_click=self.action_choose_table)
        sheet.terms.paint(canvas, name, is_own, self._turn_table)
        for y, note in enumerate(sheet.notes, sheet.region.y + 1):
            canvas.line(sheet.region.x, y, note)
        if not plan.results.rounds:
            below = sheet.body.shrink((sheet.body.height // 3, 0, 0, 0))
            paint_rows(
                canvas, below, [said("Simulating this table…", ink=Ink.TEXT), said(_WAIT, "")]
            )
            return
        if figures := sheet.parts.get(Part.FIGURES):
            paint_figures(canvas, figures, plan)
        if plot := sheet.parts.get(Part.PLOT):
            paint_outlook(canvas, plot, plan, self._hours, self.action_turn_hours)
        if Part.RAMP in sheet.page:
            titles = words.ramp_titles if Part.FIGURES in sheet.page else words.summaries
            adoptions = words.adoption_lines(plan, self._planner.adopted)
            paint_heading(canvas, sheet.parts[Part.RAMP], titles(plan), adoptions)
            table = self._ramp_table(sheet)
            table.paint(canvas, self._choose, self._set_share)
            canvas.clickable(table.chosen_bet, self.action_type_bet)

    def on_key(self, event: events.Key) -> None:
        """A figure typed on the ramp begins a bet."""
        typed = event.character or ""
        if (typed.isdecimal() or typed == "$") and self.check_action("type_bet", ()):
            event.stop()
            attempt(self, partial(self.action_type_bet, typed))

    def on_descendant_focus(self) -> None:
        attempt(self, self._follow_focus)

    def on_descendant_blur(self) -> None:
        attempt(self, self._follow_focus)

    def action_type_bankroll(self) -> None:
        self._type_in(self._bankroll_box)

    def action_type_spread(self) -> None:
        self._type_in(self._spread_box)

    def action_type_bet(self, begun: str = "") -> None:
        self._part, self._typing = Part.RAMP, self._bet_box
        self.update_widgets()
        self._bet_box.show(dollars(self.plan.ramp.bet_at(self._count)))
        if begun:
            self._bet_box.insert_text_at_cursor(begun)
        self._type_in(self._bet_box)

    def action_accept(self) -> None:
        if self._typing:
            self._typing.commit()
        self._type_in(None)

    def action_cancel(self) -> None:
        self._type_in(None)

    def action_next_box(self) -> None:
        following = self._spread_box if self._typing is self._bankroll_box else None
        self.action_accept()
        self._type_in(following)

    def action_turn_page(self) -> None:
        self._part = beside(self._sheet.pages, self._sheet.page)[0]

    def action_turn_hours(self) -> None:
        if Part.PLOT in self._sheet.page:
            self._hours = beside(_HOURS, self._hours)
        self._part = Part.PLOT

    def action_choose_table(self) -> None:
        self.ask(ChooseTable(self._planner.tables, self.plan.rules), self._turn_to)

    def action_move(self, step: int) -> None:
        self._choose(max(COUNTS[0], min(self._count + step, COUNTS[-1])))

    def action_step(self, step: int) -> None:
        self._part = Part.RAMP
        self.plan = self.plan.with_step(self._count, step)

    def action_restore(self) -> None:
        self.plan = replace(self.plan, own_ramp=None)

    def action_adopt(self) -> None:
        """Or drop it, if it is adopted already."""
        self._part, planner = Part.RAMP, self._planner
        if planner.is_adopted:
            planner.drop()
        else:
            planner.adopt()

    @property
    def _sheet(self) -> Sheet:
        return Sheet(self.area, self.plan, self._part)

    def _ramp_table(self, sheet: Sheet) -> RampTable:
        return RampTable(sheet.parts[Part.RAMP].shrink((1, 0, 0, 0)), self.plan, self._count)

    def _simulate(self) -> None:
        """A batch at a time, until there are rounds enough. An older question is forgotten."""
        if batch := self._planner.next_batch:
            self._worker.ask(_TOPIC, simulate_batch, *batch, then=self._keep)
        else:
            self._worker.forget(_TOPIC)

    def _keep(self, batch: CountTable) -> None:
        self._planner.add(batch)
        self._simulate()

    def _turn_to(self, rules: Rules) -> None:
        self._planner.turn_to(rules)
        self._simulate()

    def _turn_table(self, step: int) -> None:
        self._turn_to(beside(self._planner.tables, self.plan.rules, step))

    def _type_in(self, box: PlanInput | None) -> None:
        self._typing = box
        self.screen.set_focus(box or self, scroll_visible=False)

    def _follow_focus(self) -> None:
        """A click that leaves an input accepts what it holds."""
        left, focused = self._typing, self.screen.focused
        self._typing = focused if isinstance(focused, PlanInput) else None
        if left and left is not self._typing:
            left.commit()

    def _choose(self, count: int) -> None:
        self._count, self._part = count, Part.RAMP

    def _set_share(self, count: int, share: float) -> None:
        self._choose(count)
        self.plan = self.plan.with_share(count, share)

    def _set_bet(self, text: str) -> None:
        self.plan = self.plan.with_bet(self._count, parse_ramp_bet(text))

    def _set_bankroll(self, text: str) -> None:
        if reason := why_not_bankroll(bankroll := parse_amount(text)):
            raise AmountError(reason)
        self.plan = replace(self.plan, bankroll=bankroll)

    def _set_spread(self, text: str) -> None:
        self.plan = self.plan.with_spread(parse_spread(text))
