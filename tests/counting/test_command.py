"""`cardtable simulate` and the API's `simulate`, mostly at the table that is quickest to set up."""

import json
import math
import signal
import subprocess
import sys

import pytest

from cardtable import api
from cardtable.common.errors import InputError
from cardtable.reports.counting import simulation_json
from tests.support.commands import CARDTABLE, refusal, run, run_json
from tests.support.systems import posix_only

CLASSIC = ("simulate", "--table", "classic", "--standard", "basic", "--seed", "s")
SHORT = {"standard": "basic", "seed": "s", "rounds": 5000}


def test_a_spread_under_the_minimum_is_told_and_answered_for_the_minimum():
    asked = ("--table", "strip", "--spread", "10-120", "--bankroll", "10000")
    done = run("simulate", *asked, "--standard", "basic", "--rounds", "1m", "--seed", "trip")
    assert "$10 is under this table's minimum of $15, so this is for $15 to $120." in done.stdout
    lines = {line[:15].strip(): line[15:] for line in done.stdout.splitlines()}
    assert lines["Best ramp"].endswith(":120 (true count:dollars)")
    assert lines["Best ramp"].split()[0].endswith(":15")
    assert lines["Win an hour"].startswith("+$")
    assert "chance of ever losing all $10,000" in lines["Risk of ruin"]
    assert max(map(len, done.stdout.splitlines())) < 80


def test_a_ramp_that_never_bets_risks_nothing_and_says_why():
    asked = ("simulate", "--pen", "0", "--ramp", "0:0 3:50", "--rounds", "100k", "--seed", "a")
    assert json.loads(run(*asked, "--json").stdout)["ruin"] == 0
    said = run(*asked).stdout
    assert "The count never got high enough for this ramp to bet." in said
    assert "too few rounds" not in said


def test_a_spread_that_cannot_win_is_told():
    asked = ("--pen", "0", "--payout", "6:5", "--spread", "0-150", "--rounds", "1m", "--seed", "a")
    assert "Counting cannot win here with that spread." in run("simulate", *asked).stdout


def test_the_json_hangs_together_and_its_note_goes_to_standard_error():
    options = ("--min-bet", "15", "--spread", "10-20", "--rounds", "5e3", "--rounds-an-hour", "60")
    done = run(*CLASSIC, *options, "--json")
    answer = json.loads(done.stdout)
    assert done.stderr == f"{answer['note']}\n"
    assert (answer["rounds"], answer["ramp"], answer["average_bet_cents"]) == (
        5000,
        {"0": 1500},
        1500,
    )
    assert (answer["n0"], answer["score"], answer["ruin"]) == (None, None, 1)
    assert answer["hourly_cents"] == pytest.approx(60 * answer["win_cents"])
    assert answer["error_cents"] == pytest.approx(answer["sd_cents"] / math.sqrt(5000))
    assert [row["true_count"] for row in answer["counts"]] == list(range(-10, 11))
    assert answer["counts"][10]["mean"] * 1500 == pytest.approx(answer["win_cents"])


def test_too_few_rounds_are_called_too_few():
    assert "too few rounds to tell" in run(*CLASSIC, "--rounds", "20").stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--ramp 0:10 --spread 10-20", "not both"),
        ("--ramp 0:10 --min-bet 15", "under this table's minimum of $15"),
        ("--rounds 1.5", "not a number of rounds"),
        ("--rounds 1e99", "from 1 to 1,000,000,000,000 rounds"),
        ("--rounds-an-hour 0", "not a number of rounds an hour"),
        ("--jobs -1", "not a number of jobs"),
        ("--bankroll 2b", "A bankroll is from"),
        ("--leave-at 0", "must be below 0"),
        ("--leave-at -1.5", "not a true count to leave at"),
        ("--hours 0", "not a number of hours"),
        ("--hours 2m", "up to 1,000,000"),
        ("--risk 100%", "less than 100%"),
        ("--risk low", "not a risk"),
        ("--ramp 0:10x3 --decks 1", "only 2 spots"),
        ("--standard perfect", "basic"),
    ],
)
def test_a_refusal_names_its_cause(options, cause):
    assert cause in refusal("simulate", *options.split())


def test_a_script_with_no_main_guard_gets_on_two_jobs_what_the_command_gets_on_one(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from cardtable.api import simulate\n"
        "found = simulate('classic', standard='basic', seed='s', rounds=1_000_002, jobs=2)\n"
        "print(found.rounds, found.win_cents, found.sd_cents)\n"
    )
    printed = subprocess.run([sys.executable, script], capture_output=True, check=True).stdout
    answer = run_json(*CLASSIC, "--rounds", "1,000,002", "--jobs", "1")
    assert list(map(float, printed.split())) == [1_000_002, answer["win_cents"], answer["sd_cents"]]


@posix_only
def test_ctrl_c_gives_what_it_has_so_far():
    with subprocess.Popen(
        [*CARDTABLE, *CLASSIC, "--json"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        assert process.stderr.readline() == "Playing: 5,000,000 of 50,000,000 rounds\n"
        process.send_signal(signal.SIGINT)
        rounds = json.load(process.stdout)["rounds"]
        assert f"Stopped after {rounds:,} of 50,000,000 rounds." in process.stderr.read()
    assert 5_000_000 <= rounds < 50_000_000
    assert process.returncode == 130


def test_the_api_takes_bets_as_cents_or_as_the_command_s_text():
    by_cents = api.simulate("classic", ramp={2: 40_00, 0: 25_00}, **SHORT)
    assert by_cents == api.simulate("classic", ramp="0:25 2:40", **SHORT)
    assert (by_cents.ramp, by_cents.average_bet_cents) == ({0: 25_00, 2: 40_00}, 25_00)
    by_pair = api.simulate("classic", spread=(25_00, 50_00), **SHORT)
    assert by_pair == api.simulate("classic", spread="25-50", **SHORT)


def test_a_plan_with_everything_is_the_same_on_any_cores_and_in_the_api():
    options = ("--ramp", "0:15 2:45x2", "--leave-at", "-2", "--hours", "10", "--risk", "5%")
    answer = run_json("simulate", *options, "--seed", "s", "--rounds", "1.1m", "--jobs", "2")
    ramp = {0: 15_00, 2: (45_00, 2)}
    found = api.simulate(
        ramp=ramp, leave_at=-2, hours=10, risk=0.05, seed="s", rounds=1_100_000, jobs=1
    )
    assert answer == json.loads(json.dumps(simulation_json(found)))
    assert (found.ramp, found.spots) == ({0: 15_00, 2: 45_00}, {0: 1, 2: 2})
    assert min(row.true_count for row in found.counts if row.rounds) == -1
    assert 0 < found.trip_ruin < found.ruin
    exponent = -2 * found.win_cents * found.bankroll_needed_cents / found.sd_cents**2
    assert math.exp(exponent) == pytest.approx(0.05, rel=1e-4)


def test_a_losing_plan_has_a_trip_but_no_bankroll():
    options = (*CLASSIC, "--ramp", "0:10x2", "--rounds", "50k", "--hours", "2.5", "--risk", "1")
    assert run_json(*options)["bankroll_needed_cents"] is None
    shown = run(*options).stdout
    for words in ("$10 on each of 2 spots", "none would put that risk at 1%", "within 2.5 hours"):
        assert words in shown


@pytest.mark.parametrize(
    "given",
    [{"risk": 5}, {"risk": "5%"}, {"hours": math.nan}, {"leave_at": -1.5}, {"ramp": {0: (10,)}}],
)
def test_the_api_refuses_terms_that_it_cannot_use(given):
    with pytest.raises(InputError):
        api.simulate("classic", **SHORT, **given)


def test_a_bare_risk_that_could_be_a_fraction_or_a_percentage_is_refused():
    done = run("simulate", "--risk", "0.5")
    assert (done.returncode, "0.5% or 50%" in done.stderr) == (2, True)
