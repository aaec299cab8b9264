"""The formulas against worked cases, and the best ramp against the reference's."""

import pickle
from dataclasses import replace

import pytest

from cardtable.blackjack.rules import Rules
from cardtable.counting.figures import UNIT, CountTable, Figures, figures_of
from cardtable.counting.plan import best_ramp
from cardtable.counting.ramp import COUNTS, Ramp, Spread, parse_spread
from tests.counting.published import RAMP_1_TO_12, REFERENCE, table_of

FORMULAS = {
    "n0": lambda figures, _: figures.n0,
    "score": lambda figures, _: figures.score,
    "lifetime_ruin": lambda figures, case: figures.ruin(case["B"]),
    "bankroll_for_ruin": lambda figures, case: figures.bankroll_for(case["r"]),
    "trip_ruin": lambda figures, case: figures.trip_ruin(case["B"], case["n"]),
}
CASES = [case for case in REFERENCE["formulas"]["cases"] if case["name"] in FORMULAS]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_case(case):
    case = REFERENCE["formulas"]["worked_with"] | case
    figures = Figures(rounds=1, average_bet=1, win=case["m"], deviation=case["s"])
    assert FORMULAS[case["name"]](figures, case) == pytest.approx(case["value"], rel=1e-9)


def test_a_loser_has_no_score_and_is_sure_of_ruin():
    loser = Figures(rounds=10**8, average_bet=10, win=-0.04, deviation=11.4)
    assert (loser.n0, loser.score, loser.bankroll_for(0.05)) == (None, None, None)
    assert (loser.ruin(10**11), loser.trip_ruin(10**11, 1000)) == (1, 0)


@pytest.mark.parametrize("name", ["vegas_chart", "vegas_indices"])
def test_a_table_prices_a_ramp_as_playing_it_did(name):
    played = REFERENCE["simulated"][name]["ramp_1_2_4_8_12"]
    figures = figures_of(table_of(name), RAMP_1_TO_12)
    keys = ("average_bet", "win_per_round", "win_per_unit_bet", "sd_per_round", "n0", "score")
    assert (
        *(figures.average_bet, figures.win, figures.edge, figures.deviation),
        *(figures.n0, figures.score),
    ) == pytest.approx([played[key][0] for key in keys], rel=1e-4)


def test_a_watched_round_counts_as_a_round_with_nothing_bet():
    table = table_of("vegas_indices")
    figures = figures_of(table, Ramp(((0, 0), (1, 100))))
    assert figures.rounds == table.rounds
    assert figures.average_bet == pytest.approx(26.74, abs=0.01)


def test_tables_add_up_and_pickle():
    one, other = table_of("vegas_chart", 1000), table_of("vegas_indices", 5000)
    total = CountTable() + one + other
    assert total.rounds == one.rounds + other.rounds
    assert pickle.loads(pickle.dumps(total)) == other + one


def test_no_rounds_give_figures_of_nothing_and_the_low_bet():
    figures = figures_of(CountTable(), RAMP_1_TO_12)
    assert (figures.win, figures.error, figures.edge, figures.is_clear) == (0, 0, 0, False)
    assert str(best_ramp(CountTable(), Spread(5_00, 50_00), Rules())) == "0:5"


@pytest.mark.parametrize("name", ["vegas_chart", "vegas_indices"])
def test_the_best_ramp_scores_as_the_reference_s_does(name):
    table = table_of(name)
    score = figures_of(table, best_ramp(table, parse_spread("10-120"), Rules())).score
    assert score == pytest.approx(
        REFERENCE["simulated"][name]["best_1_to_12"]["score"][0], rel=2e-3
    )


@pytest.mark.parametrize(
    ("spread", "ramp"),
    [
        ("10-120", "0:10 1:35 2:75 3:110 4:120"),
        ("100-1200", "0:100 1:300 2:700 3:1100 4:1200"),
        ("12.50-14", "0:12.50 1:14"),
        ("25-25", "0:25"),
    ],
)
def test_the_best_ramp_is_in_chips_between_the_ends_as_given(spread, ramp):
    assert str(best_ramp(table_of("vegas_indices"), parse_spread(spread), Rules())) == ramp


def test_luck_at_a_rare_count_does_not_move_the_best_ramp():
    table, spread = table_of("vegas_indices", 200_000), parse_spread("10-120")
    edges = {-9: 0.1, -7: 0.03, 7: -0.06, 9: -0.15}
    nets = [
        round(edges[count] * UNIT * played) if count in edges else net
        for count, played, net in zip(COUNTS, table.played, table.nets, strict=True)
    ]
    ramp = best_ramp(replace(table, nets=tuple(nets)), spread, Rules())
    assert [ramp.bet_at(count) for count in edges] == [10_00, 10_00, 120_00, 120_00]


@pytest.mark.parametrize(("rules", "least"), [(Rules(), 10_00), (Rules(min_bet=25_00), 25_00)])
def test_from_nothing_the_best_ramp_watches_until_there_is_an_edge(rules, least):
    table = table_of("vegas_indices")
    ramp = best_ramp(table, parse_spread("0-150"), rules)
    assert [row.true_count for row in table.rows if ramp.bet_at(row.true_count)] == [*range(1, 11)]
    assert ramp.spread.low >= least
    assert ramp.spread.high == 150_00
    playing_all = best_ramp(table, Spread(least, 150_00), rules)
    assert figures_of(table, ramp).score > 1.3 * figures_of(table, playing_all).score


def test_with_no_edge_at_any_count_a_back_counter_gets_the_least_bet():
    assert str(best_ramp(CountTable(), parse_spread("0-150"), Rules(min_bet=15_00))) == "0:15"
