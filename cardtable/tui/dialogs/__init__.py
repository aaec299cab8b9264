"""Modal screens. Each is dismissed with its answer, or with None if it was cancelled."""
