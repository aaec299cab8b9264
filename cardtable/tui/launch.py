"""Runs the app as a well-behaved terminal program."""

import asyncio
import codecs
import contextlib
import gc
import importlib
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from cardtable.game.live import Game
from cardtable.store.settings import Settings
from cardtable.tui.tabs import Tab

if TYPE_CHECKING:
    from textual.driver import Driver

    from cardtable.game.side.game import SideGame
    from cardtable.tui.app import CardtableApp

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT")
_GRACE_SECONDS = 0.8
_SETTLING_SECONDS = 0.3
# A row that Textual has cut up refers to itself, so old rows pile up until a full collection.
_COLLECTION_THRESHOLDS = (4000, 1, 1)
# Left out of the start, and loaded soon after it so that no key waits for them.
_LOADED_LATER = ("cardtable.tui.dialogs.manual", "cardtable.tui.palette")
# Mouse, focus and paste reports off; plain keys; line wrap, the main screen and the cursor back.
_RESET = (
    b"\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[?2048l"
    b"\x1b[<u\x1b[?7h\x1b[?1049l\x1b[?25h"
)


def launch(game: Game, settings: Settings, tab: Tab, side_game: "SideGame | None") -> int:
    # Left over from another window, these would override the terminal's real size.
    os.environ.pop("COLUMNS", None)
    os.environ.pop("LINES", None)
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)
    # A dialog takes several frames to open, and each would wait its turn for up to 17 ms.
    os.environ.setdefault("TEXTUAL_FPS", "180")
    # Starting Textual makes a great many objects and no garbage.
    gc.disable()
    from cardtable.tui.app import CardtableApp

    app = CardtableApp(
        game, settings, tab, side_game=side_game, has_unicode=_has_unicode(), driver_class=_driver()
    )
    if sys.platform != "win32":
        threading.Thread(target=_end_with_terminal, args=(app,), daemon=True).start()
    chose_to_leave = asyncio.run(_run(app, _forced_exit(app)))
    # The player may have switched to another profile.
    with app.services.game as played:
        # In a burst of keys, a dialog can be quit before anyone has seen it.
        if trouble := played.loss() or app.unread_trouble:
            raise trouble
        # After a signal, time is short and the terminal may be gone.
        sums_up = chose_to_leave and not app.return_code and played.sitting
        if sums_up:
            _print_sitting(played, app.services.settings)
        if last := app.services.side_game:
            if sums_up:
                print(f"\n{last.TITLE}:")
            print(*last.parting_lines(ascii_only=app.look.ascii), sep="\n")
    return app.return_code or 0


def _print_sitting(game: Game, settings: Settings) -> None:
    from cardtable.game.parting import parting_lines

    for line in parting_lines(game, settings.standard):
        print(line, flush=True)


def _has_unicode() -> bool:
    """Textual draws on standard error, in the locale's encoding."""
    return sys.platform == "win32" or codecs.lookup(sys.stderr.encoding).name.startswith("utf")


def _driver() -> "type[Driver] | None":
    if sys.platform == "win32":
        return None
    from cardtable.tui.input.workarounds import CarefulDriver

    return CarefulDriver


async def _run(app: "CardtableApp", forced_exit: Callable[[], None]) -> bool:
    """False if a signal ended the app."""
    loop = asyncio.get_running_loop()
    is_signalled = False

    def end(*_: object) -> None:
        nonlocal is_signalled
        is_signalled = True
        # A second Ctrl-C can come while the sitting is being summed up.
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.exit)
        # A terminal that no longer reads would block the tidy way out. Every action is saved.
        deadline = threading.Timer(_GRACE_SECONDS, forced_exit)
        deadline.daemon = True
        deadline.start()

    for name in _ENDING_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), end)
    finishing = threading.Thread(target=_finish_starting, daemon=True)
    loop.call_later(_SETTLING_SECONDS, finishing.start)
    await app.run_async()
    return not is_signalled


def _finish_starting() -> None:
    for name in _LOADED_LATER:
        importlib.import_module(name)
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    gc.enable()


def _forced_exit(app: "CardtableApp") -> Callable[[], None]:
    """Made before the app starts, so that it can put the terminal back as it was."""
    if sys.platform == "win32":
        return lambda: _exit_between_commits(app)
    import termios

    modes = termios.tcgetattr(0)

    def leave_now() -> None:
        with contextlib.suppress(OSError, termios.error):
            termios.tcsetattr(0, termios.TCSANOW, modes)
            if select.select([], [2], [], 0)[1]:
                os.write(2, _RESET)
        _exit_between_commits(app)

    return leave_now


def _end_with_terminal(app: "CardtableApp") -> None:
    """With the terminal gone and no SIGHUP sent, Textual would spin on its dead input."""
    if sys.platform != "win32":
        watcher = select.poll()
        watcher.register(0, select.POLLHUP)
        if any(happened & select.POLLHUP for _, happened in watcher.poll()):
            _exit_between_commits(app)


def _exit_between_commits(app: "CardtableApp") -> None:
    try:
        app.services.game.close()
    finally:
        os._exit(0)
