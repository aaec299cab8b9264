"""Frozen dataclasses that are quick to define, for the start, and to copy, for every card dealt."""

from dataclasses import FrozenInstanceError, dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

_Kind = TypeVar("_Kind")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[_Kind]) -> type[_Kind]:
    """As `dataclass(frozen=True)`, which compiles six methods for each class. This compiles one.

    The public API's types keep the standard decorator, so that programs can extend them.
    """
    # For a class with no docstring, `dataclass` would work one out.
    kind.__doc__ = kind.__doc__ or kind.__name__
    made: Any = dataclass(eq=False, repr=False)(kind)
    key = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))
    methods = {
        "__eq__": lambda one, other: (
            key(one) == key(other) if type(one) is type(other) else NotImplemented
        ),
        "__hash__": lambda one: hash(key(one)),
        "__repr__": _written,
        "__setattr__": _set_once,
        "__delattr__": _refuse,
    }
    for name, method in methods.items():
        if name not in vars(kind):
            setattr(kind, name, method)
    return kind


def _written(one: Any) -> str:
    shown = (f"{each.name}={getattr(one, each.name)!r}" for each in fields(one) if each.repr)
    return f"{type(one).__qualname__}({', '.join(shown)})"


def _set_once(one: Any, name: str, value: object) -> None:
    if name in one.__dict__ or name not in one.__dataclass_fields__:
        _refuse(one, name)
    one.__dict__[name] = value


def _refuse(_: object, name: str) -> None:
    raise FrozenInstanceError(f"cannot change field {name!r}")


if TYPE_CHECKING:
    # The type checker knows the fields of this one.
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        """At twice the speed, for a dataclass with slots. It skips `__post_init__`."""
        new = object.__new__(type(old))
        for name, put in _setters(type(old)):
            put(new, changes.pop(name) if name in changes else getattr(old, name))
        if changes:
            raise TypeError(f"{type(old).__name__} has no field {next(iter(changes))!r}")
        return new

    @cache
    def _setters(kind):
        return tuple((name, getattr(kind, name).__set__) for name in kind.__dataclass_fields__)
