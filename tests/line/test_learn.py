"""Learn in line mode, as a real process."""

import json
import re

from cardtable.play.learn.lessons import LESSONS
from cardtable.store.paths import save_path
from tests.support.commands import run
from tests.training.test_learn import TERMS, uses

FOLLOWED = [line for lesson in LESSONS for line in ("deal", *lesson.plays)]


def said(*args, lines):
    done = run("learn", *args, stdin="".join(f"{line}\n" for line in lines))
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_it_names_the_words_to_type_and_saves_nothing():
    text = said(lines=FOLLOWED)
    assert text.isascii()
    assert "*" not in text
    flowed = " ".join(text.split())
    for words in ("XX is a card face down", "take a card. Type hit.", "Type no.", "Type hint"):
        assert words in flowed
    assert not save_path("default").exists()


def test_with_words_it_carries_on_after_slips_and_can_be_left_early():
    flowed = " ".join(said("--words", lines=["deal", "split", "r", "n", "quit"]).split())
    assert "XX" not in flowed
    for words in ("five of hearts", "hitting was the better play", "Your 13", "cardtable learn"):
        assert words in flowed


def test_json_carries_the_guide_s_words():
    _, dealt = map(json.loads, said("--json", lines=["deal"]).splitlines())
    assert dealt["remark"].endswith("Type hit.")


def test_a_result_is_said_once_and_table_repeats_the_guide():
    text = said("--words", lines=["deal", "table", "h", "s", "table"])
    _, dealt, repeated, _, result, result_repeated, _ = re.split(r"(?:quit\):|\)\?) ", text)
    for first, again, words in ((dealt, repeated, "make 8"), (result, result_repeated, "win $10")):
        assert first.count(words) == again.count(words) == 1
    assert "had to draw" in result_repeated


def test_a_missed_hand_is_dealt_again_or_left_uncounted():
    rest = [line for lesson in LESSONS[2:-1] for line in ("deal", *lesson.plays)][1:]
    lines = ["deal", "s", "y", "h", "s", "deal", "h", "n", *rest, "deal", "y", "s", "n"]
    flowed = " ".join(said(lines=lines).split())
    assert flowed.count("Your 5 and 3 make 8") == 2
    assert flowed.count("Try that hand again?") == 3
    assert "You finished 6 of the 8 hands" in flowed
    assert "You are ready" not in flowed


def test_each_term_is_first_met_where_the_guide_explains_it():
    turns = re.split(r"Type deal \(empty to quit\): ", said(lines=FOLLOWED))
    turns[0] = turns[0].removeprefix("How to play blackjack")
    for term, number in TERMS.items():
        assert next(at for at, text in enumerate(turns) if uses(term, text)) == number, term


def test_json_offers_a_missed_hand_again():
    *_, missed = map(json.loads, said("--json", lines=["deal", "s"]).splitlines())
    assert missed["legal"] == ["deal", "yes", "no"]
