"""Keeps the shoe out of crash reports, which print the local variables of every frame."""

import functools
import traceback
from collections.abc import Callable
from typing import ParamSpec, TypeVar

_Given = ParamSpec("_Given")
_Returned = TypeVar("_Returned")


def keeping_secrets(function: Callable[_Given, _Returned]) -> Callable[_Given, _Returned]:
    @functools.wraps(function)
    def guarded(*args: _Given.args, **options: _Given.kwargs) -> _Returned:
        try:
            return function(*args, **options)
        except Exception as error:
            cause: BaseException | None = error
            while cause:
                traceback.clear_frames(cause.__traceback__)
                cause = cause.__cause__ or cause.__context__
            raise

    return guarded
