"""Reads the table as a player does, and holds its motion still to be looked at."""

from dataclasses import replace
from typing import NamedTuple

from cardtable.blackjack.view import FACE_DOWN
from cardtable.tui.art.faces import index_of
from cardtable.tui.widgets.motion import Mover

SIZES = [(40, 12), (60, 18), (71, 22), (71, 30), (80, 24), (120, 34), (200, 50)]
SIXTEEN_V_TEN = "9H KS 7C 8D"
WINNER = "TH 9S TD 8C"


class Read(NamedTuple):
    """A seat's total, which is drawn in large figures, and the words beside or under its cards."""

    total: str
    words: str


def lines_in(rows, region):
    return [row[region.x : region.right] for row in rows[region.y : region.bottom]]


def words_in(player, part):
    """What is drawn in a widget, or in the first that a selector finds, as one line."""
    widget = player.tab_screen.query(part).first() if isinstance(part, str) else part
    return " ".join(" ".join(lines_in(player.rows, widget.region)).split())


def band(player):
    return words_in(player, "Band")


def bet_box(player):
    return words_in(player, "BetBox")


def in_sight(player, selector):
    return [each for each in player.tab_screen.query(selector) if each.region.area and each.visible]


def read_seat(player, seat):
    words = [words_in(player, each) for each in seat.query("Words") if each.region.area]
    return Read(seat.total.value.strip(), " ".join(words))


def yours(player):
    return [read_seat(player, seat) for seat in in_sight(player, "#yours Seat")]


def dealer(player):
    return read_seat(player, player.tab_screen.query_one("#dealer"))


def lit_buttons(player):
    return [str(each.label) for each in in_sight(player, "Band ActionButton") if not each.disabled]


def cell_of(player, words, within="Rail"):
    """Where these words start."""
    region = player.tab_screen.query_one(within).region
    lines = enumerate(lines_in(player.rows, region), region.y)
    cells = [(region.x + line.index(words), y) for y, line in lines if words in line]
    assert cells, f"no {words!r} in {within} on:\n{player.screen}"
    return cells[0]


async def click(player, words, within="Rail", button=1):
    player.send_click(*cell_of(player, words, within), button)
    await player.settle()


def legible_cards(player):
    """Those whose rank and suit are both drawn where they lie."""
    rows, cards = player.rows, []
    for card in in_sight(player, "PlayingCard"):
        corner = "".join(lines_in(rows, card.region)[:2])
        if card.card is not FACE_DOWN and all(mark in corner for mark in index_of(card.card)):
            cards.append(card.card)
    return sorted(cards)


async def lay_out(player, **changes):
    """Show a table that would take very long to deal."""
    player.table.playback.view = replace(player.view, **changes)
    player.table.update_scene()
    await player.settle()
    await player.settle()


async def frames(player, steps=(0.0, 0.45, 0.95)):
    """At slow speed, shows each motion at each step, and yields the two."""
    screen = player.table
    while moving := screen.playback.motion:
        movers = [each for each in screen.walk_children(Mover) if each.is_moving]
        for step in steps:
            for mover in movers:
                mover.come_to_rest()
                mover.progress = step
            await player.settle()
            yield moving, step
        for mover in movers:
            mover.progress = 1.0
        screen.playback.step()
        screen.update_scene()
    await player.settle()
