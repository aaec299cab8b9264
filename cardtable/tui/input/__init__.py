"""From the terminal to the bindings: every key and click, in order, and no slips."""
