"""Answers what is typed in the palette: commands first, and then sections of the manual."""

import unicodedata
from collections.abc import Collection, Mapping
from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.fuzzy import Matcher

from cardtable.manual import label_of
from cardtable.manual.search import Finding, search, word_pattern
from cardtable.manual.sections import sections_of
from cardtable.tui.art.canvas import Callback
from cardtable.tui.art.look import Look
from cardtable.tui.art.theme import look_of
from cardtable.tui.palette.commands import open_manual

_LONGEST_QUERY = 40

NOTHING = Hit(0, Content("Nothing matches."), lambda: None)
"""Stands in for no hits, which Textual would take 0.1 s to notice and 0.5 s to mention."""


def provider_of(commands: Mapping[str, Callback]) -> type[Provider]:
    """Textual keeps hits of one score in the order that they come."""

    class CommandsAndManual(Provider):
        async def discover(self) -> Hits:
            for name, run in commands.items():
                yield DiscoveryHit(Content(name), run)

        async def search(self, query: str) -> Hits:
            query = unicodedata.normalize("NFKC", query).replace("’", "'")
            query = " ".join(query.lower().split())[:_LONGEST_QUERY]
            hits = [Hit(1, Content(name), commands[name]) for name in _ranked(commands, query)]
            for finding in search(query):
                show = partial(open_manual, self.app, finding.section.page, finding.section.anchor)
                words = _described(finding, query, look_of(self.app.current_theme))
                hits.append(Hit(0, words, show, finding.section.heading))
            for hit in hits or [NOTHING]:
                yield hit

    return CommandsAndManual


def _ranked(names: Collection[str], query: str) -> list[str]:
    """The names that hold every word typed; failing that, the nearest by their letters."""
    if found := [name for name in names if all(word in name.lower() for word in query.split())]:
        return sorted(found, key=lambda name: (query not in name.lower(), name.lower().find(query)))
    match = Matcher(query).match
    return sorted(filter(match, names), key=match, reverse=True)


def _described(finding: Finding, query: str, look: Look) -> Content:
    section = finding.section
    within = "" if section == sections_of(section.page)[0] else f" › {section.heading}"
    snippet = Content(finding.snippet)
    for found in word_pattern(query.split()).finditer(finding.snippet):
        snippet = snippet.stylize("underline", *found.span())
    title = Content(label_of(section.page) + within)
    # Sixteen-colour terminals show bold black, as the chosen entry would be, in grey.
    return Content.assemble(title.stylize("bold") if look.has_surfaces else title, "\n  ", snippet)
