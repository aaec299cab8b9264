"""Sittings on the full screen, and the way from a habit to its replays and its drill."""

import signal

import pytest

from cardtable.coach import ask
from cardtable.coach.verdicts import Standard
from cardtable.settings import Speed
from cardtable.training.drills import ALL_CELLS, cells_around
from cardtable.tui.messages import SwitchProfile
from tests.play.playing import summed_up
from tests.support.screen import playing
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm

# Hits 5, then stands on 12 against a 2; wins with 20; takes insurance; and stands on 12 again.
FOUR_ROUNDS = "3H 2S 2D TC 7H 8H  KH 9S KD 8C  QH AS QD 7C  TH 2C 2H TD 8D"


async def test_the_standing_waits_for_the_cards_to_land():
    async with playing("KH 9S KD 8C  AH 9D QD 7C", speed=Speed.SLOW, size=(120, 34)) as player:
        await player.press("enter", "s")
        assert player.table.playback.motion
        assert "itting" not in player.rows[0]
        await player.press("enter")
        assert player.game.sitting.net == 25_00
        assert "This sitting: 1 round, +$10" in player.rows[0]
        await player.press("up")
        assert "This sitting: 2 rounds, +$25" in player.rows[0]


async def test_another_profile_has_its_own_sitting():
    async with playing("KH 9S KD 8C", profile="default") as player:
        await player.press("enter", "s")
        assert "Sitting +$10" in player.rows[0]
        player.app.post_message(SwitchProfile("Ann"))
        await player.wait_for("Ann")
        assert "+$10" not in player.rows[0]
        assert player.game.sitting is None


async def test_leaving_finds_the_sitting_already_graded(monkeypatch):
    async with playing(FOUR_ROUNDS) as player:
        for key in ("enter", "h", "s"):
            await player.wait_for_sums()
            await player.press(key)
        await player.wait_for_sums()
        monkeypatch.delattr(ask, "grade")
        _, accuracy, *_ = summed_up(player.game, Standard.BASIC)
        assert accuracy.endswith("1 mistake in 2 decisions.")


def test_every_cell_has_its_neighbours_on_the_chart():
    around = {cell: set(cells_around(cell)) for cell in ALL_CELLS}
    assert {len(cells) for cells in around.values()} == {4, 6, 9}
    assert all(cell in cells and cells <= set(ALL_CELLS) for cell, cells in around.items())


@posix_only
@pytest.mark.parametrize(
    ("mode", "ending", "status"),
    [([], "\x03", 0), (["--plain"], signal.SIGINT, 130)],
)
def test_leaving_sums_up_the_sitting(mode, ending, status):
    args = ("--bankroll", "100", "--speed", "instant", "--stack", "TH 2S 2D TC 8H", *mode)
    with ForkedTerm(*args) as term:
        term.wait_for("[Qq]uit", 60)
        term.send("10\rs\r" if mode else "10\rs")
        term.wait_for(r"Bankroll \$90\. Your" if mode else r"-\$10 · .*\$90")
        term.send(ending) if isinstance(ending, str) else term.signal(ending)
        assert term.wait_exit() == status
        after = term.raw.rpartition(b"\x1b[?1049l")[2]
        assert b"This sitting: 1 round, net -$10." in after
        assert b"standing on 12 against a 2, in round 1." in after


@posix_only
def test_a_side_game_s_parting_words_are_set_apart_from_the_sitting_s():
    with ForkedTerm("--bankroll", "100", "--speed", "instant", "--stack", "TH 9S TD 8C") as term:
        term.wait_for("Quit", 60)
        term.send("10\rs\x10learn to play\r")
        term.wait_for("How to play blackjack")
        term.send("q")
        assert term.wait_exit() == 0
        assert "1 decision.\n\nLearn:\nTo start" in term.screen()
