"""The loop of line mode: ask, read a line, act, and say what happened."""

import signal
import sys
from dataclasses import replace
from types import FrameType

from cardtable.blackjack.view import TableView
from cardtable.coach.ask import advise
from cardtable.common.errors import IllegalActionError, InputError, SaveError
from cardtable.line.objects import JsonVoice
from cardtable.line.ordinary import OrdinaryVoice
from cardtable.line.plain import PlainVoice
from cardtable.line.reading import Request, input_lines, understand
from cardtable.line.side import SideVoice
from cardtable.play.ladder.game import FOR_GOOD, Ladder
from cardtable.play.ordinary import OrdinaryGame
from cardtable.play.side import SideGame
from cardtable.settings import CountMode, Settings

Voice = JsonVoice | PlainVoice

_BETTING = "25, 1k, half, all Bet this much. An empty line in place of a bet ends the game."
_SPOTS = "25+50, 25x2       Bet on two or three spots."
_WATCH = "watch             Let the other players play a round without you."
_SIDE_BETS = "side pairs 5      Add a side bet to each deal. Also side 21+3 5, and side none."
_CLIMBING = """\
10, half, all     Bet this much. An empty line there leaves, and keeps the run.
give up           End this run for good, between rounds."""
_DEALING = "deal              Start the next round. An empty line there ends the game."
_PLAYS = """\
h, hit            Take a card.
s, stand          Take no more.
d, double         Double the bet, and take exactly one card.
p, split          Play a pair as two hands.
r, surrender      Give up the hand, for half the bet back.
y, yes, n, no     Take or decline insurance or even money."""
_HINT = "hint              Ask what each play is worth."
_BANKROLL = "bankroll AMOUNT   Set the bankroll, between rounds."
_OTHERS = """\
t, table          Say again what is on the table.
q, quit           Leave, even in the middle of a round."""


def play_lines(
    game: OrdinaryGame, side_game: SideGame | None, settings: Settings, *, as_json: bool
) -> None:
    """Raises `SaveError` at the end if the save is gone, or the last attempt to save failed."""
    if sys.stdout is None:
        return
    _exit_on_signals()
    if not game.is_begun and not side_game:
        game.act()
    table = side_game or game
    voice = _voice_for(game, side_game, settings, as_json)
    voice.greet()
    lines, fault = input_lines(), None
    while not (side_game and side_game.is_over) and (line := voice.ask(lines)) is not None:
        before = table.view
        try:
            asked = understand(line, before, side_game.FIXED_BET if side_game else None)
            if asked is Request.QUIT:
                break
            if isinstance(asked, Request):
                _answer(asked, before, side_game, voice)
            else:
                voice.narrate(before, table.act(asked))
                fault = None
        except InputError as error:
            voice.refuse(str(error))
        except SaveError as error:
            voice.refuse(f"That was not played. {error}")
            fault = error
    if loss := game.save.loss():
        raise loss
    voice.say_goodbye()
    if fault:
        raise fault


def _voice_for(
    game: OrdinaryGame, side_game: SideGame | None, settings: Settings, as_json: bool
) -> Voice:
    if side_game and side_game.why_no_coach():
        settings = replace(settings, count=CountMode.OFF)
    if as_json:
        return JsonVoice(side_game or game, settings)
    return SideVoice(side_game, settings) if side_game else OrdinaryVoice(game, settings)


def _answer(request: Request, view: TableView, side_game: SideGame | None, voice: Voice) -> None:
    if request is Request.HELP:
        voice.help(_help(side_game))
    elif request is Request.TABLE:
        voice.repeat_table()
    elif request in (Request.GIVE_UP, Request.GIVE_UP_NOW):
        _give_up(side_game, is_sure=request is Request.GIVE_UP_NOW)
        voice.narrate(view, ())
    elif reason := side_game and side_game.why_no_coach():
        raise IllegalActionError(reason)
    else:
        voice.hint(advise(view))


def _give_up(side_game: SideGame | None, *, is_sure: bool) -> None:
    if not isinstance(side_game, Ladder):
        raise IllegalActionError("Only a Ladder run can be given up. To leave, type quit.")
    if not is_sure:
        asking = f"{FOR_GOOD} If you are sure, type: give up now"
        raise IllegalActionError(side_game.why_not_give_up() or asking)
    side_game.give_up()


def _help(side_game: SideGame | None) -> str:
    if side_game is None:
        return "\n".join((_BETTING, _SPOTS, _WATCH, _SIDE_BETS, _PLAYS, _HINT, _BANKROLL, _OTHERS))
    staking = _DEALING if side_game.FIXED_BET else _CLIMBING
    hint = () if side_game.why_no_coach() else (_HINT,)
    return "\n".join((staking, _PLAYS, *hint, _OTHERS))


def _exit_on_signals() -> None:
    """Unwinding lets a commit that is under way end, one way or the other."""

    def leave(number: int, _frame: FrameType | None) -> None:
        sys.exit(128 + number)

    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number is not None and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, leave)
