"""The lobby's list of tables, in plain words, with each one's limits and house edge."""

from functools import partial

from textual.geometry import Region

from cardtable.blackjack.plain_words import character_of, description_of, edge_meaning
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.words import limits_words, table_name
from cardtable.tui.art.canvas import Canvas, Span, pill, wrapped
from cardtable.tui.art.ink import Ink
from cardtable.tui.lists import beside, first_in_sight
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_NAME_WIDTH, _CHARACTER_WIDTH, _LIMITS_WIDTH, _EDGE_WIDTH = 14, 28, 15, 6


class TableList(CanvasWidget):
    """`edges` fills as they are worked out. With room, the chosen table is described below."""

    SURFACE = Ink.PANEL

    def __init__(self, offered: Rules) -> None:
        super().__init__()
        self._chosen = table_name(offered)
        self.tables = TABLES | {self._chosen: offered}
        self.edges: dict[Rules, float] = {}

    @property
    def rules(self) -> Rules:
        return self.tables[self._chosen]

    def move(self, step: int) -> None:
        self._choose(beside(self.tables, self._chosen, step))

    def paint(self, canvas: Canvas) -> None:
        names, end = list(self.tables), canvas.width - 1
        has_character = end >= _NAME_WIDTH + _CHARACTER_WIDTH + _LIMITS_WIDTH + _EDGE_WIDTH
        limits_x = _NAME_WIDTH + _CHARACTER_WIDTH * has_character
        top = int(canvas.height > len(names))
        if top:
            canvas.text(1, 0, "Table", Ink.SOFT)
            canvas.text(limits_x, 0, "Bets", Ink.SOFT)
            canvas.right(end, 0, [Span("House edge", Ink.SOFT)])
        room = canvas.height - top
        first = first_in_sight(names.index(self._chosen), len(names), room)
        for y, name in enumerate(names[first : first + room], top):
            rules, is_chosen = self.tables[name], name == self._chosen
            label = name.capitalize().ljust(_NAME_WIDTH - 3)
            canvas.line(0, y, [pill(label) if is_chosen else Span(f" {label}")])
            ink = Ink.TEXT if is_chosen else Ink.SOFT
            if has_character:
                canvas.text(_NAME_WIDTH, y, character_of(rules), ink)
            # With no row for headings, the figures have to name themselves.
            limits = limits_words(rules) or ("Any" if top else "Any bet")
            canvas.text(limits_x, y, limits, ink)
            edge = self.edges.get(rules)
            figure = " …" if edge is None else f" {edge:.2%}"
            if is_chosen and not top and limits_x + len(f"{limits} edge{figure}") <= end:
                figure = f"edge{figure}"
            canvas.right(end, y, [Span(figure, ink)])
            canvas.clickable(Region(0, y, canvas.width, 1), partial(self._choose, name))
        self._describe(canvas, top + len(names) + 1)

    def _describe(self, canvas: Canvas, top: int) -> None:
        """As much as fits, in whole sentences."""
        about, edge = description_of(self.rules), self.edges.get(self.rules)
        for text in (about if edge is None else f"{about} {edge_meaning(edge)}", about):
            if top + len(lines := wrapped(text, canvas.width - 2)) <= canvas.height:
                for y, line in enumerate(lines, top):
                    canvas.text(1, y, line, Ink.SOFT)
                return

    def _choose(self, name: str) -> None:
        self._chosen = name
