import re

import pytest

from tests.support.commands import CARDTABLE, refusal, run
from tests.support.systems import posix_only
from tests.support.terminal import Term


def transcript(*args, stdin):
    done = run(*args, stdin=stdin)
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout
    return done.stdout


def test_both_hands_are_shown_after_every_card():
    text = transcript("--table", "classic", "--stack", "8D AS 7D 2C 3H 2H 4S", stdin="10\nh\ns\n\n")
    assert "Dealer (Score: ?)\nAS  XX\n\nPlayer (Score: 15)\n8D  7D\n" in text
    boards = re.findall(r"Dealer \(Score: (.+)\)\n.+\n\nPlayer \(Score: (.+)\)", text)
    assert boards == [("?", "15"), ("?", "18"), ("13", "18"), ("15", "18"), ("19", "18")]
    assert "Your 18 against the dealer's 19. You lose $10.\n\nThe dealer shuffles." in text
    assert re.findall(r"Bankroll (\S+)\. Your bet", text) == ["$1,000", "$990"]
    assert text.endswith("You leave with $990.\n")


def test_insurance_a_split_a_hint_the_count_and_going_broke():
    stack = "8H AS 8D TC" + " 8S AH 8C 9C TD 9D"
    lines = "10\ny\n45\nn\nhint\np\ns\ns\n5\nhelp\n\x1b[2J\n"
    text = transcript("--count", "--bankroll", "90", "--stack", stack, stdin=lines)
    for words in (
        "Insurance for $5? yes (y), no (n)",
        "Insurance wins $10.",
        "The dealer has blackjack. You break even.",
        "Running count -2, true count -0.3",
        "Hint: split, by basic strategy.",
        "Player, hand 2 of 2 (Score: 8)\n8C\n",
        "Hand 2: LOSE -$45",
        "Bankroll $0. Type bankroll AMOUNT",
        "You have no money left.",
        "p, split ",
    ):
        assert words in text
    assert text.isascii()
    assert max(map(len, text.splitlines())) < 80


def test_an_open_round_is_shown_again_and_options_wait_for_it():
    first = transcript("--profile", "Zoë", "--stack", "TH 9S TD 8C", stdin="10\n")
    assert "Your round is saved" in first
    text = transcript("--profile", "Zoë", "--table", "classic", "--bankroll", "50", stdin="s\n")
    order = ["The vegas table", "Profile: Zoë.", "apply once it ends", "9S  XX", "You win $10."]
    places = [text.index(words) for words in (*order, "The classic table", "is now $50.")]
    assert places == sorted(places)


@posix_only
@pytest.mark.parametrize(("args", "term"), [(["--plain"], "xterm"), ([], "dumb"), ([], "")])
def test_line_mode_on_a_terminal(args, term):
    with Term([*CARDTABLE, *args, "--stack", "TH 9S TD 8C"], env={"TERM": term}) as terminal:
        terminal.wait_for("Your bet")
        terminal.send("10\n")
        terminal.wait_for(r"stand \(s\)")
        terminal.send("\x04")
        assert terminal.wait_exit() == 0
        assert b"\x1b" not in terminal.raw


def test_line_mode_loads_no_screen_and_no_numpy_until_it_grades_the_sitting():
    args = ("--count", "--stack", "TH 9S TD 8C")
    done = run(*args, stdin="10\ns\n", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = [line.rpartition("|")[2].strip() for line in done.stderr.splitlines()]
    assert "sqlite3" in loaded
    assert not set(loaded) & {"textual", "rich", "tomlkit", "tomllib"}
    assert "numpy" not in loaded[: loaded.index("cardtable.review.sitting")]


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["--bankroll", "1.000"], "ambiguous"),
        (["--bankroll", "1,000,000,001"], "$1,000,000,000"),
        (["--stack", "AS AS", "--decks", "1"], "2 copies of AS"),
        (["--stack", "AS ZZ"], '"ZZ"'),
        (["--stack", ""], "at least one card"),
    ],
)
def test_a_bad_option_is_refused_and_leaves_nothing(args, reason, home):
    assert reason in refusal(*args)
    assert not home.exists()


def test_a_wrong_settings_file_stops_the_game(home):
    home.mkdir()
    (home / "settings.toml").write_text('speed = "warp"')
    assert f'{home / "settings.toml"}: speed cannot be "warp"' in refusal("--plain")
