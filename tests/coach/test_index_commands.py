"""`indices`, and what the count adds to `chart`, `advise` and line mode."""

import csv
import os
from pathlib import Path

import pytest

from cardtable import api
from tests.support.commands import refusal, run, run_json


def rows_of(*args):
    return list(csv.DictReader(run(*args, "--csv").stdout.splitlines()))


def test_indices_are_the_same_in_every_form():
    listed = run_json("indices")["indices"]
    assert listed[:2] == [
        {"hand": "insurance", "up": "A", "play": "yes", "otherwise": "no", "index": 3},
        {"hand": "16", "up": "T", "play": "stand", "otherwise": "hit", "index": 0},
    ]
    assert listed[3]["hand"] == "TT"
    assert [row | {"index": int(row["index"])} for row in rows_of("indices")] == listed
    entries = api.indices("vegas")
    assert [{key: getattr(entry, key) for key in listed[0]} for entry in entries] == listed
    text = run("indices").stdout
    assert "15 v 10     stand*       +4   hit" in text
    assert "published" in text


def test_indices_for_a_table_with_few_plays():
    text = " ".join(run("indices", "--table", "classic").stdout.split())
    assert "worked out for these rules" in text
    assert "shuffles after every round" in text
    assert not any(word in text for word in ("Insurance", "*", "double +", "split +"))


@pytest.mark.parametrize("command", ["indices", "chart"])
def test_one_format_at_a_time(command):
    assert "one of --csv and --json" in refusal(command, "--csv", "--json")


def test_the_chart_as_csv_has_every_cell():
    chart = run_json("chart")
    assert [list(row.values()) for row in rows_of("chart")] == [
        [section, hand, *(cell.replace("U", "R").replace("u", "r") for cell in cells)]
        for section in ("hard", "soft", "pairs")
        for hand, cells in chart[section].items()
    ]


def test_the_chart_has_indices_only_when_asked():
    assert "+" not in run("chart").stdout
    text = run("chart", "--indices").stdout
    assert "12     S+3  S+2  S0   S-2  S-1  H " in text
    assert "R+2  R0*  R+1" in text
    assert "Never insure" not in text
    assert rows_of("chart", "--indices")[10]["T"] == "Rh (R0 S+4)"
    assert run_json("chart", "--indices")["indices"] == run_json("indices")["indices"]


@pytest.mark.parametrize(
    ("typed", "count", "play"),
    [("+2", 2, "stand"), ("1,9", 1.9, "hit"), (" −3 ", -3, "hit"), ("６.", 6, "stand")],
)
def test_advice_at_a_true_count(typed, count, play):
    advice = run_json("advise", "12", "3", "--true-count", typed)
    assert (advice["true_count"], advice["plays"]["hilo"]) == (count, play)
    assert advice["index"]["index"] == 2
    assert (advice["ev"]["stand"] > advice["ev"]["hit"]) is (count > 0)


def test_advice_at_a_true_count_names_the_index():
    lines = run("advise", "T5", "T", "--ns", "--true-count", "3.97").stdout.splitlines()
    assert lines[:2] == [
        "10 5 (hard 15) against a 10, at a true count of +3.9: hit.",
        "Stand at +4 or more, otherwise hit.",
    ]


def test_a_16_of_three_cards_stands_against_a_ten_from_zero_with_two_decks():
    args = ("advise", "5 3 8", "T", "--table", "downtown", "--true-count", "0")
    advice = run_json(*args)
    assert (advice["plays"]["hilo"], advice["best"], advice["index"]["index"]) == (
        "stand",
        "stand",
        0,
    )
    assert run(*args).stdout.splitlines()[0].endswith(": stand.")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["T6", "T", "--true-count", "2", "--seen", "5"], "one of --seen and --true-count"),
        (["T6", "T", "--true-count", "nan"], "not a true count"),
        (["T6", "T", "--true-count", ""], "not a true count"),
        (["T6", "T", "--true-count", "9" * 400], "from -20 to +20"),
    ],
)
def test_a_true_count_that_cannot_be_used_is_refused(args, cause):
    assert cause in refusal("advise", *args)


def test_a_hint_names_the_index_and_the_count():
    home = Path(os.environ["CARDTABLE_HOME"])
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text('standard = "hilo"\n')
    text = run("--plain", "--count", "--stack", "7H 3S 5C 8D", stdin="10\nhint\n").stdout
    assert "Running count +2, true count +0.3" in text
    assert "Stand at +2 or more, otherwise hit. The true count is +0.3." in text


def test_advice_to_surrender_gives_the_index_for_a_hand_that_may_not():
    lines = run("advise", "T6", "T", "--true-count", "0").stdout.splitlines()
    assert lines[1] == "If you may not surrender: stand at 0 or more, otherwise hit."
