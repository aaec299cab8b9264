"""What the process that `forking` forks has imported."""

import gc
import importlib

from cardtable.cli.root import COMMANDS

for name in (
    *(f"cardtable.cli.{command}" for command in COMMANDS),
    "cardtable.coach.engine.opening",
    "cardtable.coach.engine.strategy",
    "cardtable.line.session",
    "cardtable.line.side",
    "cardtable.tui.app",
    "cardtable.tui.input.workarounds",
    "cardtable.tui.launch",
    "cardtable.tui.screens.blackjack.screen",
    "tests.support.forking",
):
    importlib.import_module(name)

# A collection in a fork would copy every page that it walks.
gc.freeze()
