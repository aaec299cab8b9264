"""Cards as widgets: one card, a hand of them, and how they are fanned."""
