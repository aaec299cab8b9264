"""Each fault of Textual's that is worked around. If one fails, Textual changed: look again."""

import asyncio
import inspect
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual._xterm_parser import XTermParser

from cardtable.tui.terminal.sequences import InputSplitter, Kind, Piece
from tests.support.input import our_input
from tests.support.screen import playing
from tests.support.systems import posix_only

if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver


def textual_keys(text):
    return [each.key for each in XTermParser().feed(text + "\x1b[I") if hasattr(each, "key")]


@posix_only
def test_textual_still_reads_strictly_in_the_method_that_is_replaced():
    assert 'getincrementaldecoder("utf-8")()' in inspect.getsource(LinuxDriver.run_input_thread)
    assert "self.run_input_thread()" in inspect.getsource(LinuxDriver._run_input_thread)
    assert our_input(b"\xff2\x805") == ["2", "5"]


@posix_only
def test_an_old_mouse_report_that_lost_a_byte_still_eats_keys():
    assert textual_keys("\x1b[MCD" * 2) != []
    assert our_input(b"\x1b[MC\x84D" * 5 + b"s") == ["s"]


@posix_only
def test_escape_and_a_quick_key_are_still_taken_for_alt():
    assert "escape" not in textual_keys("\x1bs")
    assert our_input(b"\x1bs") == ["alt_or_escape", "s"]
    assert our_input(b"\x1b", b"s") == ["escape", "s"]


@posix_only
def test_an_unknown_sequence_is_still_typed_out():
    assert "d" in textual_keys("\x1b[?62;4d")
    assert our_input(b"\x1b[?62;4ds") == ["s"]


@posix_only
def test_a_key_report_with_a_shifted_code_still_raises():
    with pytest.raises(ValueError, match="100:68"):
        textual_keys("\x1b[100:68;2u")
    assert our_input(b"\x1b[100:68;2us") == ["d", "s"]
    assert our_input(b"\x1b[9999999;2us") == ["s"]


@posix_only
def test_a_control_string_is_still_typed_out():
    assert "r" in textual_keys("\x1b]11;rgb:0/0/0\x07")
    assert our_input(b"\x1b]11;rgb:0/0/0\x07s") == ["s"]


@posix_only
def test_the_back_button_is_still_taken_for_the_left_one():
    assert [click.button for click in XTermParser().feed("\x1b[<128;5;5M")] == [1]
    assert our_input(b"\x1b[<128;5;5M") == []


@posix_only
@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (b"\x1b[57412u\x1b[57413u\x1b[57409;;44u", ["minus", "plus", "comma"]),
        (b"\x1b[104;2u\x1b[104;2;72uH\n\x1b[127;2u", ["h", "h", "h", "enter", "backspace"]),
        (b"\x1b[57441;2u\x1b[57358u\x1b[57442;5u", []),
        (b"\x1b[Z\x1bOA\x1b[[A\x1b[3~", ["shift+tab", "up", "f1", "delete"]),
        (b"\x1b[200~1\x1b[A2\x1b[201~s", ["1\x1b[A2", "s"]),
        (b"\x1b\x1b", ["escape", "escape"]),
    ],
)
def test_each_key_has_one_name(sent, keys):
    assert our_input(sent) == keys


@posix_only
def test_typing_is_read_in_the_terminal_s_own_encoding():
    assert our_input("р".encode("koi8-r"), encoding="koi8-r") == ["р"]


@posix_only
@given(st.integers(1, 60))
def test_where_the_bytes_were_split_makes_no_difference(at):
    sent = "é\x1b[A\x1b[200~♠ 25\x1b[201~\x1b[57400u".encode() + b"\x1b[MC\x84Ds\x1bOB"
    assert our_input(sent[:at], sent[at:]) == ["é", "up", "♠ 25", "1", "s", "down"]


def test_the_rest_of_an_arrow_that_was_given_up_on_is_never_typed():
    splitter = InputSplitter("utf-8")
    assert [*splitter.feed(b"\x1b"), *splitter.give_up()] == [Piece(Kind.ESCAPE)]
    assert [*splitter.feed(b"["), *splitter.feed(b"A")] == [Piece(Kind.SEQUENCE, "\x1b[A")]


async def test_tasks_never_start_eagerly_whatever_the_loop_was_given():
    loop = asyncio.get_running_loop()
    lazy = lambda loop, job, **options: asyncio.Task(job, loop=loop, **options)  # noqa: E731
    loop.set_task_factory(getattr(asyncio, "eager_task_factory", lazy))
    async with playing("TH 9S 7D 8C") as player:
        await player.press("enter")
        assert (loop.get_task_factory(), len(player.view.hands)) == (None, 1)
