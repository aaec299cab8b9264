"""Secret: the dealer's procedure. One call runs the game to the player's next decision."""

from dataclasses import replace
from typing import NamedTuple

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.folding import advance
from cardtable.blackjack.hand import ACE, BLACKJACK, Outcome, is_natural, score_of, value_of
from cardtable.blackjack.legality import legal_plays, stake_for, why_not
from cardtable.blackjack.settling import (
    insurance_returned,
    outcome_of,
    returned_for,
    round_settled,
)
from cardtable.blackjack.shoe import new_shoe
from cardtable.blackjack.state import State
from cardtable.common.errors import IllegalActionError
from cardtable.deck import Card, Cards


class Step(NamedTuple):
    state: State
    events: tuple[ev.Event, ...]


def reduce(state: State, action: Action) -> Step:
    """The state after `action` and the events that led there, or `IllegalActionError`."""
    if reason := why_not(state.view, action):
        raise IllegalActionError(reason)
    dealer = _Dealer(state)
    match action:
        case Bet():
            dealer.deal_round(action)
        case Play():
            dealer.take_decision(action)
        case SetBankroll(cents):
            dealer.emit(ev.BankrollSet(cents, cents - state.view.bankroll))
        case SetTable():
            dealer.change_table(action)
    return Step(State(dealer.view, dealer.shoe, dealer.hole), tuple(dealer.events))


class _Dealer:
    """A working copy of the state for the length of one action."""

    def __init__(self, state: State) -> None:
        self.view = state.view
        self.shoe = state.shoe
        self.hole = state.hole
        self.events: list[ev.Event] = []

    def emit(self, event: ev.Event) -> None:
        self.events.append(event)
        self.view = advance(self.view, event)

    def change_table(self, table: SetTable) -> None:
        if table.seed is None:
            seed, number = self.shoe.seed, self.shoe.number + 1
        else:
            seed, number = table.seed, 0
        self.shoe = new_shoe(table.rules.decks, seed, number, table.stack)
        self.emit(ev.RulesSet(table.rules))
        self.emit(ev.Shuffled())

    def deal_round(self, bet: Bet) -> None:
        self.emit(ev.RoundOpened(self.view.round_number + 1, bet.cents))
        self._deal_to(0)
        up_card = self._draw()
        self.emit(ev.DealerDealt(up_card))
        self._deal_to(0)
        self.hole = self._draw()
        self.emit(ev.HoleDealt())
        can_insure = 0 < stake_for(self.view, Play.YES) <= self.view.bankroll
        if self.view.rules.peeks and value_of(up_card) == ACE and can_insure:
            self.emit(ev.InsuranceOffered())
        else:
            self._check_naturals()

    def take_decision(self, play: Play) -> None:
        index = self.view.active or 0
        self.emit(ev.Decided(play, index, stake_for(self.view, play)))
        match play:
            case Play.YES | Play.NO:
                self._check_naturals()
            case Play.HIT | Play.DOUBLE:
                self._deal_to(index)
                self._play_from(index)
            case Play.SPLIT:
                self._play_from(index)
            case Play.STAND:
                self._play_from(index + 1)
            case Play.SURRENDER:
                self._settle(index, Outcome.SURRENDER)
                self._finish_round()

    def _check_naturals(self) -> None:
        dealer_natural = False
        # Only an ace or a ten is worth a peek, and that much everyone can see.
        if self.view.rules.peeks and score_of(self.view.dealer_shown).total >= 10:
            dealer_natural = is_natural(self.view.dealer_shown + self._hole_cards())
            self.emit(ev.Peeked(dealer_natural))
        if self.view.insurance and not dealer_natural:
            self._settle_insurance(dealer_natural)
        if dealer_natural or self.view.hands[0].is_natural:
            self._finish_round()
        else:
            self._play_from(0)

    def _play_from(self, first: int) -> None:
        """Move along the hands until one needs a decision, or none is left."""
        for index in range(first, len(self.view.hands)):
            if len(self.view.hands[index].cards) == 1:
                self._deal_to(index)
            hand = self.view.hands[index]
            if hand.total > BLACKJACK:
                self._settle(index, Outcome.BUST)
            elif hand.total < BLACKJACK and not hand.doubled and self._has_choice(index):
                self.emit(ev.TurnGiven(index))
                return
        self._finish_round()

    def _has_choice(self, index: int) -> bool:
        """A split ace that cannot be resplit has none, and stands by itself."""
        return len(legal_plays(advance(self.view, ev.TurnGiven(index)))) > 1

    def _finish_round(self) -> None:
        rules = self.view.rules
        (hole,) = self._hole_cards()
        self.hole = None
        self.emit(ev.HoleShown(hole))
        live = {index: hand for index, hand in enumerate(self.view.hands) if hand.outcome is None}
        if any(not hand.is_natural for hand in live.values()):
            while rules.dealer_draws(*score_of(self.view.dealer_shown)):
                self.emit(ev.DealerDealt(self._draw()))
        if self.view.insurance and self.view.insurance_returned is None:
            self._settle_insurance(is_natural(self.view.dealer_shown))
        for index, hand in live.items():
            self._settle(index, outcome_of(hand, self.view.dealer_shown, rules))
        self.emit(round_settled(self.view))
        if self.shoe.is_spent(rules.cut_position):
            self.shoe = self.shoe.reshuffled(rules.decks)
            self.emit(ev.Shuffled())

    def _settle(self, index: int, outcome: Outcome) -> None:
        returned = returned_for(outcome, self.view.hands[index].bet, self.view.rules)
        self.emit(ev.HandSettled(index, outcome, returned))

    def _settle_insurance(self, dealer_natural: bool) -> None:
        self.emit(ev.InsuranceSettled(insurance_returned(self.view.insurance, dealer_natural)))

    def _deal_to(self, index: int) -> None:
        self.emit(ev.PlayerDealt(index, self._draw()))

    def _draw(self) -> Card:
        if not self.shoe.undealt:
            on_table = self.view.shown + self._hole_cards()
            refilled = self.shoe.reshuffled(self.view.rules.decks, on_table)
            self.shoe = replace(refilled, from_discards=True)
            self.emit(ev.DiscardsShuffled(len(self.shoe.undealt)))
        card, self.shoe = self.shoe.draw()
        return card

    def _hole_cards(self) -> Cards:
        return () if self.hole is None else (self.hole,)
