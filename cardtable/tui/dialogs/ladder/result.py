"""How a run came out."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from cardtable.blackjack.ladder.rungs import Rung
from cardtable.common.money import Cents, signed
from cardtable.game.side.ladder import BestRun
from cardtable.game.side.ladder_scores import Ending, RunScore
from cardtable.tui.art.ink import money_ink
from cardtable.tui.dialogs.ladder.best_runs import best_runs_table
from cardtable.tui.dialogs.ladder.page import LadderPage, heading

ENDING_NAMES = {Ending.TOP: "★ The top ★", Ending.BROKE: "Broke", Ending.GIVEN_UP: "Given up"}


class RunResult(LadderPage):
    """Answers True for a new run. It opens at once, and is told the score when there is one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "New run"),
        Binding("escape", "cancel", "Close"),
    ]

    def __init__(self, ending: Ending, rung: Rung, money: Cents) -> None:
        super().__init__(ENDING_NAMES[ending], rung, money)
        self.write([Content.styled("Going over your rounds…", "$ink-soft")], [])

    def show(self, name: str, score: RunScore, best: Sequence[BestRun]) -> None:
        sums = score.sums | {"Net": score.review.account.net_cents}
        self.write(
            [heading(score.story), "", *map(_sum, sums, sums.values())],
            [score.luck_words, *score.skill_lines, "", *best_runs_table(best, name)],
        )


def _sum(name: str, cents: Cents) -> Content:
    figure = f"{signed(cents, exact=True):>12}"
    return Content.assemble(f"{name:<17}", (figure, f"$ink-{money_ink(cents).name.lower()}"))
