"""Faults to start a process under, as its `preexec_fn` (Linux)."""

import ctypes
import os
import sys

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs prctl or prlimit")

_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE, _CAP_DAC_READ_SEARCH = 24, 1, 2


def obey_permissions():
    """Root ignores them, unless it starts the program without that power."""
    for power in (_CAP_DAC_OVERRIDE, _CAP_DAC_READ_SEARCH):
        if os.geteuid() == 0 and ctypes.CDLL(None).prctl(_PR_CAPBSET_DROP, power, 0, 0, 0):
            raise OSError("cannot give up the power to override permissions")


def fill_disk():
    import resource  # Windows has none, and must still import this module.

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


def limit_files(process, size):
    """No file of this running process can be written past `size` bytes. None lifts the limit."""
    import resource

    _, most = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (most if size is None else size, most))
