"""Drives the real app in this process, through Textual's pilot."""

import asyncio
from contextlib import asynccontextmanager, contextmanager, suppress

from textual import events
from textual._context import visible_screen_stack
from textual.geometry import Size
from textual.keys import _character_to_key

from cardtable.cards.notation import parse_cards
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.settings import PictureMode, Settings, Speed
from cardtable.tui.app import CardtableApp
from cardtable.tui.cards.hand import PlayingCard
from cardtable.tui.messages import GoTo
from cardtable.tui.places import SCREENS, Tab
from cardtable.tui.terminal.graphics import Graphics
from tests.support.workers import ReusedWorker


class _AsIfKitty(Graphics):
    """With no terminal, what would be sent goes nowhere."""

    cell = Size(8, 16)

    def allows(self, mode):
        return mode is not PictureMode.OFF


def new_app(
    stack="",
    *,
    tab="blackjack",
    bankroll=1000_00,
    seed="tests",
    profile=None,
    rules=None,
    others=None,
    in_pictures=False,
    **settings,
):
    """A practice game with instant dealing, unless the arguments say otherwise."""
    game = OrdinaryGame.open(Seating(profile, rules, bankroll, seed, parse_cards(stack), others))
    app = CardtableApp(game, Settings(**{"speed": Speed.INSTANT} | settings), *SCREENS[tab])
    app.services.quick_worker = ReusedWorker(app.services.quick_worker._deliver)
    app.services.slow_worker = ReusedWorker(app.services.slow_worker._deliver)
    if in_pictures:
        app.graphics.__class__ = _AsIfKitty
    return app


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def game(self):
        return self.app.services.game

    @property
    def view(self):
        return self.game.view

    @property
    def settings(self):
        return self.app.services.settings

    @property
    def tab_screen(self):
        return self.app.tab_screen

    @property
    def tab(self):
        return self.tab_screen.TAB

    @property
    def dialog(self):
        return self.app.screen if self.app.screen.is_modal else None

    @property
    def table(self):
        return self.app.tabs.screens[Tab.PLAY][0]

    @property
    def has_left(self):
        return self.app._exit

    @property
    def is_calculating(self):
        return self.app.services.quick_worker.busy or self.app.services.slow_worker.busy

    @property
    def rows(self):
        visible_screen_stack.set(self.app._background_screens)
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def runs(self):
        """Each piece of text on the screen, with its style."""
        visible_screen_stack.set(self.app._background_screens)
        strips = self.app.screen._compositor.render_strips()
        return [(run.text, run.style) for strip in strips for run in strip if run.text]

    @property
    def screen(self):
        return "\n".join(self.rows)

    async def press(self, *keys):
        """All at once, as a terminal would send them. A key is a character, or Textual's name."""
        for key in keys:
            self.send_key(key)
        await self.settle()

    def send_key(self, key):
        name, character = (_character_to_key(key), key) if len(key) == 1 else (key, None)
        self.app.post_message(events.Key(name, character))

    def send_click(self, x, y, button=1):
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False))

    async def go_to(self, tab, place=None):
        self.app.post_message(GoTo(Tab(tab), place))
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
        self.send_click(*places[0])
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def settle(self):
        await self.app.settled()
        if not self.has_left:
            await self._pause(0)

    async def _pause(self, seconds):
        """As `Pilot.pause`, which also wakes every idle card, and so costs more than a key."""
        nodes = [self.app, *self.app.screen.walk_children(with_self=True)]
        await _handled_by(self.app, [node for node in nodes if not _is_idle_card(node)])
        await asyncio.sleep(seconds)
        self.app.screen._on_timer_update()

    async def wait_for_sums(self):
        async with asyncio.timeout(60):
            while self.is_calculating:
                await asyncio.sleep(0.01)
        await self.settle()

    async def wait_for(self, text):
        for _ in range(3000):
            if text in self.screen:
                return
            await self._pause(0.01)
        raise AssertionError(f"no {text!r} on:\n{self.screen}")


def _is_idle_card(node):
    return isinstance(node, PlayingCard) and node.is_mounted and not node.message_queue_size


async def _handled_by(app, nodes):
    """Returns when each node has handled what is in its queue, or the app has crashed."""
    marks = {node: mark for node in nodes if node.call_later((mark := asyncio.Event()).set)}
    for node, mark in marks.items():
        while not mark.is_set() and node.is_attached and app._exception is None:
            with suppress(TimeoutError):
                async with asyncio.timeout(0.05):
                    await mark.wait()


@contextmanager
def closing_game(app):
    try:
        yield
    finally:
        app.services.game.close()


@asynccontextmanager
async def playing(stack="", *, size=(80, 24), **options):
    app = new_app(stack, **options)
    with closing_game(app):
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
