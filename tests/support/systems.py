"""Marks for tests that only some operating systems can run."""

import os

import pytest

posix_only = pytest.mark.skipif(
    os.name != "posix", reason="needs POSIX terminals, signals, limits or file permissions"
)
windows_only = pytest.mark.skipif(os.name != "nt", reason="needs Windows")
