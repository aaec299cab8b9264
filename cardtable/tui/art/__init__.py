"""Drawing: colours, a canvas of cells, and cards. Nothing here takes a key."""
