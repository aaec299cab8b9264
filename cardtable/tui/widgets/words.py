"""Text and bars that fit themselves to the box that the style sheet gives them."""

from rich.cells import cell_len
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from cardtable.tui.text import GOLD, Wordings, bar, stacked
from cardtable.tui.widgets.base import PlainWidget


class Words(PlainWidget):
    """Shows the longest of its wordings that fits.

    Its size must not be `auto`: new words then need no new layout, which is most of a key's cost.
    """

    wordings: Wordings = ()

    def say(self, *wordings: Content) -> None:
        # Contents are equal when their letters are, whatever their styles.
        if len(wordings) != len(self.wordings) or not all(
            map(Content.is_same, wordings, self.wordings)
        ):
            self.wordings = wordings
            self.refresh()

    def render(self) -> Content:
        width, height = self.size
        if not self.wordings or not width:
            return Content()
        can_wrap = height > 1 and self.styles.text_wrap == "wrap"
        for words in self.wordings:
            lines = words.plain.split("\n")
            if len(lines) <= height and max(map(cell_len, lines)) <= width:
                return words
            if can_wrap and words.get_height({}, width) <= height:
                return words
        if can_wrap:
            return words
        return stacked(line.truncate(width, ellipsis=True) for line in words.split())


class Meter(Widget):
    """A bar as wide as its box, that is `share` full."""

    share = reactive(0.0)
    ink = reactive(GOLD)

    def render(self) -> Content:
        return bar(self.share, self.size.width, self.ink)
