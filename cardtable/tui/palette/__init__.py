"""The command palette: every screen, command and option, and the manual's text, found by typing."""

from cardtable.tui.palette.screen import Palette

__all__ = ["Palette"]
