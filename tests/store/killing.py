"""Runs a function in a child process, and kills it as it is about to make a disk call (Linux)."""

import ctypes
import os
import platform
import signal
import struct
import sys
import warnings
from functools import cache

import pytest

# The system calls that flush, and those that write, cut, delete or rename a file.
_NUMBERS = {
    "x86_64": {"flush": (74, 75), "change": (1, 18, 77, 87, 263, 82, 264, 316, 90)},
    "aarch64": {"flush": (82, 83), "change": (64, 68, 46, 35, 38, 276, 53)},
}
_TRACE_ME, _TO_NEXT_CALL, _SET_OPTIONS, _GET_CALL = 0, 24, 0x4200, 0x420E
_MARK_CALLS = _ENTERING = 1
_CALL = struct.Struct("B23xQ")

can_trace = pytest.mark.skipif(
    sys.platform != "linux" or platform.machine() not in _NUMBERS, reason="needs Linux's ptrace"
)


def disk_calls(work, kill_at=None):
    """`flush` or `change` for each call made. The one numbered `kill_at` is never carried out."""
    kinds = {n: kind for kind, numbers in _NUMBERS[platform.machine()].items() for n in numbers}
    child, calls, call = _started(work), [], ctypes.create_string_buffer(_CALL.size)
    while True:
        _ptrace(_TO_NEXT_CALL, child)
        if not os.WIFSTOPPED(status := os.waitpid(child, 0)[1]):
            assert status == 0
            return calls
        _ptrace(_GET_CALL, child, _CALL.size, ctypes.addressof(call))
        moment, number = _CALL.unpack(call.raw)
        if moment == _ENTERING and number in kinds:
            if len(calls) == kill_at:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
                return calls
            calls.append(kinds[number])


def _started(work):
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if child == 0:
        try:
            _ptrace(_TRACE_ME, 0)
            os.kill(os.getpid(), signal.SIGSTOP)
            work()
            os._exit(0)
        finally:
            os._exit(1)
    assert os.WIFSTOPPED(os.waitpid(child, 0)[1]), "this system does not allow ptrace"
    _ptrace(_SET_OPTIONS, child, 0, _MARK_CALLS)
    return child


@cache
def _libc():
    return ctypes.CDLL(None, use_errno=True)


def _ptrace(request, process, address=0, data=0):
    arguments = map(ctypes.c_long, (request, process, address, data))
    if _libc().ptrace(*arguments) < 0:
        raise OSError(ctypes.get_errno(), "ptrace failed")
