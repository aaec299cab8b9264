"""The package keeps to Textual's public API, outside its one module of workarounds."""

import ast
import inspect
import re
from pathlib import Path

from textual import app, command, screen, widget
from textual.widgets import Input, OptionList

import cardtable.tui

BASES = (app.App, screen.Screen, widget.Widget, command.CommandPalette, Input, OptionList)


def textual_private_names():
    modules = {inspect.getmodule(base) for kind in BASES for base in kind.__mro__[:-1]}
    modules = {module for module in modules if module.__name__.startswith("textual")}
    sources = (inspect.getsource(module) for module in modules)
    return {name for text in sources for name in re.findall(r"(?:def |self\.)(_[a-z]\w*)", text)}


def names_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("textual"):
            parts = (*node.module.split("."), *(alias.name for alias in node.names))
            yield from ("private import" for part in parts if part.startswith("_"))
        elif isinstance(node, ast.Attribute) and ast.unparse(node) != "os._exit":
            yield node.attr


def test_only_the_workarounds_touch_a_private_name_of_textual_s():
    """Reusing such a name by accident would overwrite Textual's own, so that counts too."""
    private = textual_private_names() | {"private import"}
    paths = Path(cardtable.tui.__file__).parent.rglob("*.py")
    found = {(path.name, name) for path in paths for name in names_in(path) if name in private}
    assert found == {("workarounds.py", "private import")}
