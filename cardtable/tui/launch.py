"""Runs the app as a well-behaved terminal program."""

import asyncio
import contextlib
import os
import select
import signal
import sys
import threading
from collections.abc import Callable

from cardtable.common.errors import SaveError
from cardtable.play.ordinary import OrdinaryGame
from cardtable.play.side import SideGame
from cardtable.review.sitting import sitting_lines
from cardtable.settings import Settings
from cardtable.tui.app import CardtableApp
from cardtable.tui.places import SCREENS
from cardtable.tui.terminal.environment import terminal_encoding
from cardtable.tui.terminal.suspending import is_in_background

if sys.platform == "win32":
    _DRIVER = None
else:
    import termios

    from cardtable.tui.terminal.workarounds import CarefulDriver

    _DRIVER = CarefulDriver

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT")
_GRACE_SECONDS = 0.8
# Mouse, focus and paste reports off; plain keys; line wrap, the main screen and the cursor back.
_RESET = (
    b"\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[?2048l"
    b"\x1b[<u\x1b[?7h\x1b[?1049l\x1b[?25h"
)


def launch(game: OrdinaryGame, settings: Settings, screen: str, side_game: SideGame | None) -> int:
    """Returns the exit code. `prepare_environment` must have run before this module was loaded."""
    app = CardtableApp(
        game,
        settings,
        *SCREENS[screen],
        side_game=side_game,
        has_unicode=_has_unicode(),
        driver_class=_DRIVER,
    )
    chose_to_leave = asyncio.run(_run(app, _forced_exit(app)))
    # The player may have switched to another profile.
    with app.services.game as played:
        # In a burst of keys, a dialog can be quit before anyone has seen it.
        faults = [*app.earlier_losses, played.save.loss() or app.unread_fault]
        if told := dict.fromkeys(str(fault) for fault in faults if fault):
            raise SaveError(" ".join(told))
        # After a signal, time is short and the terminal may be gone.
        sitting = played.sitting if chose_to_leave and not app.return_code else None
        if sitting:
            for line in sitting_lines(played.save, sitting, app.services.settings.standard):
                print(line, flush=True)
        lines = []
        if last := app.services.side_game:
            lines = last.leaving_lines(ascii_only=app.look.ascii)
            print(*[f"\n{last.TITLE}:"] * bool(sitting), *lines, sep="\n")
        # The terminal may not have let them be copied.
        if (copied := app.services.copied) and copied != lines:
            print("", *copied, sep="\n")
    return app.return_code or 0


def _has_unicode() -> bool:
    return sys.platform == "win32" or terminal_encoding().startswith("utf")


async def _run(app: CardtableApp, forced_exit: Callable[[], None]) -> bool:
    """False if a signal ended the app."""
    loop = asyncio.get_running_loop()
    is_signalled = False

    def end(*_: object) -> None:
        nonlocal is_signalled
        is_signalled = True
        if is_in_background() or not os.isatty(0):
            # The terminal is not ours to tidy. This thread may be the one that is saving.
            leaving = threading.Thread(target=_exit_between_commits, args=(app,))
            leaving.start()
            leaving.join(_GRACE_SECONDS)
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
    await app.run_async()
    return not is_signalled


def _forced_exit(app: CardtableApp) -> Callable[[], None]:
    """Made before the app starts, so that it can put the terminal back as it was."""
    if sys.platform == "win32":
        return lambda: _exit_between_commits(app)
    modes = termios.tcgetattr(0)

    def leave_now() -> None:
        with contextlib.suppress(OSError, termios.error):
            termios.tcsetattr(0, termios.TCSANOW, modes)
            if select.select([], [2], [], 0)[1]:
                os.write(2, app.graphics.placer.clear().encode() + _RESET)
        _exit_between_commits(app)

    return leave_now


def _exit_between_commits(app: CardtableApp) -> None:
    try:
        app.services.game.close()
    finally:
        os._exit(0)
