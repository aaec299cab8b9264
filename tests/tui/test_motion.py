"""Motion shows nothing early, costs no key, and stops."""

import pytest
from textual.geometry import Size

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.folding import advance
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import FACE_DOWN
from cardtable.game.live import Game, Seating
from cardtable.store.settings import Speed
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.look import Look
from cardtable.tui.widgets.felt.circles import Betting
from cardtable.tui.widgets.felt.layout import layout_for
from cardtable.tui.widgets.felt.picture import paint_scene
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.playback import Motion
from tests.support.screen import playing

STEPS = (0.0, 0.3, 0.55, 0.7, 0.9, 0.99)


def motions(rules, others, spots):
    with Game.open(Seating(None, rules, 10_000_00, "motion", (), others)) as game:
        while game.view.round_number < 8:
            view, legal = game.view, legal_plays(game.view)
            wanted = (Play.SPLIT, Play.DOUBLE, Play.YES, Play.STAND)
            play = next((each for each in wanted if each in legal), Bet(*[25_00] * spots))
            for event in game.act(play):
                yield view, event, (view := advance(view, event))


def frame(size, view, motion=None):
    table, layout = Canvas(*size, Look()), layout_for(size, view.other_players)
    return paint_scene(table, layout, Scene(view=view, motion=motion), Betting(print, print))


@pytest.mark.parametrize(
    ("size", "rules", "others", "spots"),
    [
        (Size(80, 22), Rules(decks=1, penetration=0.9), 0, 1),
        (Size(80, 22), TABLES["london"], 4, 3),
        (Size(40, 10), Rules(), 2, 2),
        (Size(120, 32), Rules(), 1, 2),
    ],
)
def test_no_frame_holds_a_card_that_is_not_yet_shown(size, rules, others, spots):
    kinds = set()
    for before, event, after in motions(rules, others, spots):
        kinds.add(type(event))
        for progress in STEPS:
            cards = frame(size, before, Motion(event, after, progress))
            known = before.shown if progress < 0.5 else before.shown + after.shown
            assert {laid.card for laid in cards} <= {FACE_DOWN, *known}
    assert {ev.PlayerDealt, ev.DealerDealt, ev.HandSettled, ev.RoundOpened} <= kinds


def test_a_dealt_card_travels_from_the_shoe_and_ends_in_its_place():
    size = Size(80, 22)
    before, event, after = next(
        each for each in motions(Rules(), 0, 1) if isinstance(each[1], ev.PlayerDealt)
    )
    path = [frame(size, before, Motion(event, after, at))[-1] for at in STEPS]
    assert layout_for(size).shoe.contains(*path[0].region.offset)
    assert [laid.card for laid in path] == [FACE_DOWN] * 4 + [event.card] * 2
    assert path[-1] == frame(size, after)[-1]


async def test_the_bankroll_counts_up_and_then_nothing_moves():
    async with playing("AH 9S KC 8D", speed=Speed.NORMAL) as player:
        await player.press(*"500", "enter")
        shown = []
        while player.table.playback.running:
            shown.append(player.table.bankroll_shown)
            await player.pilot.pause(0.005)
        rising = shown[shown.index(min(shown)) :]
        assert rising == sorted(rising)
        assert any(500_00 < each < 1750_00 for each in rising)
        assert player.table.playback._frames is None


async def test_instant_has_no_motion():
    async with playing("AH 9S KC 8D") as player:
        player.table.act(Bet(10_00))
        assert not player.table.playback.running
