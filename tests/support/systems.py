"""Marks for tests that only some operating systems can run."""

import os
import sys

import pytest

posix_only = pytest.mark.skipif(
    os.name != "posix", reason="needs POSIX terminals, signals, limits or file permissions"
)
limits_memory = pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_DATA to hold")
windows_only = pytest.mark.skipif(os.name != "nt", reason="needs Windows")
draws_pictures = pytest.mark.skipif(os.name == "nt", reason="Windows stays in text")
