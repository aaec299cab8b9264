"""`dataclasses.replace` at twice the speed, for the copies that every card dealt makes."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # The type checker knows the fields of this one.
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        """For a dataclass with slots. It skips `__init__`, and so any `__post_init__`."""
        new = object.__new__(type(old))
        for name, put in _setters(type(old)):
            put(new, changes.pop(name) if name in changes else getattr(old, name))
        if changes:
            raise TypeError(f"{type(old).__name__} has no field {next(iter(changes))!r}")
        return new

    @cache
    def _setters(kind):
        return tuple((name, getattr(kind, name).__set__) for name in kind.__dataclass_fields__)
