"""Widgets are handed what they draw, and post what the player did."""
