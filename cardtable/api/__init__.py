"""The public Python API. What `__all__` lists keeps working; every other module is private.

This package checks whatever a program passes, so that the core can trust its arguments.
"""

from cardtable.api.blackjack import Table, advise, basic_play, house_edge, indices, simulate
from cardtable.api.cards import code_of, deal, equity, evaluate, new_deck, parse_cards, shuffled
from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import FACE_DOWN, TableView
from cardtable.common.errors import CardtableError, IllegalActionError, InputError

__all__ = [
    "FACE_DOWN",
    "TABLES",
    "CardtableError",
    "IllegalActionError",
    "InputError",
    "Play",
    "Rules",
    "Table",
    "TableView",
    "advise",
    "basic_play",
    "code_of",
    "deal",
    "equity",
    "evaluate",
    "house_edge",
    "indices",
    "new_deck",
    "parse_cards",
    "shuffled",
    "simulate",
]
