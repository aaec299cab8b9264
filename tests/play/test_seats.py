"""Saves and replays of a table with several spots and other players."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.rules import Naturals, Rules
from cardtable.blackjack.view import Phase
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.faults import DamagedSaveError
from cardtable.tui.history.replay import Moments
from tests.play.playing import every_round, play_rounds, reckless, stacked


def five_seats(naturals):
    rules = Rules(decks=1, max_hands=2, penetration=0.9, naturals=naturals)
    return Seating(rules=rules, bankroll=10_000_00, seed="five seats", others=2)


@pytest.mark.parametrize("naturals", [Naturals.PEEK, Naturals.EUROPEAN])
def test_closing_after_every_action_changes_nothing(naturals):
    choose, seating, resumed_at = reckless(3, spots=3), five_seats(naturals), set()
    OrdinaryGame.open(replace(seating, profile="default")).close()
    with OrdinaryGame.open(seating) as unbroken:
        for _ in range(200):
            view = unbroken.view
            action = choose(view)
            with OrdinaryGame.open(Seating()) as resumed:
                assert resumed.view == view
                assert resumed.act(action) == unbroken.act(action)
            resumed_at.add((view.phase, view.active))
    assert {(phase, 1) for phase in (Phase.INSURANCE, Phase.PLAY)} <= resumed_at


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("view.turn", "json('[9, 0]')"),
        ("view.turn", "json('[0, 0]')"),
        ("view.other_players", "3"),
        ("view.bets", "json('[]')"),
        ("view.spots[0].owner", "'player'"),
        ("view.spots[2].bet", "1"),
    ],
)
def test_damage_to_the_seats_is_reported(key, value):
    with stacked("KH TH 9H AS KD TD 9D 8C", others=1) as game:
        game.act(Bet(10_00, 20_00), Play.YES)
        path = game.save.database.path
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(f"UPDATE games SET state = json_set(state, '$.{key}', {value})")
    with pytest.raises(DamagedSaveError):
        OrdinaryGame.open(Seating())


@pytest.mark.parametrize("naturals", Naturals)
def test_a_replay_moves_a_card_at_a_time_and_rests_at_the_player_s_decisions(naturals):
    others_splits = 0
    with OrdinaryGame.open(five_seats(naturals)) as game:
        play_rounds(game, 60, reckless(1, spots=3))
        for saved in every_round(game):
            moments = Moments(saved)
            views = {at: moments.view_at(at) for at in moments.stops}
            asking = (Phase.PLAY, Phase.INSURANCE)
            assert [at for at, view in views.items() if view.phase in asking] == [*moments.plays]
            assert all(len(b.shown) - len(a.shown) <= 1 for a, b in pairwise(views.values()))
            for at, event in enumerate(saved.events):
                if isinstance(event, ev.OtherPlayed) and event.play is Play.SPLIT:
                    assert at in views
                    others_splits += 1
    assert others_splits > 0
