import itertools
import random
from collections import Counter
from dataclasses import replace

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.folding import decisions
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import TABLES, Naturals, Rules
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import codes_of, parse_cards
from cardtable.common.errors import IllegalActionError, InputError
from cardtable.deck import new_deck, without
from cardtable.play import whatif
from cardtable.play.ordinary import OrdinaryGame, Seating
from tests.play.playing import play_rounds, reckless, stacked

DEEP = Rules(decks=1, penetration=0.9)
FIVE_STANDS = "2H TS 3D 8C"
# One deck runs dry often. With seven seats it can do so in the deal.
SEATINGS = [
    pytest.param(
        Seating(
            rules=replace(DEEP, naturals=naturals, max_hands=max_hands),
            bankroll=10_000_00,
            seed="seats",
            others=others,
        ),
        spots,
        id=f"{naturals}, {spots} spots, {others} others",
    )
    for naturals in Naturals
    for spots, others, max_hands in ((1, 1, 4), (2, 3, 2), (3, 4, 1))
]


@pytest.fixture(autouse=True)
def restart_seeds(monkeypatch):
    """Makes the fresh seeds repeatable. Calling it starts them again."""

    def restart():
        seeds = map(str, itertools.count())
        monkeypatch.setattr(whatif, "fresh_seed", lambda: next(seeds))

    restart()
    return restart


def take_every_card(branch):
    events = []
    while plays := legal_plays(branch.view):
        events += branch.act(Play.SPLIT if Play.SPLIT in plays else plays[0])
    return events


def test_a_shuffled_shoe_gives_the_cards_that_would_have_come_and_saves_nothing():
    with stacked(f"{FIVE_STANDS} 6H TD") as game:
        game.act(Bet(10_00), Play.STAND, SetTable(TABLES["classic"]))
        view, totals = game.view, game.rounds.totals()
        branch = game.what_if(1, 0)
        assert codes_of(branch.view.dealer_shown) == ["TS"]
        with pytest.raises(IllegalActionError):
            branch.act(Play.SPLIT)
        take_every_card(branch)
        assert codes_of(branch.view.hands[0].cards) == ["2H", "3D", "6H", "TD"]
        assert (branch.view.net, branch.improvised) == (10_00, False)
        assert (game.view, game.rounds.totals()) == (view, totals)
    with OrdinaryGame.open(Seating()) as game:
        assert game.view == view


def test_the_live_shoe_is_real_up_to_its_hole_card():
    with stacked(f"{FIVE_STANDS} 2S 2D 2C AH", profile=None) as game:
        game.act(Bet(10_00), Play.STAND, Bet(10_00))
        branch = game.what_if(1, 0)
        for _ in range(3):
            branch.act(Play.HIT)
        assert codes_of(branch.view.hands[0].cards[2:]) == ["2S", "2D", "2C"]
        assert not branch.improvised
        branch.act(Play.HIT)
        assert branch.improvised


def test_improvised_cards_are_drawn_evenly_from_the_unseen_ones():
    shown = f"{FIVE_STANDS} 2S 2D 2C"
    drawn = Counter()
    with stacked(f"{shown} AH", profile=None, rules=DEEP) as game:
        game.act(Bet(10_00), Play.STAND, Bet(10_00))
        for _ in range(900):
            branch = game.what_if(1, 0)
            drawn[[branch.act(Play.HIT) for _ in range(4)][-1][1].card] += 1
    assert set(drawn) == set(without(new_deck(), parse_cards(shown)))
    assert max(drawn.values()) < 40


def test_a_hole_card_stays_hidden_after_its_round_has_run_the_shoe_dry():
    with OrdinaryGame.open(Seating(rules=DEEP, bankroll=1_000_00, seed="2818")) as game:
        for _ in range(9):
            game.act(Bet(1_00))
            while game.view.active is not None:
                game.act(Play.NO if game.view.phase == "insurance" else Play.STAND)
        events = game.act(Bet(1_00), Play.HIT, Play.HIT, Play.HIT)
        assert any(isinstance(event, ev.DiscardsShuffled) for event in events)
        in_the_hole_s_place = set()
        for _ in range(12):
            branch = game.what_if(9, 0)
            for play in (Play.NO, Play.HIT, Play.HIT, Play.STAND):
                branch.act(play)
            assert branch.improvised
            in_the_hole_s_place.add(branch.view.dealer[5])
        assert len(in_the_hole_s_place) > 1


@pytest.mark.parametrize("mid_round", [False, True])
def test_no_secret_of_the_live_game_changes_any_what_if(mid_round, restart_seeds):
    """Two games show the same cards, and differ in hole card, undealt cards and seed."""
    shown = "TH TS TD TC  JH JS JD JC  QH QS QD QC  KH KS KD KC  9H 9S 9D 9C  8H 8S 8D 8C 6H"
    shown += "  7H 7S 7D 7C 6S  6D 6C 5H 5S 5D 5C  4H 4S 4D 4C 3H 3D 3C  2H 2S 2D"
    outcomes = []
    for seed, hole in (("one", "AH"), ("two", "3S")):
        stack = parse_cards(f"{shown} {hole}")
        with OrdinaryGame.open(
            Seating(rules=DEEP, bankroll=1_000_00, seed=seed, stack=stack)
        ) as game:
            for _ in range(9):
                game.act(Bet(1_00), Play.STAND)
            if mid_round:
                game.act(Bet(1_00))
            assert game.view.undealt == (5 if mid_round else 9)
            restart_seeds()
            branches = [game.what_if(number, 0) for number in (*range(1, 9), *[9] * 20)]
            outcomes.append([take_every_card(branch) for branch in branches])
    assert outcomes[0] == outcomes[1]
    assert any(isinstance(event, ev.DiscardsShuffled) for event in itertools.chain(*outcomes[0]))


def test_the_same_plays_give_the_same_round_even_where_the_shoe_ran_dry():
    choose, dry_before, dry_after = reckless(1), 0, 0
    with OrdinaryGame.open(Seating(rules=DEEP, bankroll=1_000_00, seed="dry")) as game:
        for number in range(1, 400):
            play_rounds(game, 1, choose)
            saved = game.rounds.get(number)
            made = list(decisions(saved.opening, saved.events))
            ran_dry = any(isinstance(event, ev.DiscardsShuffled) for event in saved.events)
            for index, (view, _) in enumerate(made):
                branch = game.what_if(number, index)
                assert branch.view == view
                events = [event for _, play in made[index:] for event in branch.act(play)]
                assert tuple(events) == saved.events[-len(events) :]
                assert (branch.view, branch.improvised) == (saved.final, False)
                dry_in_branch = any(isinstance(event, ev.DiscardsShuffled) for event in events)
                dry_after += dry_in_branch
                dry_before += ran_dry and not dry_in_branch
    assert min(dry_before, dry_after) > 0


def test_other_plays_never_deal_a_card_twice():
    choices, improvised = random.Random(2), 0
    with OrdinaryGame.open(Seating(rules=DEEP, bankroll=1_000_00, seed="twice")) as game:
        for number in range(1, 300):
            play_rounds(game, 1)
            saved = game.rounds.get(number)
            for index, _ in enumerate(decisions(saved.opening, saved.events)):
                branch = game.what_if(number, index)
                while plays := legal_plays(branch.view):
                    branch.act(choices.choice(plays))
                assert len(set(branch.view.shown)) == len(branch.view.shown)
                improvised += branch.improvised
    assert improvised > 0


def test_a_seed_given_again_does_not_show_the_live_shoe():
    seating = Seating("default", bankroll=100_00, seed="again", stack=parse_cards(FIVE_STANDS))
    with OrdinaryGame.open(seating) as game:
        game.act(Bet(10_00), Play.STAND)
    with OrdinaryGame.open(replace(seating, bankroll=None)) as game:
        branch = game.what_if(1, 0)
        branch.act(Play.HIT)
        assert branch.improvised


def test_only_a_decision_of_a_finished_round_can_be_tried_again():
    with stacked(f"{FIVE_STANDS} {FIVE_STANDS}", profile=None) as game:
        game.act(Bet(10_00), Play.STAND, Bet(10_00))
        assert game.view.phase is Phase.PLAY
        for round_number, index in ((2, 0), (0, 0), (1, 1), (1, -1)):
            with pytest.raises(InputError, match=r"no (finished round|decision)"):
                game.what_if(round_number, index)


as_it_is = whatif.branch


def with_other_secrets(saved, index, shoe, game, chart):
    """The same what-if, had the live game's hole card, undealt cards and seed been different."""
    state, opened = game.state, game.open_round
    cards, opened_on = list(state.shoe.cards), list(game.opened_on)
    unseen = list(range(state.shoe.dealt, len(cards)))
    if state.hole is not None:
        place = len(opened_on) - opened.opening.undealt + 2 * len(state.view.spots) + 1
        if not opened.ran_dry:
            unseen.append(place)
        elif place < len(opened_on):
            opened_on[place] = (state.hole + 1) % 52
    for place, source in zip(unseen, unseen[1:] + unseen[:1], strict=True):
        cards[place] = state.shoe.cards[source]
    if opened and not opened.ran_dry:
        opened_on = cards
    shoe = {game.opened_on: opened_on, state.shoe.cards: cards}.get(shoe, shoe)
    hole = None if state.hole is None else (state.hole + 1) % 52
    state = replace(state, hole=hole, shoe=replace(state.shoe, cards=tuple(cards), seed="other"))
    other = whatif.LiveGame(state, opened, tuple(opened_on))
    return as_it_is(saved, index, tuple(shoe), other, chart)


@pytest.mark.parametrize(("seating", "spots"), SEATINGS)
def test_no_secret_changes_a_what_if_at_any_table(seating, spots, restart_seeds, monkeypatch):
    choose, is_dry, met = reckless(4, spots), False, set()
    with OrdinaryGame.open(seating) as game:
        while game.view.round_number < 25 or (True, True) not in met:
            events = game.act(choose(game.view))
            is_open = game.view.phase is not Phase.BET
            is_dry = is_open and (is_dry or ev.DiscardsShuffled in map(type, events))
            for saved in game.rounds.among(game.rounds.numbers(last=1)):
                if ev.Decided not in map(type, saved.events):
                    continue
                outcomes = []
                for branching in (as_it_is, with_other_secrets):
                    monkeypatch.setattr(whatif, "branch", branching)
                    restart_seeds()
                    branch = game.what_if(saved.number, 0)
                    # Its whole shoe, since few plays reach as far as the live hole card.
                    start = branch._state
                    assert len(start.shoe.undealt) == start.view.undealt
                    outcomes.append((start, take_every_card(branch)))
                assert outcomes[0] == outcomes[1]
                assert len(set(branch.view.shown)) == len(branch.view.shown)
                met.add((is_open, is_dry))
    assert met == {(False, False), (True, False), (True, True)}


@pytest.mark.parametrize(("seating", "spots"), SEATINGS)
def test_the_same_plays_give_the_same_round_at_any_table(seating, spots):
    choose, dry = reckless(5, spots), 0
    with OrdinaryGame.open(seating) as game:
        while game.view.round_number < 25 or not dry:
            play_rounds(game, 1, choose)
            saved = game.rounds.get(game.view.round_number)
            made = list(decisions(saved.opening, saved.events))
            for index in range(len(made)):
                branch = game.what_if(saved.number, index)
                for _, play in made[index:]:
                    branch.act(play)
                assert (branch.view, branch.improvised) == (saved.final, False)
                dry += ev.DiscardsShuffled in map(type, saved.events)
