"""The daily shoe: twenty rounds that are the same for everyone, scored on skill."""
