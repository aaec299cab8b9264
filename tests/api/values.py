"""Values of every type, for passing where they do not belong."""

import itertools
from decimal import Decimal
from fractions import Fraction

import numpy as np

from cardtable.api import FACE_DOWN, Table


class Broken:
    """Fails whatever is asked of it."""

    def fail(self, *_):
        raise RuntimeError("broken")

    __repr__ = __str__ = __index__ = __iter__ = __bool__ = __eq__ = __hash__ = __float__ = fail


def failing():
    yield 0
    raise OSError("gone")


def odd_values():
    """By name, because some cannot be printed. Made afresh, because iterators get used up."""
    return {
        "None": None,
        "True": True,
        "False": False,
        "numpy True": np.True_,
        "-1": -1,
        "2**64": 2**64,
        "10**5000": 10**5000,
        "-10**5000": -(10**5000),
        "2.0": 2.0,
        "2.5": 2.5,
        "nan": float("nan"),
        "inf": float("inf"),
        "numpy nan": np.float32("nan"),
        "complex": 1j,
        "Decimal": Decimal("2.5"),
        "signalling nan": Decimal("sNaN"),
        "Fraction": Fraction(5, 2),
        "huge Fraction": Fraction(10**5000),
        "empty text": "",
        "word": "nonsense",
        "escape code": "\x1b[2J\0",
        "surrogate": "\ud800",
        "long text": "x" * 10_000,
        "bytes": b"\0\1\2\3\4",
        "bytearray": bytearray(b"\0\1\2\3\4"),
        "empty list": [],
        "[None]": [None] * 5,
        "[True]": [True, 2, 3, 4, 5],
        "[float]": [0.0, 1.0, 2.0, 3.0, 4.0],
        "[54]": (0, 1, 2, 3, 54),
        "[-1]": (0, 1, 2, 3, -1),
        "[huge]": [10**5000],
        "[face down]": (0, 1, 2, 3, FACE_DOWN),
        "[surrogate]": ["\udfff"],
        "nested": [[[0, 1]]],
        "duplicates": (7, 7, 7, 7, 7),
        "set": {0, 1, 2, 3, 4},
        "dict": dict.fromkeys(range(5)),
        "generator": (card for card in (0, 1, 2, 3, 99)),
        "endless": itertools.repeat(0),
        "failing": failing(),
        "vast range": range(10**30),
        "float array": np.zeros(5),
        "3-d array": np.zeros((2, 2, 2), dtype=int),
        "0-d array": np.array(0.5),
        "face down": FACE_DOWN,
        "object": object(),
        "class": Table,
        "function": len,
        "table": Table(seed="odd"),
        "broken": Broken(),
        "[broken]": [Broken()],
    }
