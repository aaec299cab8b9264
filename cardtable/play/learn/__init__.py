"""Learn: a few stacked hands for someone new to blackjack, and what the guide says of them."""
