"""The Ladder: climbing, falling, its endings and its record."""

from dataclasses import replace
from itertools import pairwise, permutations

import pytest

from cardtable import manual
from cardtable.blackjack.actions import Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.rules import RULES, Rules
from cardtable.blackjack.view import Phase
from cardtable.blackjack.words import changes, limits_words
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import IllegalActionError
from cardtable.common.jobs import do_now
from cardtable.common.money import dollars
from cardtable.play.ladder import game as ladder
from cardtable.play.ladder.rungs import RUNGS, START, TOP, rung_after, rung_of
from cardtable.play.ladder.score import Ending, place_among, without_trifles
from cardtable.play.ordinary import OrdinaryGame, Seating
from tests.play.climbing import (
    LOSS,
    NATURAL,
    WIN,
    clairvoyant_round,
    reckless_action,
    staged,
    stand_on,
)
from tests.play.playing import review_of


@pytest.fixture
def game():
    with OrdinaryGame.open(Seating(seed="ordinary")) as opened:
        yield opened


@pytest.fixture
def save(game):
    return game.save


def test_a_new_run_has_a_shoe_of_its_own_and_is_saved_from_its_first_bet(save):
    first, run = ladder.next_run(save), ladder.next_run(save)
    assert (run.view.bankroll, run.view.rules.min_bet) == (200_00, 5_00)
    assert first._state.shoe.cards != run._state.shoe.cards
    assert save.names_of("ladder") == []
    assert ladder.best_reach(save) is None
    run.act(Bet(5_00))
    assert ladder.next_run(save)._state == run._state


def test_limits_rise_and_each_table_can_be_afforded_down_to_its_floor():
    assert len(RUNGS) == 5
    for lower, higher in pairwise(RUNGS):
        assert lower.rules.min_bet < higher.rules.min_bet <= higher.floor
        assert lower.rules.max_bet < higher.rules.max_bet


def test_every_rule_that_differs_between_two_tables_is_told():
    told = [name for name, rule in RULES.items() if rule.changes_chart] + ["payout"]
    for left, reached in permutations([rung.rules for rung in RUNGS], 2):
        differing = [name for name in told if getattr(left, name) != getattr(reached, name)]
        assert len(changes(left, reached)) == len(differing) > 0


def test_the_manual_has_the_tables():
    page = manual.text_of("ladder")
    for rung in RUNGS:
        rules = rung.rules
        cells = rung.name, dollars(rung.opens_at), limits_words(rules), str(rules.decks)
        assert f"| {' | '.join(cells)} | {'hits' if rules.h17 else 'stands'} |" in page


@pytest.mark.parametrize(
    ("table", "cents", "after"),
    [
        *((1, 299_99, 1), (1, 300_00, 2), (1, 450_00, 3), (1, 0, 1)),
        *((2, 200_00, 2), (2, 199_99, 1), (4, 250_00, 2), (5, TOP, 5)),
    ],
)
def test_the_table_for_a_bankroll(table, cents, after):
    assert rung_after(RUNGS[table - 1], cents).number == after


def test_climbing_tells_what_has_changed_even_after_a_restart(save):
    stand_on(staged(save, 290, stack=WIN), 10)
    run = ladder.next_run(save)
    assert run.view.rules == RUNGS[1].rules
    assert run.remark() == (
        "The Saloon is open. Bets at the Saloon are $15 to $30. $450 opens the Riverboat, and "
        "under $200 you go back down. The game is dealt from 2 decks. The dealer hits a soft 17, "
        "such as an ace and a 6. You cannot surrender."
    )
    resumed = ladder.next_run(save)
    assert (resumed.standing(resumed.view), resumed.view.bankroll) == ("table 2 of 5", 300_00)
    with pytest.raises(IllegalActionError, match=r"minimum is \$15"):
        run.act(Bet(5_00))
    run.act(Bet(15_00))
    assert run.remark() == ""


def test_falling_waits_for_the_floor_and_not_for_a_stake(save):
    run = staged(save, 220, table=2, stack=LOSS + WIN + "TS 9C 7D TH")
    stand_on(run, 20)
    stand_on(run, 15)
    assert (run.view.bankroll, run.move, rung_of(run.view.rules).number) == (215_00, None, 2)
    stand_on(run, 20)
    assert run.remark().startswith("Back down to the Back Room.")
    assert (run.view.rules, run.is_over) == (RUNGS[0].rules, False)


@pytest.mark.parametrize(("bankroll", "ending"), [(10, None), (9.99, Ending.BROKE)])
def test_broke_is_under_the_first_table_s_minimum(save, bankroll, ending):
    run = staged(save, bankroll, stack=LOSS)
    stand_on(run, 5)
    assert run.ending is ending


def test_the_last_dollar_on_the_table_is_not_yet_broke_and_resumes_mid_hand(save):
    staged(save, 5, stack=WIN).act(Bet(5_00))
    run = ladder.next_run(save)
    assert (run.view.phase, run.view.bankroll, run.is_over) == (Phase.PLAY, 0, False)
    with pytest.raises(IllegalActionError, match="Finish the round"):
        run.give_up()
    run.act(Play.STAND)
    assert run.view.bankroll == 10_00


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (SetBankroll(500_00), "own money"),
        (SetTable(Rules()), "own money"),
        (Bet(20_00, 20_00), "one hand at a time"),
        (Bet(21_00), r"maximum is \$20"),
    ],
)
def test_there_is_no_way_round_the_limits(save, action, reason):
    with pytest.raises(IllegalActionError, match=reason):
        ladder.next_run(save).act(action)


def test_a_whole_run_to_the_top_leaves_ordinary_play_alone(game, save):
    game.act(Bet(10_00))
    before = game.view, game.rounds.totals()
    run, tables = staged(save), set()
    while not run.is_over:
        tables.add(run.view.rules)
        run.act(*clairvoyant_round(run._state))
    assert (run.ending, len(tables)) == (Ending.TOP, 5)
    with pytest.raises(IllegalActionError, match="is over"):
        run.act(Bet(50_00))
    score, rounds = run.score_now(), run.view.round_number
    assert (score.review.rounds, score.reach.table, score.reach.peak) == (
        rounds,
        5,
        run.view.bankroll,
    )
    assert sum(score.sums.values()) == run.view.bankroll - START
    assert score.review.account.deviations > 3
    assert ladder.best_reach(save).feat == f"the top in {rounds} rounds"
    assert (OrdinaryGame(save, Seating()).view, game.rounds.totals()) == before


def test_luck_and_skill_are_what_history_would_make_of_the_same_rounds(save):
    run = staged(save)
    with OrdinaryGame.open(Seating(None, RUNGS[0].rules, START, "ladder")) as same:
        while not run.is_over:
            same.act(action := reckless_action(run.view))
            run.act(action)
        expected = review_of(same.save, Standard.BASIC)
    review = run.score_now().review
    assert (run.ending, review.mistakes > 0) == (Ending.BROKE, True)
    assert review.account.deviations == pytest.approx(expected.account.deviations)
    assert review == replace(
        expected, account=replace(expected.account, deviations=review.account.deviations)
    )


def test_giving_up_ends_the_run_before_it_is_graded_and_it_is_scored_once(save):
    with pytest.raises(IllegalActionError, match="no run to give up"):
        ladder.next_run(save).give_up()
    run = staged(save, stack=WIN + LOSS)
    stand_on(run, 20)
    stand_on(run, 5)
    run.give_up()
    assert ladder.best_reach(save).feat == "$220 at table 1 of 5"
    assert not ladder.next_run(save).is_begun
    assert ladder.best_runs(save) == []
    for _ in range(2):
        do_now(ladder.scoring_runs(save))
    (score,) = ladder.best_runs(save)
    assert score.story == (
        "You gave up with $215 after 2 rounds. Your peak was $220 at table 1 of 5."
    )
    assert list(ladder.scoring_runs(save)) == []
    assert ladder.Ladder(save, run.name).ending is Ending.GIVEN_UP


def test_the_top_ranks_by_fewest_rounds_and_the_rest_by_peak_then_skill(save):
    def play(bankroll, table, stack, *bets):
        run = staged(save, bankroll, table, stack)
        for bet in bets:
            stand_on(run, bet)
        if not run.is_over:
            run.give_up()
        return run

    play(5, 1, LOSS, 5)
    play(1400, 5, WIN + WIN, 60, 60)
    play(1300, 5, "2H TS 3C 6D TD", 60)
    play(1300, 5, WIN, 60)
    last = play(1450, 5, NATURAL, 60)
    assert last.closing_lines()[-1] == "It is the best of your 5 runs."
    best = ladder.best_runs(save)
    assert [run.name for run in best] == ["5", "2", "4", "3", "1"]
    assert place_among(best, "4") == ("It ranks 3 of your 5 runs. The best is the top in 1 round.")


@pytest.mark.parametrize(
    ("parts", "shown"),
    [
        ((-900, 3, -40, 5000), {"House edge": -937, "Luck": 5000}),
        ((-900, 100, -250, 0), {"House edge": -900, "Betting": 100, "Mistakes": -250, "Luck": 0}),
        ((-60, -60, 0, 20), {"House edge": -120, "Luck": 20}),
        ((-5, 0, -300, 1305), {"Mistakes": -300, "Luck": 1300}),
    ],
)
def test_the_result_leaves_out_parts_under_a_dollar_and_still_adds_up(parts, shown):
    names = "House edge", "Betting", "Mistakes", "Luck"
    assert without_trifles(dict(zip(names, parts, strict=True))) == shown
    assert sum(shown.values()) == sum(parts)
