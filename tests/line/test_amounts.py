"""Line mode reads amounts as people type them."""

import pytest

from cardtable.api import Table
from cardtable.blackjack.actions import Bet, SetBankroll
from cardtable.common.errors import AmountError
from cardtable.line.reading import understand
from tests.support.commands import run

VIEW = Table(bankroll=5_000_00).view


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("1k", Bet(1_000_00)),
        ("€25", Bet(25_00)),
        ("25 dollars", Bet(25_00)),
        ("Bet 25", Bet(25_00)),
        ("half", Bet(2_500_00)),
        ("max", Bet(5_000_00)),
        ("bet all in", Bet(5_000_00)),
        ("bankroll 1m", SetBankroll(1_000_000_00)),
    ],
)
def test_what_a_line_stakes(line, action):
    assert understand(line, VIEW) == action


@pytest.mark.parametrize("line", ["50a", "1.500k", "10³", "bet 10³", "bankroll 10³", "bet"])
def test_a_doubtful_line_stakes_nothing(line):
    with pytest.raises(AmountError):
        understand(line, VIEW)


def test_a_game_played_in_everyday_amounts():
    stack = "TH 9S TD 8C TS 9H TC 8D"
    done = run("--bankroll", "2.5K", "--stack", stack, stdin="50a\n£25\ns\nhalf\ns\n")
    assert '"50a" is not an amount' in done.stdout
    assert "You win $25." in done.stdout
    assert "You win $1,262.50." in done.stdout
