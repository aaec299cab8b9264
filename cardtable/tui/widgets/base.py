"""The bases of our own widgets: a plain one, and one that keeps its children to use again."""

from collections.abc import Callable
from typing import Generic, TypeVar

from textual.app import RenderResult
from textual.geometry import Size
from textual.lazy import Lazy
from textual.reactive import var
from textual.widget import Widget


class PlainWidget(Widget):
    # Words that can be clicked keep their own style, and do not look like links.
    auto_links = var(False)
    # It never scrolls, so a change of size needs no second layout.
    virtual_size = var(Size(0, 0))


Child = TypeVar("Child", bound=Widget)


class Pool(PlainWidget, Generic[Child]):
    """Spare children are hidden and used again, because mounting one takes a frame."""

    def __init__(self, new: Callable[[], Child], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.in_use: list[Child] = []
        self._new = new
        self._all: list[Child] = []
        self._can_mount = False

    def use(self, count: int) -> list[Child]:
        """Show so many children, and return them."""
        if more := [self._new() for _ in range(count - len(self._all))]:
            self._all += more
            if self._can_mount:
                self.mount(*more)
        for index, child in enumerate(self._all):
            if child.display != (index < count):
                child.display = index < count
        self.in_use = self._all[:count]
        return self.in_use

    def render(self) -> RenderResult:
        """A widget that has no children yet would show its class's name."""
        return super().render() if self.children else ""

    def on_mount(self) -> None:
        self._can_mount = True
        self.mount_all(self._all)


def shown_first(*widgets: Widget) -> list[Widget]:
    """For `compose`: those that are hidden for now are mounted after the first frame."""
    return [widget if widget.display else Lazy(widget) for widget in widgets]
