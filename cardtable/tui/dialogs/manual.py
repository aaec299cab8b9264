"""The manual, a page at a time."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardtable.manual import PAGES, PARTS
from cardtable.tui.bindings import SCROLL_KEYS, SOMETIMES, remappable
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.lists import beside
from cardtable.tui.widgets.choice_list import ChoiceList
from cardtable.tui.widgets.manual_page import ManualPage

# A row for each page, heading and gap between parts; and three for the border and the key bar.
_LEAST_FOR_CONTENTS = Size(78, len(PAGES) + 2 * len(PARTS) - 1 + 3)


class Manual(Dialog[None]):
    """Opens at the top of `page`, or at the section that has this `anchor`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *SCROLL_KEYS,
        Binding("space,pagedown", "scroll_screens(1)", "More", group=SOMETIMES),
        Binding("pageup", "scroll_screens(-1)"),
        Binding("home", "scroll_pages(-1)"),
        Binding("end", "scroll_pages(1)"),
        Binding("right,tab", "turn(1)", "Topic", key_display="←→"),
        Binding("left,shift+tab", "turn(-1)"),
        Binding("escape", "cancel", "Close"),
        remappable("help", "cancel"),
    ]

    def __init__(self, page: str, anchor: str = "") -> None:
        super().__init__("Help")
        self._text = ManualPage(page, anchor)
        self._contents = ChoiceList().add_options(_contents())

    def compose_panel(self) -> ComposeResult:
        yield Horizontal(self._contents, self._text)

    def update_widgets(self) -> None:
        page = self._text.page
        self._contents.highlighted = self._contents.get_option_index(page)
        self._contents.display = self.app.size.region.contains_region(_LEAST_FOR_CONTENTS.region)
        part, pages = next((part, list(pages)) for part, pages in PARTS.items() if page in pages)
        self.title = f"Help {part.lower()}, {pages.index(page) + 1} of {len(pages)}"

    def action_scroll_rows(self, rows: int) -> None:
        self._text.scroll_relative(y=rows, animate=False, immediate=True)

    def action_scroll_screens(self, screens: int) -> None:
        self.action_scroll_rows(screens * max(1, self._text.size.height - 2))

    def action_scroll_pages(self, pages: int) -> None:
        self.action_scroll_rows(pages * self._text.virtual_size.height)

    def action_turn(self, step: int) -> None:
        self._text.show(beside(PAGES, self._text.page, step))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        assert selected.option_id
        self._text.show(selected.option_id)
        self.redraw()


def _contents() -> Iterator[Option]:
    """Each part's heading, which cannot be chosen, and then its pages."""
    for index, (part, pages) in enumerate(PARTS.items()):
        if index:
            yield Option(" ", disabled=True)
        yield Option(part.upper(), disabled=True)
        yield from (Option(name, id=page) for page, name in pages.items())
