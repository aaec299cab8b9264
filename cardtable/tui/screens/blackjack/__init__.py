"""The Blackjack screen: the live table."""

from cardtable.game.side import Kind
from cardtable.tui.tabs import BANKROLL, PROFILES

RULES = "Table rules"
CHART = "Strategy chart"
LOBBY = "Lobby"
SIDE_GAMES = {"Learn to play": Kind.LEARN, "Daily shoe": Kind.DAILY, "The Ladder": Kind.LADDER}
PLACES = (LOBBY, BANKROLL, RULES, CHART, *SIDE_GAMES, PROFILES)
