"""What screens and dialogs ask of the app."""

from dataclasses import dataclass
from typing import Any

from textual.message import Message

from cardtable.tui.places import Tab


@dataclass(eq=False, repr=False)
class GoTo(Message):
    """Show a tab as it was left, or with `place`, one of the places that its screen knows."""

    tab: Tab
    place: str | None = None


@dataclass(eq=False, repr=False)
class ChangeSettings(Message):
    """Use these settings from now on, and keep them in the file."""

    changes: dict[str, Any]


@dataclass(eq=False, repr=False)
class SwitchProfile(Message):
    """Leave this save as it stands, and play that one."""

    profile: str
