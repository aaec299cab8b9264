"""What every benchmark module returns from `measure()`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`limit` is the most `value` may be, or the least when `at_least` is set."""

    name: str
    value: float
    unit: str
    limit: float | None = None
    at_least: bool = False

    @property
    def holds(self):
        if self.limit is None:
            return True
        return self.value >= self.limit if self.at_least else self.value <= self.limit


def show(figures):
    """Print the figures; True if all are within their limits."""
    for figure in figures:
        bound = "at least" if figure.at_least else "at most"
        limit = "" if figure.limit is None else f"{bound} {figure.limit:g}"
        verdict = "" if figure.holds else "  MISSED"
        print(f"{figure.name:<58}{figure.value:>10.2f} {figure.unit:<6}{limit}{verdict}")
    return all(figure.holds for figure in figures)
