"""The far end of `worker_calls`: runs each pickled call it is sent, until its input closes."""

import os
import pickle
import sys


def serve() -> None:
    if sys.platform != "win32":
        os.nice(5)
    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            answer = function(*arguments)
        except Exception as error:
            answer = error
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
