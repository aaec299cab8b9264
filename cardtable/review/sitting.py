"""What the player is told of a sitting on leaving the table."""

import time
from collections.abc import Iterator

from cardtable.blackjack.words import play_names
from cardtable.coach.grading import STANDARD_NAMES, habit_words
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import SaveError
from cardtable.common.jobs import do_now
from cardtable.common.money import cost_words, signed
from cardtable.common.text import plural
from cardtable.review.grader import Grader
from cardtable.review.summary import accuracy_words, bet_words
from cardtable.store.grades import Graded
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.store.rounds import Sitting
from cardtable.store.save import Save

# Of the processor's time, so that a busy machine says as much as an idle one.
_GRADING_SECONDS = 0.55


def sitting_lines(
    save: Save, sitting: Sitting, standard: Standard, seconds: float = _GRADING_SECONDS
) -> Iterator[str]:
    """The first line comes before any grading is done."""
    whose = "" if save.profile in (None, DEFAULT_PROFILE) else f", as {save.profile}"
    yield f"This sitting{whose}: {plural(sitting.rounds, 'round')}, net {signed(sitting.net)}."
    try:
        graded = _graded_within(seconds, Grader(save, standard), sitting)
    except SaveError:
        # A save that is busy or out of reach is no reason to hold up leaving.
        return
    if graded.decisions:
        yield from _skill_lines(graded, standard)
    if graded.bets.made:
        yield f"{bet_words(graded.bets)}."
    if graded.rounds < sitting.rounds:
        covered = "round" if graded.rounds == 1 else plural(graded.rounds, "round")
        rest = " History grades them all." if save.profile else ""
        yield f"That covers only its first {covered}.{rest}"


def _graded_within(seconds: float, grader: Grader, sitting: Sitting) -> Graded:
    """Of its first rounds: as many as are graded when the time is up, and one at least."""
    numbers, deadline = sitting.numbers, time.process_time() + seconds
    for job in grader.grading(grader.ungraded(numbers), at_a_time=1):
        if time.process_time() >= deadline and job.rounds[0] > numbers.start:
            numbers = range(numbers.start, job.rounds[0])
            break
        do_now([job])
    return grader.graded(numbers, sitting.earlier_watches)


def _skill_lines(graded: Graded, standard: Standard) -> Iterator[str]:
    wrong = len(graded.mistakes)
    yield (
        f"{accuracy_words(graded.decisions, wrong)} right by {STANDARD_NAMES[standard]}: "
        f"{plural(wrong, 'mistake') if wrong else 'no mistakes'} "
        f"in {plural(graded.decisions, 'decision')}."
    )
    if graded.mistakes:
        worst = max(graded.mistakes, key=lambda mistake: mistake.cost)
        doing = habit_words(worst.situation, worst.played, worst.is_even_money)
        yield f"Costliest mistake: {doing}, in round {worst.round_number:,}."
        better = play_names(worst.is_even_money)[worst.better]
        if worst.cost:
            yield f"{better} was better, by {cost_words(worst.cost)} on average."
        else:
            yield f"{better} was the play, though with those very cards it cost you $0."
