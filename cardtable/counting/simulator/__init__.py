"""Plays up to three spots, alone, through whole shoes: millions of rounds a second, on NumPy.

A round's `procedure` is compiled to `tables`, through which thousands of shoes go in `lockstep`.
"""
