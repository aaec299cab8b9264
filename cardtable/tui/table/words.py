"""What the table says and asks. Each function gives wordings, the longest first."""

from enum import StrEnum
from typing import NamedTuple

from textual.content import Content

from cardtable.blackjack.actions import Action, Bet, Play
from cardtable.blackjack.events import Result
from cardtable.blackjack.legality import is_even_money, stake_for
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.settling import INSURANCE_ODDS
from cardtable.blackjack.side_bets import side_bets_words
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import WATCHED, hands_words, insurance_words, net_words
from cardtable.coach.count import signed_count
from cardtable.common.money import dollars, signed
from cardtable.common.text import percent, series
from cardtable.settings import CoachMode, CountMode
from cardtable.training.counting import CountQuiz, QuizAnswer
from cardtable.tui.keys import play_action
from cardtable.tui.lists import ever_fewer
from cardtable.tui.text import BAD, GOLD, GOOD, SOFT, Wordings, dotted, money_style, styled

RAN_DRY = "Out of cards: discards shuffled"
COUNT_FIRST = "Type the count and press Enter, or skip the question with Esc."
COACH_MODES = {
    CoachMode.MISTAKES: "Coach speaks after a mistake",
    CoachMode.ALWAYS: "Coach shows what each play is worth",
}
COUNT_MODES = {
    CountMode.OFF: "Count off",
    CountMode.SHOWN: "Count shown",
    CountMode.QUIZ: "Count hidden: you will be asked",
}
WIDE_DOT = Content.styled("  ·  ", SOFT)

_PLACE = "Place your bet, then press Enter"
_BIG_WINS_IN_A_BANKROLL = 5


class Triumph(StrEnum):
    """A round that earns a bigger moment than the others."""

    BLACKJACK = "blackjack"
    BIG_WIN = "big win"


class Question(NamedTuple):
    """A question of yes or no. Each answer is its button's words and action."""

    words: Wordings
    explanation: Wordings
    yes: tuple[str, str]
    no: tuple[str, str]


def triumph_of(view: TableView) -> Triumph | None:
    """Of the round just ended."""
    if view.net is None or view.net <= 0 or view.has_new_bankroll:
        return None
    if view.recent[-1:] == (Result.BLACKJACK,) and any(hand.net > hand.bet for hand in view.hands):
        return Triumph.BLACKJACK
    is_big = view.net * _BIG_WINS_IN_A_BANKROLL >= view.bankroll - view.net
    return Triumph.BIG_WIN if is_big else None


def printing_for(rules: Rules, room: str = "") -> tuple[str, ...]:
    """The rules as a casino prints them on the felt, the headline first."""
    if room:
        pays, *terms = printing_for(rules)
        return f"THE {room.upper()}", pays.capitalize(), *terms
    pays = f"BLACKJACK PAYS {rules.payout.replace(':', ' TO ')}"
    dealer = "Dealer hits soft 17" if rules.h17 else "Dealer stands on all 17s"
    if not rules.has_hole_card:
        return pays, dealer, "No hole card"
    if rules.offers_insurance:
        return pays, dealer, f"Insurance pays {INSURANCE_ODDS} to 1"
    return pays, dealer, "Blackjack wins at once"


def printed_rules(rules: Rules, room: str) -> Wordings:
    headline, *terms = printing_for(rules, room)
    parts = [Content.styled(headline, GOLD), *styled(SOFT, *terms)]
    return [dotted(kept, WIDE_DOT) for kept in ever_fewer(parts)]


def result_words(view: TableView) -> Wordings:
    """Of a round that is over, with any insurance and side bets."""
    assert view.net is not None
    style = money_style(view.net)
    result = Content.styled(net_words(view.net), style)
    extras = {
        "side bets": side_bets_words(view.side_bets),
        "insurance": insurance_words(view.spots),
    }
    extras = {name: told for name, told in extras.items() if told}
    if not extras:
        is_even = len(view.hands) == 1 and view.hands[0].took_even_money
        return [Content.assemble(result, (": even money", SOFT))] * is_even + [result]
    # The parts come first and their sum last, or one loss would read as two.
    first, *rest = *extras.values(), hands_words(view.hands)
    parts, in_all = series([first, *map(str.lower, rest)]), f"{result.plain.lower()} in all"
    figures = {"side bets": f"side bets at {signed(view.side_net)}"}
    return [
        Content.assemble((f"{parts}: ", SOFT), (in_all, style)),
        Content.assemble(result, (f", with {series(figures.get(e, e) for e in extras)}", SOFT)),
        Content.assemble(result, (f", with {series(extras)}", SOFT)),
        result,
    ]


def offer_in(view: TableView) -> Question | None:
    """Insurance or even money, if either is being offered."""
    if view.phase is not Phase.INSURANCE or (hand := view.active_hand) is None:
        return None
    spot, bet = f"Spot {hand.spot + 1}: " * (len(view.bets) > 1), dollars(view.active_bet)
    yes, no = play_action(Play.YES), play_action(Play.NO)
    if is_even_money(view):
        full = dollars(int(view.active_bet * view.rules.payout.ratio))
        return Question(
            styled(
                GOLD,
                f"{spot}Take even money, and win {bet} whatever the dealer has?",
                f"{spot}Even money: a sure {bet}?",
            ),
            styled(
                SOFT,
                f"If not, you win {full}, or only tie if the dealer has a blackjack too.",
                f"If not, {full} unless the dealer ties you.",
                f"If not, {full} or a tie.",
            ),
            (f"Take {bet}", yes),
            ("Decline", no),
        )
    asking = f"{spot}Insurance for {dollars(stake_for(view, Play.YES))}?"
    return Question(
        styled(GOLD, f"The dealer shows an ace. {asking}", asking),
        styled(
            SOFT,
            f"It is a side bet that the dealer has a blackjack, and pays {INSURANCE_ODDS} to 1.",
            f"It pays {INSURANCE_ODDS} to 1 on a dealer blackjack.",
        ),
        ("Insure", yes),
        ("Decline", no),
    )


def second_thought(view: TableView, action: Action, hit_busts: float | None) -> Question:
    """Asked before an action that is most often a wrong key."""
    if isinstance(action, Bet):
        stake = sum(action.stakes) + view.side_cost(len(action.stakes))
        what = "everything" if stake == view.bankroll else "the most allowed"
        asking = styled(GOLD, f"Bet {what}, {dollars(stake)}?", f"Bet {dollars(stake)}?")
        left = styled(SOFT, f"That leaves you {dollars(view.bankroll - stake)}.")
        return Question(asking, left, ("Deal", "confirm"), ("Go back", "think_again"))
    assert view.active_hand
    risk = "Most cards" if hit_busts is None else f"{percent(hit_busts, 0)} of the cards left"
    return Question(
        styled(GOLD, f"Hit a hard {view.active_hand.total}?"),
        styled(SOFT, f"{risk} would bust you."),
        ("Hit", "confirm"),
        ("Go back", "think_again"),
    )


def betting_prompt(view: TableView) -> Wordings:
    """Between rounds. After an ordinary round, its result says enough."""
    if view.bankroll == 0:
        return styled(GOLD, "You are out of money. Enter takes a new bankroll.", "Out of money")
    if view.is_broke:
        least = dollars(view.rules.least_bet)
        return styled(
            GOLD,
            f"The minimum is {least}. Take a new bankroll, or change tables.",
            f"Under the {least} minimum",
        )
    if view.shuffled and view.rules.cut_position and (view.round_number or view.dealer):
        return styled(GOLD, "The shoe has been shuffled", "New shoe")
    if view.is_watched:
        return styled(SOFT, WATCHED)
    if view.net is None:
        return styled(SOFT, f"Beat the dealer without passing 21. {_PLACE}", _PLACE)
    return []


def quiz_prompt(quiz: CountQuiz) -> Wordings:
    """The question, or the verdict on the last answer, or nothing."""
    if not quiz.is_asking:
        return _quiz_verdict(quiz.answer) if quiz.answer else []
    if quiz.wants_true_count:
        asking = "What is the true count?"
        return styled(GOLD, f"{asking} Judge the tray, and round down.", asking, "True count?")
    return styled(GOLD, "What is the running count?", "Running count?")


def _quiz_verdict(answer: QuizAnswer) -> Wordings:
    running, given = signed_count(answer.count.running), signed_count(answer.given)
    if not answer.is_true_count:
        if answer.is_right:
            return styled(GOOD, f"Right: the count is {running}")
        return styled(BAD, f"The count is {running}, not {given}")
    true, sums = signed_count(answer.expected), f"{running} ÷ {float(answer.count.rounded_decks):g}"
    wordings = f"{sums} makes the true count {true}", f"{sums} is {true}"
    if not answer.is_right:
        return styled(BAD, *(f"{words}, not {given}" for words in wordings))
    if answer.given != answer.expected:
        return styled(GOOD, f"{given} is near enough: {wordings[-1]}")
    return styled(GOOD, *(f"Right: {words}" for words in wordings))
