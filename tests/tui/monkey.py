"""Random keys, clicks, pastes and resizes. By hand: `python -m tests.tui.monkey STEPS [SEED]`."""

import asyncio
import itertools
import os
import random
import sys
import tempfile

from textual import events

from cardtable.blackjack.folding import fold
from cardtable.blackjack.view import Phase
from cardtable.store.settings import Speed
from cardtable.tui.messages import GoTo
from cardtable.tui.screens.blackjack import LOBBY, SIDE_GAMES
from cardtable.tui.tabs import HOME, Tab
from tests.support.screen import playing

KEYS = [
    *["enter"] * 14,
    *"hhhssssddpppryynn" * 2,
    *"0123456789.,$-+=*/abtockgefjlmvx?HS[]]é²",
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
SIZES = [(80, 24), (40, 12), (120, 34), (200, 50), (41, 30), (150, 13), (12, 5)]
# Chance alone reaches some screens only on some runs, since workers' answers shift the keys.
_STOPS = [
    *((Tab.BLACKJACK, place) for place in (LOBBY, *SIDE_GAMES)),
    *((tab, HOME) for tab in Tab),
]
_STEPS_AT_A_STOP = 100


async def run_monkey(steps, seed):
    """Returns the kinds of screen that were reached."""
    chance, reached = random.Random(seed), set()
    tour = itertools.cycle(_STOPS)
    speed = chance.choice([Speed.INSTANT, Speed.FAST])
    async with playing(seed=str(seed), profile=f"monkey {seed}", speed=speed) as player:
        app = player.app
        app.exit = lambda *_: None
        for step in range(steps):
            if step % _STEPS_AT_A_STOP:
                await _do_something(player, chance)
            else:
                await _go_to(player, *next(tour))
            reached |= {type(screen).__name__ for screen in app.screen_stack}
            assert "calculation failed" not in getattr(app.screen, "notice", "")
            _check_money(player.game)
            if chance.random() < 0.25:
                await player.settle()
                _check_screen(player)
                _check_side_money(app.services.side_game)
    return reached


async def _go_to(player, tab, place):
    await player.resize(*SIZES[0])
    while player.dialog and not player.game.needs_seat:
        await player.app.pop_screen()
    player.app.post_message(GoTo(tab, place))
    await player.settle()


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
        await player.press("escape", "escape", *"]" * chance.randrange(1, 5))
    elif roll < 0.07 and not player.dialog:
        await player.press("ctrl+p", *chance.choice([LOBBY, *SIDE_GAMES]).lower(), "enter")
    elif roll < 0.16:
        x, y = (
            chance.randrange(width),
            chance.choice([0, 1, height - 1, *[chance.randrange(height)] * 5]),
        )
        player.send_click(x, y, chance.choice([1, 1, 1, 1, 3]))
    else:
        player.send_key(chance.choice(KEYS))
    await asyncio.sleep(0)


def _check_money(game):
    view, totals = game.view, game.record.totals()
    assert view.bankroll >= 0
    held = 0 if game.needs_seat else _held(view)
    assert held == totals.buy_ins - totals.cash_outs + totals.net


def _check_side_money(game):
    """Only its own rounds change a side game's money."""
    if game and (rounds := game._ledger.rounds(1, game.view.round_number)):
        nets = (fold(saved.opening, saved.events).net for saved in rounds)
        assert game.view.bankroll >= 0
        assert _held(game.view) == rounds[0].opening.bankroll + sum(nets)


def _held(view):
    staked = view.insurance + sum(hand.bet - hand.returned for hand in view.hands)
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
