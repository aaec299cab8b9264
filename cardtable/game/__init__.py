"""The game as the front ends use it: act, save, and hand back only what is public."""
