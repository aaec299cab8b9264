"""The deck on show: spread, shuffled, dealt, and as poker hands. Nothing here is bet or saved."""

from cardtable.tui.places import SORTER

SPREAD, SHUFFLE, DEAL, HOLDEM = "Spread", "Shuffle", "Deal", "Hold'em"
PLACES = (SPREAD, SHUFFLE, DEAL, SORTER, HOLDEM)
