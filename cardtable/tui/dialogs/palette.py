"""The command palette: every key, screen and option, and the manual's text, found by typing."""

import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import ClassVar, NamedTuple

from textual import command
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.command import CommandInput, CommandList, CommandPalette, DiscoveryHit, Hit, Hits
from textual.containers import Horizontal
from textual.content import Content
from textual.dom import DOMNode
from textual.fuzzy import Matcher
from textual.widgets import LoadingIndicator, OptionList

from cardtable.manual import PAGES, label_of, sections_of
from cardtable.manual.search import Finding, search, word_pattern
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.dialogs.manual import Manual
from cardtable.tui.dialogs.options import OPTION_ROWS
from cardtable.tui.messages import ChangeSettings, GoTo
from cardtable.tui.places import Tab
from cardtable.tui.screen import BaseScreen, TabScreen
from cardtable.tui.text import GOLD, SOFT, stacked
from cardtable.tui.widgets.attempts import Callback, attempt
from cardtable.tui.widgets.choice_list import ChoiceList
from cardtable.tui.widgets.inputs import TextInput
from cardtable.tui.widgets.key_bar import hints_for

_LONGEST_QUERY = 40
_KEY_COLUMNS = 6
# Stands in for no hits, which Textual would take 0.1 s to notice and 0.5 s to mention.
_NOTHING = Hit(0, Content("Nothing matches."), lambda: None)

Places = Callable[[Tab], Sequence[str]]


class Command(NamedTuple):
    """What an entry does, and the caption of the key that does the same."""

    run: Callback
    key: str = ""


def _commands_for(
    screen: BaseScreen[object], tab_screen: TabScreen, places_in: Places
) -> dict[str, Command]:
    """By name, as they are listed before anything is typed. No tab's screen is built for them."""
    app = screen.app

    def going(tab: Tab, place: str | None = None) -> Command:
        return Command(lambda: app.post_message(GoTo(tab, place)))

    def setting(name: str, value: object) -> Command:
        return Command(lambda: app.post_message(ChangeSettings({name: value})))

    entries = [
        # These come first, so that a stray Enter can neither stake nor play.
        *((f"Go to {tab.title()}", going(tab)) for tab in Tab),
        *_keys_of(screen),
        *(
            (name, Command(partial(attempt, tab_screen, run)))
            for name, run in tab_screen.shortcuts().items()
        ),
        *(
            (place if tab is Tab.PLAY else f"{tab.title()}: {place}", going(tab, place))
            for tab in Tab
            for place in places_in(tab)
        ),
        *(
            (f"{row.label}: {words}", setting(row.name, value))
            for row in OPTION_ROWS
            for value, words in row.choices.items()
        ),
        *((label_of(page), Command(partial(_open_manual, app, page))) for page in PAGES),
        # A screen's own box may be taking their keys as text.
        ("Options", Command(partial(app.run_action, "options"))),
        ("Quit", Command(partial(app.run_action, "quit"))),
    ]
    commands: dict[str, Command] = {}
    for name, each in entries:
        commands.setdefault(name, each)
    return commands


def _keys_of(screen: BaseScreen[object]) -> Iterator[tuple[str, Command]]:
    """Each described binding that works now, whether or not the key bar shows it."""
    own = (
        active._replace(binding=replace(active.binding, show=True))
        for active in screen.active_bindings.values()
        if active.binding not in _stock_bindings(type(active.node))
    )
    for hint in hints_for(own, screen.palette_labels()):
        yield hint.label, Command(partial(screen.app.simulate_key, hint.key), hint.caption)


@cache
def _stock_bindings(kind: type[DOMNode]) -> list[Binding]:
    """Those that a widget has from Textual, such as a text box's for moving its cursor."""
    bases = (base for base in kind.__mro__ if base.__module__.startswith("textual."))
    declared = [each for base in bases for each in vars(base).get("BINDINGS", ())]
    return list(Binding.make_bindings(declared))


def _open_manual(app: App[object], page: str, anchor: str = "") -> None:
    app.push_screen(Manual(page, anchor))


class CommandsAndManual(command.Provider):
    """Answers what is typed: with commands first, and then with sections of the manual."""

    async def startup(self) -> None:
        palette = next(each for each in self.app.screen_stack if isinstance(each, Palette))
        self._by_name = palette.commands

    async def discover(self) -> Hits:
        for name, each in self._by_name.items():
            yield DiscoveryHit(_entry(name, each.key), each.run, name)

    async def search(self, query: str) -> Hits:
        query = unicodedata.normalize("NFKC", query).replace("’", "'")
        query = " ".join(query.lower().split())[:_LONGEST_QUERY]
        # Textual keeps hits of one score in the order that they come.
        hits = [
            Hit(1, _entry(name, self._by_name[name].key), self._by_name[name].run, name)
            for name in _ranked(self._by_name, query)
        ]
        for finding in search(query):
            show = partial(_open_manual, self.app, finding.section.page, finding.section.anchor)
            hits.append(Hit(0, _described(finding, query), show, finding.section.heading))
        for hit in hits or [_NOTHING]:
            yield hit


def _ranked(names: Collection[str], query: str) -> list[str]:
    """The names that hold every word typed; failing that, the nearest by their letters."""
    if found := [name for name in names if all(word in name.lower() for word in query.split())]:
        return sorted(found, key=lambda name: (query not in name.lower(), name.lower().find(query)))
    match = Matcher(query).match
    return sorted(filter(match, names), key=match, reverse=True)


def _entry(name: str, key: str = "") -> Content:
    return Content.assemble((f"{key} ".rjust(_KEY_COLUMNS), GOLD), " ", name)


def _described(finding: Finding, query: str) -> Content:
    section = finding.section
    within = "" if section == sections_of(section.page)[0] else f" › {section.heading}"
    snippet = Content.styled(finding.snippet, SOFT)
    for found in word_pattern(query.split()).finditer(finding.snippet):
        snippet = snippet.stylize("underline", *found.span())
    return stacked([_entry(label_of(section.page) + within), _entry("") + snippet])


class _QueryInput(CommandInput, TextInput):
    """The box that `CommandPalette` looks for, with the habits of every other box."""


class _HitList(CommandList, ChoiceList):
    """The list that `CommandPalette` looks for, marked like every other list."""


class Palette(Dialog[None], CommandPalette):
    """It looks like a `Dialog`, and `CommandPalette` does the searching, choosing and running."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "command_list('select')", "Run", priority=True),
        Binding("down,tab", "command_list('cursor_down')", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "command_list('cursor_up')"),
        Binding("pagedown", "command_list('page_down')"),
        Binding("pageup", "command_list('page_up')"),
        Binding("escape,ctrl+p", "escape", "Close"),
    ]
    COMPONENT_CLASSES: ClassVar[set[str]] = CommandPalette.COMPONENT_CLASSES
    AUTO_FOCUS = "Input"

    def __init__(
        self, screen: BaseScreen[object], tab_screen: TabScreen, places_in: Places
    ) -> None:
        super().__init__("Commands")
        self.commands = _commands_for(screen, tab_screen, places_in)

    def compose_panel(self) -> ComposeResult:
        """The parts that `CommandPalette` expects to find."""
        yield Horizontal(_QueryInput(placeholder="Type to search"), id="--input", classes="well")
        yield _HitList()
        yield LoadingIndicator()

    def on_mount(self) -> None:
        # It is never shown, but its timer would keep an idle app awake.
        self.query_one(LoadingIndicator).auto_refresh = None

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if isinstance(event.option, command.Command) and event.option.hit is _NOTHING:
            event.option.disabled = True
            event.option_list.highlighted = None
