"""The dialogs that any screen may open, as in `dialogs.Options(...)`.

Like Textual's own widgets, each is loaded when it is first named, so none holds up the start.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardtable.tui.dialogs.chart import StrategyChart
    from cardtable.tui.dialogs.confirm import ConfirmLeaving
    from cardtable.tui.dialogs.lobby import Lobby
    from cardtable.tui.dialogs.manual import Manual
    from cardtable.tui.dialogs.options import Options
    from cardtable.tui.dialogs.palette import CommandsAndManual, Palette
    from cardtable.tui.dialogs.profiles import ChooseProfile, open_profile
    from cardtable.tui.dialogs.prompt import BankrollPrompt
    from cardtable.tui.dialogs.rules import TableRules
    from cardtable.tui.dialogs.side_bets import SideBets
else:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)


_MODULES = {
    "StrategyChart": "chart",
    "ConfirmLeaving": "confirm",
    "Lobby": "lobby",
    "Manual": "manual",
    "Options": "options",
    "CommandsAndManual": "palette",
    "Palette": "palette",
    "ChooseProfile": "profiles",
    "open_profile": "profiles",
    "BankrollPrompt": "prompt",
    "TableRules": "rules",
    "SideBets": "side_bets",
}
__all__ = [
    "BankrollPrompt",
    "ChooseProfile",
    "CommandsAndManual",
    "ConfirmLeaving",
    "Lobby",
    "Manual",
    "Options",
    "Palette",
    "SideBets",
    "StrategyChart",
    "TableRules",
    "open_profile",
]
