"""A card table in the terminal. The public Python API is `cardtable.api`."""

__version__ = "1.0.0"
