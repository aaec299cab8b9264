"""Marks a test by the grader's verdicts, and keeps its result among the profile's answers."""

from collections import defaultdict
from dataclasses import dataclass, field

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.legality import is_even_money
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import play_names
from cardtable.coach.chart import situation_of
from cardtable.coach.count import signed_count, true_count_words
from cardtable.coach.grading import habit_words, situation_words
from cardtable.coach.verdicts import Standard
from cardtable.counting.ramp import COUNTS, Ramp, judge_bet
from cardtable.review.grader import mistake_in
from cardtable.store.save import Save
from cardtable.store.training import AnswerRow
from cardtable.training.casino import Paper, Result, Skill, Slip, Tally, Terms
from cardtable.training.counting import QuizAnswer
from cardtable.training.drills import Drill


@dataclass
class Sheet:
    """What the player did, and from what view. None is where the clock ran out."""

    terms: Terms
    plays: list[tuple[TableView, Play | None]] = field(default_factory=list)
    bets: list[tuple[TableView, Bet | None]] = field(default_factory=list)
    answers: list[QuizAnswer | None] = field(default_factory=list)


def calls_for_raise(view: TableView, ramp: Ramp) -> bool:
    """Whether no fair estimate of the count allows the ramp's lowest step."""
    return judge_bet(view, ramp.stakes_at(COUNTS[0]), ramp) is not None


def mark(sheet: Sheet, time: float) -> Paper:
    """It may need the coach's engine, so a screen gives it to a worker."""
    ramp = sheet.terms.ramp
    bets = [(view, _bet_slip(view, bet, ramp)) for view, bet in sheet.bets]
    entries = {
        Skill.PLAY: [_play_slip(view, play) for view, play in sheet.plays],
        Skill.COUNT: [_count_slip(answer) for answer in sheet.answers],
        Skill.BETS: [slip for _, slip in bets],
        Skill.RAISES: [slip for view, slip in bets if calls_for_raise(view, ramp)],
    }
    return Paper(time, sheet.terms.pace, entries)


def keep(save: Save, paper: Paper) -> None:
    """One answer for the whole test, and one for each thing asked, all with the same time."""

    def row(is_right: bool) -> AnswerRow:
        return paper.time, is_right, None, paper.pace

    rows = [(_key(skill), row(not slip)) for skill in Skill for slip in paper.entries[skill]]
    save.training.add_all([(Drill.CASINO, row(paper.result.is_pass)), *rows])


def results_in(save: Save) -> list[Result]:
    """Oldest first."""
    answers: dict[tuple[float, Skill], list[bool]] = defaultdict(list)
    for skill in Skill:
        for time, is_right, *_ in save.training.answers(_key(skill)):
            answers[time, skill].append(is_right)

    def tallies(time: float) -> dict[Skill, Tally]:
        return {each: Tally(sum(answers[time, each]), len(answers[time, each])) for each in Skill}

    tests = save.training.answers(Drill.CASINO)
    return [Result(time, pace, tallies(time)) for time, _, _, pace in tests]


def _key(skill: Skill) -> str:
    return f"{Drill.CASINO} {skill}"


def _play_slip(view: TableView, play: Play | None) -> Slip | None:
    even_money = is_even_money(view)
    if play is None:
        situation = situation_words(situation_of(view), even_money)
        return Slip(f"Out of time on {situation}", Drill.BASIC)
    if (mistake := mistake_in(view, play, Standard.HILO)) is None:
        return None
    habit = habit_words(mistake.situation, play, even_money)
    count = f" at {true_count_words(mistake.true_count)}" if mistake.index else ""
    better = play_names(even_money)[mistake.better].lower()
    words = f"{habit.capitalize()}{count}: {better} instead"
    return Slip(words, Drill.INDICES if mistake.index else Drill.BASIC)


def _count_slip(answer: QuizAnswer | None) -> Slip | None:
    if answer is None:
        return Slip("Out of time on the count", Drill.COUNTDOWN)
    if answer.is_right:
        return None
    expected, given = signed_count(answer.expected), signed_count(answer.given)
    if answer.is_true_count:
        return Slip(f"The true count was {expected}, not {given}", Drill.TRUE_COUNT)
    return Slip(f"The running count was {expected}, not {given}", Drill.COUNTDOWN)


def _bet_slip(view: TableView, bet: Bet | None, ramp: Ramp) -> Slip | None:
    """A bet follows from the true count, so that is its drill."""
    if bet is None:
        return Slip("Out of time on a bet", Drill.TRUE_COUNT)
    off_ramp = judge_bet(view, bet.stakes, ramp)
    return Slip(off_ramp.wordings[0], Drill.TRUE_COUNT) if off_ramp else None
