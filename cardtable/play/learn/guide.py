"""What the guide says at each point of a lesson, whether or not the player has followed it."""

from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import Decision
from cardtable.blackjack.hand import BLACKJACK, Hand, Outcome, score_of, value_of
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import DOING, net_words, up_card_words
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.grading import judge_by_chart
from cardtable.coach.position import position
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import Standard
from cardtable.common.money import dollars
from cardtable.common.text import percent
from cardtable.play.learn.lessons import LESSONS, RULES, Lesson, Saying, Speech, plays_taught

_FATES = {Outcome.WIN: "wins", Outcome.PUSH: "ties", Outcome.LOSE: "loses", Outcome.BUST: "is bust"}


def _hand_in_play(view: TableView) -> Saying:
    hand, up = view.active_hand, up_card_words(value_of(view.dealer_shown[0]))
    assert hand
    assert view.turn
    total = f"{'soft ' * hand.soft}{hand.total}"
    has = f"Hand {view.turn.hand + 1} has" if len(view.hands) > 1 else "Now you have"
    return Saying(f"{has} {total} against {up}.", f"{has} {total}.")


def _result_of(view: TableView) -> Saying:
    """Of a round that is over."""
    assert view.net is not None
    dealer, net = score_of(view.dealer_shown).total, f"*{net_words(view.net)}"
    if len(view.hands) > 1:
        *earlier, last = (f"{hand.total} {_FATES[_outcome(hand)]}" for hand in view.hands)
        fates = f"{', '.join(earlier)} and your {last}"
        ended = f"busts with {dealer}" if dealer > BLACKJACK else f"has {dealer}"
        return Saying(f"The dealer {ended}. Your {fates}. {net} in all.*", f"{net} in all.*")
    (hand,) = view.hands
    cause = _cause(hand, dealer)
    if view.insurance:
        return Saying(f"{cause.words} {net}, counting the insurance.*", f"{net} in all.*")
    if hand.outcome is Outcome.PUSH:
        return Saying(f"{cause.words} *You keep your bet.*", f"{cause.short} *You keep your bet.*")
    return Saying(f"{cause.words} {net}.*", f"{cause.short} {net}.*".lstrip())


def _insurance_result(view: TableView) -> Saying:
    """Of insurance that was taken, in a round that goes on."""
    return Saying(f"No blackjack, so the {dollars(view.insurance)} is lost.")


def _outcome(hand: Hand) -> Outcome:
    assert hand.outcome
    return hand.outcome


def _cause(hand: Hand, dealer: int) -> Saying:
    match _outcome(hand):
        case Outcome.BLACKJACK:
            return Saying(
                "An ace and a card worth 10, as your first two cards, are a *blackjack*.",
                "An ace with a 10-value card is a *blackjack*.",
            )
        case Outcome.SURRENDER:
            return Saying(
                "You chose to *surrender*: to give up, for half your bet.", "You gave up."
            )
        case Outcome.BUST:
            return Saying(f"{hand.total} is over 21: a bust, which loses at once.", "Bust.")
        case Outcome.PUSH:
            tie = f"You and the dealer both have {dealer}. A tie is called a *push*."
            return Saying(tie, "A tie, or *push*.")
        case Outcome.WIN if dealer > BLACKJACK:
            return Saying(f"The dealer busts with {dealer}.", "Dealer busts.")
        case Outcome.WIN:
            return Saying(f"Your {hand.total} beats the dealer's {dealer}.")
        case _:
            return Saying(f"The dealer's {dealer} beats your {hand.total}.")


_PRAISE = Saying("Your last play was a good one.")
_BETTER = DOING | {Play.NO: "saying no"}


class LessonSoFar(NamedTuple):
    """The table in one try at the hand of this `number`, and the player's decisions in that try.

    It `is_left` if the player has turned down another try.
    """

    number: int
    view: TableView
    decisions: tuple[Decision, ...] = ()
    is_left: bool = False

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number - 1]

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(decision.play for decision in self.decisions)

    @property
    def is_made(self) -> bool:
        """Whether the hand is over, with the play that it teaches made."""
        aim = self.lesson.aim
        return self.view.phase is Phase.BET and self.plays[: len(aim)] == aim

    @property
    def offers_again(self) -> bool:
        return self.view.phase is Phase.BET and not (self.is_made or self.is_left)


def purpose_of(play: Play) -> str:
    return "say no" if play is Play.NO else play


def speech_at(so_far: LessonSoFar) -> Speech:
    """It asks the engine, so a screen has it worked out in another process."""
    view, decisions, lesson, plays = so_far.view, so_far.decisions, so_far.lesson, so_far.plays
    if so_far.is_left:
        return Speech((Saying("That one can wait for another day."),))
    if plays != lesson.plays[: len(plays)]:
        return _off_the_script(so_far)
    if view.phase is Phase.BET:
        moral = _with_figures(lesson.moral, decisions[-1].view) if decisions else lesson.moral
        return Speech((_result_of(view), moral))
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


def _off_the_script(so_far: LessonSoFar) -> Speech:
    view, last = so_far.view, so_far.decisions[-1]
    news, tip = _news_of(last, so_far), _tip_on(last, view)
    if so_far.offers_again:
        aim = ", then ".join(map(purpose_of, so_far.lesson.aim))
        again = Saying(f"No harm done: try this hand again, and {aim}.", "Try again?")
        return Speech((*news, _result_of(view), *tip, again))
    if view.phase is Phase.BET:
        return Speech((*news, _result_of(view), *(tip or [_PRAISE])))
    advice = ask.advise(view)
    play = advice.plays[Standard.BASIC]
    if tip:
        return Speech((*news, *tip, _hand_in_play(view)), play)
    reason = reason_for(view, advice)
    return Speech((*news, _hand_in_play(view), Saying(reason.words, f"{reason.short}.")), play)


def _news_of(last: Decision, so_far: LessonSoFar) -> list[Saying]:
    """What a play did, where the result or the next hand would not say."""
    view = so_far.view
    hand, goes_on = _hand_of(last, view), view.phase is not Phase.BET
    if goes_on and hand.outcome is Outcome.BUST:
        return [Saying(f"That hand is bust with {hand.total}.")]
    if goes_on and last.play is Play.YES:
        return [_insurance_result(view)]
    if last.play is Play.DOUBLE and Play.DOUBLE not in plays_taught(so_far.number):
        return [Saying("You *doubled* the bet, for one card.")]
    return []


def _hand_of(last: Decision, view: TableView) -> Hand:
    assert last.view.turn
    return view.hands[last.view.turn.hand]


def _tip_on(last: Decision, view: TableView) -> list[Saying]:
    if last.play is ask.basic_play(last.view):
        return []
    mistake = judge_by_chart(last.view, last.play, ask.advise(last.view))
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
