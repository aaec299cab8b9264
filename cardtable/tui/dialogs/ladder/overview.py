"""Where the run stands: this table's rules, and the best runs so far."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from cardtable.blackjack.ladder.rungs import Rung
from cardtable.blackjack.ladder.words import AIM, place_words, terms_words
from cardtable.blackjack.plain_words import plain_rules
from cardtable.common.money import Cents
from cardtable.game.side.ladder import BestRun
from cardtable.tui.dialogs.ladder.best_runs import best_runs_table
from cardtable.tui.dialogs.ladder.page import LadderPage, heading


class RunOverview(LadderPage):
    """Answers True to give the run up."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", "Close"),
        Binding("enter", "cancel"),
        Binding("x", "accept", "Give up"),
    ]

    def __init__(self, rung: Rung, money: Cents, best: Sequence[BestRun], is_live: bool) -> None:
        super().__init__(f"The Ladder: {place_words(rung)}", rung, money)
        self._is_live = is_live
        rules: list[Content | str] = [heading("The rules"), " ".join(plain_rules(rung.rules))]
        self.write(
            [AIM, "", terms_words(rung)], [*rules, "", *best_runs_table(best)] if best else rules
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "accept" or self._is_live
