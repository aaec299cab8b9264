"""The manual's pages, in reading order."""

from importlib.resources import files

PAGES = {
    "playing": "Playing",
    "rules": "Rules",
    "coach": "The coach",
    "training": "Training",
    "counting": "Counting",
    "daily": "Daily shoe",
    "ladder": "The Ladder",
    "deck-and-poker": "Deck and poker",
    "history": "History",
    "commands": "Commands",
    "settings": "Settings",
    "saves": "Saves",
    "python": "Python API",
    "coach-maths": "Coach's maths",
    "architecture": "Architecture",
    "save-format": "Save format",
    "performance": "Performance",
}


def text_of(page: str) -> str:
    return files(__name__).joinpath(f"{page}.md").read_text(encoding="utf-8")
