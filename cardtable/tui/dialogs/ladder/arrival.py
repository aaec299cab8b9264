"""Sitting down at one of the Ladder's tables: its terms, and what is new in its rules."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from cardtable.blackjack.ladder.rungs import RUNGS
from cardtable.blackjack.ladder.words import AIM, TableMove, place_words, terms_words
from cardtable.blackjack.plain_words import changes, plain_rules
from cardtable.common.money import Cents
from cardtable.tui.dialogs.ladder.page import LadderPage, heading


class Arrival(LadderPage):
    """With no move, it is the start of a run."""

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
            [heading(place_words(rung).capitalize()), "", terms_words(rung)],
            _listed("These rules are different, and so is the right play", news),
        )


def _listed(title: str, sentences: Sequence[str]) -> list[Content | str]:
    return [heading(title), *(f"• {sentence}" for sentence in sentences)]
