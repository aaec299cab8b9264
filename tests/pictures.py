"""Remakes the README's pictures from the running program: `python -m tests.pictures`.

Needs the DejaVu Sans Mono font.
"""

import tempfile
import time
from functools import cache
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.support.commands import CARDTABLE
from tests.support.terminal import Term

ASSETS = Path(__file__).parents[1] / "assets"
FONT_SIZE, CELL = 20, (12, 24)
SEATED = ("--profile", "default", "--bankroll", "1000", "--seed", "readme")


def block_of(char):
    """The part of its cell that a block character fills. A font would leave seams."""
    width, height = CELL
    if "▁" <= char <= "█":
        return 0, height - height * (ord(char) - ord("▀")) // 8, width, height
    if "▉" <= char <= "▏":
        return 0, 0, max(1, width * (ord("▐") - ord(char)) // 8), height
    return {"▀": (0, 0, width, height // 2), "▐": (width // 2, 0, width, height)}.get(char)


@cache
def tile(char, colour, background, bold):
    image = Image.new("RGB", CELL, f"#{background}")
    if block := block_of(char):
        image.paste(f"#{colour}", block)
    elif char != " ":
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", FONT_SIZE)
        ImageDraw.Draw(image).text((0, 0), char, f"#{colour}", font)
    return image


def cells_of(term):
    return [[term.vt.buffer[y][x] for x in range(term.vt.columns)] for y in range(term.vt.lines)]


def picture_of(cells):
    image = Image.new("RGB", (len(cells[0]) * CELL[0], len(cells) * CELL[1]))
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            image.paste(tile(cell.data, cell.fg, cell.bg, cell.bold), (x * CELL[0], y * CELL[1]))
    return image


def opened(home, size, *options):
    term = Term([*CARDTABLE, *SEATED, *options], *size, env={"CARDTABLE_HOME": home})
    term.wait_for("Quit")
    term.settle()
    return term


def still(name, size, options, *steps):
    """Each step is some keys, and what the screen shows once they have taken effect."""
    with tempfile.TemporaryDirectory() as home, opened(home, size, *options) as term:
        for keys, shown in steps:
            term.send(keys)
            term.wait_for(shown, timeout=60)
            term.settle(0.4)
        picture_of(cells_of(term)).save(ASSETS / f"{name}.png", optimize=True)


def animation(name, size, options, keys):
    """Each key is sent once the screen has been still for a moment."""
    screens, times = [], []
    with tempfile.TemporaryDirectory() as home, opened(home, size, *options) as term:
        for key in keys:
            term.send(key)
            pause, changed = 0.4 if key.isdigit() else 1.2, time.monotonic()
            while time.monotonic() < changed + pause:
                term.settle(0.015)
                if (cells := cells_of(term)) not in screens[-1:]:
                    screens.append(cells)
                    times.append(changed := time.monotonic())
    frames = list(map(picture_of, screens))
    durations = [1000 * (after - before) for before, after in pairwise(times)]
    frames[0].save(
        ASSETS / f"{name}.gif",
        save_all=True,
        append_images=frames[1:],
        duration=[*durations, 3000],
        loop=0,
    )


def main():
    crowd = ("--others", "3", "--stack", "TC 9D AS 8H KC QH 7C 8S JD 3D 9S 9H")
    still("table", (120, 34), crowd, ("50+25\r", "Double"))
    still(
        "coach",
        (80, 24),
        ("--stack", "8H KS 8C 7D"),
        ("ck", "-0.33%"),
        ("25\r", "Dealer busts"),
    )
    still("lobby", (80, 24), (), ("l", "0.5"))
    still("plan", (80, 24), ("--table", "strip", "--screen", "train"), ("\t\t\t", "From 50"))
    still("deck", (80, 24), ("--screen", "deck"), ("", "Spread"))
    animation("round", (80, 24), ("--stack", "8H 6S 8D TC 3S KD AC 9H"), "25\rpds")


if __name__ == "__main__":
    main()
