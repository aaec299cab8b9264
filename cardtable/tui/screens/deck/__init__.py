"""The deck on show: the spread, the shuffle and the deal."""

SPREAD, SHUFFLE, DEAL = PLACES = ("Spread", "Shuffle", "Deal")
