"""How a click, a timer or an answer gets its refusal shown and its result drawn."""

from collections.abc import Callable

from textual.dom import DOMNode
from textual.message import Message

from cardtable.common.errors import CardtableError

Callback = Callable[[], object]


class Attempted(Message):
    """Something was done, or was refused, so what is on the screen is out of date."""

    def __init__(self, refusal: CardtableError | None = None) -> None:
        super().__init__()
        self.refusal = refusal


def attempt(node: DOMNode, action: Callback) -> None:
    """Run something that may raise a refusal. The app does as much for every binding's action."""
    try:
        action()
    except CardtableError as refusal:
        node.app.post_message(Attempted(refusal))
    else:
        node.app.post_message(Attempted())
