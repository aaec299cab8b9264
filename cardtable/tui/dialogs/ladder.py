"""The Ladder's dialogs: arriving at a table, looking the run over, giving up, and the result."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from cardtable.blackjack.ladder.rungs import RUNGS, Rung
from cardtable.blackjack.ladder.words import AIM, Move, place_words, terms_words
from cardtable.blackjack.plain_words import changes, plain_rules
from cardtable.common.money import Cents, signed
from cardtable.game.side.ladder import BestRun
from cardtable.game.side.ladder_scores import Ending, Score
from cardtable.tui.art.ink import money_ink
from cardtable.tui.bindings import remappable
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.rungs import RungsPanel

_BEST_SHOWN = 5
_WHOLE = Size(76, 24)
"""The least terminal that shows every page without scrolling."""
_TITLES = {Ending.TOP: "★ The top ★", Ending.BROKE: "Broke", Ending.GIVEN_UP: "Given up"}


class _Page(Dialog[bool]):
    """Words beside the rungs, and more below them. It scrolls where the terminal is small."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_rows(1)", "Scroll", key_display="↑↓"),
        Binding("up", "scroll_rows(-1)"),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (64, "-wide")]  # noqa: RUF012

    def __init__(self, title: str, rung: Rung, money: Cents) -> None:
        super().__init__(title)
        self._scroller = VerticalScroll(can_focus=False)
        self._rungs = RungsPanel(rung, money)
        self._beside, self._below = Static(id="beside"), Static(id="below")

    def write(self, beside: Sequence[Content | str], below: Sequence[Content | str]) -> None:
        self._beside.update(Content("\n").join(beside))
        self._below.update(Content("\n").join(below))
        self._below.display = bool(below)

    def compose_panel(self) -> ComposeResult:
        with self._scroller:
            yield Horizontal(self._beside, self._rungs)
            yield self._below

    def key_labels(self) -> dict[str, str]:
        width, height = self.app.size
        return {"scroll_rows(1)": ""} if width >= _WHOLE.width and height >= _WHOLE.height else {}

    def action_scroll_rows(self, rows: int) -> None:
        self._scroller.scroll_relative(y=rows, animate=False, immediate=True)

    def action_accept(self) -> None:
        self.dismiss(True)


class Arrival(_Page):
    """With no move, it is the start of a run."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "Sit down"),
        Binding("escape", "accept"),
    ]

    def __init__(self, move: Move | None, money: Cents) -> None:
        rung = move.reached if move else RUNGS[0]
        super().__init__(move.headline if move else "The Ladder", rung, money)
        if move is None:
            self.write([AIM, "", terms_words(rung)], _listed("The rules", plain_rules(rung.rules)))
            return
        news = changes(move.left.rules, rung.rules)
        self.write(
            [_heading(place_words(rung).capitalize()), "", terms_words(rung)],
            _listed("These rules are different, and so is the right play", news),
        )


class Overview(_Page):
    """Answers True to give the run up."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", "Close"),
        Binding("enter", "cancel"),
        Binding("x", "accept", "Give up"),
    ]

    def __init__(self, rung: Rung, money: Cents, best: Sequence[BestRun], is_live: bool) -> None:
        super().__init__(f"The Ladder: {place_words(rung)}", rung, money)
        self._is_live = is_live
        rules: list[Content | str] = [_heading("The rules"), " ".join(plain_rules(rung.rules))]
        self.write([AIM, "", terms_words(rung)], [*rules, "", *_table(best)] if best else rules)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "accept" or self._is_live


class RunResult(_Page):
    """Answers True for a new run. It opens at once, and is told the score when there is one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "New run"),
        Binding("escape", "cancel", "Close"),
    ]

    def __init__(self, ending: Ending, rung: Rung, money: Cents) -> None:
        super().__init__(_TITLES[ending], rung, money)
        self.write([Content.styled("Going over your rounds…", "$ink-soft")], [])

    def show(self, name: str, score: Score, best: Sequence[BestRun]) -> None:
        sums = score.sums | {"Net": score.review.account.net_cents}
        self.write(
            [_heading(score.story), "", *map(_sum, sums, sums.values())],
            [score.luck_words, *score.skill_lines, "", *_table(best, name)],
        )


class ConfirmGivingUp(Dialog[bool]):
    """Only the key for yes gives up, so that no stray Enter can."""

    BINDINGS: ClassVar[list[BindingType]] = [
        remappable("yes", "give_up", "Give up"),
        Binding("escape", "cancel", "Play on"),
        Binding("enter", "cancel"),
        remappable("no", "cancel"),
    ]

    def __init__(self, yes_key: str) -> None:
        super().__init__("Give up this run?")
        self._yes_key = yes_key.upper()

    def compose_panel(self) -> ComposeResult:
        words = f"It ends here, and goes on your record. Press {self._yes_key} to give it up."
        yield Static(words, markup=False)

    def action_give_up(self) -> None:
        self.dismiss(True)


def _heading(text: str) -> Content:
    return Content.styled(text, "bold $ink-gold")


def _listed(heading: str, sentences: Sequence[str]) -> list[Content | str]:
    return [_heading(heading), *(f"• {sentence}" for sentence in sentences)]


def _sum(name: str, cents: Cents) -> Content:
    figure = f"{signed(cents, exact=True):>12}"
    return Content.assemble(f"{name:<17}", (figure, f"$ink-{money_ink(cents).name.lower()}"))


def _table(best: Sequence[BestRun], this: str | None = None) -> Iterator[Content]:
    """The best few, the last giving way to this run if it is not among them."""
    yield _heading("Best runs")
    places = list(enumerate(best, 1))
    beyond = [(place, run) for place, run in places[_BEST_SHOWN:] if run.name == this]
    for place, (name, time, score) in places[: _BEST_SHOWN - len(beyond)] + beyond:
        review = score.review
        skill = f"{review.accuracy_words:>6} right" if review.decisions else ""
        row = f"{place:>3}  {score.feat:<28}{skill:<15}{time.astimezone():%Y-%m-%d}"
        yield Content.styled(f"▸{row}", "bold") if name == this else Content(f" {row}")
