"""What the pictures show, and how many of them are kept."""

import io
import os
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat
from textual.geometry import Region, Size

from cardtable.blackjack.rules import TABLES
from cardtable.cards.notation import parse_cards
from cardtable.deck import new_deck
from cardtable.tui.art.look import Look
from cardtable.tui.pictures.cards import FAN_STEP, arcs_in
from cardtable.tui.pictures.chips import chip_pictures
from cardtable.tui.pictures.placed import centred
from cardtable.tui.pictures.shoe import shoe_pictures, tray_pictures
from cardtable.tui.table.words import printing_for
from cardtable.tui.terminal import placing
from cardtable.tui.terminal.placing import Placement, Placer
from cardtable.tui.vector import drawing
from cardtable.tui.vector.cards import LyingCard, turned_extent
from cardtable.tui.vector.drawing import Picture, draw, draw_and_keep, kept
from cardtable.tui.vector.lettering import straight
from cardtable.tui.vector.table import Cloth
from tests.support.systems import draws_pictures

pytestmark = draws_pictures

CELL = Size(10, 20)


def image_of(card, size=(67, 92), is_small=False):
    """All in one ink, so that only the drawing can tell two cards apart."""
    png = draw(Picture(LyingCard(card, "#000000", "#ffffff", is_small), *size))
    return Image.open(io.BytesIO(png)).convert("L")


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


@pytest.mark.parametrize(("is_small", "showing"), [(False, 16), (True, 33)])
def test_every_card_is_told_from_every_other_by_its_corner(is_small, showing):
    corners = [
        image_of(card, is_small=is_small).crop((0, 0, showing, 80 if is_small else 30))
        for card in new_deck(jokers=True)
    ]
    assert min(difference(*pair) for pair in combinations(corners, 2)) > 2


def test_no_court_or_joker_is_another_in_new_colours():
    cards = [*parse_cards(" ".join(rank + suit for rank in "JQK" for suit in "HDSC")), 52, 53]
    heads = [image_of(card, (134, 184)).crop((45, 20, 90, 70)) for card in cards]
    assert min(difference(*pair) for pair in combinations(heads, 2)) > 25


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_the_alphabet_has_every_letter_that_a_table_prints(rules):
    for letter in set("".join(printing_for(rules))) - {" "}:
        assert "<path" in straight(letter, 10)


def cents_on(figure):
    if figure.endswith("¢"):
        return int(figure[:-1])
    scale = {"K": 10**3, "M": 10**6, "B": 10**9}.get(figure[-1].upper())
    return 100 * (int(figure[:-1]) * scale if scale else int(figure))


@given(st.integers(0, 10**13) | st.integers(0, 10**5))
def test_the_chips_add_up_to_the_stake(cents):
    chips = chip_pictures(cents, Region(0, 0, 130, 140), CELL, Look())
    assert sum(cents_on(chip.subject.figure) for chip in chips) == cents


def showing(placed):
    return placed.box.intersection(placed.clip)


def test_the_shoe_empties_and_the_tray_fills_in_proportion():
    box = Region(0, 0, 300, 100)
    empty, half, full = (showing([*shoe_pictures(box, n, 0.25, Look())][1]) for n in (0, 0.5, 1))
    assert half.width == pytest.approx((empty.width + full.width) / 2, abs=1)
    assert full.width > 10 * empty.width
    quarter, whole = (showing([*tray_pictures(box, n, Look())][1]) for n in (0.25, 1))
    assert whole.height - quarter.height == 75
    assert len([*tray_pictures(box, 0, Look())]) == 1


@given(st.integers(300, 3000), st.integers(200, 1800), st.sampled_from([13, 15]))
def test_a_fan_stays_in_its_room(width, height, count):
    room = Region(0, 0, width, height)
    arcs = arcs_in(room.size, 4, count)
    assert arcs.card.height > 50
    for row, index in ((0, 0), (0, count // 2), (3, 0), (3, count - 1)):
        angle = FAN_STEP * (index - (count - 1) / 2)
        for is_drawn_out in (False, True):
            place = arcs.place(row, angle, is_drawn_out=is_drawn_out)
            turned = centred(*place.center, *turned_extent(*place.size, angle))
            assert room.grow((2, 2, 2, 2)).contains_region(turned)


def cloth(number):
    return Picture(Cloth(f"#0000{number:02x}"), 40, 40)


def test_the_disk_keeps_only_the_pictures_used_last(tmp_path, monkeypatch):
    for number in range(6):
        draw_and_keep(cloth(100 + number), tmp_path)
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    most = 3 * max(file.stat().st_size for file in tmp_path.iterdir())
    monkeypatch.setattr(drawing, "MOST_BYTES_KEPT", most)
    assert kept(cloth(100), tmp_path) == draw(cloth(100))
    draw_and_keep(cloth(99), tmp_path)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= most
    assert kept(cloth(100), tmp_path)
    assert kept(cloth(99), tmp_path)


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:-20], lambda old: old[:60] + bytes(9) + old[69:]]
)
def test_a_damaged_file_is_never_shown(tmp_path, damage):
    draw_and_keep(cloth(1), tmp_path)
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert kept(cloth(1), tmp_path) is None


def test_the_terminal_holds_what_is_in_sight_and_few_spares(monkeypatch):
    monkeypatch.setattr(placing, "MOST_SPARE_PIXELS", 2 * 40 * 40)
    placer, box, sent = Placer(), Region(0, 0, 40, 40), ""
    placer.upload(cloth(0), b"png")
    for number in range(1, 10):
        placer.upload(cloth(number), b"png")
        sent += placer.show([Placement(cloth(each), box, box) for each in (0, number)], CELL)
    assert [number for number in range(10) if placer.holds(cloth(number))] == [0, 7, 8, 9]
    assert sent.count("d=I") == 6
    assert placer.show([Placement(cloth(each), box, box) for each in (0, 9)], CELL) == ""
