"""Nothing that a terminal says is a key, and every key is itself."""

import locale
import re
import sys
from itertools import product
from types import SimpleNamespace

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from cardtable.tui.terminal.environment import terminal_encoding
from cardtable.tui.terminal.sequences import Kind, Piece
from tests.support.input import our_input, pieces_of
from tests.support.screen import playing
from tests.support.systems import posix_only

pytestmark = posix_only

LONGEST_GAP, PAUSE = 0.1, 0.25
INTERMEDIATES = " !\"#$%&'()*+,-./"
OPENERS = f"[O]P_^X{INTERMEDIATES}"
KEYS = {
    b"r": "r",
    b"5": "5",
    b"\r": "enter",
    b"]": "right_square_bracket",
    b"\\": "backslash",
    "Ü".encode(): "ü",  # Its second byte is that of ST.
    "Л".encode(): "л",  # And this one's, of CSI.
    b"\x1b[A": "up",
    b"\x1bOB": "down",
    b"\x1b[[A": "f1",
    b"\x1b[3$": "shift+delete",
    b"\x1b[115;;115u": "s",
    b"\x1b[<0;5;5M": "MouseDown",
    "\x1b[200~♠ 25\x1b]\x1b[201~".encode(): "♠ 25\x1b]",
}
REPORTS = (
    "?{};{};{}c",  # device attributes
    ">{};{};{}c",
    "{}n",  # status
    "?{};{}n",
    "{};{}R",  # the cursor's place
    "?{};{};{}R",
    "?{};{}$y",  # a mode
    "{};{}$y",
    "?{}u",  # kitty's keyboard flags
    "{};{};{}t",  # a window's or a cell's size
    "48;24;80;456;800t",
    "?{};{};{}S",  # graphics
    ">{};{}m",
    "{};{};{};{}&w",  # the locator
    "I",  # focus
    "O",
    "{};{};{}M",  # urxvt's mouse
    "<{};-{};{}M",
    "<{};{};-{}m",
    "<{};NaN;NaNM",
    "<{};{};Infinitym",
    "<128;{};{}M",
    "<129;{};{}m",
    "<144;{};{}M",
)
REPLIES = (
    "]11;rgb:0000/0000/0000",
    "]52;c;aGl0",
    "P>|kitty(0.41.1)",
    "P1$r0m",
    "P1+r544e=787465726d",
    "_Gi=31;OK",
)


def control(character):
    """Each way to send it: after Esc, as a C1 byte, and as a C1 character in UTF-8."""
    c1 = chr(ord(character) + 0x40)
    return st.sampled_from([f"\x1b{character}".encode(), c1.encode("latin-1"), c1.encode()])


@st.composite
def reports(draw):
    numbers = draw(st.lists(st.integers(0, 3000), min_size=4, max_size=4))
    return draw(control("[")) + draw(st.sampled_from(REPORTS)).format(*numbers).encode()


@st.composite
def strings(draw):
    """BEL ends only an OSC, and nothing but ST ends an SOS. What does not end one may be in it."""
    opener, *text = draw(st.sampled_from([*REPLIES, *"]P_^X"]))
    controls = ["\x07", "\x18", "\x1a", "\x1b[0n"]
    ends = {"]": controls, "X": []}.get(opener, controls[1:])
    inside = [*"hsdpryna0159;:/[]\\ \r\n\tÜЛ♠", *(each for each in controls if each not in ends)]
    text += draw(st.lists(st.sampled_from(inside), max_size=40))
    end = draw(st.one_of(control("\\"), *(st.just(each.encode()) for each in ends)))
    return draw(control(opener)) + "".join(text).encode() + end


escapes = st.from_regex(rb"\x1b[ -/]{1,3}[0-~]", fullmatch=True)
# Each number is sent with 32 added, or as 0 if it is too large.
old_mouse_reports = st.from_regex(rb"\x1b\[M[\0 -\xff]{3}", fullmatch=True)
said = reports() | strings() | escapes | old_mouse_reports
noise = st.lists(st.binary(max_size=4) | said.map(lambda reply: reply[:5]))
unfinished = st.sampled_from([*OPENERS, "[<", "[M", "[200~", "]11;rgb", "P1$r"]).map(
    lambda start: f"\x1b{start}".encode()
)


def in_passing(sent, chance):
    """Cut up finely or coarsely, with gaps."""
    cuts, chunks = chance.choice([0, 0.1, 0.5, 1]), [b""]
    for byte in sent:
        if chunks[-1] and chance.random() < cuts:
            chunks += [chance.choice([0.0, LONGEST_GAP]), b""]
        chunks[-1] += bytes([byte])
    return chunks


@settings(max_examples=400)
@given(st.lists(said | st.sampled_from(list(KEYS)), min_size=1), st.randoms(use_true_random=True))
def test_only_what_the_player_did_is_read_however_it_is_split(parts, chance):
    done = [KEYS[part] for part in parts if part in KEYS]
    assert our_input(*in_passing(b"".join(parts), chance)) == done


@given(said, st.data())
def test_a_reply_that_is_cut_short_types_nothing_and_the_next_key_acts(reply, data):
    start = reply[: data.draw(st.integers(3, max(3, len(reply) - 1)))]
    # An opener with nothing after it is also what Alt and a key send.
    assume(not re.search(r"\x1b[\[\]P_^X]\Z", start.decode(errors="ignore")))
    assert our_input(start, 1.0, b"s") == ["s"]


@given(noise)
@example([b"\xe1\x9b"])  # Half a character, which ends in the byte of CSI.
def test_no_noise_leaves_the_keyboard_dead(noise):
    assert our_input(*noise, 1.0, b"s")[-1] == "s"


@given(unfinished, st.lists(st.sampled_from(list(KEYS)[:-2]), min_size=2), st.floats(PAUSE, 0.6))
def test_whatever_is_left_open_takes_one_key_at_most_from_a_person_typing(start, keys, pace):
    later = [chunk for key in keys[1:] for chunk in (pace, key)]
    done = our_input(start, LONGEST_GAP, keys[0], *later)
    assert done[1 - len(keys) :] == [KEYS[key] for key in keys[1:]]


@given(noise, unfinished, st.sampled_from([b"", b"s", b"2", b"\x1b"]), st.floats(0, 1))
def test_ctrl_c_always_works(noise, start, key, gap):
    before = (*noise, start, key)
    done = our_input(*before, *(gap, b"\x03") * 3)
    assert done.count("ctrl+c") == our_input(*before).count("ctrl+c") + 3


def test_ctrl_c_in_the_midst_of_a_reply_does_not_let_the_rest_be_typed():
    assert our_input(b"\x1b]11;\x03rgb:0/0/0\x07") == ["ctrl+c"]


def test_a_pasted_ctrl_c_is_text():
    assert our_input(b"\x1b[200~2\x035\x1b[201~") == ["2\x035"]


@pytest.mark.parametrize(
    "sent", [b"\x1bP1$r\x07h\x1b\\", b"\x1b(B\x1b/Z", b"\x1b$)A", b"\x1bXa\x18h\x1b[Ah\x1b\\"]
)
def test_nothing_ends_before_its_own_end(sent):
    assert our_input(sent + b"s") == ["s"]


def test_a_reply_or_a_paste_that_comes_in_bursts_may_pause_for_longer():
    assert our_input(b"\x1b]11;", 0.5, b"rgb:0/", 0.5, b"0/0\x07") == []
    assert our_input(b"\x1b[200~", 0.5, b"25", 0.5, b"0\x1b[201~") == ["250"]


@pytest.mark.parametrize(
    ("reply", "end"), [*product(REPLIES, [b"\x1b\\", b"\x9c"]), (REPLIES[0], b"\x07")]
)
def test_a_reply_is_one_whole_piece(reply, end):
    sent = f"\x1b{reply}".encode() + end + b"\x9b6;20;10t"
    assert pieces_of(*(bytes([byte]) for byte in sent)) == [
        Piece(Kind.STRING, f"\x1b{reply}"),
        Piece(Kind.SEQUENCE, "\x1b[6;20;10t"),
    ]


@pytest.mark.parametrize("opener", OPENERS)
def test_alt_and_an_opener_swallows_no_key_after_a_pause(opener):
    for key in "sH2":
        assert pieces_of(f"\x1b{opener}".encode(), PAUSE, key.encode()) == [
            Piece(Kind.ESCAPE_OR_ALT),
            Piece(Kind.TEXT, opener),
            Piece(Kind.TEXT, key),
        ]


@pytest.mark.parametrize("key", [b"/", b"+", b" ", b"]"])
def test_escape_and_then_an_opener_are_both_keys(key):
    assert our_input(b"\x1b", LONGEST_GAP, key) == ["escape", *our_input(key)]


@pytest.mark.parametrize("key", [b"]", b"[", b"P", b"O"])
def test_escape_is_told_after_a_pause_and_the_next_key_is_its_own(key):
    assert our_input(b"\x1b", PAUSE, key, LONGEST_GAP, b"s") == ["escape", *our_input(key), "s"]


@pytest.mark.parametrize("rest", [b"]11;rgb:0/0/0\x07", b"[?62;4c", b"[<32;NaN;NaNM"])
def test_the_late_rest_of_a_reply_is_not_typed(rest):
    assert our_input(b"\x1b", PAUSE, rest) == ["escape"]
    opener = b"\x1b" + rest[:1]
    assert our_input(opener, PAUSE, rest[1:]) == our_input(opener)


@pytest.mark.parametrize("opener", [b"\x1b[", b"\x1b]"])
def test_enter_never_outlives_the_digits_before_it(opener):
    assert our_input(opener + b"25\r") == []


def test_a_window_said_to_have_no_pixels_does_no_harm():
    assert our_input(b"\x1b[48;24;80;0;0t\x1b[<35;5;5M\x1b[<0;5;5M") == ["MouseDown"]


def test_an_endless_paste_or_reply_is_cut_short_and_still_ends():
    long = b"9" * 70_000
    paste, reply, key = pieces_of(b"\x1b[200~" + long + b"\x1b[201~\x1b]" + long + b"\x07s")
    assert (paste, key) == (Piece(Kind.PASTE, "9" * 2**16), Piece(Kind.TEXT, "s"))
    assert len(reply.text) < len(long)


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("ｓＨ２．\u3000", ["s", "h", "2", "full_stop", "space"]),
        ("？／＋－］", ["question_mark", "slash", "plus", "minus", "right_square_bracket"]),
        ("\x1b[0;;65363u", ["s"]),
        ("\x1b[3649;5u\x1b[1089;5u", ["ctrl+c", "ctrl+c"]),
        # Arabic, Korean with Num Lock, and a Devanagari mark.
        ("\x1b[1572::99;5u\x1b[12619::122;133u\x1b[2375::115;5u", ["ctrl+c", "ctrl+z", "ctrl+s"]),
        # Dvorak's letters stay its own, and Russian ones can still be typed.
        ("\x1b[99::105;5u\x1b[1088::104;;1088u", ["ctrl+c", "р"]),
        ("\x1b[47:63;2;63u\x1b[104:72;2;72u", ["question_mark", "h"]),
    ],
)
def test_every_keyboard_s_keys_have_the_same_names(sent, keys):
    assert our_input(sent.encode()) == keys


@pytest.mark.parametrize("tab", ["blackjack", "deck"])
async def test_a_key_of_another_layout_says_to_change_layout(tab):
    async with playing(tab=tab) as player:
        for key in ("р", "\u0e49", "ctrl+ؤ", "ctrl+devanagari_vowel_sign_e"):
            await player.press(key)
            assert "Latin layout" in player.screen
            await player.press("f9")
            assert "Latin layout" not in player.screen


@pytest.mark.parametrize(
    ("of_locale", "of_streams", "spoken"),
    [
        ("KOI8-R", "utf-8", "koi8-r"),
        ("UTF-8", "latin-1", "iso8859-1"),
        ("ANSI_X3.4-1968", "utf-8", "utf-8"),
    ],
)
def test_the_locale_says_what_the_terminal_speaks(monkeypatch, of_locale, of_streams, spoken):
    monkeypatch.setattr(locale, "getencoding", lambda: of_locale)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(encoding=of_streams))
    assert terminal_encoding() == spoken
