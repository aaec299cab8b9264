"""Secret: the dealer's procedure. One call runs the game to the player's next decision."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetSideBets, SetTable
from cardtable.blackjack.folding import advance
from cardtable.blackjack.hand import (
    ACE,
    BLACKJACK,
    Hand,
    Outcome,
    Turn,
    is_natural,
    score_of,
    seated_before,
    value_of,
)
from cardtable.blackjack.legality import can_insure, is_even_money, legal_plays, stake_for, why_not
from cardtable.blackjack.settling import (
    insurance_returned,
    outcome_of,
    returned_for,
    round_settled,
)
from cardtable.blackjack.side_bets import kind_of, returned_on, side_edges, staked
from cardtable.blackjack.state import State, new_shoe
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.errors import IllegalActionError
from cardtable.deck import Card, Cards


class Step(NamedTuple):
    state: State
    events: tuple[ev.Event, ...]


Strategy = Callable[[TableView], Play]
"""How the other players choose: the table's basic play for the hand whose turn it is."""


def reduce(state: State, action: Action, chart: Strategy | None = None) -> Step:
    """The state after `action` and the events that led there, or `IllegalActionError`."""
    if reason := why_not(state.view, action):
        raise IllegalActionError(reason)
    dealer = _Dealer(state, chart)
    match action:
        case Bet():
            dealer.deal_round(action)
        case Play():
            dealer.take_decision(action)
        case SetBankroll(cents):
            dealer.emit(ev.BankrollSet(cents, cents - state.view.bankroll))
        case SetSideBets(stakes):
            dealer.emit(ev.SideBetsSet(stakes))
        case SetTable():
            dealer.change_table(action)
    return Step(State(dealer.view, dealer.shoe, dealer.hole), tuple(dealer.events))


class _Dealer:
    """A working copy of the state for the length of one action."""

    def __init__(self, state: State, chart: Strategy | None) -> None:
        self._chart = chart
        self.view = state.view
        self.shoe = state.shoe
        self.hole = state.hole
        self.events: list[ev.Event] = []

    def emit(self, event: ev.Event) -> None:
        self.events.append(event)
        self.view = advance(self.view, event)

    def change_table(self, table: SetTable) -> None:
        if table.others not in (None, self.view.other_players):
            self.emit(ev.OthersSeated(table.others or 0))
            if table == SetTable(self.view.rules, others=table.others):
                return
        if table.seed is None:
            seed, number = self.shoe.seed, self.shoe.number + 1
        else:
            seed, number = table.seed, 0
        self.shoe = new_shoe(table.rules.decks, seed, number, table.stack)
        self.emit(ev.RulesSet(table.rules))
        self.emit(ev.Shuffled())

    def deal_round(self, bet: Bet) -> None:
        number, others = self.view.round_number + bool(bet.stakes), self.view.other_players
        before = seated_before(others)
        self.emit(ev.RoundOpened(number, bet.stakes, before, others - before))
        self._take_side_bets()
        self._deal_to_each_spot()
        self.emit(ev.DealerDealt(self._draw()))
        self._deal_to_each_spot()
        if self.view.rules.has_hole_card:
            self.hole = self._draw()
            self.emit(ev.HoleDealt())
        self._settle_side_bets()
        self._offer_insurance_from(0)

    def take_decision(self, play: Play) -> None:
        turn = self.view.turn
        assert turn is not None
        takes_even_money = play is Play.YES and is_even_money(self.view)
        self.emit(ev.Decided(play, turn.hand, stake_for(self.view, play), turn.spot))
        if takes_even_money:
            self._settle(turn, Outcome.WIN)
        if play in (Play.YES, Play.NO):
            self._offer_insurance_from(turn.spot + 1)
        else:
            self._play_from(self._carry_out(play, turn))

    def _take_side_bets(self) -> None:
        if bets := staked(self.view.side_stakes):
            edges = side_edges(self.view.rules.decks, self.shoe.undealt)
            for spot, name in product(range(len(self.view.your_spots)), bets):
                self.emit(ev.SideBetMade(spot, name, bets[name], edges[name]))

    def _settle_side_bets(self) -> None:
        for index, bet in enumerate(self.view.side_bets):
            cards = (self.view.hands[bet.spot].cards + self.view.dealer_shown)[: bet.name.size]
            kind = kind_of(cards)
            self.emit(ev.SideBetSettled(index, kind, cards, returned_on(bet.name, kind, bet.bet)))

    def _offer_insurance_from(self, first: int) -> None:
        """To the next spot that can pay for it. When none is left, the round goes on."""
        view = self.view
        if view.rules.offers_insurance and value_of(view.dealer_shown[0]) == ACE:
            for spot in range(first, len(view.spots)):
                offer = ev.InsuranceOffered(spot)
                if can_insure(advance(view, offer)):
                    self.emit(offer)
                    return
        self._check_naturals()

    def _check_naturals(self) -> None:
        rules = self.view.rules
        # Only an ace or a ten can make a natural, and that much everyone can see.
        may_have_one = rules.counts_dealer_natural and score_of(self.view.dealer_shown).total >= 10
        if may_have_one and rules.peeks:
            has_one = is_natural(self.view.dealer_shown + self._hole_cards())
            self.emit(ev.Peeked(has_one))
            if has_one:
                self._finish_round()
                return
            may_have_one = False
            self._settle_insurance()
        # With nothing else to play, a hole card is turned over first.
        if not may_have_one and (self._is_contested or not rules.has_hole_card):
            for turn, hand in list(self._live_hands()):
                if hand.is_natural:
                    self._settle(turn, Outcome.BLACKJACK)
        self._play_from(Turn(0))

    def _play_from(self, turn: Turn) -> None:
        """Move along the hands until one of the player's needs a decision, or none is left."""
        while turn.spot < len(self.view.spots):
            spot = self.view.spots[turn.spot]
            if turn.hand == len(spot.hands):
                turn = Turn(turn.spot + 1)
            elif (asked := self._decision_for(turn)) is None:
                turn = Turn(turn.spot, turn.hand + 1)
            else:
                self.emit(ev.TurnGiven(turn.hand, turn.spot))
                if spot.is_yours:
                    return
                assert self._chart, "other players need a chart to play by"
                play = self._chart(asked)
                self.emit(ev.OtherPlayed(play, turn.hand, turn.spot))
                turn = self._carry_out(play, turn)
        self._finish_round()

    def _decision_for(self, turn: Turn) -> TableView | None:
        """Gives a split hand its second card, and takes a bust. None if it then has no choice."""
        if len(self._hand(turn).cards) == 1:
            self._deal_to(turn)
        hand = self._hand(turn)
        if hand.total > BLACKJACK:
            self._settle(turn, Outcome.BUST)
        if hand.total >= BLACKJACK or hand.doubled:
            return None
        asked = replace(self.view, phase=Phase.PLAY, turn=turn)
        # A split ace that cannot be resplit can only stand, and does so by itself.
        return asked if len(legal_plays(asked)) > 1 else None

    def _carry_out(self, play: Play, turn: Turn) -> Turn:
        """Returns the hand to look at next."""
        if play in (Play.HIT, Play.DOUBLE):
            self._deal_to(turn)
        elif play is Play.SURRENDER:
            self._settle(turn, Outcome.SURRENDER)
        return Turn(turn.spot, turn.hand + (play in (Play.STAND, Play.SURRENDER)))

    def _finish_round(self) -> None:
        rules = self.view.rules
        if self.hole is None:
            self.emit(ev.DealerDealt(self._draw()))
        else:
            self.emit(ev.HoleShown(self.hole))
            self.hole = None
        if self._is_contested:
            while rules.dealer_draws(*score_of(self.view.dealer_shown)):
                self.emit(ev.DealerDealt(self._draw()))
        self._settle_insurance()
        for turn, hand in list(self._live_hands()):
            self._settle(turn, outcome_of(hand, self.view.dealer_shown, rules))
        self.emit(ev.RoundWatched() if self.view.is_watched else round_settled(self.view))
        if self.shoe.is_spent(rules.cut_position):
            self.shoe = self.shoe.reshuffled(rules.decks)
            self.emit(ev.Shuffled())

    @property
    def _is_contested(self) -> bool:
        """Whether anyone's hand still depends on the dealer's total."""
        return any(not hand.is_natural for _, hand in self._live_hands())

    def _live_hands(self) -> Iterator[tuple[Turn, Hand]]:
        for at, spot in enumerate(self.view.spots):
            for index, hand in enumerate(spot.hands):
                if hand.outcome is None:
                    yield Turn(at, index), hand

    def _hand(self, turn: Turn) -> Hand:
        return self.view.spots[turn.spot].hands[turn.hand]

    def _settle(self, turn: Turn, outcome: Outcome) -> None:
        returned = returned_for(outcome, self._hand(turn).bet, self.view.rules)
        self.emit(ev.HandSettled(turn.hand, outcome, returned, turn.spot))

    def _settle_insurance(self) -> None:
        """By the dealer's cards face up, so after a peek that found nothing it is lost."""
        dealer_natural = is_natural(self.view.dealer_shown)
        for at, spot in enumerate(self.view.spots):
            if spot.insurance and spot.insurance_returned is None:
                returned = insurance_returned(spot.insurance, dealer_natural)
                self.emit(ev.InsuranceSettled(returned, at))

    def _deal_to_each_spot(self) -> None:
        for spot in range(len(self.view.spots)):
            self._deal_to(Turn(spot))

    def _deal_to(self, turn: Turn) -> None:
        self.emit(ev.PlayerDealt(turn.hand, self._draw(), turn.spot))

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
