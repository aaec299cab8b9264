"""Ways to a side game's table."""

from contextlib import asynccontextmanager

from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.settings import Settings, Speed
from cardtable.tui.app import CardtableApp
from tests.support.screen import Player, closing_game
from tests.support.workers import ReusedWorker


@asynccontextmanager
async def chosen(open_side_game, *, size=(80, 24), profile=None, **settings):
    """As the game's own command starts the app. `open_side_game` is handed the save."""
    game = OrdinaryGame.open(Seating(profile, bankroll=1000_00, seed="tests"))
    side_game = open_side_game(game.save)
    app = CardtableApp(game, Settings(**{"speed": Speed.INSTANT} | settings), side_game=side_game)
    app.services.quick_worker = ReusedWorker(app.services.quick_worker._deliver)
    app.services.slow_worker = ReusedWorker(app.services.slow_worker._deliver)
    with closing_game(app):
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player, side_game


async def choose(player, name):
    await player.press("ctrl+p", *name, "enter")


def words_in(player, widget):
    """As one line, without what lies to either side of it."""
    box = widget.content_region
    rows = (row[box.x : box.right] for row in player.rows[box.y : box.bottom])
    return " ".join(" ".join(rows).split())
