"""Writes SVG elements, and reads the art that is kept as files."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """An underscore in an attribute's name stands for a hyphen."""
    pairs = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{pairs}>{''.join(children)}</{name}>"


@cache
def art(name: str) -> str:
    return (FOLDER / "svg" / f"{name}.svg").read_text(encoding="utf-8")
