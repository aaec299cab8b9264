"""The blackjack table: one screen, on which any game is played, and the felt that it draws."""
