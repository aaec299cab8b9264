"""A plan in words: each figure with its unit and its meaning, and what there is to warn of."""

import math
from dataclasses import replace

from textual.content import Content

from cardtable.blackjack.words import limits_words, rules_words
from cardtable.coach.count import signed_count
from cardtable.common.money import abridged, dollars, dollars_within
from cardtable.common.text import plural
from cardtable.counting.figures import SCORE_BANKROLL, risk_words
from cardtable.counting.plan import Plan, Prospect
from cardtable.counting.ramp import Ramp
from cardtable.counting.tactics import ONE_SPOT
from cardtable.counting.terms import chosen_risk_words, hours_words, spots_words
from cardtable.tui.lists import ever_fewer
from cardtable.tui.text import (
    BAD,
    GOLD,
    GOOD,
    SOFT,
    STRONG,
    TEXT,
    Wordings,
    dotted,
    money_style,
    stacked,
    styled,
)

SIMULATING = stacked(
    [
        Content.styled("Simulating this table…", STRONG),
        Content.styled("Its strategy is worked out first, which takes a moment.", SOFT),
    ]
)

_LARGE_RISK = 0.25
_CENTS_MATTER_UNDER = 100_00
_NAME_WIDTH = 13


def money(cents: float) -> str:
    """An estimate, to the cent only while it is small."""
    if abs(cents) < _CENTS_MATTER_UNDER:
        return dollars(round(cents), exact=True)
    return dollars_within(100 * round(cents / 100), 10)


def brief_money(cents: float) -> str:
    return abridged(100 * round(cents / 100) if cents >= 10_00 else round(cents))


def about(count: float) -> str:
    """To three figures: `47,300`, `12.5 million`."""
    rounded = float(f"{count:.3g}")
    for size, word in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if rounded >= size:
            return f"{rounded / size:g} {word}"
    return f"{rounded:,.0f}"


def spread(plan: Plan) -> str:
    """As the player gave it, even if the table allows less."""
    given = plan.wanted or plan.spread
    return f"{dollars(given.low)} to {dollars(given.high)}"


def progress(rounds: int, is_done: bool) -> Wordings:
    if not rounds:
        return []
    count, short = about(rounds), f"{rounds / 1e6:.0f}M"
    if is_done:
        return styled(SOFT, f"From {count} simulated rounds", f"{count} rounds", short)
    return styled(SOFT, f"Sharpening: {count} rounds so far", f"{count} rounds so far", short)


def notes(plan: Plan) -> Wordings:
    """Any tactics and the table's rules, ever fewer of them. They give way to warnings."""
    rules, warnings = plan.rules, _warnings(plan)
    phrases = rules_words(replace(rules, min_bet=None, max_bet=None))
    phrases.insert(1, f"{rules.penetration:.0%} dealt" if rules.penetration else "always shuffled")
    if limits := limits_words(rules):
        phrases.insert(2, limits)
    parts = [*styled(TEXT, *_tactics(plan)), *styled(SOFT, *phrases)]
    lists = map(dotted, ever_fewer(parts))
    # With no warning, a blank line keeps the rules to one.
    below = warnings or [Content(" ")]
    brief = [Content.styled(f"The table allows {plan.spread.words}.", GOLD), *below[1:]]
    least = Content(" ").join(brief if len(below) > 1 else below)
    return [*(stacked([each, *below]) for each in lists), stacked(below), least]


def _tactics(plan: Plan) -> list[str]:
    spots, leave_at = plan.tactics.spots, plan.tactics.leave_at
    found = [] if spots == ONE_SPOT else [spots_words(spots, "spot")]
    return found if leave_at is None else [*found, f"leaving at {signed_count(leave_at)}"]


def _warnings(plan: Plan) -> list[Content]:
    """What the table changed of the spread, and then why the plan loses, or may be ruined."""
    note = plan.wanted and plan.wanted.note_at(plan.rules)
    found = styled(GOLD, note) if note else []
    if not plan.results.rounds:
        return found
    match plan.prospect:
        case Prospect.NOTHING_TO_COUNT:
            verdict = "Counting cannot win here: the cards are shuffled after every round."
        case Prospect.NEVER_BETS:
            verdict = "The count never got high enough for this ramp to bet."
        case Prospect.SPREAD_LOSES:
            unless = ", if you play every round" * bool(plan.spread.low)
            verdict = f"Counting cannot win here with {plan.spread.words}{unless}."
        case Prospect.RAMP_LOSES:
            verdict = f"This ramp loses {money(-plan.hourly)} an hour."
        case Prospect.TOO_CLOSE:
            return found + styled(TEXT, "Too close to call: this may win or lose a little.")
        case Prospect.WINS if plan.is_short_of_money:
            ramp = "the best ramp" if plan.ramp == plan.best else "this ramp"
            short = f"{dollars_within(plan.bankroll, 10)} is too small for {ramp}"
            advice = (
                f"a risk of {chosen_risk_words(plan.risk_sought)} takes {_bankroll_needed(plan)}"
            )
            return found + styled(_risk_style(plan), f"{short}: {advice}.")
        case Prospect.WINS:
            return found
    return found + styled(BAD, verdict)


def figures(plan: Plan, is_ascii: bool) -> list[Wordings]:
    """The two chief ones, and then three lesser."""
    return [_win(plan, is_ascii), _ruin(plan), _deviation(plan), _n0(plan), _score(plan)]


def _win(plan: Plan, is_ascii: bool) -> Wordings:
    hourly, either_way = plan.hourly, "+-" if is_ascii else "±"
    rounds = plural(plan.pace, "round")
    style = money_style(hourly) if plan.figures.is_clear else STRONG
    return _figure(
        Content.styled("Win an hour", STRONG),
        Content.styled("+" * (hourly > 0) + money(hourly), style),
        f"{either_way} {money(plan.figures.hourly_error(plan.pace))}",
        f"the average of {rounds} played perfectly, {either_way} standard error",
        f"the average of {rounds}, {either_way} standard error",
        f"in {rounds}, {either_way} standard error",
        f"{rounds}, {either_way} standard error",
    )


def _ruin(plan: Plan) -> Wordings:
    chance, bankroll = plan.figures.ruin(plan.bankroll), dollars_within(plan.bankroll, 10)
    meanings = [f"the chance of ever losing all {bankroll}", f"of ever losing all {bankroll}"]
    if needed := _bankroll_needed(plan):
        safer = f"{needed} makes it {chosen_risk_words(plan.risk_sought)}"
        both = [f"{meanings[0]}; {safer}", f"of ever losing it all; {safer}"]
        # With room for only one, it is the bankroll if that was asked for.
        meanings = [*both, *([safer] if plan.risk else meanings)]
    name = Content.styled("Risk of ruin", STRONG)
    return _figure(name, Content.styled(risk_words(chance), _risk_style(plan)), "", *meanings)


def _risk_style(plan: Plan) -> str:
    chance = plan.figures.ruin(plan.bankroll)
    return GOOD if chance <= plan.risk_sought else GOLD if chance < _LARGE_RISK else BAD


def _bankroll_needed(plan: Plan) -> str:
    """To three figures, rounded up so that it is enough. Nothing unless the plan wins."""
    if not (cents := plan.figures.bankroll_for(plan.risk_sought)):
        return ""
    step = 10 ** max(0, math.floor(math.log10(cents)) - 2)
    return dollars_within(math.ceil(cents / step) * step, 10)


def _deviation(plan: Plan) -> Wordings:
    return _figure(
        Content("Deviation"),
        Content(money(plan.figures.deviation_over(plan.pace))),
        "an hour",
        "luck: about 2 hours in 3 end this near the average",
        "2 hours in 3 end this near the average",
        "how far luck moves a usual hour",
    )


def _n0(plan: Plan) -> Wordings:
    if (rounds := plan.figures.n0) is None:
        return _figure(Content("N0"), Content("never"), "", "time for the win to match the luck")
    hours = f"{about(max(1, rounds / plan.pace))} hours"
    return _figure(
        Content("N0"),
        Content(about(rounds)),
        "rounds",
        f"{hours} for the win to grow to one deviation",
        f"{hours} until the win matches luck",
        f"{hours} to match the luck",
    )


def _score(plan: Plan) -> Wordings:
    if (figure := plan.figures.score) is None:
        return _figure(Content("SCORE"), Content("none"), "", "ranks games, but only winning ones")
    meaning = f"the win with bets sized for {dollars(SCORE_BANKROLL)}"
    value = Content(money(100 * figure))
    return _figure(Content("SCORE"), value, "per 100 rounds", f"ranks games: {meaning}", meaning)


def _figure(name: Content, value: Content, unit: str, *meanings: str) -> Wordings:
    """Over its meaning, where there is a row for that."""
    bare = name.pad_right(_NAME_WIDTH - len(name)) + value
    line = bare + Content.styled(f" {unit}", SOFT)
    return [*(stacked([line, meaning]) for meaning in styled(SOFT, *meanings)), line, bare]


def outlook_title(plan: Plan, hours: float) -> Wordings:
    expected = plan.figures.expected_bankroll(plan.bankroll, hours * plan.pace)
    ending = Content.assemble((hours_words(hours), GOLD), (f": {brief_money(expected)}", STRONG))
    in_full = ending + Content.styled(" expected", SOFT)
    starts = styled(STRONG, "Your bankroll after ", "After ")
    return [*(start + in_full for start in starts), starts[-1] + ending, ending]


def ramp_title(plan: Plan, adopted: Ramp | None) -> Wordings:
    """Whose ramp it is, whether bets are graded by it, and its average bet."""
    name = Content.styled("Best ramp" if plan.ramp == plan.best else "Your ramp", STRONG)
    bet = money(plan.figures.average_bet)
    average, brief = styled(SOFT, f"average bet {bet}", f"average {bet}")
    if adopted is None:
        long, short = styled(SOFT, "not adopted, so bets are not graded", "not adopted")
    elif adopted == plan.ramp:
        long, short = styled(GOOD, "✓ adopted: your bets are graded by it", "✓ adopted")
    else:
        long, short = styled(GOLD, f"adopted instead: {adopted}", "another is adopted")
    wordings = ([average, long], [average, short], [brief, short], [short])
    return [*(dotted([name, *parts]) for parts in wordings), short]
