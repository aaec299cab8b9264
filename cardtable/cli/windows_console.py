"""The mode of a Windows console, which shows escape codes as text until it is told not to."""

import atexit
import contextlib
import sys
from typing import TextIO

assert sys.platform == "win32"

import ctypes  # noqa: E402 - type checkers skip what follows the assertion on other systems
import msvcrt  # noqa: E402

# ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
_ESCAPE_CODES = 0x1 | 0x4
_kernel = ctypes.WinDLL("kernel32")


def mode_of(stream: TextIO) -> int | None:
    """None if it is not a console."""
    mode = ctypes.c_ulong()
    return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None


def set_mode(stream: TextIO, mode: int) -> bool:
    return bool(_kernel.SetConsoleMode(_handle(stream), mode))


def turn_on_escape_codes(stream: TextIO) -> bool:
    """They stay on until the program ends. False if the console is too old to have them."""
    if (mode := mode_of(stream)) is None:
        return False
    if mode & _ESCAPE_CODES == _ESCAPE_CODES:
        return True
    atexit.register(_restore, stream, mode)
    return set_mode(stream, mode | _ESCAPE_CODES)


def _restore(stream: TextIO, mode: int) -> None:
    with contextlib.suppress(OSError):
        stream.flush()
    set_mode(stream, mode)


def _handle(stream: TextIO) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
