"""Reads bytes as the full screen does, with no terminal and no clock."""

import sys

from textual import events

from cardtable.tui.terminal.key_names import plain_key
from cardtable.tui.terminal.sequences import InputSplitter

if sys.platform != "win32":
    from cardtable.tui.terminal.workarounds import PieceReader


def pieces_of(*chunks, encoding="utf-8"):
    """A chunk is bytes that come together, or seconds of silence. A long silence follows."""
    splitter, pieces = InputSplitter(encoding), []
    for chunk in (*chunks, 60.0):
        if isinstance(chunk, bytes):
            pieces += splitter.feed(chunk)
            continue
        silence = chunk
        while splitter.patience and silence >= splitter.patience:
            silence -= splitter.patience
            pieces += splitter.give_up()
    return pieces


def our_input(*chunks, encoding="utf-8"):
    """What the player is taken to have done: keys' names, pasted text, and uses of the mouse."""
    reader, done = PieceReader(), []
    for piece in pieces_of(*chunks, encoding=encoding):
        for message in reader.read(piece):
            if isinstance(message, events.Key) and (key := plain_key(message)):
                done.append(key.key)
            elif isinstance(message, events.Paste):
                done.append(message.text)
            elif isinstance(message, events.MouseEvent):
                done.append(type(message).__name__)
    return done
