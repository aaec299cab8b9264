"""A look as a Textual theme, so that style sheets and canvases share one set of colours."""

from dataclasses import dataclass, field

from textual.theme import BUILTIN_THEMES, Theme

from cardtable.store.settings import ThemeName
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Depth, Look


@dataclass
class _TableTheme(Theme):
    look: Look = field(default_factory=Look)


def theme_of(look: Look) -> Theme:
    """Each ink is a variable: `Ink.SPENT_CARD` is `$ink-spent-card`."""
    colours = {
        ink: name if name.startswith("#") else f"ansi_{name}" for ink, name in look.colours.items()
    }
    variables = {f"ink-{ink.name.lower().replace('_', '-')}": colours[ink] for ink in Ink}
    variables |= {
        # With no colour to darken, scraps of the screen would read as part of a dialog.
        "behind-dialog": "#000000 40%" if look.has_surfaces else "ansi_default",
        "well-text-style": "bold" if look.has_surfaces else "bold underline",
        "button-text-style": "reverse" if look.depth is Depth.NONE else "bold",
        "chosen-text-style": "reverse" if look.depth is Depth.NONE else "none",
    }
    extras = {"four-colour": look.four_colour, "ascii": look.ascii}
    return _TableTheme(
        name="-".join([look.theme, *(name for name, is_on in extras.items() if is_on)]),
        primary=colours[Ink.HIGHLIGHT],
        foreground=colours[Ink.TEXT],
        background=colours[Ink.FELT],
        surface=colours[Ink.PANEL],
        panel=colours[Ink.PANEL],
        dark=look.theme is not ThemeName.PAPER,
        ansi=not look.has_surfaces,
        variables=BUILTIN_THEMES["ansi-dark"].variables | variables,
        look=look,
    )


def look_of(theme: Theme) -> Look:
    assert isinstance(theme, _TableTheme)
    return theme.look
