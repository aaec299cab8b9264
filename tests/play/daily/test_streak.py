"""The streak, at home, on a journey and by a clock that is wrong."""

import time
from datetime import date, datetime, timedelta

import pytest

from cardtable.play.daily.streak import streak_on
from cardtable.play.lobby import unfinished_side_game
from cardtable.play.ordinary import OrdinaryGame, Seating
from tests.play.daily.playing import daily_shoe, play, timid
from tests.store.frozen import SAVES, changed
from tests.support.commands import refusal, run, run_json
from tests.support.systems import posix_only


@pytest.mark.parametrize(
    ("begun", "streak"),
    [
        pytest.param({1: "01T00:00Z", 2: "02T23:59Z", 3: "03T09:00Z"}, 3, id="any hour"),
        pytest.param({1: "01T09:00Z", 3: "03T09:00Z"}, 1, id="a day missed"),
        pytest.param({1: "01T09:00Z", 2: "03T00:01Z", 3: "03T09:00Z"}, 1, id="not mended"),
        pytest.param({2: "02T09:00Z", 3: "04T00:01+13"}, 0, id="caught up"),
        pytest.param({1: "01T20:00-08", 3: "03T08:00+11"}, 2, id="the date line skips a day"),
        pytest.param({1: "01T09:00-05", 3: "03T09:00+01"}, 2, id="a night flight east"),
        pytest.param({1: "01T09:00-08", 2: "03T07:00+11", 3: "03T08:00+11"}, 2, id="made up"),
        pytest.param({1: "01T09:00-08", 4: "04T08:00+11"}, 1, id="more than the journey"),
        pytest.param({1: "01T09:00+00", 3: "03T09:00+01"}, 1, id="summer time"),
        pytest.param({1: "01T09:00+13", 3: "03T09:00-10"}, 1, id="a longer day missed"),
        pytest.param({2: "02T08:00+13", 1: "01T20:00-10", 3: "03T09:00-10"}, 3, id="a day twice"),
        pytest.param({2: "02T09:00Z", 3: "02T23:00-10"}, 2, id="the clock went back"),
    ],
)
def test_the_streak_on_the_last_day(begun, streak):
    finished = {
        date(2025, 3, day): datetime.fromisoformat(f"2025-03-{at}") for day, at in begun.items()
    }
    assert streak_on(max(finished), finished) == streak


@pytest.fixture
def set_clock(monkeypatch):
    """To a time with its zone."""

    def set_to(text):
        moment = datetime.fromisoformat(text)
        patch.setenv("TZ", f"ZONE{-moment.utcoffset() // timedelta(hours=1)}")
        patch.setattr(time, "time", moment.timestamp)
        time.tzset()

    with monkeypatch.context() as patch:
        yield set_to
    time.tzset()


@posix_only
def test_a_day_counts_by_the_clock_that_it_was_begun_by_once_it_is_finished(set_clock):
    set_clock("2025-03-24T23:58-08")
    with daily_shoe("2025-03-24") as first:
        play(first, timid, 1)
        assert first.streak() == 0
        set_clock("2025-03-26T08:00+11")
        play(first, timid)
        play(skipped := first.other_day(date(2025, 3, 25)), timid)
        play(last := first.other_day(date(2025, 3, 26)), timid)
        set_clock("2020-01-01T00:00-10")
        assert [each.streak() for each in (first, skipped, last)] == [1, 0, 2]
        assert "Catching up does not count towards a streak." in skipped.closing_lines()
    daily = run_json("daily", "--date", "2025-03-26")["daily"]
    assert (daily["streak"], daily["share"].splitlines()[-1]) == (2, "2-day streak")
    assert run("daily", "--date", "2025-03-26", "--plain").stdout.count("2-day streak") == 2


def test_a_day_that_the_clock_has_gone_back_from_is_resumed_and_keeps_its_score():
    ahead = date.today() + timedelta(2)
    with daily_shoe(str(ahead)) as shoe:
        play(shoe, timid, 3)
        shoe.save.leave_off_at(f"daily {ahead}")
    with OrdinaryGame.open(Seating()) as game:
        resumed = unfinished_side_game(game.save)
        assert (resumed.day, resumed.view.round_number) == (ahead, 3)
        play(resumed, timid)
        score = resumed.score_now()
        assert resumed.other_day(date.today()).record()[0].score == score
    assert run_json("daily", "--date", str(ahead))["daily"]["right"] == score.right
    assert "in the future" in refusal("daily", "--date", str(ahead + timedelta(1)))


@posix_only
@pytest.mark.parametrize(("zone", "streak"), [("-08", 1), ("+01", 0)])
def test_a_day_in_an_older_save_is_judged_in_the_zone_of_the_upgrade(zone, streak, set_clock):
    ended = int(datetime.fromisoformat("2025-03-26T03:00Z").timestamp())
    (save,) = (each for each in SAVES if each.stem == "v8")
    changed(save, f"UPDATE rounds SET time = {ended} WHERE game = 'daily 2025-03-25'")
    set_clock(f"2025-04-01T12:00{zone}")
    with daily_shoe("2025-03-25") as shoe:
        assert shoe.streak() == streak
