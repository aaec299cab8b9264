"""The one line in which the table speaks to the player."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import stake_for
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import is_even_money
from cardtable.coach.count import signed_count
from cardtable.common.money import dollars
from cardtable.store.settings import CoachMode, CountMode
from cardtable.training.quiz import CountQuiz, Verdict
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.words import WIDE_DOT, round_lines

CHANGES_WAITING = "Your options apply after this round"
RAN_DRY = "Out of cards: discards shuffled"
LAYOUT = "Keys go by their Latin letters. Switch your keyboard to a Latin layout."
ENTER_HELD = "You cannot cover a bet. Let go of Enter, then press it for a new bankroll."
COUNT_FIRST = "Type the count and press Enter, or skip the question with Esc."
_PLACE = "Place your bet, then press Enter"
_PLACE_AND_AIM = f"Beat the dealer without passing 21. {_PLACE}"
COACH_MODES = {
    CoachMode.MISTAKES: "Coach speaks after a mistake",
    CoachMode.ALWAYS: "Coach shows what each play is worth",
}
COUNT_MODES = {
    CountMode.OFF: "Count off",
    CountMode.SHOWN: "Count shown",
    CountMode.QUIZ: "Count hidden: you will be asked",
}


def table_lines(view: TableView, news: str, quiz: CountQuiz) -> list[Line]:
    """Wordings, longest first. When room is short, a prompt outlasts the result before it."""
    return _with_result(view, [Span(news, Ink.GOLD)] if news else _prompts(view, quiz))


def count_name(quiz: CountQuiz) -> str:
    return "True" if quiz.wants_true_count else "Count"


def after_round(view: TableView, *prompts: str) -> list[Line]:
    """The round's result, and what to do next."""
    return _with_result(view, [Span(prompt, Ink.SOFT) for prompt in prompts])


def with_bet_remark(lines: list[Line], wordings: tuple[str, ...]) -> list[Line]:
    """What the table was saying, and the remark after it. That outlasts the rest."""
    remarks = [Span(words, Ink.BAD, True) for words in wordings]
    joined: list[Line] = [[*line, WIDE_DOT, remark] for remark in remarks for line in lines]
    return [*joined, *([remark] for remark in remarks)]


def _with_result(view: TableView, prompts: list[Span]) -> list[Line]:
    results = round_lines(view)
    if not prompts:
        return results
    joined: list[Line] = [[*result, WIDE_DOT, prompt] for prompt in prompts for result in results]
    return [*joined, *([prompt] for prompt in prompts)]


def _prompts(view: TableView, quiz: CountQuiz) -> list[Span]:
    if view.phase is Phase.INSURANCE:
        return _in_gold(*_insurance_offers(view))
    if view.phase is not Phase.BET:
        return []
    if quiz.is_asking:
        if quiz.wants_true_count:
            asking = "What is the true count?"
            return _in_gold(f"{asking} Judge the tray, and round down.", asking, "True count?")
        return _in_gold("What is the running count?", "Running count?")
    if quiz.verdict:
        return _verdicts(quiz.verdict)
    if view.bankroll == 0:
        return _in_gold("You are out of money. Enter takes a new bankroll.", "Out of money")
    if view.is_broke:
        least = dollars(view.rules.least_bet)
        return _in_gold(
            f"The minimum is {least}. Take a new bankroll, or change tables.",
            f"Under the {least} minimum",
        )
    if view.shuffled and view.rules.cut_position and view.round_number:
        return _in_gold("The shoe has been shuffled", "New shoe")
    prompts = () if view.net is not None else (_PLACE_AND_AIM, _PLACE)
    return [Span(prompt, Ink.SOFT) for prompt in prompts]


def _insurance_offers(view: TableView) -> list[str]:
    hand, stake = view.active_hand, dollars(stake_for(view, Play.YES))
    spot = f"Spot {hand.spot + 1}: " if hand and len(view.bets) > 1 else ""
    offer = "Take even money?" if is_even_money(view) else f"Insurance for {stake}?"
    return [f"The dealer shows an ace. {spot}{offer}", f"{spot}{offer}"]


def _verdicts(verdict: Verdict) -> list[Span]:
    running, given = signed_count(verdict.count.running), signed_count(verdict.given)
    if not verdict.is_true_count:
        right, wrong = [f"Right: the count is {running}"], [f"The count is {running}, not {given}"]
    else:
        true = signed_count(verdict.expected)
        sums = f"{running} ÷ {verdict.decks:g}"
        right = [f"Right: {sums} makes the true count {true}", f"Right: {sums} is {true}"]
        wrong = [
            f"{sums} makes the true count {true}, not {given}",
            f"{sums} is {true}, not {given}",
        ]
        if verdict.given != verdict.expected:
            right = [f"{given} is near enough: {sums} is {true}"]
    ink, wordings = (Ink.GOOD, right) if verdict.is_right else (Ink.BAD, wrong)
    return [Span(words, ink, True) for words in wordings]


def _in_gold(*wordings: str) -> list[Span]:
    return [Span(words, Ink.GOLD, True) for words in wordings]
