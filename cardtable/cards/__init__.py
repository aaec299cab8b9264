"""Cards in the hand: how they are written, sorted and dealt. The deck itself is `deck`."""
