"""The manual's pages, in reading order, and the sections that their headings cut them into."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

PLAYER_PAGES = {
    "playing": "Playing",
    "rules": "Rules",
    "coach": "The coach",
    "history": "History",
    "daily": "Daily shoe",
    "ladder": "The Ladder",
    "counting": "Counting",
    "training": "Training",
    "deck-and-poker": "Deck and poker",
    "settings": "Settings",
    "saves": "Saves",
    "commands": "Commands",
    "changes": "Changes",
}
DEVELOPER_PAGES = {
    "python": "Python API",
    "json": "JSON and CSV",
    "coach-maths": "Coach's maths",
    "architecture": "Architecture",
    "save-format": "Save format",
    "performance": "Performance",
}
PARTS = {"For players": PLAYER_PAGES, "For developers": DEVELOPER_PAGES}
PAGES = PLAYER_PAGES | DEVELOPER_PAGES

# A fenced block is matched too, so that a comment inside it is never taken for a heading.
_FENCE_OR_HEADING = re.compile(r"^```(?s:.*?)^```|^#+ (?P<heading>.+)", re.MULTILINE)


class Section(NamedTuple):
    """A heading and what stands under it. `markdown` includes the heading's own line."""

    page: str
    heading: str
    markdown: str

    @property
    def anchor(self) -> str:
        """What follows the `#` in a link to it."""
        return re.sub(r"[^\w -]", "", self.heading.lower()).replace(" ", "-")


def text_of(page: str) -> str:
    return files(__name__).joinpath(f"{page}.md").read_text(encoding="utf-8")


def label_of(page: str) -> str:
    """Its name away from the contents, where it has to say whose page it is."""
    return f"{'Help' if page in PLAYER_PAGES else 'For developers'}: {PAGES[page]}"


@cache
def sections_of(page: str) -> tuple[Section, ...]:
    text = text_of(page)
    headings = [found for found in _FENCE_OR_HEADING.finditer(text) if found["heading"]]
    ends = [*(found.start() for found in headings[1:]), len(text)]
    return tuple(
        Section(page, found["heading"], text[found.start() : end])
        for found, end in zip(headings, ends, strict=True)
    )
