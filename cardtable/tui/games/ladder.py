"""The Ladder: its rungs in a corner of the felt, a pause at each change of table, and its pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from cardtable.blackjack.events import Event, RoundSettled
from cardtable.blackjack.words import changes, plain_rules
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import Cents, dollars, signed
from cardtable.play.ladder.game import (
    ONE_HAND,
    Ladder,
    best_reach,
    best_runs,
    next_run,
    scoring_runs,
)
from cardtable.play.ladder.rungs import (
    AIM,
    RUNGS,
    START,
    TOP,
    Rung,
    TableMove,
    distance_words,
    is_broke,
    is_top,
    place_words,
    rung_of,
    terms_words,
)
from cardtable.play.ladder.score import Ending, Reach, RunScore
from cardtable.settings import CoachMode
from cardtable.tui.art.colours import ROOM_FELTS
from cardtable.tui.dialogs.confirm import ConfirmGivingUp
from cardtable.tui.dialogs.dialog import DIALOG_STYLES, Dialog
from cardtable.tui.keys import caption_for
from cardtable.tui.places import RULES, Tab
from cardtable.tui.services import Services
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.side_game import SideTable
from cardtable.tui.table.table import RULES_ACTION, Host
from cardtable.tui.text import (
    BAD,
    GOLD,
    SOFT,
    STRONG,
    TEXT,
    Wordings,
    bar,
    money_style,
    pill,
    stacked,
    styled,
)
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.attempts import Callback

_STEPS = (*((rung.name, rung.opens_at) for rung in RUNGS), ("The top", TOP))
_RUNGS_WIDTH, _NARROW_CORNER = 18, 8
_BEST_SHOWN = 5
_ENDINGS = {
    Ending.TOP: ("★ The top ★", "$ink-highlight"),
    Ending.BROKE: ("Broke", "$ink-red-chip"),
    Ending.GIVEN_UP: ("Given up", "$ink-white-chip"),
}

Lines = Sequence[Content | str]


class LadderTable(SideTable):
    """The game changes table with a round's last card. The felt stays until the player goes."""

    TAB = Tab.LADDER
    MANUAL_PAGE = "ladder"

    game: Ladder

    def __init__(self, services: Services, game: Ladder, *, is_chosen: bool = True) -> None:
        super().__init__(services, game, is_chosen=is_chosen)
        self._move = game.move
        self._is_seated = game.is_begun
        self._best: Reach | None = None

    @property
    def interlude(self) -> str:
        if self._move and not self.game.is_over:
            return "Move up" if self._move.is_up else "Move down"
        return super().interlude if self._is_seated else "Start a run"

    @property
    def most_spots(self) -> int:
        return 1

    def require_spots(self, count: int) -> None:
        if count > 1:
            raise IllegalActionError(ONE_HAND)

    def welcome(self, host: Host) -> None:
        if not self._is_seated or self.game.is_over:
            self.go_on(host)

    def arrive(self, host: Host) -> None:
        super().arrive(host)
        self._best = None if self._is_seated else best_reach(self.game.save)

    def go_on(self, host: Host) -> None:
        if self.game.is_over:
            self._show_result(host)
        else:
            host.ask(Arrival(self._move, self.game.view.bankroll), lambda _: self._sit_down())

    def go_to(self, place: str, host: Host) -> None:
        if place != RULES:
            super().go_to(place, host)
            return
        is_live = self.game.is_begun and not self.game.is_over
        page = RunOverview(self._rung, self._money, is_live=is_live)
        host.ask(page, lambda _: self._ask_to_give_up(host))
        self._once_scored(page.list_best)

    def standing(self) -> Wordings:
        rung = self._rung
        brief = f"{rung.number}/{len(RUNGS)}"
        places = f"{rung.name}, {self.game.standing(self.shown)}", f"Table {brief}", brief
        if self.game.is_over or not rung.floor <= self._money < rung.goal:
            return styled(TEXT, *places)
        to_go = f"{dollars(rung.goal - self._money)} to go"
        return styled(TEXT, *(f"{place}, {to_go}" for place in places), to_go)

    def rail_words(self) -> Wordings:
        """The coach takes the corner during a round, and a narrow top bar has no room."""
        rung, money = self._rung, self._money
        if self.is_between_rounds or self.settings.coach is not CoachMode.ALWAYS:
            return []
        return [Content.styled(distance_words(rung, money), SOFT), _distance(rung, money)]

    def key_labels(self) -> dict[str, str]:
        return super().key_labels() | {RULES_ACTION: "Rules"}

    def shortcuts(self, host: Host) -> dict[str, Callback]:
        return super().shortcuts(host) | {
            "Ladder: this table's rules, and your best runs": lambda: self.go_to(RULES, host),
            "Give up this run": lambda: self._ask_to_give_up(host),
        }

    def prompt(self) -> Wordings:
        """The rail's button says what Enter does about it."""
        if ending := self.game.ending:
            return [pill(*_ENDINGS[ending])]
        if move := self._move:
            return [pill(move.headline, "$ink-highlight" if move.is_up else "$ink-red-chip")]
        if not self._is_seated:
            aim = f"Turn {dollars(START)} into {dollars(TOP)}"
            more = f", through {len(RUNGS)} tables, with no rebuy"
            if self._best:
                more = f". Your best run: {self._best.feat}."
            return styled(SOFT, aim + more, aim)
        return super().prompt()

    def scene(self) -> Scene:
        rung, money = self._rung, self._money
        steps, gauge, distance = _steps(rung, money), _gauge(rung, money), _distance(rung, money)
        name = Content.styled(rung.name.upper(), GOLD)
        marks = Content(" ").join(_mark(each.number - rung.number) for each in RUNGS)
        corner = [
            [*steps, gauge, distance],
            [*steps, _with_bar(distance, rung, money)],
            [*_steps(rung, money, has_sums=False), distance],
            [name, marks, gauge, distance],
            [name, marks, distance],
            [name, marks, *distance.wrap(_NARROW_CORNER)],
            [name, distance],
            [name, *distance.wrap(_NARROW_CORNER)],
        ]
        wordings, felt = [*map(stacked, corner), name], ROOM_FELTS[rung.number - 1]
        return replace(super().scene(), corner=wordings, room=rung.name, felt=felt)

    def follow(self, happened: tuple[Event, ...]) -> None:
        self._move = self.game.move
        if self._move or self.game.is_over:
            settled = max(at for at, each in enumerate(happened) if isinstance(each, RoundSettled))
            happened = happened[: settled + 1]
        super().follow(happened)

    @property
    def _rung(self) -> Rung:
        return rung_of(self.shown.rules)

    @property
    def _money(self) -> Cents:
        return self.shown.settled_bankroll

    def _sit_down(self) -> None:
        self._move, self._is_seated = None, True
        self.coaching.move_on()
        self.playback.view = replace(self.game.view.cleared(), shuffled=False)
        self.consult_coach()

    def _ask_to_give_up(self, host: Host) -> None:
        def give_up(_: bool) -> None:
            self.game.give_up()
            self.take_seat()
            self._show_result(host)

        if reason := self.game.why_not_give_up():
            raise IllegalActionError(reason)
        host.ask(ConfirmGivingUp(caption_for("yes", self.settings.keymap)), give_up)

    def _show_result(self, host: Host) -> None:
        def new_run(_: bool) -> None:
            host.sit_at(LadderTable(self.services, next_run(self.game.save)))

        assert self.game.ending
        page = RunResult(self.game.ending, self._rung, self._money)
        host.ask(page, new_run)
        self._once_scored(lambda best: page.show(self.game.score_now(), best))

    def _once_scored(self, then: Callable[[list[RunScore]], object]) -> None:
        """Score every run that is over, and hand on the best."""
        save, worker = self.game.save, self.services.slow_worker
        worker.work_through("ladder scores", scoring_runs(save), lambda: then(best_runs(save)))


def table_for(services: Services) -> LadderTable:
    if isinstance(run := services.side_game, Ladder):
        return LadderTable(services, run)
    return LadderTable(services, next_run(services.game.save), is_chosen=False)


class LadderPage(Dialog[bool]):
    """Words next to the rungs, and more below them."""

    CSS_PATH = [DIALOG_STYLES, "games.tcss"]  # noqa: RUF012

    def __init__(self, title: str, rung: Rung, money: Cents) -> None:
        super().__init__(title)
        self._rungs = Static(stacked(_steps(rung, money)), id="rungs")
        self._lead, self._rest = Static(id="lead"), Static(id="rest")
        self._best = Static(id="best")

    def write(self, lead: Lines, rest: Lines) -> None:
        self._lead.update(Content("\n").join(lead))
        self._rest.update(Content("\n").join(rest))

    def list_best(self, best: Sequence[RunScore], this: str | None = None) -> None:
        self._best.update(stacked(_best(best, this)))
        self._best.display = bool(best)

    def compose_panel(self) -> ComposeResult:
        yield from (HorizontalGroup(self._lead, self._rungs), self._rest, self._best)

    def action_accept(self) -> None:
        self.dismiss(True)


class Arrival(LadderPage):
    """Sitting down at a table: its terms, and what is new in its rules. No move is a new run."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "Sit down"),
        Binding("escape", "accept"),
    ]

    def __init__(self, move: TableMove | None, money: Cents) -> None:
        rung = move.reached if move else RUNGS[0]
        super().__init__(move.headline if move else "The Ladder", rung, money)
        if move is None:
            self.write([AIM, "", terms_words(rung)], _listed("The rules", plain_rules(rung.rules)))
            return
        news = changes(move.left.rules, rung.rules)
        self.write(
            [Content.styled(place_words(rung).capitalize(), GOLD), "", terms_words(rung)],
            _listed("These rules are different, and so is the right play", news),
        )


class RunOverview(LadderPage):
    """This table's rules, and the best runs so far. It answers True to give the run up."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "cancel", "Close"),
        Binding("escape", "cancel"),
        Binding("x,X", "accept", "Give up"),
    ]

    def __init__(self, rung: Rung, money: Cents, *, is_live: bool) -> None:
        super().__init__(f"The Ladder: {place_words(rung)}", rung, money)
        self._is_live = is_live
        rules: Lines = [Content.styled("The rules", GOLD), " ".join(plain_rules(rung.rules))]
        self.write([AIM, "", terms_words(rung)], rules)

    def compose_buttons(self) -> ComposeResult:
        if self._is_live:
            yield ActionButton("screen.accept", "Give up", "X", classes="quiet")
        yield from super().compose_buttons()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "accept" or self._is_live


class RunResult(LadderPage):
    """It opens at once, is told the score when there is one, and answers True for a new run."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "New run"),
        Binding("escape", "cancel", "Close"),
    ]

    def __init__(self, ending: Ending, rung: Rung, money: Cents) -> None:
        super().__init__(_ENDINGS[ending][0], rung, money)
        self.write(styled(SOFT, "Going over your rounds…"), [])

    def show(self, score: RunScore, best: Sequence[RunScore]) -> None:
        sums = (
            Content.assemble(
                f"{name:<17}", (f"{signed(cents, exact=True):>12}", money_style(cents))
            )
            for name, cents in (score.sums | {"Net": score.review.account.net_cents}).items()
        )
        story = Content.styled(score.story, GOLD)
        self.write([story, "", *sums], [score.luck_words, *score.skill_lines])
        self.list_best(best, score.name)


def _listed(title: str, sentences: Sequence[str]) -> Lines:
    return [Content.styled(title, GOLD), *(f"• {sentence}" for sentence in sentences)]


def _best(best: Sequence[RunScore], this: str | None) -> Iterator[Content]:
    """The best few runs, the last giving way to this one if it is not among them."""
    yield Content.styled("Best runs", GOLD)
    places = list(enumerate(best, 1))
    beyond = [(place, run) for place, run in places[_BEST_SHOWN:] if run.name == this]
    for place, score in places[: _BEST_SHOWN - len(beyond)] + beyond:
        review = score.review
        skill = f"{review.accuracy_words:>6} right" if review.decisions else ""
        row = f"{place:>3}  {score.reach.feat:<28}{skill:<15}{score.time.astimezone():%Y-%m-%d}"
        yield Content.styled(f"▸{row}", "bold") if score.name == this else Content(f" {row}")


def _steps(rung: Rung, money: Cents, *, has_sums: bool = True) -> list[Content]:
    """A row for each table, the highest uppermost."""
    numbered = enumerate(_STEPS, 1)
    return [_step(*step, at - rung.number, money, has_sums) for at, step in numbered][::-1]


def _mark(above: int) -> Content:
    if above:
        return Content.styled("○" if above > 0 else "✓", SOFT)
    return Content.styled("▸", GOLD)


def _step(name: str, opens_at: Cents, above: int, money: Cents, has_sum: bool) -> Content:
    if above <= 0:
        mark, style = ("✓", SOFT) if above else ("▸", GOLD)
    elif money >= opens_at:
        mark, style = "★", GOLD
    else:
        mark, style = " ", TEXT if above == 1 else SOFT
    figure = dollars(opens_at).rjust(_RUNGS_WIDTH - len(name) - 2) if has_sum else ""
    return Content.styled(f"{mark} {name}{figure}", style)


def _gauge(rung: Rung, money: Cents) -> Content:
    floor, goal = f"{dollars(rung.floor)} ", f" {dollars(rung.goal)}"
    gauge = _bar(rung, money, _RUNGS_WIDTH - len(floor + goal))
    return Content.assemble((floor, SOFT), gauge, (goal, SOFT))


def _with_bar(distance: Content, rung: Rung, money: Cents) -> Content:
    if not rung.floor <= money < rung.goal:
        return distance
    return Content(" ").join([_bar(rung, money, _RUNGS_WIDTH - len(distance) - 1), distance])


def _bar(rung: Rung, money: Cents, width: int) -> Content:
    """From a fall to a climb. It turns red within one maximum bet of a fall."""
    share = (money - rung.floor) / (rung.goal - rung.floor)
    is_at_risk = money - (rung.rules.max_bet or 0) < rung.floor
    return bar(share, width, BAD if is_at_risk else GOLD)


def _distance(rung: Rung, money: Cents) -> Content:
    if money >= rung.goal:
        return Content.styled("You made it" if is_top(money) else "A new table is open", GOLD)
    if money < rung.floor:
        return Content.styled("Broke" if is_broke(money) else "Down a table", BAD)
    return Content.styled(f"{dollars(rung.goal - money)} to go", STRONG)
