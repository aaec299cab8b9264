"""The standard streams, made to behave alike on every system."""

import atexit
import contextlib
import errno
import io
import os
import stat
import sys
from typing import TYPE_CHECKING, TextIO

import click

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


def prepare_output() -> None:
    """Afterwards any text can be written, and a closed pipe raises `BrokenPipeError`."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if sys.platform == "win32" and not stream.isatty():
            stream = _redirected_on_windows(stream)
            setattr(sys, name, stream)
        stream.reconfigure(errors="backslashreplace")


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        # NUL claims to be a terminal too.
        return console_mode(stream) is not None
    return True


def takes_escape_codes(stream: TextIO | None) -> bool:
    """A Windows console is first asked to take them, which an old one refuses."""
    if stream is None or not is_terminal(stream) or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        return _turn_on_escape_codes(stream)
    return True


def tell(line: str) -> None:
    """Write to standard error. That nobody reads it changes neither the work nor the status."""
    try:
        click.echo(line, err=True)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO | None) -> None:
    """Otherwise Python tries a failed write again as it exits, and complains."""
    if stream is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _WindowsOutput(io.FileIO):
    """Windows reports a closed pipe as EINVAL, which anywhere but here is a real fault."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL and stat.S_ISFIFO(os.fstat(self.fileno()).st_mode):
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise


def _redirected_on_windows(stream: TextIO) -> io.TextIOWrapper:
    """In UTF-8 unless Python was told otherwise: the system's code page lacks most names."""
    raw = _WindowsOutput(stream.fileno(), "w", closefd=False)
    unbuffered = isinstance(stream.buffer, io.RawIOBase)
    return io.TextIOWrapper(
        raw if unbuffered else io.BufferedWriter(raw),
        encoding=stream.encoding if os.environ.get("PYTHONIOENCODING") else "utf-8",
        line_buffering=bool(stream.line_buffering),
        write_through=unbuffered,
    )


# A Windows console shows escape codes as text until its mode is changed.
if sys.platform == "win32":
    import ctypes
    import msvcrt

    # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
    _ESCAPE_CODES = 0x1 | 0x4
    _kernel = ctypes.WinDLL("kernel32")

    def console_mode(stream: TextIO) -> int | None:
        """The console's mode, or None if the stream is not a console."""
        mode = ctypes.c_ulong()
        return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None

    def set_console_mode(stream: TextIO, mode: int) -> bool:
        return bool(_kernel.SetConsoleMode(_handle(stream), mode))

    def _turn_on_escape_codes(stream: TextIO) -> bool:
        """They stay on until the program ends. False if the console is too old to have them."""
        if (mode := console_mode(stream)) is None:
            return False
        if mode & _ESCAPE_CODES == _ESCAPE_CODES:
            return True
        atexit.register(_restore, stream, mode)
        return set_console_mode(stream, mode | _ESCAPE_CODES)

    def _restore(stream: TextIO, mode: int) -> None:
        with contextlib.suppress(OSError):
            stream.flush()
        set_console_mode(stream, mode)

    def _handle(stream: TextIO) -> ctypes.c_void_p:
        return ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
