import csv
import io
from typing import get_args

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play, SetBankroll, SetSideBets
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.common.errors import InputError
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.rounds import Totals
from cardtable.store.save import Save
from tests.play.playing import reckless, stacked
from tests.support.commands import refusal, run, run_json
from tests.support.saves import build_save
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm

WIN, LOSS, PUSH, NATURAL = "TH 9S TD 8C ", "JH JS 7D 9C ", "QH QS QD QC ", "AH 5S KD 5C "


@pytest.fixture
def played():
    with stacked(WIN + PUSH + NATURAL + WIN + LOSS + LOSS + WIN) as game:
        game.act(Bet(10_00), Play.STAND, Bet(10_00), Play.STAND, Bet(10_00))
        game.act(Bet(10_00), Play.STAND)
        game.act(SetBankroll(50_00), Bet(20_00), Play.STAND, Bet(10_00), Play.SURRENDER)
        game.act(Bet(1_00))


@pytest.mark.usefixtures("played")
def test_totals_series_and_pages_cover_finished_rounds_only():
    with Save.to_read("default") as save:
        assert save.rounds.totals() == Totals(
            won=3,
            lost=2,
            pushed=1,
            naturals=1,
            wagered=70_00,
            net=10_00,
            best_run=3,
            worst_run=2,
            buy_ins=100_00,
            cash_outs=85_00,
        )
        assert save.rounds.bankrolls() == [110_00, 110_00, 125_00, 135_00, 30_00, 25_00]
        (page,) = save.rounds.pages(save.rounds.numbers(last=2))
        assert [(each.number, each.net) for each in page] == [(5, -20_00), (6, -5_00)]
        assert save.rounds.numbers(last=9) == range(1, 7)
        with pytest.raises(InputError, match="no finished round 7"):
            save.rounds.get(7)


def test_every_round_reads_back_as_it_was_played():
    kinds, choose = set(), reckless(1)
    rules = Rules(decks=1, max_hands=3, penetration=0.9)
    with OrdinaryGame.open(Seating(rules=rules, bankroll=9999_00, seed="r", others=1)) as game:
        for number in range(1, 301):
            game.act(SetSideBets((number % 3, 0)))
            events = game.act(Bet(*(10_01, 2_00)[: 1 + number % 2]))
            while game.view.net is None:
                events += game.act(choose(game.view))
            saved = game.rounds.get(number)
            assert (saved.events, saved.final, saved.opening.hands) == (events, game.view, ())
            kinds.update(map(type, events))
    assert kinds == set(get_args(ev.RoundEvent))


@pytest.mark.parametrize("table", TABLES)
def test_a_round_takes_under_a_kilobyte(table, home):
    assert build_save(home, 300, table).stat().st_size < 300 * 1000


@pytest.mark.usefixtures("played")
def test_history_as_json_csv_and_text():
    rounds = run_json("history")["rounds"]
    assert [each["net_cents"] for each in rounds] == [10_00, 0, 15_00, 10_00, -20_00, -5_00]
    assert (rounds[2]["dealer"], rounds[2]["hands"][0]["outcome"]) == (["5S", "5C"], "blackjack")
    assert run_json("history", "--last", 2)["rounds"] == rounds[-2:]
    rows = list(csv.DictReader(io.StringIO(run("history", "--csv", "--last", 10**30).stdout)))
    assert [int(row["net_cents"]) for row in rows] == [each["net_cents"] for each in rounds]
    assert (rows[0]["hands"], rows[0]["dealer"], rows[0]["outcomes"]) == ("TH TD", "9S 8C", "win")
    number, _, *rest = run("history").stdout.splitlines()[2].split()
    assert (number, " ".join(rest)) == ("1", "$10 +$10 $110 20 TH TD 17 9S 8C")
    assert "--csv and --json" in refusal("history", "--csv", "--json")


def test_history_tells_spots_apart_and_has_the_other_players():
    with stacked("KH 8H TH 7S KD 8D 9D TC TS JS", others=1) as game:
        game.act(Bet(10_00, 25_00), Play.SPLIT, Play.STAND, Play.STAND, Play.SURRENDER)
    (entry,) = run_json("history")["rounds"]
    assert (entry["bet_cents"], [hand["spot"] for hand in entry["hands"]]) == (35_00, [0, 0, 1])
    assert entry["others"] == [
        [{"cards": ["KH", "KD"], "total": 20, "soft": False, "outcome": "win"}]
    ]
    heading, row = run("history", "--csv").stdout.splitlines()
    assert heading.endswith(
        ",bankroll_cents,spots,spot_bets_cents,hand_spots,other_players,sitting"
        ",shoe,true_count,plays,mistakes_cents,side_bet_cents,side_net_cents"
    )
    assert ",10750,2,1000+2500,0 0 1,1,1,1,0,split stand stand surrender," in row
    lines = [" ".join(line.split()) for line in run("history").stdout.splitlines()[2:]]
    assert lines[0].endswith("$35 +$7.50 $107.50 17 7S TC")
    assert lines[1:] == ["Spot 1 $10 +$20 18 8H TS", "18 8D JS", "Spot 2 $25 -$12.50 19 TH 9D"]


def test_other_players_leave_no_mark_on_the_stats():
    for profile, others, cards in (("a", 0, "TH 9S 7D 9C"), ("b", 2, "AH TH KS 9S KD 7D QS 9C")):
        with stacked(cards, profile, others=others) as game:
            game.act(Bet(10_00), Play.STAND)
    alone, in_company = (run_json("stats", "--profile", profile) for profile in "ab")
    assert alone == in_company
    assert (alone["decisions"], alone["naturals"], alone["net_cents"]) == (1, 0, -10_00)


@pytest.mark.usefixtures("played")
def test_stats_as_json_and_text(home):
    (home / "settings.toml").write_text('standard = "perfect"')
    stats = run_json("stats")
    assert (stats["rounds"], stats["wagered_cents"], stats["net_cents"]) == (6, 70_00, 10_00)
    assert stats["expected_cents"] - stats["mistakes_cents"] + stats["luck_cents"] == 10_00
    assert (stats["standard"], stats["decisions"], stats["mistakes"]) == ("perfect", 5, 1)
    text = run("stats", "--standard", "BASIC").stdout
    assert "Judged by basic strategy" in text
    assert f"Surrendering 17 against a 10: 1 time, ${stats['mistakes_cents'] / 100:.2f}" in text
    assert "\x1b" not in text


@posix_only
@pytest.mark.usefixtures("played")
@pytest.mark.parametrize(("name", "drawn"), [("history", "10♥"), ("stats", "━")])
def test_a_terminal_gets_drawn_output(name, drawn):
    with ForkedTerm(name, rows=40) as terminal:
        assert terminal.wait_exit() == 0
        assert drawn in terminal.screen()


@posix_only
def test_history_fits_eighty_columns(home):
    build_save(home, 40)
    with ForkedTerm("history", cols=120, rows=99) as terminal:
        assert terminal.wait_exit() == 0
        assert 70 < max(map(len, terminal.screen().splitlines())) <= 80


def test_a_long_record_streams_whole_and_its_backlog_shows_progress_once(home):
    build_save(home, 520, "classic")
    assert [each["number"] for each in run_json("history")["rounds"]] == list(range(1, 521))
    first, second = run("stats"), run("stats")
    assert first.stderr.splitlines()[-1] == "Grading: 520 of 520 rounds"
    assert (second.stdout, second.stderr) == (first.stdout, "")


def test_a_profile_with_no_save_reads_as_empty_and_gets_none(home):
    assert run_json("history") == {"rounds": []}
    assert run_json("stats")["luck_cents"] == 0
    assert '"Ann" has no finished rounds' in run("history", "--profile", "Ann").stdout
    assert not home.exists()
