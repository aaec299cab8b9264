"""Saves of really played rounds, for tests and benchmarks."""

import hashlib
import os
import shutil
import tempfile
from pathlib import Path
from unittest import mock

import cardtable
from cardtable.blackjack.actions import Bet, Play, SetBankroll
from cardtable.blackjack.hand import ACE, value_of
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.view import Phase
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.ledger import Ledger
from cardtable.store.paths import DEFAULT_PROFILE, save_path
from cardtable.store.save import Save
from cardtable.store.schema import ORDINARY

BANKROLL = 100_000_00
_STEPS_PER_COMMIT = 5_000
_WORTH_KEEPING = 10_000
_SHORT_SAVES = {}


def casual_action(view):
    """A player who doubles, splits and insures now and then, and makes some mistakes."""
    if view.phase is Phase.BET:
        stake = max(min(10_00, view.bankroll), view.rules.least_bet)
        return SetBankroll(BANKROLL) if view.is_broke else Bet(stake)
    hand, up = view.active_hand, value_of(view.dealer_shown[0])
    if view.phase is Phase.INSURANCE:
        return Play.YES if hand.total >= 20 else Play.NO
    total, weak_dealer = hand.total, ACE < up < 7
    wishes = {
        Play.SPLIT: hand.is_pair and total not in (10, 20),
        Play.DOUBLE: total in (10, 11),
        Play.SURRENDER: total == 16 and up == 10,
        Play.HIT: total < (12 if weak_dealer else 17),
    }
    legal = (play for play, wished in wishes.items() if wished and not why_not(view, play))
    return next(legal, Play.STAND)


def build_save(home, rounds, table="vegas"):
    """Give the default profile in a new `home` this many real rounds. Returns the save's path.

    Each save is played once. A long one is kept in the temporary folder until the code changes.
    """
    with at_home(home):
        path = save_path(DEFAULT_PROFILE)
        if played := _SHORT_SAVES.get((rounds, table)):
            path.parent.mkdir(parents=True, exist_ok=True)
            for name, content in played.items():
                path.with_name(name).write_bytes(content)
        elif rounds < _WORTH_KEEPING:
            _play(rounds, table)
            _SHORT_SAVES[rounds, table] = {
                file.name: file.read_bytes() for file in path.parent.glob(f"{path.stem}.*")
            }
        elif (kept := _kept_copy(rounds, table)).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(kept, path)
        else:
            _play(rounds, table)
            Path(shutil.copy(path, kept.with_suffix(f".{os.getpid()}"))).replace(kept)
    return path


def _kept_copy(rounds, table):
    package = Path(cardtable.__file__).parent
    sources = [*package.glob("blackjack/*.py"), *package.glob("store/*.py"), package / "deck.py"]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, [*sorted(sources), Path(__file__)])))
    return Path(tempfile.gettempdir(), f"cardtable-{table}-{rounds}-{digest.hexdigest()[:16]}")


def _play(rounds, table):
    """As a game does, but with many actions to a transaction."""
    OrdinaryGame.open(Seating(DEFAULT_PROFILE, TABLES[table], BANKROLL, seed="benchmark")).close()
    with Save.to_play(DEFAULT_PROFILE) as save:
        ledger = Ledger(save.database, ORDINARY)
        state, steps = ledger.state, []
        while state.view.round_number < rounds or state.view.phase is not Phase.BET:
            steps.append(reduce(state, casual_action(state.view)))
            state = steps[-1].state
            if len(steps) == _STEPS_PER_COMMIT:
                ledger.commit(ledger.state, steps)
                steps = []
        ledger.commit(ledger.state, steps)


def at_home(home):
    return mock.patch.dict(os.environ, CARDTABLE_HOME=str(home))
