"""The one button. It is a row high, and names the key that does the same."""

from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Button


class ActionButton(Button, can_focus=False, inherit_css=False):
    """A click runs `action`, as in `screen.deal`. The focus stays where the typing goes."""

    auto_links = reactive(False)
    key = reactive("")

    def __init__(
        self, action: str, label: str = "", key: str = "", *, id: str = "", classes: str = ""
    ) -> None:
        super().__init__(Content(label), action=action, id=id or None, classes=classes)
        self.key = key
        # Or a quick second click would be lost.
        self.active_effect_duration = 0

    def offer(self, label: str, key: str = "", *, enabled: bool = True) -> None:
        if self.styles.is_auto_width and (label, key) != (str(self.label), self.key):
            self.refresh(layout=True)
        self.label, self.key, self.disabled = Content(label), key, not enabled

    def get_content_width(self, *_: object) -> int:
        return self._in_full().cell_length + 2

    def render(self) -> Content:
        """With no room for the key's name, its letter is underlined."""
        label, in_full = Content.from_text(self.label), self._in_full()
        if in_full.cell_length + 2 <= self.size.width:
            return in_full
        at = label.plain.lower().find(self.key.lower()) if len(self.key) == 1 else -1
        return label if at < 0 else label.stylize("underline", at, at + 1)

    def _in_full(self) -> Content:
        label = Content.from_text(self.label)
        return Content.assemble((f"{self.key} ", "not bold"), label) if self.key else label
