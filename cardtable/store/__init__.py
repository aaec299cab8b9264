"""The player's files: one SQLite save per profile, and one settings file.

`ledger` holds the hole card and the order of the shoe. `record` reads only what was shown.
"""
