"""The exact arithmetic, on NumPy. The rest of the coach imports it only when it is needed.

Cards here are values from 1 to 10, and a `shoe` is ten counts that still include the up card,
so that one pass can serve several up cards: arrays have a column for each.
"""
