"""From the terminal to the bindings: every key and click, in order, and only as it was meant."""
