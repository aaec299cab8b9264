"""Playing a table: act, save, and hand back only what is public."""
