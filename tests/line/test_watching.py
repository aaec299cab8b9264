import csv
import io
import json

import pytest

from cardtable.api import IllegalActionError, Table
from tests.line.talking import objects
from tests.support.commands import run
from tests.support.screen import playing

SEATED = ("--profile", "ann", "--others", "1", "--bankroll", "1000")
# The other player draws to 20, and the dealer has 19: six low cards and a ten.
STACK = ("--stack", "2H 9S 3D TC 4S 5C 6D  TH TS 9D KH KS 9C")


def report(*command):
    return json.loads(run(*command, "--profile", "ann", "--json").stdout)


def test_the_round_is_dealt_to_the_others_alone_and_its_cards_are_seen():
    *_, watched = objects(*SEATED, *STACK, "--count", stdin="side pairs 5\nwatch\n")
    assert watched["others"][0][0]["cards"] == ["2H", "3D", "4S", "5C", "6D"]
    assert (watched["dealer"], watched["count"]["running"]) == (["9S", "TC"], 4)
    assert (watched["phase"], watched["legal"], watched["net_cents"]) == ("bet", ["bet"], None)
    assert (watched["hands"], watched["side_bets"], watched["bankroll_cents"]) == ([], [], 1000_00)


def test_it_is_saved_but_is_in_no_history_or_total():
    objects(*SEATED, *STACK, stdin="watch\n")
    resumed, _, ended = objects("--profile", "ann", stdin="10\ns\n")
    assert (resumed["shoe"], ended["net_cents"]) == (305, 10_00)
    assert [each["number"] for each in report("history")["rounds"]] == [1]
    assert (report("stats")["rounds"], report("stats")["bets_graded"]) == (1, 0)
    (row,) = csv.DictReader(io.StringIO(run("history", "--profile", "ann", "--csv").stdout))
    assert row["shoe"] == "1"


@pytest.mark.parametrize(("ramp", "wrong"), [("0:0 3:50", 0), ("0:10 3:50", 2)])
def test_it_is_graded_as_a_bet(ramp, wrong):
    objects(*SEATED, *STACK, stdin="")
    run("ramp", "--profile", "ann", "--adopt", ramp)
    said = run("--plain", "--profile", "ann", stdin="watch\n10\ns\nwatch\n").stdout
    assert (said.count("You watched that round."), said.count("your ramp")) == (2, wrong)
    stats = report("stats")
    assert (stats["bets_graded"], stats["bets_off_ramp"]) == (3, wrong)


def test_a_watch_that_ended_one_sitting_is_not_counted_again_in_the_next():
    objects(*SEATED, "--stack", f"{STACK[1]} QD 9H JD QC JS", stdin="")
    run("ramp", "--profile", "ann", "--adopt", "0:10 3:50")
    first = run("--plain", "--profile", "ann", stdin="10\ns\nwatch\n").stdout
    second = run("--plain", "--profile", "ann", stdin="10\ns\n").stdout
    assert "1 of 2 bets on the ramp" in first
    assert "You win $10" in second
    assert "1 of 1 bet on the ramp" in second
    assert report("stats")["bets_graded"] == 3


def test_the_api_watches_through_a_shuffle_and_needs_another_player():
    table = Table("downtown", seed="w", others=2)
    while not table.view.shuffled:
        table.watch()
    assert (table.view.round_number, table.view.bankroll, table.legal) == (0, 1000_00, ())
    with pytest.raises(IllegalActionError, match="no other player"):
        Table().watch()


async def test_on_the_screen_the_key_shows_only_beside_other_players_and_keeps_the_bet():
    async with playing() as player:
        assert "Watch" not in player.screen
    async with playing("TH TS 9D KH KS 9C " + STACK[1][:20], others=1) as player:
        await player.press(*"25", "enter", "s")
        await player.click("Watch")
        assert "You watched that round" in player.screen
        assert "You win" not in player.screen
        assert (player.view.is_watched, player.table.bet.value) == (True, "25")
