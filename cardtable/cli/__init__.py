"""The command line: one small module per command, imported only when it is run."""

import atexit
import gc
from typing import NoReturn

# By Python's default, dozens of collections would fall in each start, and several in a repaint.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> NoReturn:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Collecting every object on the way out would take a tenth of a short command's run.
    atexit.register(gc.freeze)
    from cardtable.cli.root import run

    run()
