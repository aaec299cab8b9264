import itertools
import random
from collections import Counter
from dataclasses import replace

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.folding import decisions
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import codes_of, parse_cards
from cardtable.common.errors import IllegalActionError, InputError
from cardtable.deck import new_deck, without
from cardtable.game import whatif
from cardtable.game.live import Game, Seating
from tests.game.playing import play_rounds, reckless, stacked

DEEP = Rules(decks=1, penetration=0.9)
FIVE_STANDS = "2H TS 3D 8C"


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
        view, totals = game.view, game.record.totals()
        branch = game.what_if(1, 0)
        assert codes_of(branch.view.dealer_shown) == ["TS"]
        with pytest.raises(IllegalActionError):
            branch.act(Play.SPLIT)
        take_every_card(branch)
        assert codes_of(branch.view.hands[0].cards) == ["2H", "3D", "6H", "TD"]
        assert (branch.view.net, branch.improvised) == (10_00, False)
        assert (game.view, game.record.totals()) == (view, totals)
    with Game.open(Seating()) as game:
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
    with Game.open(Seating(rules=DEEP, bankroll=1_000_00, seed="2818")) as game:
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
        with Game.open(Seating(rules=DEEP, bankroll=1_000_00, seed=seed, stack=stack)) as game:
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
    with Game.open(Seating(rules=DEEP, bankroll=1_000_00, seed="dry")) as game:
        for number in range(1, 400):
            play_rounds(game, 1, choose)
            saved = game.record.round(number)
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
    with Game.open(Seating(rules=DEEP, bankroll=1_000_00, seed="twice")) as game:
        for number in range(1, 300):
            play_rounds(game, 1)
            saved = game.record.round(number)
            for index, _ in enumerate(decisions(saved.opening, saved.events)):
                branch = game.what_if(number, index)
                while plays := legal_plays(branch.view):
                    branch.act(choices.choice(plays))
                assert len(set(branch.view.shown)) == len(branch.view.shown)
                improvised += branch.improvised
    assert improvised > 0


def test_a_seed_given_again_does_not_show_the_live_shoe():
    seating = Seating("default", bankroll=100_00, seed="again", stack=parse_cards(FIVE_STANDS))
    with Game.open(seating) as game:
        game.act(Bet(10_00), Play.STAND)
    with Game.open(replace(seating, bankroll=None)) as game:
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
