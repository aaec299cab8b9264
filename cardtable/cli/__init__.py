"""The command line: one small module per command, imported only when it is run."""

from cardtable.cli.root import main

__all__ = ["main"]
