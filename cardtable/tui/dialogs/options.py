"""The settings. Each change takes effect, and is saved, at once."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from cardtable.coach.verdicts import Standard
from cardtable.store.settings import CoachMode, CountMode, Speed, ThemeName
from cardtable.tui.dialogs.form import Form, Row
from cardtable.tui.keys import Command

_ON_OR_OFF = {False: "off", True: "on"}


def _by_name(choices: type[StrEnum]) -> dict[StrEnum, str]:
    return {choice: str(choice) for choice in choices}


OPTION_ROWS = (
    Row(
        "theme",
        "Theme",
        _by_name(ThemeName),
        "With only 16 colours, every theme looks like terminal.",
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
)


class Options(Form):
    title = "Options"

    def rows(self) -> Sequence[Row]:
        return OPTION_ROWS

    def value_of(self, name: str) -> object:
        return getattr(self.host.settings, name)

    def change(self, name: str, value: Any) -> None:
        self.host.change_settings(**{name: value})

    def commands(self) -> list[Command]:
        done = ("enter", "escape", *self.host.keymap["options"])
        return [Command(done, self.close, "Done"), *super().commands()]
