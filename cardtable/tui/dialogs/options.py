"""The settings. Each change takes effect, and is saved, at once."""

from enum import StrEnum
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtable.coach.verdicts import Standard
from cardtable.settings import CoachMode, CountMode, PictureMode, Settings, Speed, ThemeName
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import remappable
from cardtable.tui.messages import ChangeSettings
from cardtable.tui.widgets.form import Form, Row

_ON_OR_OFF = {False: "off", True: "on"}


def _by_name(choices: type[StrEnum]) -> dict[StrEnum, str]:
    return {choice: str(choice) for choice in choices}


OPTION_ROWS = (
    Row(
        "theme",
        "Theme",
        _by_name(ThemeName),
        "Paper is the light one. Terminal uses your own 16 colours.",
    ),
    Row(
        "pictures",
        "Pictures",
        _by_name(PictureMode),
        "Auto draws them in kitty, Ghostty and Konsole. On tries others.",
    ),
    Row("four_colour", "Four-colour deck", _ON_OR_OFF, "Each suit in a colour of its own."),
    Row("ascii", "ASCII only", _ON_OR_OFF, "Letters for suits, for fonts that lack the symbols."),
    Row("speed", "Dealing speed", _by_name(Speed), "A key never waits for the cards to land."),
    Row("coach", "Coach", _by_name(CoachMode), "Always shows what each play is worth, in dollars."),
    Row(
        "standard",
        "Judge plays by",
        {Standard.BASIC: "basic", Standard.HILO: "Hi-Lo", Standard.PERFECT: "perfect"},
        "The chart; the chart with index plays; or the exact best play.",
    ),
    Row("count", "Count", _by_name(CountMode), "Hi-Lo. The quiz asks for it every few rounds."),
    Row("card_words", "Cards as words", _ON_OR_OFF, "In line mode, for a screen reader."),
)


class Options(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,escape", "cancel", "Done"),
        remappable("options", "cancel"),
    ]
    AUTO_FOCUS = "Form"

    def __init__(self, settings: Settings) -> None:
        super().__init__("Options")
        self._form = Form()
        self._form.rows = OPTION_ROWS
        self._form.values = {row.name: getattr(settings, row.name) for row in OPTION_ROWS}

    def compose_panel(self) -> ComposeResult:
        yield self._form

    def on_form_changed(self, changed: Form.Changed) -> None:
        self._form.values = {**self._form.values, changed.name: changed.value}
        self.post_message(ChangeSettings({changed.name: changed.value}))
