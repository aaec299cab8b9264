import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play, SetBankroll, SetSideBets, SetTable
from cardtable.blackjack.folding import fold
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import parse_cards
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import MAX_BANKROLL
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.schema import MAX_INTEGER
from tests.play.playing import play_rounds, reckless, stacked
from tests.support.saves import casual_action

CLASSIC = TABLES["classic"]
TWENTY_BEATS_SEVENTEEN = "TH 9S TD 8C"


def transfers(game):
    with closing(sqlite3.connect(game.save.database.path)) as sql:
        return sql.execute("SELECT after_round, change FROM transfers ORDER BY rowid").fetchall()


def test_leaving_before_sitting_down_saves_no_seat():
    for _ in range(2):
        with OrdinaryGame.open(Seating(rules=CLASSIC)) as game:
            assert (game.is_begun, game.view.rules) == (False, CLASSIC)
            assert game.save.profile == "default"


@pytest.mark.parametrize("cents", [50_00, 1_000_00, 5_000_00])
def test_taking_a_seat_is_one_buy_in(cents):
    with OrdinaryGame.open(Seating()) as game:
        with pytest.raises(IllegalActionError):
            game.act(SetTable(CLASSIC), SetBankroll(0))
        assert not game.is_begun
        assert game.act(SetTable(CLASSIC), SetBankroll(cents))[-1] == ev.BankrollSet(cents, cents)
    with OrdinaryGame.open(Seating()) as game:
        assert (game.is_begun, game.view.rules, game.view.bankroll) == (True, CLASSIC, cents)
        assert transfers(game) == [(0, cents)]
        assert (game.rounds.totals().buy_ins, game.rounds.totals().net) == (cents, 0)


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_a_seed_deals_the_same_whether_the_table_is_named_or_chosen(rules):
    seating = Seating(seed="x", stack=parse_cards("2H"))
    with (
        OrdinaryGame.open(seating) as chosen,
        OrdinaryGame.open(replace(seating, rules=rules)) as named,
    ):
        chosen.act(SetTable(rules), SetBankroll(1_000_00))
        for game in (chosen, named):
            play_rounds(game, 5, lambda view: casual_action(view) if view.turn else Bet(25_00))
        assert chosen.view == named.view


def test_practice_has_a_record_and_leaves_no_trace(home):
    with OrdinaryGame.open(Seating(seed="")) as game:
        play_rounds(game, 3)
        assert (game.save.profile, game.rounds.count()) == (None, 3)
    assert not home.exists()


def test_closing_after_every_action_changes_nothing():
    choose = reckless(3)
    seating = Seating(rules=Rules(decks=1, penetration=0.9), bankroll=1_000_00, seed="resume")
    OrdinaryGame.open(replace(seating, profile="default")).close()
    kinds = set()
    with OrdinaryGame.open(seating) as unbroken:
        for _ in range(400):
            action = choose(unbroken.view)
            with OrdinaryGame.open(Seating()) as resumed:
                assert resumed.view == unbroken.view
                events = resumed.act(action)
            assert events == unbroken.act(action)
            kinds.update(map(type, events))
    assert {ev.Shuffled, ev.DiscardsShuffled, ev.InsuranceSettled} <= kinds


def test_several_actions_are_taken_together_or_not_at_all():
    with stacked(TWENTY_BEATS_SEVENTEEN) as game:
        before = game.view
        with pytest.raises(IllegalActionError):
            game.act(Bet(10_00), Play.STAND, Play.HIT)
        assert game.view == before
    with OrdinaryGame.open(Seating()) as game:
        assert (game.view, game.rounds.count()) == (before, 0)


def test_options_wait_for_the_open_round():
    with stacked(TWENTY_BEATS_SEVENTEEN) as game:
        game.act(Bet(10_00))
        left = game.view
    with stacked("AH 2S KD 3C", rules=CLASSIC, bankroll=40_00) as game:
        assert (game.view, game.changes_waiting) == (left, True)
        with pytest.raises(IllegalActionError):
            game.act(Play.STAND, Play.HIT)
        events = game.act(Play.STAND)
        assert events[-3:] == (ev.RulesSet(CLASSIC), ev.Shuffled(), ev.BankrollSet(40_00, -70_00))
        assert (game.view, game.changes_waiting) == (fold(left, events), False)
        assert game.rounds.get(1).final.rules == TABLES["vegas"]
        assert transfers(game) == [(0, 100_00), (1, -70_00)]
        game.act(Bet(10_00))
        assert game.view.net == 10_00


def test_options_that_waited_are_not_applied_again_after_a_watched_round():
    with stacked(TWENTY_BEATS_SEVENTEEN) as game:
        game.act(Bet(10_00))
    with OrdinaryGame.open(Seating(bankroll=40_00, others=1)) as game:
        game.act(Play.STAND, SetBankroll(75_00), Bet())
        assert (game.view.is_watched, game.view.bankroll) == (True, 75_00)


def test_a_stack_that_cannot_fit_is_refused_at_the_start_and_frees_the_profile():
    with stacked(TWENTY_BEATS_SEVENTEEN, rules=CLASSIC) as game:
        game.act(Bet(10_00))
    with pytest.raises(IllegalActionError, match="2 copies"):
        stacked("AS AS")
    with OrdinaryGame.open(Seating()) as game:
        assert game.view.phase is Phase.PLAY


def test_the_same_rules_keep_the_shoe_and_other_rules_replace_it():
    with stacked(TWENTY_BEATS_SEVENTEEN) as game:
        game.act(Bet(10_00), Play.STAND)
        assert game.act(SetTable(game.view.rules)) == ()
        left = game.view
    with OrdinaryGame.open(Seating(rules=TABLES["vegas"], bankroll=left.bankroll)) as game:
        assert (game.view, len(transfers(game))) == (left, 1)
    with OrdinaryGame.open(Seating(rules=Rules(h17=True))) as game:
        assert (game.view.undealt, game.view.bankroll) == (312, left.bankroll)


def test_a_bet_that_could_outgrow_the_save_is_refused_before_the_deal():
    wins = " ".join(f"T{suit} 9{suit} K{suit} 8{suit}" for suit in "HDSC" * 8)
    with stacked(wins, rules=Rules(decks=8), bankroll=MAX_BANKROLL) as game:
        for _ in range(24):
            game.act(Bet(game.view.bankroll), Play.STAND)
        with pytest.raises(IllegalActionError, match="A save holds at most"):
            game.act(Bet(game.view.bankroll))
        largest = (MAX_INTEGER - game.view.bankroll) // 8
        with pytest.raises(IllegalActionError, match="A save holds at most"):
            game.act(SetSideBets((0, 1)), Bet(largest))
        game.act(Bet(1), Play.STAND)
        assert game.rounds.bankrolls()[-1] == MAX_BANKROLL * 2**24 + 1
