"""The API's blackjack: a table, the coach and the simulator."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import SupportsIndex

from cardtable.api.arguments import (
    GivenCards,
    as_cards,
    as_cents,
    as_decision,
    as_jobs,
    as_number,
    as_play,
    as_ramp,
    as_rules,
    as_seed,
    as_side_stakes,
    as_spread,
    as_standard,
    as_whole,
)
from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetSideBets
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import DEFAULT_TABLE, Rules
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import TableView
from cardtable.coach import ask
from cardtable.coach.ask import OthersChart
from cardtable.coach.count import HI_LO
from cardtable.coach.edge import odds
from cardtable.coach.indices import index_plays
from cardtable.coach.verdicts import Advice, IndexPlay, Standard
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import DEFAULT_BANKROLL
from cardtable.counting.cores import simulated_batches
from cardtable.counting.figures import COUNTERS_BANKROLL, ROUNDS_AN_HOUR, CountTable
from cardtable.counting.simulation import DEFAULT_ROUNDS, Question, bets_from
from cardtable.reports.counting import Simulation, simulation_of

_OTHERS_CHART = OthersChart()


class Table:
    """A game of blackjack in memory. It reads and writes no file."""

    def __init__(
        self,
        rules: Rules | str = DEFAULT_TABLE,
        *,
        bankroll: SupportsIndex = DEFAULT_BANKROLL,
        seed: object = None,
        stack: GivenCards = "",
        others: SupportsIndex = 0,
    ) -> None:
        self._state = new_game(
            as_rules(rules),
            as_cents(bankroll, "A bankroll", IllegalActionError),
            fresh_seed() if seed is None else as_seed(seed),
            as_cards(stack, "The stack", ordered=True),
            as_whole(others, "The number of other players"),
        )

    @property
    def view(self) -> TableView:
        return self._state.view

    @property
    def legal(self) -> tuple[Play, ...]:
        """The plays allowed now, which are none between rounds."""
        return legal_plays(self.view)

    def bet(
        self, cents: SupportsIndex, *more: SupportsIndex, side: Mapping[str, int] | None = None
    ) -> None:
        """Deal a round, with a stake for each of the player's spots, and `side` bets on each."""
        bet = Bet(*(as_cents(stake, "A bet", IllegalActionError) for stake in (cents, *more)))
        stakes = as_side_stakes(side)
        self._act(*[SetSideBets(stakes)] * (stakes != self.view.side_stakes), bet)

    def watch(self) -> None:
        """Let the other players play a round alone. Its cards count as seen."""
        self._act(Bet())

    def play(self, play: Play | str) -> None:
        self._act(as_play(play))

    def set_bankroll(self, cents: SupportsIndex) -> None:
        self._act(SetBankroll(as_cents(cents, "A bankroll", IllegalActionError)))

    def _act(self, *actions: Action) -> None:
        """All of them, or none."""
        state = self._state
        for action in actions:
            state = reduce(state, action, _OTHERS_CHART).state
        self._state = state


def advise(view: TableView) -> Advice:
    """What each legal play is worth. Insurance is valued as the side bet alone."""
    return ask.advise(as_decision(view))


def basic_play(view: TableView) -> Play:
    """The play that the basic-strategy chart gives."""
    return ask.basic_play(as_decision(view))


def house_edge(rules: Rules | str) -> float:
    """The house's share of each opening bet, on a first round under best play."""
    return odds(as_rules(rules)).edge


def indices(rules: Rules | str) -> tuple[IndexPlay, ...]:
    """The table's Hi-Lo index plays: make `play` at a true count of `index` or more."""
    return index_plays(as_rules(rules))


def simulate(
    rules: Rules | str = DEFAULT_TABLE,
    *,
    ramp: Mapping[int, int | tuple[int, int]] | str | None = None,
    spread: Sequence[SupportsIndex] | str | None = None,
    standard: str = Standard.HILO,
    bankroll: SupportsIndex = COUNTERS_BANKROLL,
    rounds: SupportsIndex = DEFAULT_ROUNDS,
    rounds_an_hour: SupportsIndex = ROUNDS_AN_HOUR,
    leave_at: SupportsIndex | None = None,
    hours: float | None = None,
    risk: float | None = None,
    seed: object = None,
    jobs: SupportsIndex | None = None,
) -> Simulation:
    """What a ramp wins and risks, or the best ramp for a spread. Text is dollars, numbers cents."""
    rules = as_rules(rules)
    question = Question(
        rules=rules,
        standard=as_standard(standard),
        system=HI_LO,
        bets=bets_from(
            None if ramp is None else as_ramp(ramp),
            None if spread is None else as_spread(spread),
            rules,
        ),
        bankroll=as_cents(bankroll, "A bankroll"),
        rounds=as_whole(rounds, "The number of rounds"),
        rounds_an_hour=as_whole(rounds_an_hour, "The number of rounds an hour"),
        leave_at=None if leave_at is None else as_whole(leave_at, "The count to leave at"),
        hours=None if hours is None else as_number(hours, "The hours of a trip"),
        risk=None if risk is None else as_number(risk, "A risk"),
    )
    text = fresh_seed() if seed is None else as_seed(seed)
    cores = None if jobs is None else as_jobs(jobs)
    with closing(simulated_batches(question, text, cores)) as batches:
        return simulation_of(question, sum(batches, CountTable()))
