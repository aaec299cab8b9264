"""The loop of line mode: ask, read a line, act, and say what happened."""

import signal
import sys
from types import FrameType

from cardtable.common.errors import InputError, SaveError
from cardtable.game.live import Game
from cardtable.line.objects import JsonVoice
from cardtable.line.plain import PlainVoice
from cardtable.line.reading import Request, input_lines, understand
from cardtable.store.settings import CountMode, Settings

HELP = """\
25, 1k, half, all Bet this much. An empty line in place of a bet ends the game.
25+50, 25x2       Bet on two or three spots.
h, hit            Take a card.
s, stand          Take no more.
d, double         Double the bet, and take exactly one card.
p, split          Play a pair as two hands.
r, surrender      Give up the hand, for half the bet back.
y, yes, n, no     Take or decline insurance.
hint              Ask what each play is worth.
bankroll AMOUNT   Set the bankroll, between rounds.
q, quit           Leave, even in the middle of a round."""


def play_lines(game: Game, settings: Settings, *, as_json: bool) -> None:
    """Raises `SaveError` at the end if the save is gone, or the last attempt to save failed."""
    if sys.stdout is None:
        return
    _exit_on_signals()
    if game.needs_seat:
        game.act()
    show_count = settings.count is CountMode.SHOWN
    voice = (
        JsonVoice(game, show_count) if as_json else PlainVoice(game, show_count, settings.standard)
    )
    voice.greet()
    lines, fault = input_lines(), None
    while (line := voice.ask(lines)) is not None:
        before = game.view
        try:
            asked = understand(line, before)
            if asked is Request.QUIT:
                break
            if isinstance(asked, Request):
                _answer(asked, game, voice)
            else:
                voice.narrate(before, game.act(asked))
                fault = None
        except InputError as error:
            voice.refuse(str(error))
        except SaveError as error:
            voice.refuse(f"That was not played. {error}")
            fault = error
    if loss := game.loss():
        raise loss
    voice.part()
    if fault:
        raise fault


def _answer(request: Request, game: Game, voice: JsonVoice | PlainVoice) -> None:
    if request is Request.HELP:
        voice.help(HELP)
    else:
        from cardtable.coach.ask import advise  # Most games never ask.

        voice.hint(advise(game.view))


def _exit_on_signals() -> None:
    """Unwinding lets a commit that is under way end, one way or the other."""

    def leave(number: int, _frame: FrameType | None) -> None:
        sys.exit(128 + number)

    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number is not None and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, leave)
