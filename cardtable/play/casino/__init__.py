"""The casino test: whole shoes with no help, and how they are marked and kept."""
