"""Why the last key was refused. It lies over the screen until the next one."""

from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from cardtable.tui.art.canvas import wrapped
from cardtable.tui.widgets.placing import place


class Notice(Static):
    def show(self, text: str, area: Region) -> None:
        """Centred across `area`, and ending on its last row. A long one grows upwards."""
        if not text and not self.display:
            return
        lines = [Content(line) for line in wrapped(text, area.width - 2)]
        width = max((line.cell_length + 2 for line in lines), default=0)
        left = area.x + (area.width - width) // 2
        place(self, Region(left, area.bottom - len(lines), width, len(lines)))
        if (content := Content("\n").join(lines)) != self.content:
            self.update(content)
