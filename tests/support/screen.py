"""Drives the real app in this process, through Textual's pilot."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from cardtable.game.live import Game, Seating
from cardtable.notation import parse_cards
from cardtable.store.settings import Settings, Speed
from cardtable.tui.app import CardtableApp
from cardtable.tui.rooms.tabs import Tab


def new_app(
    stack="",
    *,
    tab="blackjack",
    bankroll=1000_00,
    seed="tests",
    profile=None,
    rules=None,
    **settings,
):
    """A practice game with instant dealing, unless the arguments say otherwise."""
    game = Game.open(Seating(profile, rules, bankroll, seed, parse_cards(stack)))
    return CardtableApp(game, Settings(**{"speed": Speed.INSTANT} | settings), Tab(tab))


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def view(self):
        return self.app.game.view

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return "\n".join(self.rows)

    async def press(self, *keys):
        """All at once, as a terminal would send them. A key is a character, or Textual's name."""
        for key in keys:
            self.app.post_message(events.Key(key, " " if key == "space" else None))
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, text, row=None):
        """Click the first place where `text` shows, in one row or anywhere."""
        rows = list(enumerate(self.rows))
        places = [
            (line.index(text), y)
            for y, line in (rows if row is None else [rows[row]])
            if text in line
        ]
        assert places, f"no {text!r} on:\n{self.screen}"
        await self.pilot.click(offset=places[0])
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def settle(self):
        await self.pilot.pause(0)

    async def wait_for_sums(self):
        async with asyncio.timeout(60):
            while self.app.quick_sums.busy or self.app.long_sums.busy:
                await asyncio.sleep(0.01)
        await self.settle()

    async def wait_for(self, text):
        for _ in range(3000):
            if text in self.screen:
                return
            await self.pilot.pause(0.01)
        raise AssertionError(f"no {text!r} on:\n{self.screen}")


@asynccontextmanager
async def playing(stack="", *, size=(80, 24), **options):
    app = new_app(stack, **options)
    with app.game:
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
