"""The Ladder's rules: its tables, what moves a player between them, and how they differ."""
