"""How a value's fields are laid out in JSON, so that it can gain fields over time."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Json = dict[str, Any]


class Field(NamedTuple):
    """One attribute of a stored value.

    `read` checks what was stored. `key` is for an attribute stored under another name. An `added`
    field is missing from older saves, where the value's class supplies its default.
    """

    name: str
    read: Callable[[Any], object]
    write: Callable[[Any], object] = lambda value: value
    key: str = ""
    added: bool = False


class Shape:
    """The fields of one kind of value, stored as an object or, more tightly, as a list.

    Reading gives keyword arguments for the value's class. It refuses a field that is unknown, or
    missing without being `added`. In a list, added fields come last, in the order of their adding.
    """

    def __init__(self, *fields: Field) -> None:
        self.fields = fields
        self._by_key = {field.key or field.name: field for field in fields}
        self._required = {key for key, field in self._by_key.items() if not field.added}
        self._shortest = max((n for n, field in enumerate(fields, 1) if not field.added), default=0)

    def to_object(self, value: object) -> Json:
        return dict(zip(self._by_key, self.to_list(value), strict=True))

    def to_list(self, value: object) -> list[object]:
        return [field.write(getattr(value, field.name)) for field in self.fields]

    def from_object(self, data: Json) -> Json:
        if not self._required <= data.keys() <= self._by_key.keys():
            raise ValueError(f"not the expected keys: {list(data)}")
        return {
            field.name: field.read(data[key]) for key, field in self._by_key.items() if key in data
        }

    def from_list(self, data: Sequence[object]) -> Json:
        if not self._shortest <= len(data) <= len(self.fields):
            raise ValueError(f"not the expected number of fields: {len(data)}")
        return {
            field.name: field.read(item) for field, item in zip(self.fields, data, strict=False)
        }
