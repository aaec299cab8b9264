"""What must hold under any rules and any legal play."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import seed as drawn_from
from hypothesis import strategies as st

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play, SetBankroll, SetSideBets, SetTable
from cardtable.blackjack.betting import most_allowed, most_spots
from cardtable.blackjack.folding import advance, fold
from cardtable.blackjack.hand import MAX_OTHERS, is_natural
from cardtable.blackjack.legality import legal_plays, why_not
from cardtable.blackjack.reducer import reduce as reduce_with
from cardtable.blackjack.rules import Doubling, Naturals, Payout, Rules
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import FACE_DOWN, Phase, counted
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import MAX_BANKROLL
from cardtable.deck import new_deck

any_rules = st.builds(
    Rules,
    decks=st.sampled_from([1, 1, 1, 2, 6, 8]),
    h17=st.booleans(),
    payout=st.sampled_from(Payout),
    double=st.sampled_from(Doubling),
    das=st.booleans(),
    max_hands=st.sampled_from([4, 4, 3, 2, 1]),
    resplit_aces=st.booleans(),
    surrender=st.booleans(),
    naturals=st.sampled_from(Naturals),
    penetration=st.sampled_from([0.9, 0.9, 0.75, 0.5, 0.0]),
    min_bet=st.sampled_from([None, None, 3, 50]),
    max_bet=st.sampled_from([None, None, 50, 20_00]),
)
any_game = given(rules=any_rules, seed=st.integers(0, 10**9))


def sixty_games(test):
    """The same ones for every property, so that each is played only once."""
    return drawn_from(1)(settings(max_examples=60)(test))


def any_legal_play(view):
    """Other players try every play here, and the same one whenever they meet the same cards."""
    legal = legal_plays(view)
    return Play.SPLIT if Play.SPLIT in legal else legal[sum(view.shown) % len(legal)]


def reduce(state, action):
    return reduce_with(state, action, any_legal_play)


def random_bet(view, chance):
    stakes, least = [], view.rules.least_bet
    for _ in range(chance.randint(1, most_spots(view))):
        most = most_allowed(view, view.bankroll - sum(stakes))
        if most >= least:
            stakes.append(chance.choice([least, most, *[chance.randint(least, most) // 8] * 6]))
            stakes[-1] = max(stakes[-1], least)
    return Bet(*stakes)


def random_steps(rules, seed, actions=120):
    return played(rules, seed, max(actions, 120))[:actions]


@cache
def played(rules, seed, actions):
    """(state before, action, step) for a player who splits when it can and bets odd amounts."""
    chance, steps = random.Random(seed), []
    crowds = range(min(MAX_OTHERS + 1, rules.seats))
    state = new_game(rules, chance.choice([7, 101, 1000_00]), str(seed), (), chance.choice(crowds))
    for _ in range(actions):
        if legal := legal_plays(state.view):
            action = Play.SPLIT if Play.SPLIT in legal else chance.choice(legal)
        elif state.view.is_broke:
            action = SetBankroll(chance.randint(1, 500_00))
        elif chance.random() < 0.05:
            action = SetTable(rules, others=chance.choice(crowds))
        elif state.view.other_players and chance.random() < 0.1:
            action = Bet()
        else:
            action = random_bet(state.view, chance)
            if why_not(state.view, action):
                action = SetSideBets((0, 0))
            elif chance.random() < 0.2:
                action = SetSideBets((chance.randint(0, 3), chance.randint(0, min(action.stakes))))
        step = reduce(state, action)
        steps.append((state, action, step))
        state = step.state
    return steps


@sixty_games
@any_game
def test_no_card_is_lost_or_doubled(rules, seed):
    steps = random_steps(rules, seed)
    assert not all(step.state.view.shuffled for _, _, step in steps)
    for _, _, (state, _) in steps:
        view, shoe = state.view, state.shoe
        hole = () if state.hole is None else (state.hole,)
        assert sorted(shoe.cards) == sorted(new_deck(rules.decks))
        assert view.undealt == len(shoe.undealt)
        assert view.unseen == counted(shoe.undealt + hole)
        if not view.shuffled:
            assert Counter(view.shown + hole) <= Counter(shoe.cards[: shoe.dealt])


@sixty_games
@any_game
def test_money_is_conserved_and_never_negative(rules, seed):
    owed = None
    for before, _, (state, events) in random_steps(rules, seed):
        owed = before.view.bankroll if owed is None else owed
        view = before.view
        for event in events:
            view = advance(view, event)
            assert view.bankroll >= 0
            owed += getattr(event, "net", 0) + getattr(event, "change", 0)
        staked = 0
        if view.phase is not Phase.BET:
            staked = view.insurance + sum(hand.bet - hand.returned for hand in view.hands)
            staked -= view.side_net
        assert state.view.bankroll + staked == owed


@sixty_games
@any_game
def test_side_bets_change_no_card_and_add_only_their_own_net(rules, seed):
    chance = random.Random(seed)
    plain = new_game(rules, MAX_BANKROLL // 2, str(seed), (), chance.randrange(min(3, rules.seats)))
    sided = reduce(plain, SetSideBets((1, 1))).state
    for _ in range(40):
        legal = legal_plays(plain.view)
        spots = chance.randint(1, most_spots(plain.view))
        action = chance.choice(legal) if legal else Bet(*[rules.least_bet] * spots)
        plain, sided = reduce(plain, action).state, reduce(sided, action).state
        assert (sided.shoe, sided.view.spots) == (plain.shoe, plain.view.spots)
        assert len(sided.view.side_bets) == 2 * len(plain.view.bets)
        if plain.view.net is not None:
            assert sided.view.net == plain.view.net + sided.view.side_net


@sixty_games
@any_game
def test_each_round_and_each_hand_settles_once(rules, seed):
    round_events, rounds = [], 0
    for _, action, (state, events) in random_steps(rules, seed):
        round_events = [*events] if isinstance(action, Bet) else [*round_events, *events]
        kinds = Counter(map(type, round_events))
        if state.view.phase is not Phase.BET:
            assert kinds[ev.RoundSettled] == kinds[ev.HoleShown] == 0
        elif kinds[ev.RoundOpened]:
            spots = state.view.spots
            ends = kinds[ev.RoundSettled] + kinds[ev.RoundWatched]
            assert (ends, kinds[ev.HoleShown]) == (1, rules.has_hole_card)
            assert kinds[ev.InsuranceSettled] == sum(spot.insurance > 0 for spot in spots)
            settled = [(e.spot, e.hand) for e in round_events if isinstance(e, ev.HandSettled)]
            hands = [(at, n) for at, spot in enumerate(spots) for n in range(len(spot.hands))]
            assert sorted(settled) == hands
            assert max(len(spot.hands) for spot in spots) <= rules.max_hands
            round_events, rounds = [], rounds + 1
    assert rounds >= 5


@sixty_games
@any_game
def test_folding_the_events_gives_the_new_view(rules, seed):
    for before, action, step in random_steps(rules, seed, actions=60):
        assert fold(before.view, step.events) == step.state.view
        assert step.state.view.phase is not Phase.DEALING
        assert reduce(before, action) == step


@sixty_games
@any_game
def test_every_play_is_legal_or_refused_with_a_reason(rules, seed):
    for state, _, _ in random_steps(rules, seed, actions=40):
        for play in set(Play) - set(legal_plays(state.view)):
            with pytest.raises(IllegalActionError) as refusal:
                reduce(state, play)
            assert str(refusal.value) == why_not(state.view, play)


def public_until_the_hole_turns(state, actions):
    told = []
    for action in actions:
        state, events = reduce(state, action)
        for event in events:
            if isinstance(event, ev.HoleShown):
                return told
            told.append(event)
        assert state.view.dealer[1] is FACE_DOWN
        told.append(state.view)
    return told


@sixty_games
@any_game
def test_swapping_the_hole_card_changes_nothing_public(rules, seed):
    naturals = rules.naturals if rules.has_hole_card else Naturals.PEEK
    rules = replace(rules, penetration=0.0, naturals=naturals)
    steps, swaps = played(rules, seed, 60), 0
    for start, (state, action, _) in enumerate(steps):
        if isinstance(action, Bet):
            actions = [action for _, action, _ in steps[start:]]
            cards = list(state.shoe.cards)
            seats = len(action.stakes) + state.view.other_players
            up, hole, last = cards[seats], cards[2 * seats + 1], cards[-1]
            if rules.peeks and is_natural((up, hole)) != is_natural((up, last)):
                continue
            cards[2 * seats + 1], cards[-1] = last, hole
            swapped = replace(state, shoe=replace(state.shoe, cards=tuple(cards)))
            told = public_until_the_hole_turns(state, actions)
            assert told == public_until_the_hole_turns(swapped, actions)
            swaps += hole != last
    assert swaps > 0


@sixty_games
@any_game
def test_the_limits_bind_every_opening_bet_and_the_player_alone_is_asked(rules, seed):
    views = [step.state.view for _, _, step in random_steps(rules, seed, actions=60)]
    stakes = [spot.bet for view in views for spot in view.your_spots]
    assert rules.least_bet <= min(stakes) <= max(stakes) <= (rules.max_bet or max(stakes))
    assert all(view.phase is Phase.BET or view.active is not None for view in views)
    others = [hand for view in views for hands in view.others for hand in hands]
    assert not any(hand.bet or hand.returned for hand in others)


@pytest.mark.parametrize("naturals", Naturals)
@pytest.mark.parametrize(("decks", "max_hands"), [(1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (3, 4)])
def test_a_full_table_that_splits_and_draws_all_it_can_never_lacks_a_card(
    decks, max_hands, naturals
):
    rules = Rules(decks=decks, max_hands=max_hands, naturals=naturals, penetration=0.9)
    others = min(MAX_OTHERS, rules.seats - 1)
    state = new_game(rules, 10**9, "greedy", others=others)
    while state.view.round_number < 40:
        bet = Bet(*[100] * most_spots(state.view))
        state, _ = reduce_with(state, greedy(state.view) or bet, greedy)
        assert state.view.undealt >= 0


def greedy(view):
    wanted = (Play.NO, Play.SPLIT, Play.HIT, Play.STAND)
    return next((play for play in wanted if play in legal_plays(view)), None)


def test_a_dry_shoe_shuffles_only_the_discards():
    dry = [
        step
        for seed in range(12)
        for _, _, step in random_steps(Rules(decks=1, penetration=0.9), seed, actions=200)
        if any(isinstance(event, ev.DiscardsShuffled) for event in step.events)
    ]
    assert len(dry) >= 5
    for state, _ in dry:
        assert len(set(state.view.shown)) == len(state.view.shown)
        assert state.view.shuffled or not set(state.view.shown) & set(state.shoe.undealt)


def test_a_round_that_runs_dry_ends_with_a_shuffle_since_the_cut_card_is_out():
    endings, ran_dry = [], False
    for seed in range(12):
        for _, action, step in random_steps(Rules(decks=1, penetration=0.9), seed, actions=200):
            ran_dry &= isinstance(action, Play)
            ran_dry |= any(isinstance(event, ev.DiscardsShuffled) for event in step.events)
            if ran_dry and step.state.view.phase is Phase.BET:
                endings.append((step.state.view.shuffled, step.state.view.undealt))
    assert set(endings) == {(True, 52)}


def test_a_crash_report_cannot_show_the_secrets():
    state = reduce(new_game(Rules(), 100_00, "secret seed"), Bet(1_00)).state
    assert repr(state) == f"State(view={state.view!r})"
    assert repr(state.shoe) == "Shoe(number=0, dealt=4, stacked=0, from_discards=False)"
