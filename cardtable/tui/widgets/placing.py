"""Puts a widget exactly where a table's own geometry says, which no CSS layout could work out."""

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget


class Placed(Layout):
    """A layout for children that move at every key, where setting their styles would be slow."""

    name = "placed"

    def __init__(self) -> None:
        self._regions: dict[Widget, Region] = {}

    def move(self, regions: dict[Widget, Region]) -> None:
        """Later children lie on top. One with no region, or an empty one, is hidden."""
        if list(regions.items()) != list(self._regions.items()):
            self._regions = regions
            next(iter(regions)).refresh(layout=True, repaint=False)

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, widget, order)
            for order, (widget, region) in enumerate(self._regions.items())
            if region.area and widget in children
        ]


def place(widget: Widget, region: Region) -> None:
    """The region is within the widget's parent. An empty one hides the widget."""
    styles = widget.styles
    if widget.display != (region.area > 0):
        widget.display = region.area > 0
    if region.area:
        styles.position = "absolute"
        styles.offset = region.x, region.y
        styles.width, styles.height = region.size
