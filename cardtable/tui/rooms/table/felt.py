"""A blackjack table to look at. The live game and the replay are both played on one."""

from functools import lru_cache

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.layout import Layout

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.settling import INSURANCE_ODDS
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import insurance_words, net_words
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits, width_of, wrapped
from cardtable.tui.paint.ink import Ink, money_ink
from cardtable.tui.paint.look import Look
from cardtable.tui.playback import Playback
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.table import coach_panel
from cardtable.tui.rooms.table.dealer_hand import DealerHand
from cardtable.tui.rooms.table.plan import Plan, plan_for
from cardtable.tui.rooms.table.player_hands import PlayerHands
from cardtable.tui.rooms.table.scene import Scene
from cardtable.tui.rooms.table.shoe_panel import ShoePanel
from cardtable.tui.widgets.painted import Placed, Places

DOT = Span("  ·  ", Ink.SOFT)


class FeltRoom(Room):
    """A subclass says what to show, in `current_scene`, and what lies on the rail."""

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.playback = Playback(self, view, self.consult)
        self._dealer, self._players = DealerHand(self), PlayerHands(self)
        self._shoe, self._coach = ShoePanel(self), coach_panel.CoachPanel(self)
        self._placed = Placed(self._places)
        self._scene: Scene | None = None
        self.plan = plan_for(Size(0, 0))

    def current_scene(self) -> Scene:
        raise NotImplementedError

    def paint_rail(self, canvas: Canvas, rail: Region) -> None:
        raise NotImplementedError

    def consult(self) -> None:
        """The cards have landed: ask the coach whatever the scene needs."""

    def hurry(self) -> None:
        self.playback.finish()

    def depart(self) -> None:
        self.playback.finish()

    @property
    def scene(self) -> Scene:
        self._scene = self._scene or self.current_scene()
        return self._scene

    @property
    def is_dealing(self) -> bool:
        return self.playback.running

    @property
    def layout(self) -> Layout:
        return self._placed

    def compose(self) -> ComposeResult:
        yield from (self._dealer, self._players, self._shoe, self._coach)

    def redraw(self) -> None:
        self._scene = None
        super().redraw()
        for widget in (self._dealer, self._players, self._shoe, self._coach):
            widget.redraw()

    def paint(self, canvas: Canvas) -> None:
        size = Size(canvas.width, canvas.height)
        plan = plan_for(size)
        canvas.paste(0, 0, _bare_table(size, canvas.look, self.scene.view.rules))
        remarks = self._remarks(plan)
        if self.scene.messages:
            remarks = [*(remarks[:1] or [[]]), list(self.scene.messages)]
        for y, wordings in enumerate(remarks[:2], plan.coach_row):
            if wordings and not self.notice:
                canvas.centred(y, first_that_fits(canvas.width - 2, *wordings))
        self.paint_rail(canvas, plan.rail)
        # Upwards it would go under the cards, so a third line goes down over the rail.
        overflow = max(0, len(wrapped(self.notice, canvas.width - 2)) - 2)
        self.paint_notice(canvas, min(plan.message_row + overflow, canvas.height - 1))

    def _remarks(self, plan: Plan) -> list[list[Line]]:
        """What the coach has to say outside its panel, the most pressing first."""
        scene, remarks = self.scene, []
        if scene.advice and not plan.has_panels:
            remarks.append(coach_panel.advice_lines(scene.view, scene.advice))
        if scene.mistake:
            remarks.append(coach_panel.mistake_lines(scene.mistake))
        if scene.advice:
            standard = self.host.settings.standard
            remarks.append(coach_panel.difference_lines(scene.view, scene.advice, standard))
        return remarks

    def _places(self, size: Size) -> Places:
        plan = self.plan = plan_for(size)
        return {
            self._dealer: plan.dealer,
            self._players: plan.players,
            self._shoe: plan.shoe,
            self._coach: plan.coach,
        }


def round_lines(view: TableView) -> list[Line]:
    """Wordings of where the round stands: the result, and any insurance."""
    insurance = [Span(insurance_words(view), Ink.SOFT)] if view.insurance else []
    if view.phase is not Phase.BET or view.net is None:
        return [insurance] if insurance else []
    result = [Span(net_words(view.net), money_ink(view.net), True)]
    return [[*result, DOT, *insurance], result] if insurance else [result]


@lru_cache(maxsize=4)
def _bare_table(size: Size, look: Look, rules: Rules) -> Canvas:
    table, plan = Canvas(size.width, size.height, look), plan_for(size)
    table.fill(Region(0, plan.rail.y, size.width, size.height), Ink.RAIL)
    if plan.curve and look.has_surfaces and look.has_pictures:
        for y in range(plan.curve.top, plan.rail.y):
            upper = plan.curve.inset(y + 0.25)
            lower = size.width if y == plan.rail.y - 1 else plan.curve.inset(y + 0.75)
            for x in (0, size.width - lower):
                table.text(x, y, "▄" * lower, Ink.RAIL, surface=Ink.FELT)
            for x in (0, size.width - upper):
                table.fill(Region(x, y, upper, 1), Ink.RAIL)
    elif plan.curve:
        table.text(0, plan.rail.y - 1, "─" * size.width, Ink.LINE)
    for y, wordings in zip(plan.print_rows, _printed(rules, len(plan.print_rows)), strict=True):
        line = first_that_fits(size.width - 2, *wordings)
        if plan.has_panels and y == plan.print_rows.start:
            flourish = Span("─" * min(12, (plan.dealer.width - width_of(line)) // 2 - 1), Ink.LINE)
            line = [flourish, Span(" "), *line, Span(" "), flourish]
        table.centred(y, line)
    return table


def _printed(rules: Rules, rows: int) -> list[list[Line]]:
    """The rules as a casino prints them on the felt: wordings for each row."""
    pays = Span(f"BLACKJACK PAYS {rules.payout.replace(':', ' TO ')}", Ink.GOLD, True)
    dealer = Span("Dealer hits soft 17" if rules.h17 else "Dealer stands on all 17s", Ink.SOFT)
    extra = f"Insurance pays {INSURANCE_ODDS} to 1" if rules.peeks else "Naturals win at once"
    if rows == 1:
        return [[[pays, DOT, dealer], [pays]]]
    return [[[pays]], [[dealer, DOT, Span(extra, Ink.SOFT)], [dealer]]] if rows else []
