import csv
import io
import json
from dataclasses import replace

import pytest

from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import TableView
from cardtable.coach.verdicts import Standard
from cardtable.counting.ramp import judge_bet, parse_ramp
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.review.grader import Grader
from cardtable.store.save import Save
from cardtable.training.trainer import note_table_count, skills_of
from tests.play.playing import review_of, stacked, summed_up
from tests.store.test_damage import by_sql
from tests.support.commands import refusal, run
from tests.support.saves import build_save

RAMP = parse_ramp("-2:0 -1:10 2:40 3:80 4:120")
STRIP = TABLES["strip"]


def shoe(running, unseen=156, **view):
    """Six decks, of which 7s, 8s and 9s and then pairs of a low and a high card are gone."""
    rest = 312 - unseen - abs(running)
    pairs = (rest - 50) // 2
    low, high = pairs + max(running, 0), pairs + max(-running, 0)
    seen = (0, low, 0, 0, 0, 0, rest - 2 * pairs, 0, 0, high)
    return replace(TableView(rules=Rules(), bankroll=1_000_00, undealt=unseen, seen=seen), **view)


@pytest.mark.parametrize(
    ("view", "right", "wrong"),
    [
        (shoe(0), [10], [5, 15, 40]),
        (shoe(7), [40], [10, 80]),
        # 2.94 exactly, and 3 with the shoe taken for three decks.
        (shoe(9, 159), [40, 80], [10, 120]),
        (shoe(11, 153), [80, 120], [40]),
        (shoe(-1), [10], [1]),
        (shoe(-4), [1, 10], [15]),
        (shoe(-4, rules=STRIP), [15], [20]),
        (shoe(0, rules=STRIP), [15], [20]),
        (shoe(14, rules=Rules(max_bet=100_00)), [100], [80]),
        (shoe(12, bankroll=75_00), [37, 75], [10]),
        (shoe(12), [(60, 60), (90, 90), (70, 70, 70)], [(120, 120), (10, 10), (80, 80, 80)]),
        (shoe(0, rules=STRIP), [(15, 15, 15)], [(15, 25)]),
        # No stakes is a round watched.
        (shoe(-4, rules=STRIP), [(), 15], []),
        (shoe(-3, 159), [(), 10], []),
        (shoe(-1), [], [()]),
        (shoe(12, bankroll=119_00), [()], []),
        (shoe(12, bankroll=120_00), [], [()]),
        (shoe(0, rules=STRIP, bankroll=12_00), [()], []),
    ],
)
def test_what_is_on_the_ramp(view, right, wrong):
    def is_on(bet):
        stakes = bet if isinstance(bet, tuple) else (bet,)
        return judge_bet(view, tuple(100 * stake for stake in stakes), RAMP) is None

    assert [bet for bet in right + wrong if is_on(bet)] == right


@pytest.mark.parametrize(
    ("view", "right", "wrong"),
    [
        (shoe(7), [(45, 45)], [(), (45,), (90,), (30, 60), (45, 45, 45), (50, 50), (40, 40)]),
        (shoe(0), [(15,)], [(), (45, 45)]),
        (shoe(7, bankroll=89_00), [(), (45,), (25, 25)], [(15,), (60,)]),
        (shoe(7, bankroll=100_00), [(45, 45), (25, 25)], [(), (45,)]),
        # The other player has the second of two seats.
        (shoe(7, rules=Rules(decks=1), other_players=1), [(45,)], [(15,)]),
    ],
)
def test_a_ramp_with_spots_asks_for_those_spots(view, right, wrong):
    ramp = parse_ramp("0:15 2:45x2")
    verdicts = {bet: judge_bet(view, tuple(100 * n for n in bet), ramp) for bet in right + wrong}
    assert [bet for bet, off in verdicts.items() if not off] == right


def test_a_correction_names_the_spots():
    long, _, short = judge_bet(shoe(7), (45_00,), parse_ramp("0:15 2:45x2")).wordings
    assert long == "You bet $45 at a true count of +2: your ramp bets $45 on each of 2 spots"
    assert short == "Ramp at true count +2: $45+$45"


def test_a_ramp_with_spots_is_adopted_and_kept():
    run("ramp", "--adopt", "0:15 2:45x2")
    kept = json.loads(run("ramp", "--json").stdout)
    assert (kept["ramp"], kept["spots"]) == ({"0": 15_00, "2": 45_00}, {"0": 1, "2": 2})


@pytest.mark.parametrize(
    ("running", "stakes", "words"),
    [
        (8, (10_00,), "You bet $10 at a true count of +2: your ramp bets $40"),
        (-4, (50_00,), "You bet $50 at a true count of -2: your ramp watches, or bets the least"),
        (8, (), "You watched at a true count of +2: your ramp bets $40"),
        (8, (5_00,) * 2, "You bet $5+$5 at a true count of +2: your ramp bets $40, or $30 a spot"),
    ],
)
def test_a_correction_names_the_true_count_and_the_ramps_bet(running, stakes, words):
    assert judge_bet(shoe(running), stakes, RAMP).wordings[0] == words


def test_a_grader_that_is_handed_the_ordinary_rounds_grades_their_bets_too():
    with stacked("TH 9S TD 8C") as game:
        game.save.ramps.adopt(game.view.rules, RAMP)
        game.act(Bet(25_00), Play.STAND)
        Grader(game.save, Standard.BASIC, game.rounds).graded_now(range(1, 2))
        assert review_of(game.save).bets == (1, 1)


def test_bets_are_graded_only_at_that_table_from_adopting_until_dropping():
    with stacked("TH 9S TD 8C " * 5, bankroll=900_00) as game:
        save, rules = game.save, game.view.rules
        save.ramps.adopt(STRIP, parse_ramp("0:15"))
        game.act(Bet(25_00))
        save.ramps.adopt(rules, parse_ramp("0:10"))
        game.act(Play.STAND, Bet(10_00), Play.STAND, Bet(25_00))
        save.ramps.adopt(rules, parse_ramp("0:25"))
        game.act(Play.STAND, Bet(25_00), Play.STAND)
        save.ramps.adopt(rules, None)
        game.act(Bet(99_00), Play.STAND)
        assert "2 of 3 bets on the ramp." in summed_up(game, seconds=60)
        assert review_of(save, Standard.BASIC).bets == (3, 1)
        note_table_count(save, right=False)
        assert skills_of(save, Standard.BASIC) == ((5, 0), (1, 1), (3, 1))
    with OrdinaryGame.open(Seating()) as game:
        ramps = game.save.ramps
        assert (ramps.adopted(rules), str(ramps.adopted(STRIP))) == (None, "0:15")
    stats = json.loads(run("stats", "--json").stdout)
    assert (stats["bets_graded"], stats["bets_off_ramp"]) == (3, 1)


def test_a_ramp_is_adopted_from_the_command_line_and_told_in_line_mode():
    assert "No ramp is adopted for the vegas table" in run("ramp").stdout
    assert "minimum" in refusal("ramp", "--table", "strip", "--adopt", "0:10")
    assert "now graded by 0:10 2:40" in run("ramp", "--adopt", "0: $10, +2: $40").stdout
    with OrdinaryGame.open(Seating()):
        assert json.loads(run("ramp", "--json").stdout)["ramp"] == {"0": 10_00, "2": 40_00}
    play = ("play", "--plain", "--profile", "default", "--stack", "TH 9S TD 8C TH 9S TD 8C")
    said = run(*play, stdin="25\ns\n10\ns\n").stdout
    assert said.count("your ramp") == 1
    assert "You bet $25 at a true count of 0: your ramp bets $10." in said
    assert "no longer graded" in run("ramp", "--drop").stdout
    assert "ramp" not in run(*play, stdin="25\ns\n").stdout


def exported(*options):
    rows = csv.DictReader(io.StringIO(run("history", "--csv", *options).stdout))
    return [
        [row[name] for name in ("shoe", "true_count", "plays", "mistakes_cents")] for row in rows
    ]


def test_the_export_has_the_shoe_the_count_the_plays_and_their_cost():
    rules = Rules(decks=1)
    with stacked("2H 5S 3D 6C 4H TD  TH 9S TS 8C", rules=rules) as game:
        game.act(Bet(10_00), Play.HIT, Play.STAND, Bet(10_00), Play.STAND)
        game.act(SetTable(rules, "other"), Bet(1_00))
        game.act(Play.STAND)
    last = exported("--last", "2")
    first, second, third = exported()
    assert (first[:3], second, third[:2]) == (
        ["1", "0", "hit stand"],
        ["1", "4", "stand", "0"],
        ["2", "0"],
    )
    assert last == [second, third]
    with Save.to_read("default") as save:
        (mistake,) = Grader(save, Standard.BASIC).graded(range(1, 2)).mistakes
    assert int(first[3]) == round(mistake.cost) > 0
    assert exported() == [first, second, third]


def test_an_export_that_meets_damage_writes_nothing(home):
    path = build_save(home, 110, "classic")
    by_sql("UPDATE rounds SET events = 'oops' WHERE number = 105")(path)
    before = path.read_bytes()
    assert "is damaged" in run("history", "--csv").stderr
    assert path.read_bytes() == before
