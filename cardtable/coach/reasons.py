"""Why the coach advises a play, in one plain line made from the figures for this position."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.view import TableView
from cardtable.coach.arguments import arguments_for
from cardtable.coach.arguments.choice import Argument, Choice, is_money
from cardtable.coach.chart import hand_to_play
from cardtable.coach.verdicts import Advice, Figure, Reason, Standard
from cardtable.common.text import percent

WIDTH, SHORT_WIDTH = 76, 38

_MOST_PLACES = 2
# A double that falls further short than this, in bets, tempts nobody.
_TEMPTING = 0.05
_OPPOSITES = {Play.HIT: Play.STAND, Play.STAND: Play.HIT}


def reason_for(
    view: TableView, advice: Advice, standard: Standard = Standard.BASIC, played: Play | None = None
) -> Reason:
    """Why the standard's play beats the one `played`, or else the likeliest other.

    If with these cards it does not, the reason says that instead.
    """
    play = advice.plays[standard]
    rival = played if played not in (None, play) else _likeliest_rival(advice, play)
    if rival is None:
        return Reason(play, None, *_forced_words(hand_to_play(view)))
    choice = Choice(view, advice, play, rival)
    return next(filter(None, (_worded(choice, each) for each in arguments_for(choice))))


def _likeliest_rival(advice: Advice, play: Play) -> Play | None:
    others = [other for other in advice.best_first if other is not play]
    if not others:
        return None
    second = others[0]
    gap = advice.values[play] - advice.values[second]
    tempts = gap <= 0 or second is Play.SPLIT or (second is Play.DOUBLE and gap < _TEMPTING)
    return second if tempts or _OPPOSITES.get(play) not in others else _OPPOSITES[play]


def _forced_words(hand: Hand) -> tuple[str, str]:
    if hand.is_natural:
        return "A blackjack is the best hand there is.", "Nothing beats a blackjack"
    if hand.is_split_ace:
        return "Split aces get one card each, so you can only stand.", "Split aces get one card"
    return "No card can improve on 21.", "No card can improve on 21"


def _worded(choice: Choice, argument: Argument) -> Reason | None:
    """None if it does not fit, or if the figures that it compares would read the same."""
    for places in range(_MOST_PLACES + 1):
        written = [_written(figure, places) for figure in argument.figures]
        if argument.compares and written[-2].lstrip("<>") == written[-1].lstrip("<>"):
            continue
        words, short = (text.format(*written) for text in (argument.words, argument.short))
        if len(words) <= WIDTH and len(short) <= SHORT_WIDTH:
            return Reason(choice.play, choice.rival, words, short, argument.figures)
    return None


def _written(figure: Figure, places: int) -> str:
    if not is_money(figure):
        return percent(figure.value, places)
    # The words say whether it is won or lost. It may be a sliver, or more than the whole bet.
    share = abs(figure.value)
    if share < 0.01:
        return percent(share, _MOST_PLACES)
    return percent(share, places) if share < 1 else f"{share:.{places}%}"
