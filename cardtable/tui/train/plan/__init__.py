"""The Plan view: what a bankroll and a ramp of bets would win and risk at a table."""
