"""The Blackjack screen: the live table."""

from cardtable.tui.tabs import BANKROLL, PROFILES

RULES = "Table rules"
CHART = "Strategy chart"
PLACES = (BANKROLL, RULES, CHART, PROFILES)
