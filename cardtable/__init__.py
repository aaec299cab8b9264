"""A card table in the terminal. The public Python API is `cardtable.api`."""

__version__ = "1.1.0"
