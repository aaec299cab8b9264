"""The Ladder's dialogs: arriving at a table, looking the run over, and the result."""
