"""Line mode for someone who listens to it."""

import json
import re

from cardtable.settings import save_settings
from tests.support.commands import run

STACK = ("--stack", "9S 6D 4H TC 2C 5D 8H 5S 8D KC 3H 9C TD 9D")


def said(*options, typed):
    return " ".join(run("play", *STACK, *options, stdin=typed).stdout.split())


def test_table_repeats_the_open_round_and_plays_nothing():
    before, after = said("--plain", typed="10\ntable\n").split("? table ")
    assert after.startswith(
        "Dealer (Score: ?) 6D XX Player (Score: 13) 9S 4H "
        "You have bet $10. Your bankroll is $990. The shoe has 308 cards. Hit (h)"
    )
    assert "TC" not in before + after


def test_table_between_rounds_gives_the_last_one():
    assert "No cards have been dealt yet." in said("--words", typed="t\n")
    assert (
        "The last round: Your hand: nine of spades, four of hearts, two of clubs, hard 15 "
        "Dealer: six of diamonds, ten of clubs, five of diamonds, 21 You lose $10."
    ) in said("--words", typed="10\nh\ns\nt\n")


def test_table_in_json_is_the_same_object_again():
    *_, dealt, repeated = run("play", *STACK, "--json", stdin="10\nt\n").stdout.splitlines()
    assert json.loads(repeated) == json.loads(dealt)


def test_with_words_no_card_is_a_code_and_each_is_told_once_as_it_comes():
    heard = said("--words", typed="10\nh\ns\n10\np\nd\ns\n")
    assert re.findall(r"\b(?:[2-9TJQKA][SHDC]|XX)\b", heard) == []
    assert "Dealer: six of diamonds, a card face down" in heard
    assert heard.count("two of clubs") == heard.count("nine of spades") == 1
    assert "Your hand 1 doubles to $20, draws nine of clubs for 20." in heard


def test_words_can_be_a_setting():
    save_settings(card_words=True)
    assert "nine of spades" in said("--plain", typed="10\n")
