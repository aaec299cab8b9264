"""Random keys, clicks, drags, pastes and resizes: `python -m tests.tui.monkey STEPS [SEED]`.

An even seed has pictures, except on Windows.
"""

import asyncio
import itertools
import os
import random
import sys
import tempfile

from textual import events

from cardtable.blackjack.view import Phase
from cardtable.settings import Speed
from cardtable.training.casino import Clock
from cardtable.training.drills import Drill
from cardtable.tui.messages import GoTo
from cardtable.tui.places import HOME, LEARN, LOBBY, TABLE_PLACES, Tab
from cardtable.tui.train import drill_place
from cardtable.tui.train.casino import CasinoScreen
from tests.play.playing import every_round
from tests.support.screen import playing

KEYS = [
    *["enter"] * 14,
    *"hhhssssddpppryynn" * 2,
    *"0123456789.,$-+=*/abtockgeeefjlmvwwx?HS[]]é²",
    *["escape", "tab", "up", "down", "left", "right", "space"] * 3,
    *[
        "shift+tab",
        "backspace",
        "delete",
        "home",
        "end",
        "pageup",
        "pagedown",
        "ctrl+p",
        "ctrl+u",
        "f5",
    ],
]
PASTES = [
    "25",
    "$1,000",
    "AsKs",
    "7h 7d",
    "JK JK",
    "[/]",
    "[$10]",
    "\x1b[2J",
    "２５",
    "漢字♠\ufe0f🃏",
    "−2",
    "9" * 30,
    "9" * 5000,
    "\n",
]
SIZES = [(80, 24), (40, 12), (120, 34), (200, 50), (71, 22), (41, 30), (150, 13), (12, 5)]
_CASINO_TEST = drill_place(Drill.CASINO)
# Chance alone reaches some screens only on some runs, since workers' answers shift the keys.
_STOPS = [
    *((Tab.PLAY, place) for place in (LOBBY, LEARN)),
    (Tab.TRAIN, _CASINO_TEST),
    *((tab, HOME) for tab in Tab),
]
_STEPS_AT_A_STOP = 100


async def run_monkey(steps, seed):
    """Returns the kinds of screen and table that were reached."""
    chance, reached = random.Random(seed), set()
    tour = itertools.cycle(_STOPS)
    speed = chance.choice([Speed.INSTANT, Speed.FAST])
    in_pictures = seed % 2 == 0 and os.name != "nt"
    options = {"profile": f"monkey {seed}", "speed": speed, "in_pictures": in_pictures}
    async with playing(seed=str(seed), **options) as player:
        app = player.app
        app.exit = lambda *_: None
        for step in range(steps):
            if step % _STEPS_AT_A_STOP:
                await _do_something(player, chance)
                _hurry_casino_test(player, chance)
            else:
                await _go_to(player, *next(tour))
            reached |= {
                type(getattr(each, "table", each)).__name__ for each in app.screen_stack[1:]
            }
            assert "calculation failed" not in getattr(app.screen, "notice", "")
            assert not app._gallery.has_failed
            _check_money(player.game)
            if chance.random() < 0.25:
                await player.settle()
                _check_screen(player)
                _check_side_money(app.services.side_game)
    return reached


async def _go_to(player, tab, place):
    await player.resize(*SIZES[0])
    while player.dialog and player.game.is_begun:
        await player.app.pop_screen()
    player.app.post_message(GoTo(tab, place))
    await player.settle()
    if place == _CASINO_TEST:
        await player.settle()
        await player.press("enter")


def _hurry_casino_test(player, chance):
    """No key hurries its dealer or its clock, so time is skipped for it."""
    screen = player.app.screen
    if isinstance(screen, CasinoScreen) and screen.is_mounted and screen.table.is_running:
        if screen.table.clock and chance.random() < 0.1:
            screen.table.clock = Clock(1, screen.table.now() - 1)
            screen.table.watch_clock()
        elif chance.random() < 0.5:
            screen.playback.finish()
        screen.update_scene()


async def _do_something(player, chance):
    app, roll = player.app, chance.random()
    width, height = app.size
    if roll < (0.02 if width >= 40 else 0.4):
        await player.resize(
            *chance.choice([*SIZES, (chance.randint(40, 170), chance.randint(12, 48))])
        )
    elif roll < 0.04:
        app.post_message(events.Paste(chance.choice(PASTES)))
    elif roll < 0.05 and not player.dialog:
        # Somewhere that single keys seldom reach.
        await player.press("ctrl+p", *chance.choice(["drill", ": ", "deal"]))
        await player.press(*["down"] * chance.randrange(12), "enter")
    elif roll < 0.06:
        await player.press("escape", "escape", *"]" * chance.randrange(1, len(Tab)))
    elif roll < 0.07 and not player.dialog:
        await player.press("ctrl+p", *chance.choice(TABLE_PLACES).lower(), "enter")
    elif roll < 0.16:
        x, y = (
            chance.randrange(width),
            chance.choice([0, 1, height - 1, *[chance.randrange(height)] * 5]),
        )
        player.send_click(x, y, chance.choice([1, 1, 1, 1, 3]))
    elif roll < 0.19:
        _drag(app, chance)
    else:
        player.send_key(chance.choice(KEYS))
    await asyncio.sleep(0)


def _drag(app, chance):
    """It may end outside the window, and the button's release may never be reported."""
    width, height = app.size
    start = chance.randrange(width), chance.randrange(height)
    way = [(chance.randrange(-3, width + 3), chance.randrange(-3, height + 3)) for _ in range(3)]
    reports = [(events.MouseDown, start), *((events.MouseMove, cell) for cell in way)]
    if chance.random() < 0.8:
        reports.append((events.MouseUp, way[-1]))
    for kind, (x, y) in reports:
        app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))


def _check_money(game):
    view, totals = game.view, game.rounds.totals()
    assert view.bankroll >= 0
    held = 0 if not game.is_begun else _held(view)
    assert held == totals.buy_ins - totals.cash_outs + totals.net


def _check_side_money(game):
    """Only its own rounds change a side game's money."""
    if game and (rounds := every_round(game)):
        nets = (saved.net for saved in rounds)
        assert game.view.bankroll >= 0
        assert _held(game.view) == rounds[0].opening.bankroll + sum(nets)


def _held(view):
    staked = view.insurance + sum(hand.bet - hand.returned for hand in view.hands) - view.side_net
    return view.bankroll + (0 if view.phase is Phase.BET else staked)


def _check_screen(player):
    screen = player.screen
    assert screen.replace("\n", "").isprintable()
    assert screen.isascii() or not player.app.look.ascii, screen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CARDTABLE_HOME"] = folder
        steps, seed = map(int, [*sys.argv[1:], "1"][:2])
        print("No fault in", *sorted(asyncio.run(run_monkey(steps, seed))))
