"""The real program, in a pseudo-terminal that answers as each kind of terminal does."""

import os
import shlex
import signal
import sys

import pytest

from cardtable.cards.notation import parse_cards
from cardtable.tui.app import NO_PICTURES
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.pictures.cards import whole_deck
from cardtable.tui.vector.cards import LyingCard
from cardtable.tui.vector.drawing import Picture, draw, is_kept, kept
from tests.support.commands import CARDTABLE
from tests.support.graphics import KITTY, GraphicsCommand, GraphicsTerm, Kind
from tests.support.systems import posix_only

pytestmark = posix_only

SEATED = ("--bankroll", "1000", "--speed", "instant")
PRACTICE = (*SEATED, "--stack", "9H KS 7C 8D")
FELT = "0b5a3a"
CARD = (11 * 8, 7 * 16)


def png_of(code, size=CARD):
    inks = Look().picture_colours
    if code is None:
        return draw(Picture(LyingCard(None, inks[Ink.BACK_PATTERN], inks[Ink.BACK]), *size))
    ink = inks[Ink.HEARTS if code[1] in "HD" else Ink.SPADES]
    return draw(Picture(LyingCard(*parse_cards(code), ink, inks[Ink.CARD]), *size))


def wait_for_cards(term, *codes, size=CARD):
    wanted = {png_of(code, size) for code in codes}
    term.wait_until(lambda: wanted <= {each.image for each in term.shown})


def dealt(term):
    term.wait_for("Quit", 60)
    term.send("\r")
    wait_for_cards(term, "9H", "KS", "7C", None)
    return term


def wait_for_table(term):
    term.wait_until(lambda: any(each.size[0] == 80 * 8 for each in term.shown))


def backgrounds(term):
    return {cell.bg for row in term.vt.buffer.values() for cell in row.values()}


def set_pictures(home, mode):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(f'pictures = "{mode}"\n')


@pytest.mark.parametrize("name", ["kitty(0.28.0)", "ghostty 1.1.3", "Konsole 22.12.3"])
def test_a_known_terminal_gets_pictures_and_no_text_cards(name):
    with GraphicsTerm(*PRACTICE, kind=Kind(name)) as term:
        dealt(term).wait_for("Surrender")
        term.settle()
        assert "7♣" not in term.screen()
        assert "BLACKJACK PAYS" not in term.screen()
        assert FELT not in backgrounds(term)
        assert all(each.depth < -(2**30) for each in term.shown[:-1])


@pytest.mark.parametrize(
    "kind",
    [
        Kind("kitty(0.26.5)"),
        Kind("WezTerm 20240203"),
        Kind("iTerm2 3.5.0"),
        Kind("tmux 3.3a", draws=False),
        Kind("XTerm(379)", draws=False),
        Kind(None, draws=False),
        KITTY._replace(cell=(0, 0)),
        KITTY._replace(answers=False),
    ],
    ids=str,
)
def test_any_other_gets_text_and_no_graphics_and_keeps_keys_typed_ahead(kind):
    with GraphicsTerm(*PRACTICE, kind=kind) as term:
        term.send("25\r")
        term.wait_for(r"7♣(?s:.*)Bet \$25", 60)
        term.send("q")
        assert term.wait_exit() == 0
        assert b"\x1b_G" not in term.raw


@pytest.mark.parametrize(
    ("mode", "kind", "has_pictures"),
    [
        ("on", Kind("iTerm2 3.5.0"), True),
        ("on", Kind("XTerm(379)", draws=False), False),
        ("auto", Kind("ghostty 1.1.3", draws=False), False),
        ("off", KITTY, False),
    ],
)
def test_the_setting_and_the_terminal_must_both_agree(home, mode, kind, has_pictures):
    set_pictures(home, mode)
    with GraphicsTerm(*PRACTICE, kind=kind) as term:
        if has_pictures:
            dealt(term)
        else:
            term.send("\r")
            term.wait_for("7♣", 60)
        assert bool(term.uploads) == has_pictures


@pytest.mark.parametrize(("options", "env"), [((), {"NO_COLOR": "1"}), (("--ascii",), {})])
def test_plain_output_has_no_pictures(options, env):
    with GraphicsCommand([*CARDTABLE, *PRACTICE, *options], env=env) as term:
        term.wait_for("Quit", 60)
        term.send("\r")
        term.wait_for("7[♣c]")
        assert b"\x1b_G" not in term.raw


def test_keys_typed_ahead_of_the_answers_are_kept():
    with GraphicsTerm(*PRACTICE) as term:
        term.send("25\r")
        wait_for_cards(term, "9H", "7C")
        term.wait_for(r"Bet \$25")


def test_a_late_answer_still_brings_pictures_and_types_nothing():
    with GraphicsTerm(*PRACTICE, kind=KITTY._replace(answers=False)) as term:
        term.wait_for("BLACKJACK PAYS", 60)
        term.kind = KITTY
        term.send("\x1bP>|kitty(0.41.1)\x1b\\\x1b[?62;c")
        wait_for_table(term)
        dealt(term).wait_for(r"Bet \$10\b")


def test_the_options_turn_them_on_and_off_in_the_middle_of_a_hand(home):
    set_pictures(home, "off")
    with GraphicsTerm(*PRACTICE) as term:
        term.send("\r")
        term.wait_for("7♣", 60)
        term.send("o\x1b[B\x1b[D\r")
        wait_for_cards(term, "9H", "7C")
        term.wait_until(lambda: "7♣" not in term.screen())
        term.send("o\x1b[B\x1b[C\r")
        term.wait_for("7♣")
        assert not term.images


def test_nothing_sent_depends_on_the_hole_card_or_the_next_card():
    sent = []
    for stack in ("9H KS 7C 8D 2C", "9H KS 7C 5H QD"):
        with GraphicsTerm("--bankroll", "1000", "--stack", stack) as term:
            wait_for_table(term)
            term.settle(1.5, timeout=30)
            term.send("\r")
            term.wait_for("Surrender")
            term.settle(1.5, timeout=30)
            sent.append((set(term.uploads), term.shown, term.screen()))
    assert sent[0] == sent[1]


def test_the_whole_deck_is_drawn_ahead_and_none_of_it_is_sent(home):
    deck = [Picture(card, *CARD) for card in whole_deck(Look(), False)]
    with GraphicsTerm(*PRACTICE) as term:
        term.wait_until(lambda: all(is_kept(each, home / "picture-cache") for each in deck), 90)
        term.settle()
        assert not {kept(each, home / "picture-cache") for each in deck} & set(term.uploads)


def test_a_card_slides_face_down_by_the_pixel_and_turns_over_in_its_place():
    with GraphicsTerm(*PRACTICE) as term:
        dealt(term)
    with GraphicsTerm(*PRACTICE, "--speed", "slow") as term:
        dealt(term).wait_for("Surrender")
        back, face = png_of(None), png_of("9H")
        slid = [each for each in term.every_placement if each.image == back]
        turned = [each for each in term.every_placement if each.image == face]
        assert any(each.x % 8 and each.y % 16 and not each.is_stretched for each in slid)
        assert turned[0].is_stretched
        assert {each.y for each in turned} == {turned[-1].y}


def test_a_dialog_veils_the_pictures_and_its_panel_covers_them():
    with GraphicsTerm(*PRACTICE) as term:
        wait_for_table(dealt(term))
        term.settle(1, timeout=30)
        before = term.shown
        term.send("o")
        term.wait_for("Dealing speed")
        term.settle()
        *under, veil, _ = term.shown
        assert under == before[:-1]
        assert tuple(veil.image[:4]) == (0, 0, 0, 102)
        assert (term.vt.buffer[1][40].bg, term.vt.buffer[12][60].bg) == ("default", "08301f")
        term.send("\r")
        term.wait_until(lambda: term.shown == before)


def test_zooming_and_resizing_draw_them_at_the_new_size():
    with GraphicsTerm(*PRACTICE) as term:
        dealt(term).kind = KITTY._replace(cell=(10, 21))
        term.resize(80, 24)
        wait_for_cards(term, "9H", "7C", size=(11 * 10, 7 * 21))
        term.resize(120, 36)
        wait_for_cards(term, "9H", "7C", size=(13 * 10, 9 * 21))
        assert png_of("9H") not in {each.image for each in term.shown}


def test_scrolled_cards_are_cropped_to_their_view():
    with GraphicsTerm(*SEATED, "--screen", "deck", cols=50, rows=13) as term:
        term.wait_for("Sorter", 60)
        term.send("\t\t")
        term.wait_for("Player 1")
        term.send("\x1b[B")
        term.wait_until(lambda: any(each.size[0] == 5 * 8 > each.size[1] for each in term.shown))
        cards = [each for each in term.shown if each.size[0] == 5 * 8]
        assert all(2 * 16 <= each.y <= 12 * 16 - each.size[1] for each in cards)


def test_ctrl_z_leaves_none_on_the_shell_and_fg_brings_them_back():
    shell = {"PS1": "shell> ", "HISTFILE": os.devnull}
    with GraphicsCommand(["bash", "--norc", "-i"], env=shell) as term:
        term.wait_for("shell>")
        term.send(shlex.join([*CARDTABLE, *PRACTICE]) + "\r")
        dealt(term).send("\x1a")
        term.wait_for("Stopped")
        assert not term.images
        term.send("fg\r")
        wait_for_cards(term, "9H", "KS", "7C", None)
        term.send("q")
        term.wait_for("shell>")
        assert not term.left_behind


def altered(change):
    program = f"from cardtable.tui import app\n{change}\nfrom cardtable.cli import main\nmain()"
    return [sys.executable, "-c", program, *PRACTICE]


@pytest.mark.parametrize(
    ("change", "ending", "code"),
    [
        ("", "q", 0),
        ("", "\x03", 0),
        ("", signal.SIGTERM, 0),
        ("app.CardtableApp.action_help = lambda _: 1 / 0", "?", 1),
        ("import time; app.CardtableApp.exit = lambda _: time.sleep(600)", signal.SIGTERM, 0),
    ],
    ids=["quit", "ctrl-c", "signal", "crash", "stuck"],
)
def test_no_way_out_leaves_a_picture(change, ending, code):
    with GraphicsCommand(altered(change)) as term:
        dealt(term)
        term.send(ending) if isinstance(ending, str) else term.signal(ending)
        assert term.wait_exit(60) == code
        assert not term.left_behind
        assert not term.images


def test_if_drawing_fails_play_goes_on_in_text(tmp_path):
    (tmp_path / "resvg_py.py").write_text("raise ImportError('no such library')")
    with GraphicsCommand(altered(f"import sys; sys.path.insert(0, {str(tmp_path)!r})")) as term:
        term.wait_for(NO_PICTURES, 60)
        term.send("\r")
        term.wait_for("7♣")
        assert not term.images


def test_keys_do_not_wait_for_a_picture(tmp_path):
    (tmp_path / "resvg_py.py").write_text("import time; time.sleep(100)")
    with GraphicsCommand(altered(f"import sys; sys.path.insert(0, {str(tmp_path)!r})")) as term:
        term.wait_for("Quit", 60)
        term.send("\rs")
        term.wait_for("You lose")
        term.send("q")
        assert term.wait_exit() == 0


def test_a_cache_that_cannot_be_written_costs_only_time(home):
    home.mkdir()
    (home / "picture-cache").write_text("in the way")
    with GraphicsTerm(*PRACTICE) as term:
        wait_for_table(dealt(term))
        assert NO_PICTURES not in term.screen()
