"""The least a Textual app can do and still answer a key: the yardstick for the screens."""

from textual.app import App
from textual.widgets import Static


class Floor(App):
    BINDINGS = (("h", "count"),)
    presses = 0

    def compose(self):
        yield Static("Quit 0")

    def action_count(self):
        self.presses += 1
        self.query_one(Static).update(f"Quit {self.presses}")


if __name__ == "__main__":
    Floor().run()
