"""Grades worked out during play, kept so that summing up the sitting need not ask again."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import TableView
from cardtable.coach.verdicts import Mistake, Standard


class KnownGrades:
    """Of the decisions really made in one game, so a place in a round stands for its play too."""

    def __init__(self) -> None:
        self._mistakes: dict[tuple[object, ...], Mistake | None] = {}

    def keep(self, view: TableView, standard: Standard, mistake: Mistake | None) -> None:
        self._mistakes[_place(view, standard)] = mistake

    def grade(self, view: TableView, play: Play, standard: Standard) -> Mistake | None:
        """The coach is asked only if the grade is not known."""
        if (place := _place(view, standard)) not in self._mistakes:
            from cardtable.coach import ask  # Line mode starts without it.

            self._mistakes[place] = ask.grade(view, play, standard)
        return self._mistakes[place]


def _place(view: TableView, standard: Standard) -> tuple[object, ...]:
    """Every decision draws a card, passes the turn or ends the offer of insurance."""
    return standard, view.round_number, view.undealt, view.turn, view.phase
