"""The base of the few widgets that are painted: cards, chips, the shoe, plots and charts."""

from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.look import Look, look_of
from cardtable.tui.widgets.motion import Mover


class Painted(Mover):
    """Painted cell by cell, whenever one of its reactives changes. Its size must not be `auto`."""

    @property
    def look(self) -> Look:
        return look_of(self.app.current_theme)

    def paint(self, canvas: Canvas) -> None:
        """The canvas is the widget's size, and has its background."""
        raise NotImplementedError

    def on_mount(self) -> None:
        # A new look may change none of its styles.
        self.app.theme_changed_signal.subscribe(self, lambda _: self.refresh(layout=True))

    def render(self) -> Visual:
        return _Painting(self)


class _Painting(Visual):
    def __init__(self, widget: Painted) -> None:
        self._widget = widget

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        assert style.background is not None
        canvas = Canvas(width, height or 0, self._widget.look, style.background)
        if width and height:
            self._widget.paint(canvas)
        return [canvas.strip(y) for y in range(canvas.height)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 0
