"""Faults to start a process under, as its `preexec_fn` (Linux)."""

import ctypes
import os
import resource

_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE = 24, 1


def obey_permissions():
    """Root ignores them, unless it starts the program without that power."""
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE, 0, 0, 0):
        raise OSError("cannot give up CAP_DAC_OVERRIDE")


def fill_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
