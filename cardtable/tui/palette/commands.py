"""What the palette offers by name. No screen is built, or even imported, until it is chosen."""

from functools import partial

from textual.app import App

from cardtable.manual import PAGES, label_of
from cardtable.tui.art.canvas import Callback
from cardtable.tui.dialogs.options import OPTION_ROWS
from cardtable.tui.messages import ChangeSettings, GoTo
from cardtable.tui.screens.directory import places_in
from cardtable.tui.screens.tab_screen import TabScreen
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.attempts import attempt


def commands_for(screen: TabScreen) -> dict[str, Callback]:
    """In the order that they are listed before anything is typed."""
    app = screen.app

    def going(tab: Tab, place: str | None = None) -> Callback:
        return lambda: app.post_message(GoTo(tab, place))

    def setting(name: str, value: object) -> Callback:
        return lambda: app.post_message(ChangeSettings({name: value}))

    own = {name: partial(attempt, screen, run) for name, run in screen.shortcuts().items()}
    other_tabs = [tab for tab in Tab if tab is not Tab.BLACKJACK]
    return {
        **{f"Go to {tab.title()}": going(tab) for tab in Tab},
        **own,
        **{
            name: going(Tab.BLACKJACK, name) for name in places_in(Tab.BLACKJACK) if name not in own
        },
        "Options": partial(app.run_action, "options"),
        **{
            f"{tab.title()}: {place}": going(tab, place)
            for tab in other_tabs
            for place in places_in(tab)
        },
        **{
            f"{row.label}: {words}": setting(row.name, value)
            for row in OPTION_ROWS
            for value, words in row.choices.items()
        },
        **{label_of(page): partial(open_manual, app, page) for page in PAGES},
        "Quit": partial(app.run_action, "quit"),
    }


def open_manual(app: App[object], page: str, anchor: str = "") -> None:
    # Imported late, so that the palette does not wait for a Markdown parser.
    from cardtable.tui.dialogs.manual import Manual

    app.push_screen(Manual(page, anchor))
