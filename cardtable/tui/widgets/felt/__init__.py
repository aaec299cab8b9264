"""The blackjack table to look at: the felt, its cards and its two panels."""
