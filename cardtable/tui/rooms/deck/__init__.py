"""The deck on show: the spread, the shuffle and the deal."""
