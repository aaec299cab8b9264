"""How the player does at the table, in each of a counter's three skills."""

from typing import NamedTuple

from cardtable.coach.verdicts import Standard
from cardtable.store.grades import Marks
from cardtable.store.record import Record
from cardtable.store.training_log import TrainingLog
from cardtable.training.drills import Drill


class Skills(NamedTuple):
    """Decisions by the standard, answers to the table's quiz, and bets by the adopted ramp."""

    playing: Marks = Marks(0, 0)
    counting: Marks = Marks(0, 0)
    betting: Marks = Marks(0, 0)


def skills_of(record: Record, standard: Standard) -> Skills:
    """At every table, as far as the rounds have been graded."""
    grades = record.grades
    graded = grades.progress(standard)
    (mistakes,) = grades.count_mistakes(standard, [(1, graded.last_round)])
    answers = [right for _, right, *_ in TrainingLog(record.database).answers(Drill.TABLE_COUNT)]
    return Skills(
        Marks(graded.decisions, mistakes),
        Marks(len(answers), answers.count(False)),
        grades.bets(grades.last_appraised()),
    )
