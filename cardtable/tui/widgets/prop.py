"""The base of what lies on the table, and is drawn in pictures or else painted in cells."""

from textual.reactive import var

from cardtable.tui.pictures.placed import Pictured, PicturesMoved
from cardtable.tui.widgets.painted import Painted


class Prop(Painted, Pictured):
    """While it `is_pictured`, it paints only its words, and a motion leaves its cells alone."""

    progress = var(1.0, init=False)

    @property
    def is_pictured(self) -> bool:
        return self.look.has_pictures

    def watch_progress(self) -> None:
        if self.is_pictured:
            self.app.post_message(PicturesMoved())
        else:
            self.refresh()
