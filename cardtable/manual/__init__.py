"""The manual's pages, in reading order: the player's, and then the developer's."""

from importlib.resources import files

PLAYER_PAGES = {
    "playing": "Playing",
    "rules": "Rules",
    "coach": "The coach",
    "history": "History",
    "daily": "Daily shoe",
    "ladder": "The Ladder",
    "counting": "Counting",
    "training": "Training",
    "deck-and-poker": "Deck and poker",
    "settings": "Settings",
    "saves": "Saves",
    "commands": "Commands",
}
DEVELOPER_PAGES = {
    "python": "Python API",
    "json": "JSON and CSV",
    "coach-maths": "Coach's maths",
    "architecture": "Architecture",
    "save-format": "Save format",
    "performance": "Performance",
}
PARTS = {"For players": PLAYER_PAGES, "For developers": DEVELOPER_PAGES}
PAGES = PLAYER_PAGES | DEVELOPER_PAGES


def text_of(page: str) -> str:
    return files(__name__).joinpath(f"{page}.md").read_text(encoding="utf-8")


def label_of(page: str) -> str:
    """Its name away from the contents, where it has to say whose page it is."""
    return f"{'Help' if page in PLAYER_PAGES else 'For developers'}: {PAGES[page]}"
