"""The coach at the table: asking it in the background, and putting its answers into words."""

from functools import partial
from typing import NamedTuple

from textual.content import Content

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import is_even_money
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import play_names
from cardtable.coach import ask
from cardtable.coach.count import HI_LO, count_of, signed_count, true_count_words
from cardtable.coach.edge import next_round_edge
from cardtable.coach.grading import habit_words, judge
from cardtable.coach.indices import threshold_words
from cardtable.coach.verdicts import Advice, Mistake, Standard
from cardtable.common.money import cost_words
from cardtable.tui.services import Services
from cardtable.tui.text import GOLD, SOFT, TEXT, Wordings, styled
from cardtable.tui.workers import AFTER_THE_FRAME

_SAYS = {Standard.BASIC: "The chart", Standard.HILO: "Hi-Lo", Standard.PERFECT: "Perfect play"}


class _Edge(NamedTuple):
    """The house's, on the round dealt from `opening` and played to `standard`."""

    opening: TableView
    standard: Standard
    figure: float

    def is_for(self, view: TableView) -> bool:
        asked = self.opening
        if view.phase is Phase.BET:
            return (asked.rules, asked.seen) == (view.rules, view.seen)
        number = asked.round_number + (not view.is_watched)
        return (asked.rules, number) == (view.rules, view.round_number)


class Coaching:
    """An answer is kept with the view that it was asked about."""

    def __init__(self, services: Services, topic: str) -> None:
        self._services = services
        self.mistake: Mistake | None = None
        self._topic, self._graded_hand = topic, 0
        self._advice: tuple[TableView, Advice] | None = None
        self._edge: _Edge | None = None

    def advice_for(self, view: TableView) -> Advice | None:
        return self._advice[1] if self._advice and self._advice[0] == view else None

    def edge_for(self, view: TableView) -> float | None:
        """Between rounds, the edge of the next one; within a round, the edge it was dealt with."""
        edge, standard = self._edge, self._services.settings.standard
        return edge.figure if edge and edge.is_for(view) and edge.standard is standard else None

    def correction(self, view: TableView) -> Wordings:
        """Of the last play, if it was a mistake."""
        has_moved_on = (view.active or 0) > self._graded_hand
        return mistake_words(self.mistake, is_of_last_hand=has_moved_on) if self.mistake else ()

    def ask_advice(self, view: TableView) -> None:
        if view.phase in (Phase.PLAY, Phase.INSURANCE) and not self.advice_for(view):
            keep = partial(self._keep_advice, view)
            self._services.quick_worker.ask(
                f"{self._topic} advice", ask.advise, view, then=keep, delay=AFTER_THE_FRAME
            )

    def ask_edge(self, view: TableView) -> None:
        """Within a round, only the standard can have changed."""
        opening = self._edge.opening if self._edge and self._edge.is_for(view) else view
        if opening.phase is Phase.BET and self.edge_for(view) is None:
            standard = self._services.settings.standard
            keep = partial(self._keep_edge, opening, standard)
            self._services.slow_worker.ask(
                "next edge",
                next_round_edge,
                opening.rules,
                opening.unseen,
                standard,
                HI_LO,
                then=keep,
            )

    def ask_grade(self, view: TableView, play: Play) -> None:
        """At once, if the advice came while the player was thinking."""
        topic, standard = f"{self._topic} grade", self._services.settings.standard
        self._graded_hand = view.active or 0
        if advice := self.advice_for(view):
            self.mistake = judge(view, play, advice, standard, count_of(view))
        else:
            self._services.quick_worker.ask(
                topic, ask.grade, view, play, standard, then=self._keep_mistake
            )

    def move_on(self) -> None:
        """The last mistake is old news, even if word of it has not arrived yet."""
        self.mistake = None
        self._services.quick_worker.forget(f"{self._topic} grade")

    def _keep_advice(self, view: TableView, advice: Advice) -> None:
        self._advice = view, advice

    def _keep_edge(self, opening: TableView, standard: Standard, figure: float) -> None:
        if standard is self._services.settings.standard:
            self._edge = _Edge(opening, standard, figure)

    def _keep_mistake(self, mistake: Mistake | None) -> None:
        self.mistake = mistake


def mistake_words(mistake: Mistake, *, is_of_last_hand: bool = False) -> Wordings:
    """The verdict, with its reason for as long as there is room."""
    verdicts, reason = _verdicts(mistake, is_of_last_hand), mistake.reason
    reasons = styled(TEXT, reason.words, f"{reason.short}.", reason.short) if reason else []
    if mistake.index:
        # The index is what a counter has to learn, so the reason gives way first.
        pairs = [(verdict, why) for verdict in verdicts[:-1] for why in reasons]
    else:
        pairs = [(verdict, why) for why in reasons for verdict in verdicts[:-1]]
        pairs += [(verdicts[-1], why) for why in reasons[1:]]
    return [*(verdict + between + why for verdict, why in pairs for between in "\n "), *verdicts]


def difference_words(view: TableView, advice: Advice, standard: Standard) -> Wordings:
    """Nothing when the player's standard and perfect play agree."""
    compared = Standard.BASIC if standard is Standard.PERFECT else standard
    theirs = advice.plays[compared]
    if theirs is advice.best:
        return []
    gain = cost_words((advice.values[advice.best] - advice.values[theirs]) * view.active_bet)
    names = play_names(is_even_money(view))
    says, best = f"{_SAYS[compared]} says {names[theirs].lower()}", names[advice.best].lower()
    return styled(
        "$ink-gold",
        f"{says}; with the cards seen, {best} is worth {gain} more.",
        f"{says}; exact: {best}",
    )


def _verdicts(mistake: Mistake, is_of_last_hand: bool) -> Wordings:
    """One on the last hand always says so, or it would pass for advice on the hand in play."""
    better, cost = play_names(mistake.is_even_money)[mistake.better], cost_words(mistake.cost)
    verdict = Content.styled(f"{better} was {'better' if mistake.cost else 'the play'}", GOLD)
    last = Content.styled("Last hand: " * is_of_last_hand, SOFT)
    lead = (last or Content.styled("Coach: ", SOFT)) + verdict
    by = f", by {cost}" * bool(mistake.cost)
    if entry := mistake.index:
        index, count = signed_count(entry.index), true_count_words(mistake.true_count)
        told = f"{threshold_words(entry, mistake.is_even_money)}; the count was {count}."
        return [
            lead + f". {told} It costs {cost} {'on average' if mistake.cost else 'here'}.",
            lead + f"{by}. {told}",
            lead + f"{by}: index {index}, true count {count}.",
            last + Content.styled(better, GOLD) + f": index {index}, count {count}",
        ]
    if not mistake.cost:
        return [lead + ", though these cards made it cost $0.", lead + ".", last + verdict]
    habit = habit_words(mistake.situation, mistake.played, mistake.is_even_money)
    return [
        lead + f". {habit[0].upper()}{habit[1:]} costs {cost} on average.",
        lead + f", by {cost} on average.",
        last + verdict + f" by {cost} on average.",
        last + verdict + ".",
    ]
