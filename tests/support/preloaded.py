"""What the process that `forking` forks has imported."""

import gc
import importlib

from cardtable.blackjack.rules import Rules
from cardtable.cli.root import COMMANDS
from cardtable.coach.edge import effects_of

for name in (
    *(f"cardtable.cli.{command}" for command in COMMANDS),
    "cardtable.coach.engine.rounds",
    "cardtable.coach.engine.strategy",
    "cardtable.line.session",
    "cardtable.line.side",
    "cardtable.tui.app",
    "cardtable.tui.terminal.workarounds",
    "cardtable.tui.launch",
    "cardtable.tui.games.ordinary",
    "tests.support.forking",
):
    importlib.import_module(name)

# Every fork that grades a few rounds would spend a second on these.
effects_of(Rules())

# A collection in a fork would copy every page that it walks.
gc.freeze()
