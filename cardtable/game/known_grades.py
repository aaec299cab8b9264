"""Grades worked out during play, kept so that summing up the sitting need not ask again."""

from collections import OrderedDict

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import TableView
from cardtable.coach.verdicts import Mistake, Standard

# Many hours of play. One that has been forgotten is only worked out again.
_MOST_KEPT = 10_000


class KnownGrades:
    """Of the decisions really made in one game, so a place in a round stands for its play too."""

    def __init__(self) -> None:
        self._mistakes: OrderedDict[tuple[object, ...], Mistake | None] = OrderedDict()

    def keep(self, view: TableView, standard: Standard, mistake: Mistake | None) -> None:
        self._mistakes[_place(view, standard)] = mistake
        if len(self._mistakes) > _MOST_KEPT:
            self._mistakes.popitem(last=False)

    def grade(self, view: TableView, play: Play, standard: Standard) -> Mistake | None:
        """The coach is asked only if the grade is not known."""
        if (place := _place(view, standard)) not in self._mistakes:
            from cardtable.coach import ask  # Line mode starts without it.

            self.keep(view, standard, ask.grade(view, play, standard))
        return self._mistakes[place]


def _place(view: TableView, standard: Standard) -> tuple[object, ...]:
    """Every decision draws a card, passes the turn or ends the offer of insurance."""
    return standard, view.round_number, view.undealt, view.turn, view.phase
