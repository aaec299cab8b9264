"""What the player is told of a sitting on leaving the table."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cardtable.blackjack.folding import decisions
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.grading import STANDARD_NAMES, habit_words
from cardtable.coach.verdicts import Mistake, Standard
from cardtable.common.errors import SaveError
from cardtable.common.money import cost_words, signed
from cardtable.common.text import plural
from cardtable.game.appraisal import is_on_ramp
from cardtable.game.live import Game
from cardtable.game.review import accuracy_words, bet_words
from cardtable.store.grades import Marks
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.store.sittings import TableSitting

# Of the processor's time, so that a busy machine says as much as an idle one.
_GRADING_SECONDS = 0.55
_PAGE = 25


@dataclass
class _SittingGrades:
    """The grades of a sitting's first `rounds`. Each mistake has its round's number."""

    rounds: int = 0
    decisions: int = 0
    mistakes: list[tuple[int, Mistake]] = field(default_factory=list)
    bets: int = 0
    off_ramp: int = 0


def parting_lines(
    game: Game, standard: Standard, seconds: float = _GRADING_SECONDS
) -> Iterator[str]:
    """Nothing if no round was finished. The first line comes before any grading is done."""
    if (sitting := game.sitting) is None:
        return
    whose = "" if game.profile in (None, DEFAULT_PROFILE) else f", as {game.profile}"
    yield f"This sitting{whose}: {plural(sitting.rounds, 'round')}, net {signed(sitting.net)}."
    try:
        marks = _mark(game, sitting, standard, seconds)
    except SaveError:
        # A save that is busy or out of reach is no reason to hold up leaving.
        return
    if marks.decisions:
        yield from _skill_lines(marks, standard)
    if marks.bets:
        yield f"{bet_words(Marks(marks.bets, marks.off_ramp))}."
    if marks.rounds < sitting.rounds:
        covered = "round" if marks.rounds == 1 else plural(marks.rounds, "round")
        rest = " History grades them all." if game.profile else ""
        yield f"That covers only its first {covered}.{rest}"


def _mark(game: Game, sitting: TableSitting, standard: Standard, seconds: float) -> _SittingGrades:
    """Grades already known are used, and the rest are worked out until the time is up."""
    record, marks, deadline = game.record, _SittingGrades(), time.process_time() + seconds
    last_graded = record.grades.progress(standard).last_round
    adoptions = record.ramps.adoptions()
    for first in range(sitting.first_round, sitting.last_round + 1, _PAGE):
        for saved in record.rounds(first, _PAGE):
            made = list(decisions(saved.opening, saved.events))
            found: Iterable[Mistake | None]
            if saved.number <= last_graded:
                found = record.mistakes_in(saved.number, standard).values()
            else:
                found = (game.known_grades.grade(view, play, standard) for view, play in made)
            marks.rounds += 1
            marks.decisions += len(made)
            marks.mistakes += ((saved.number, mistake) for mistake in found if mistake)
            if (is_on := is_on_ramp(saved, adoptions)) is not None:
                marks.bets += 1
                marks.off_ramp += not is_on
            if marks.decisions and time.process_time() >= deadline:
                return marks
    return marks


def _skill_lines(marks: _SittingGrades, standard: Standard) -> Iterator[str]:
    wrong = len(marks.mistakes)
    yield (
        f"{accuracy_words(marks.decisions, wrong)} right by {STANDARD_NAMES[standard]}: "
        f"{plural(wrong, 'mistake') if wrong else 'no mistakes'} "
        f"in {plural(marks.decisions, 'decision')}."
    )
    if marks.mistakes:
        number, worst = max(marks.mistakes, key=lambda made: made[1].cost)
        doing = habit_words(worst.situation, worst.played)
        yield f"Costliest mistake: {doing}, in round {number:,}."
        yield f"{PLAY_NAMES[worst.better]} was better, by {cost_words(worst.cost)} on average."
