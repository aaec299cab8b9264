"""A page of the manual, cut at its headings."""

import re
from functools import cache
from typing import NamedTuple

from cardtable.manual import text_of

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


@cache
def sections_of(page: str) -> tuple[Section, ...]:
    text = text_of(page)
    headings = [found for found in _FENCE_OR_HEADING.finditer(text) if found["heading"]]
    ends = [*(found.start() for found in headings[1:]), len(text)]
    return tuple(
        Section(page, found["heading"], text[found.start() : end])
        for found, end in zip(headings, ends, strict=True)
    )
