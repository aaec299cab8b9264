"""What each round was worth before the cards had their say, whatever the standard."""

from collections.abc import Mapping, Sequence

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.coach import ask, supply
from cardtable.coach.luck import Effects, effects_of, shoe_gain
from cardtable.coach.verdicts import Mistake
from cardtable.counting.bets import judge_bet
from cardtable.store.grades import Appraisal
from cardtable.store.ramps import Adoption, ramp_in
from cardtable.store.record import SavedRound


class Appraiser:
    """`effects` gains those of each table as it is first needed."""

    def __init__(self, effects: Mapping[Rules, Effects], adoptions: Sequence[Adoption]) -> None:
        self.effects = dict(effects)
        self._adoptions = adoptions

    def appraise(
        self, saved: SavedRound, made: Sequence[tuple[TableView, Play, Mistake | None]]
    ) -> Appraisal:
        """`made` is the round's decisions, each with its grade by any one standard."""
        return Appraisal(
            saved.number,
            self._shoe_gain(saved.opening),
            sum(_gain_on_chart(*decision) for decision in made),
            is_on_ramp(saved, self._adoptions),
        )

    def _shoe_gain(self, view: TableView) -> float:
        rules = view.rules
        shoe = supply.shoe_for_round(rules, view.unseen)
        if shoe == supply.full_shoe(rules):
            return 0.0
        if rules not in self.effects:
            self.effects[rules] = effects_of(rules)
        return shoe_gain(self.effects[rules], rules, shoe)


def is_on_ramp(saved: SavedRound, adoptions: Sequence[Adoption]) -> bool | None:
    """None if no ramp was adopted when its bet was made."""
    ramp = ramp_in(adoptions, saved.opening.rules, saved.number)
    return None if ramp is None else judge_bet(saved.opening, saved.final.bets, ramp) is None


def _gain_on_chart(view: TableView, play: Play, mistake: Mistake | None) -> float:
    """In cents: how much more the play was worth than basic strategy's."""
    charted = ask.basic_play(view)
    if play is charted:
        return 0.0
    if mistake and mistake.better is charted:
        return -mistake.cost
    values = ask.advise(view).values
    return (values[play] - values[charted]) * view.active_bet
