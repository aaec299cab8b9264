"""Remakes the README's pictures in real terminals: `python -m tests.pictures`.

Needs Linux, with kitty 0.28 or later, xterm, Xvfb, xdotool, ffmpeg and DejaVu Sans Mono.
"""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from cardtable.settings import Speed
from cardtable.tui.widgets.motion import paced
from tests.support.commands import CARDTABLE

ASSETS = Path(__file__).parents[1] / "assets"
SEATED = ("--bankroll", "1000", "--seed", "readme")
TERMINALS = {
    "kitty": "kitty --config NONE -o font_size=12 -o update_check_interval=0"
    " -o remember_window_size=no -o initial_window_width={}c -o initial_window_height={}c",
    "xterm": "xterm -fa monospace -fs 12 -b 0 -bw 0 -geometry {}x{} -e",
}
SLOWER = paced(1, Speed.SLOW)
AS_GIF = (
    f"setpts=PTS/{SLOWER},fps=33,mpdecimate=hi=1:lo=1,split[frames][sample];[sample]palettegen[palette];"
    "[frames][palette]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle"
)
ROUND = ("--stack", "8H KS 8D 6C 3S QD AC JH")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def xdotool(*words):
    return subprocess.check_output(["xdotool", *words], text=True).strip()


@contextmanager
def window(terminal, size, options):
    """Gives ffmpeg's words for filming it."""
    with running(*TERMINALS[terminal].format(*size).split(), *CARDTABLE, *SEATED, *options):
        number = xdotool("search", "--sync", "--onlyvisible", "--class", terminal).split()[-1]
        xdotool("windowfocus", number)
        time.sleep(4)
        yield f"ffmpeg -v error -y -nostdin -f x11grab -draw_mouse 0 -window_id {number}".split()


def press(steps):
    """Each is a key as xdotool names it, or the seconds to wait."""
    for step in steps:
        xdotool("key", step) if isinstance(step, str) else time.sleep(step)


def still(name, terminal, size, options, *steps):
    with window(terminal, size, options) as camera:
        press(steps)
        shot = ("-i", os.environ["DISPLAY"], "-frames:v", "1", ASSETS / f"{name}.png")
        subprocess.run([*camera, *shot], check=True)


def film(name, size, options, *steps):
    """Dealt slowly and then sped up, since kitty draws few frames with no graphics card.

    It is played twice, so that every picture has been drawn.
    """
    steps = [step if isinstance(step, str) else step * SLOWER for step in steps]
    options = (*options, "--speed", "slow")
    raw = Path(os.environ["CARDTABLE_HOME"], "film.mkv")
    seconds = sum(step for step in steps if not isinstance(step, str))
    reel = f"-framerate 25 -t {seconds} -i {os.environ['DISPLAY']} -c:v utvideo".split()
    for _ in range(2):
        with window("kitty", size, options) as camera, subprocess.Popen([*camera, *reel, raw]):
            press(steps)
    convert = ("-i", raw, "-filter_complex", AS_GIF, "-final_delay", "300", ASSETS / f"{name}.gif")
    subprocess.run(["ffmpeg", "-v", "error", "-y", *convert], check=True)


def main():
    xvfb = (
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1920x1200x24",
        "-nolisten",
        "tcp",
        "-noreset",
    )
    with tempfile.TemporaryDirectory() as home, running(*xvfb, stdout=subprocess.PIPE) as display:
        number = display.stdout.readline().decode().strip()
        os.environ.update(DISPLAY=f":{number}", CARDTABLE_HOME=home, LANG="C.UTF-8")
        bet = (1, "3", 0.3, "5", 0.9, "Return", 2.6)
        film("round", (120, 34), ROUND, *bet, "p", 2, "d", 2.4, "s", 4)
        still("text", "xterm", (80, 24), ROUND, *bet, "p", 2)
        still("deck", "kitty", (120, 34), ("--screen", "deck"), 4, "Down", "Right", "Right", 1)
        still("holdem", "kitty", (120, 34), ("--screen", "deck"), "shift+Tab", 2, "Return", 3)
        plan = ("--table", "strip", "--screen", "train")
        still("plan", "kitty", (80, 24), plan, "shift+Tab", 30)
        still("coach", "kitty", (80, 24), ("--stack", "8H KS 8C 7D"), "c", "k", *bet, 2)


if __name__ == "__main__":
    main()
