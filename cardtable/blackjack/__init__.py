"""The rules of blackjack, pure.

`state` and `reducer` know the hole card and the order of the shoe. Every other
module here is public knowledge, and is all that the screens and the coach may import.
"""
