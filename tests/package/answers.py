"""Puts a release's program to whichever cardtable is imported, and gathers the answers.

To record them, run this with an empty CARDTABLE_HOME, from a checkout of that release:

    PYTHONPATH=. python PATH/answers.py PATH/second_release/program.py > answers.json
"""

import csv
import json
import os
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

SAVES = Path(__file__).parents[1] / "saves"


def answers(path, run):
    """`run` takes a command's arguments and its input, and returns its output."""
    program, home = runpy.run_path(str(path)), Path(os.environ["CARDTABLE_HOME"])
    home.mkdir(exist_ok=True)
    for profile, save in program.get("PROFILES", {}).items():
        shutil.copy(SAVES / save, home / f"profile-{profile}.sqlite")
    found = {"api": program["api_answers"]()}
    for command, typed in program["COMMANDS"].items():
        arguments = shlex.split(command)
        if "--csv" in arguments:
            found[command] = list(csv.DictReader(run(arguments, typed).splitlines()))
        else:
            found[command] = list(map(json.loads, run([*arguments, "--json"], typed).splitlines()))
    return json.loads(json.dumps(found))


if __name__ == "__main__":

    def run(arguments, typed):
        command = [sys.executable, "-m", "cardtable", *arguments]
        return subprocess.check_output(command, input=typed, text=True)

    found = answers(sys.argv[1], run)
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in found.items())
    print("{\n" + ",\n".join(lines) + "\n}")
