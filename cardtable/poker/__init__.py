"""Poker without betting: ranking hands, dealing Hold'em, and exact chances."""
