"""A profile's files: the save, which is one SQLite database, and the cache beside it.

`save.Save` is the way in. Only `ledger` and `codec` see the hole card and the order of a shoe.
"""
