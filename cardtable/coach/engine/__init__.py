"""The exact arithmetic, on NumPy. Only `cardtable.coach.ask` calls it.

Cards here are values from 1 to 10, and a `shoe` is ten counts that still include the up card,
so that one pass can serve several up cards: arrays have a column for each.
"""

import os

# The matrices are small, so more threads cost more to start and spin than they save.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
