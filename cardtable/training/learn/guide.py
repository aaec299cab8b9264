"""What the guide says at each point of a lesson, whether or not the player has followed it."""

from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import Decision
from cardtable.blackjack.hand import Hand, Outcome
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import DOING
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.position import position
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import Standard
from cardtable.common.text import percent
from cardtable.training.learn.lessons import LESSONS, RULES
from cardtable.training.learn.results import hand_in_play, insurance_result, result_of
from cardtable.training.learn.speech import Saying, Speech

_PRAISE = Saying("Your last play was a good one.")
_BETTER = DOING | {Play.NO: "saying no"}


class LessonSoFar(NamedTuple):
    """The table in the course of a lesson, and the player's decisions in that lesson so far."""

    view: TableView
    decisions: tuple[Decision, ...] = ()


def speech_at(so_far: LessonSoFar) -> Speech:
    """It asks the engine, so a screen has it worked out in another process."""
    view, decisions = so_far
    lesson = LESSONS[view.round_number - 1]
    plays = tuple(decision.play for decision in decisions)
    if plays != lesson.plays[: len(plays)]:
        return _off_the_script(view, decisions[-1])
    if view.phase is Phase.BET:
        moral = _with_figures(lesson.moral, decisions[-1].view) if decisions else lesson.moral
        return Speech((result_of(view), moral))
    cue = lesson.cues[len(plays)]
    return Speech((_with_figures(Saying(cue.words, cue.short), view),), cue.play)


def warm_up() -> None:
    """Load the engine while the welcome is being read, so that the first deal need not wait."""
    first, up, second, *_ = parse_cards(LESSONS[0].stack)
    ask.advise(position(RULES, (first, second), up))


def _with_figures(saying: Saying, view: TableView) -> Saying:
    advice = ask.advise(view)
    chances = {f"{play}_wins": each.wins for play, each in advice.chances.items()}
    chances |= {"dealer_busts": advice.dealer_busts, "dealer_blackjack": advice.dealer_natural}
    figures = {name: percent(chance, 0) for name, chance in chances.items()}
    return Saying(*(text.format_map(figures) for text in saying))


def _off_the_script(view: TableView, last: Decision) -> Speech:
    news, tip = _news_of(last, view), _tip_on(last, view)
    if view.phase is Phase.BET:
        return Speech((*news, result_of(view), *(tip or [_PRAISE])))
    advice = ask.advise(view)
    play = advice.plays[Standard.BASIC]
    if tip:
        return Speech((*news, *tip, hand_in_play(view)), play)
    reason = reason_for(view, advice)
    return Speech((*news, hand_in_play(view), Saying(reason.words, f"{reason.short}.")), play)


def _news_of(last: Decision, view: TableView) -> list[Saying]:
    """What a play did, where the result or the next hand would not say."""
    hand, goes_on = _hand_of(last, view), view.phase is not Phase.BET
    if goes_on and hand.outcome is Outcome.BUST:
        return [Saying(f"That hand is bust with {hand.total}.")]
    if goes_on and last.play is Play.YES:
        return [insurance_result(view)]
    if last.play is Play.DOUBLE and not _is_taught(Play.DOUBLE, view):
        return [Saying("You doubled the bet, for one card.")]
    return []


def _hand_of(last: Decision, view: TableView) -> Hand:
    assert last.view.turn
    return view.hands[last.view.turn.hand]


def _is_taught(play: Play, view: TableView) -> bool:
    return any(play in lesson.plays for lesson in LESSONS[: view.round_number])


def _tip_on(last: Decision, view: TableView) -> list[Saying]:
    mistake = ask.grade(last.view, last.play, Standard.BASIC)
    if mistake is None:
        return []
    assert mistake.reason
    better = _BETTER[mistake.better]
    has_won = view.phase is Phase.BET and _hand_of(last, view).net > 0
    lead = "It worked, but" if has_won else "A tip:"
    return [
        Saying(f"{lead} *{better} was the better play.*", f"*{better.capitalize()} was better.*"),
        Saying(mistake.reason.words, f"{mistake.reason.short}."),
    ]
