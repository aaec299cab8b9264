"""The table and the commands are readable in any terminal, light or dark."""

import re
import shlex

import pytest
from rich.color import Color
from rich.text import Text

from cardtable.common.colour_system import colour_system
from cardtable.settings import ThemeName
from cardtable.tui.art.colours import Ink
from cardtable.tui.places import Tab
from tests.support.commands import CARDTABLE
from tests.support.contrast import faults_in
from tests.support.screen import playing
from tests.support.systems import posix_only
from tests.support.terminal import Term

TMUX = {"TMUX": "/tmp/tmux-1000/default,1,0", "COLORTERM": "truecolor"}
SYSTEMS = {
    "truecolor": """xterm-ghostty xterm-kitty alacritty foot foot-extra wezterm contour rio
        st-256color xterm-direct""",
    "256": """xterm xterm-256color putty rxvt-unicode-256color screen screen.xterm-256color
        tmux-256color not-yet-written""",
    "standard": "linux vt100 vt220 ansi xterm-16color xterm-color rxvt-unicode",
}
# Between them, every style that a command has.
COMMANDS = [
    "advise 16 T",
    "chart --indices",
    "rank 'AH KH QH JH TH 2D 3C' '2S 2H 5D 9C KD 3H 4S'",
    "equity 'AH KH' 'QS QD' --board '2H 7H 9C'",
]


def runs_in(sent):
    """Each piece of text that was written, with the style that it had."""
    text = Text.from_ansi(sent.decode().replace("\r", ""))
    return [(text.plain[span.start : span.end], span.style) for span in text.spans]


def too_faint(runs):
    return {
        (text, str(style)): faults
        for text, style in set(runs)
        if (faults := faults_in(text, style))
    }


@posix_only
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_terminal_is_known_by_its_name_alone_as_over_ssh(system):
    names = SYSTEMS[system].split()
    assert {name: colour_system({"TERM": name}) for name in names} == dict.fromkeys(names, system)


@posix_only
def test_colorterm_is_believed_except_through_a_multiplexer():
    assert colour_system({"TERM": "xterm", "COLORTERM": "24bit"}) == "truecolor"
    assert colour_system({"TERM": "screen", "COLORTERM": "truecolor"}) == "256"
    assert colour_system({"TERM": "xterm-kitty", **TMUX}) == "256"


@posix_only
@pytest.mark.parametrize(
    ("env", "has_full_colour"),
    [({"TERM": "foot"}, True), ({"TERM": "xterm"}, False), ({"TERM": "screen", **TMUX}, False)],
)
def test_the_felt_is_green_in_colours_that_nothing_on_the_way_will_round(env, has_full_colour):
    with Term(
        [*CARDTABLE, "--bankroll", "1000", "--seed", "felt"], env={"COLORTERM": ""} | env
    ) as term:
        term.wait_for("Quit", 60)
        term.settle()
        papers = [cell.bg for row in term.vt.buffer.values() for cell in row.values()]
        red, green, blue = Color.parse(f"#{max(set(papers), key=papers.count)}").get_truecolor()
        assert green > 1.5 * max(red, blue)
        assert (b"48;2;" in term.raw) == has_full_colour


@posix_only
@pytest.mark.parametrize("name", ["foot", "xterm", "linux"])
def test_what_commands_print_reads_on_a_light_background_and_a_dark_one(name):
    script = " && ".join(f"{shlex.join(CARDTABLE)} {command}" for command in COMMANDS)
    with Term(["sh", "-c", script], env={"TERM": name, "COLORTERM": ""}) as term:
        assert term.wait_exit(60) == 0
    runs = [(text, style) for text, style in runs_in(term.raw) if text.strip()]
    assert len({style for _, style in runs if style.bgcolor}) >= 8
    assert not too_faint(runs)


@pytest.mark.parametrize("theme", ThemeName)
async def test_the_screen_paints_every_cell_itself_and_all_its_words_can_be_read(theme):
    round_and_dialogs = [["2"], ["enter"], ["s"], ["o"], ["escape", "?"], ["escape", "ctrl+p"]]
    # What is left unpainted is so in every theme, so two are enough for the other tabs.
    tabs = [["escape", "]"]] * (len(Tab) - 1) * (theme in (ThemeName.FELT, ThemeName.TERMINAL))
    async with playing("KS 9H 6D 8C", theme=theme) as player:
        disabled = Color.parse(player.app.look.colours[Ink.LINE]).get_ansi_codes()
        for keys in round_and_dialogs + tabs:
            await player.press(*keys)
            runs = player.runs
            for text, style in runs:
                colours = (style.bgcolor, style.color) if text.strip() else (style.bgcolor,)
                assert all(colour and not colour.is_default for colour in colours), (text, style)
            is_partly_dimmed = player.dialog and player.app.look.has_surfaces
            words = [
                (text, style)
                for text, style in runs
                if re.search(r"\w", text) and style.color.get_ansi_codes() != disabled
            ]
            assert is_partly_dimmed or not too_faint(words), keys
        assert not tabs or player.tab is [*Tab][-1]
