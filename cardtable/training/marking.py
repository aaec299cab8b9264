"""Marks the answer to a question about a hand: by basic strategy, or by an index."""

from dataclasses import dataclass

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.view import TableView
from cardtable.coach.chart import Chart
from cardtable.coach.count import count_of
from cardtable.coach.grading import judge
from cardtable.coach.verdicts import Advice, IndexPlay, Standard
from cardtable.common.errors import IllegalActionError


@dataclass(frozen=True, slots=True)
class Marking:
    """A play can be `right` and not the `taught` one, if it is worth as much with these cards."""

    played: Play
    taught: Play
    right: bool

    @property
    def needs_explaining(self) -> bool:
        return self.played is not self.taught


def mark_by_advice(view: TableView, play: Play, advice: Advice) -> Marking:
    """As the coach would at the table."""
    _require_legal(view, play)
    mistake = judge(view, play, advice, Standard.BASIC)
    return Marking(play, advice.plays[Standard.BASIC], mistake is None)


def mark_by_chart(view: TableView, play: Play, chart: Chart | None) -> Marking | None:
    """The chart's own play is right at once. For any other, None: only advice can mark it."""
    _require_legal(view, play)
    return Marking(play, play, True) if chart and chart.play_for(view) is play else None


def mark_by_index(view: TableView, play: Play, entry: IndexPlay) -> Marking:
    _require_legal(view, play)
    taught = entry.at(count_of(view).true)
    return Marking(play, taught, play is taught)


def _require_legal(view: TableView, play: Play) -> None:
    """A play that the table would refuse is a slip of the finger, and not a miss."""
    if reason := why_not(view, play):
        raise IllegalActionError(reason)
