"""The Ladder: one bankroll, taken up through five tables."""
