"""Poker hands read from lines of text, among their labels, titles, headings and notes."""
