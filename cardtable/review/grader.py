"""The one grader. It reads a game's finished rounds, and keeps their grades in the cache.

Its work is handed out as jobs, which a command does on the spot and a screen gives to a worker.
"""

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Final, Literal

from cardtable.blackjack.actions import Play
from cardtable.blackjack.side_bets import side_variance
from cardtable.blackjack.view import TableView
from cardtable.coach import ask
from cardtable.coach.cards_left import shoe_for_round
from cardtable.coach.chart import hand_to_play
from cardtable.coach.grading import mistake_by
from cardtable.coach.verdicts import Mistake, Standard
from cardtable.common.jobs import Job, do_now
from cardtable.counting.ramp import Ramp, judge_bet
from cardtable.review.luck import TableOdds, account, bet_products, shoe_lack, table_odds
from cardtable.review.summary import Review, habits_in
from cardtable.store.cache import TableFigures
from cardtable.store.codec import rules_key
from cardtable.store.grades import Accuracy, Grade, Graded, Grades, RoundMistake, Stakes, cost_of
from cardtable.store.rounds import Rounds, SavedRound, Totals
from cardtable.store.save import Save
from cardtable.store.schema import ORDINARY

CHART_ALONE: Final = "chart"
"""The daily shoe's standard: any play off the chart is a mistake, whatever the count or cards."""

Yardstick = Standard | Literal["chart"]

# Few enough that reading them never holds up a key.
_ROUNDS_A_JOB = 25


class Grader:
    """For ordinary play, unless it is given the `rounds` of a side game."""

    def __init__(self, save: Save, standard: Yardstick, rounds: Rounds | None = None) -> None:
        self.standard, self.rounds = standard, rounds or save.rounds
        self._ramps = save.ramps if self.rounds.game == ORDINARY else None
        self._cache = save.cache
        self._grades = Grades(save.cache, self.rounds, standard)
        self._odds = TableFigures(save.cache, TableOdds, table_odds)

    def ungraded(self, numbers: range | None = None) -> list[int]:
        """Among these rounds, or all."""
        return self._grades.ungraded(self.rounds.numbers() if numbers is None else numbers)

    def graded(self, numbers: range | None = None, earlier_watches: int = 0) -> Graded:
        """As far as these rounds, or all, have been graded."""
        numbers = self.rounds.numbers() if numbers is None else numbers
        graded = self._grades.of(numbers)
        # Watching is graded as a bet, with the next round played or else with the last.
        is_last = numbers.stop > self.rounds.count()
        watched = self.rounds.watched(range(numbers.start, numbers.stop + is_last), earlier_watches)
        bets = Accuracy(graded.bets.made + watched.graded, graded.bets.wrong + watched.off_ramp)
        return graded._replace(bets=bets)

    def grading(self, numbers: Sequence[int], at_a_time: int = _ROUNDS_A_JOB) -> Iterator[Job]:
        """The jobs that grade these rounds, in this order."""
        for start in range(0, len(numbers), at_a_time):
            some = numbers[start : start + at_a_time]
            rounds = [(saved, self._ramp_for(saved)) for saved in self.rounds.among(some)]
            yield Job(grade_rounds, (rounds, self.standard), self._grades.add, some)

    def catching_up(self, numbers: range | None = None) -> Iterator[Job]:
        """The jobs for whichever of these rounds, or of all, have no grade, the newest first."""
        yield from self.grading(self.ungraded(numbers)[::-1])

    def reviewing(self, totals: Totals) -> Generator[Job, None, Review]:
        """Every job that `review` is waiting for, and then the review."""
        numbers = range(1, totals.rounds + 1)
        while True:
            yield from self.catching_up(numbers)
            yield from self._odds.jobs(each.rules for each in self._grades.stakes(numbers))
            if review := self.review(totals):
                return review
            # It has not kept what it was given.
            self._cache.discard()

    def review(self, totals: Totals) -> Review | None:
        """Of the rounds that the totals cover, even while a game adds more. None until graded."""
        numbers = range(1, totals.rounds + 1)
        if (graded := self.graded(numbers)).rounds != totals.rounds:
            return None
        stakes, odds = self._grades.stakes(numbers), self._odds.known()
        if sum(each.rounds for each in stakes if each.rules in odds) != totals.rounds:
            return None
        return Review(
            standard=Standard(self.standard),
            rounds=totals.rounds,
            account=account(stakes, odds, totals.net, cost_of(graded.mistakes)),
            decisions=graded.decisions,
            habits=habits_in(graded.mistakes),
            bets=graded.bets,
        )

    def graded_now(
        self, numbers: range, on_graded: Callable[[int], None] = lambda _: None
    ) -> Graded:
        while True:
            do_now(self.catching_up(numbers), on_graded)
            if (graded := self.graded(numbers)).rounds == len(numbers):
                return graded
            self._cache.discard()

    def review_now(
        self, totals: Totals, on_graded: Callable[[int], None] = lambda _: None
    ) -> Review:
        while (review := self.review(totals)) is None:
            do_now(self.reviewing(totals), on_graded)
        return review

    def _ramp_for(self, saved: SavedRound) -> Ramp | None:
        return self._ramps.adopted(saved.opening.rules, saved.number) if self._ramps else None


def grade_rounds(
    rounds: Sequence[tuple[SavedRound, Ramp | None]], standard: Yardstick
) -> list[Grade]:
    """Each comes with the ramp that was adopted when its bet was made."""
    return [_grade(saved, ramp, standard) for saved, ramp in rounds]


def _grade(saved: SavedRound, ramp: Ramp | None, standard: Yardstick) -> Grade:
    decisions, mistakes, play_gain = saved.decisions, [], 0.0
    for index, (view, play) in enumerate(decisions):
        if mistake := mistake_in(view, play, standard):
            mistakes.append(_placed(mistake, view, index))
        play_gain += _gain_on_chart(view, play, mistake)
    rules, bets, sides = saved.opening.rules, saved.final.bets, saved.final.side_bets
    lack = shoe_lack(rules, shoe_for_round(rules, saved.opening.unseen))
    stakes = Stakes(
        rules=rules,
        rounds=1,
        wagered=float(sum(bets)),
        squared=float(sum(bet**2 for bet in bets)),
        products=float(bet_products(bets)),
        play_gain=play_gain,
        side_cost=math.fsum(side.bet * side.edge for side in sides),
        side_variance=math.fsum(s.bet**2 * side_variance(s.name, rules.decks) for s in sides),
        shoes=lack,
        staked_shoes=tuple(cards * sum(bets) for cards in lack),
    )
    on_ramp = None if ramp is None else judge_bet(saved.opening, bets, ramp) is None
    return Grade(saved.number, saved.stamp, len(decisions), tuple(mistakes), on_ramp, stakes)


def mistake_in(view: TableView, play: Play, standard: Yardstick) -> Mistake | None:
    if isinstance(standard, Standard):
        return ask.grade(view, play, standard)
    is_charted = play is ask.basic_play(view)
    return None if is_charted else mistake_by(view, play, ask.advise(view), Standard.BASIC)


def _placed(mistake: Mistake, view: TableView, decision: int) -> RoundMistake:
    return RoundMistake(
        round_number=view.round_number,
        decision=decision,
        table=rules_key(view.rules),
        hand=hand_to_play(view).cards,
        up=view.dealer_shown[0],
        situation=mistake.situation,
        played=mistake.played,
        better=mistake.better,
        cost=mistake.cost,
        reason=mistake.reason.words if mistake.reason else "",
    )


def _gain_on_chart(view: TableView, play: Play, mistake: Mistake | None) -> float:
    """In cents: how much more the play was worth than basic strategy's."""
    charted = ask.basic_play(view)
    if play is charted:
        return 0.0
    if mistake and mistake.cost and mistake.better is charted:
        return -mistake.cost
    values = ask.advise(view).values
    return (values[play] - values[charted]) * view.active_bet
