"""What each drill is called, a line about it, and the rules that it shows."""

from cardtable.blackjack.rules import RULES, Doubling, Rules
from cardtable.blackjack.words import rules_words
from cardtable.training.drills import Drill

NAMES = {
    Drill.BASIC: "Basic strategy",
    Drill.HARD: "Hard totals",
    Drill.SOFT: "Soft totals",
    Drill.PAIRS: "Pairs",
    Drill.SURRENDER: "Surrender",
    Drill.COUNTDOWN: "Count down a deck",
    Drill.TRUE_COUNT: "True count",
    Drill.INDICES: "Index plays",
    Drill.TABLE_COUNT: "Count at the table",
}
ABOUT = {
    Drill.BASIC: "Every hand, your own mistakes first.",
    Drill.HARD: "No ace to fall back on.",
    Drill.SOFT: "An ace that can still count as 11.",
    Drill.PAIRS: "When to split, and when not to.",
    Drill.SURRENDER: "The worst hands, and which to give up.",
    Drill.COUNTDOWN: "The Hi-Lo count, against the clock.",
    Drill.TRUE_COUNT: "Judge the discard tray, then divide.",
    Drill.INDICES: "The Illustrious 18 and the Fab 4.",
    Drill.TABLE_COUNT: "Play, and be asked without warning.",
}


def telling_rules(rules: Rules) -> list[str]:
    """Those that a player must know to answer by the chart, the most important first."""
    unsaid = [name for name, rule in RULES.items() if not rule.changes_chart]
    unsaid += ["double"] * (rules.double is Doubling.ANY) + ["max_hands"] * (rules.max_hands > 1)
    # The last are cut for room, and having no hole card changes too many answers to go.
    leading = _phrases(rules, ["decks"] if rules.has_hole_card else ["decks", "naturals"])
    passed = leading + _phrases(rules, unsaid)
    return leading + [phrase for phrase in rules_words(rules) if phrase not in passed]


def _phrases(rules: Rules, names: list[str]) -> list[str]:
    told = (RULES[name] for name in names if RULES[name].told_if(rules))
    return [rule.phrase(rules) for rule in told if rule.phrase]
