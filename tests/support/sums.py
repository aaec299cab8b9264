"""The engine's slow, pure sums are each done once in a run, by whichever process asks first.

The answers are files in a folder that lasts for that run. A copy of this module is every new
interpreter's `sitecustomize`, and it imports little for that reason.
A test that imports a sum from the engine gets the real one, as does a process without `FOLDER`.
"""

import contextlib
import functools
import os
import sys
from importlib.machinery import PathFinder, SourceFileLoader

FOLDER = "CARDTABLE_TEST_SUMS"

_SUMS = {
    "cardtable.coach.engine.crossings": ["crossing"],
    "cardtable.coach.engine.opening": ["round_odds"],
    "cardtable.coach.engine.removal": ["effects_of_removal"],
    "cardtable.coach.engine.strategy": ["all_rows", "pair_row", "total_rows"],
    "cardtable.counting.simulator.tables": ["tables_for"],
}


def inherited():
    """The variables that a child needs in order to share."""
    return {name: os.environ[name] for name in (FOLDER, "PYTHONPATH") if FOLDER in os.environ}


def share():
    for name in _SUMS.keys() & sys.modules.keys():
        _share_those_in(sys.modules[name])
    sys.meta_path.insert(0, _Finder)


class _Finder:
    """Waits for the program to import the engine, since tests watch when NumPy is loaded."""

    @staticmethod
    def find_spec(name, path, target=None):
        spec = PathFinder.find_spec(name, path) if name in _SUMS else None
        if spec:
            spec.loader = _Loader(name, spec.origin)
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module):
        super().exec_module(module)
        _share_those_in(module)


def _share_those_in(module):
    for name in _SUMS[module.__name__]:
        setattr(module, name, _shared(getattr(module, name)))


def _telling(argument):
    """Rules go by how they differ from vegas, so that a copy with a new rule shares too."""
    fields = getattr(argument, "__dataclass_fields__", None)
    if fields is None:
        return argument
    values = ((name, getattr(argument, name), field.default) for name, field in fields.items())
    return [(name, value) for name, value, default in values if value != default]


def _shared(work_out):
    import hashlib
    import pickle
    from pathlib import Path

    @functools.wraps(work_out)
    def look_up(*arguments, **options):
        if not (folder := os.environ.get(FOLDER)):
            return work_out(*arguments, **options)
        question = hashlib.sha256(
            repr((list(map(_telling, arguments)), options)).encode()
        ).hexdigest()
        path = Path(folder, f"{work_out.__name__}-{question}")
        with contextlib.suppress(FileNotFoundError):
            return pickle.loads(path.read_bytes())
        answer = work_out(*arguments, **options)
        # Some tests take away a process's right to write, and others kill it part way.
        with contextlib.suppress(OSError):
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(pickle.dumps(answer))
            draft.replace(path)
        return answer

    return look_up


if __name__ == "sitecustomize":
    share()
