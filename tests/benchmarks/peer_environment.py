"""Peers run in a process and an environment of their own, and are never dependencies."""

import subprocess
import sys
import tempfile
import venv
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def peer_process(script, packages, python=None):
    """Gives a function that sends the script a line and returns its answer.

    Without `python`, the packages go into an environment that is deleted afterwards.
    """
    with tempfile.TemporaryDirectory() as scratch:
        if python is None:
            venv.create(scratch, with_pip=True)
            python = Path(scratch, "Scripts" if sys.platform == "win32" else "bin", "python")
            subprocess.run([python, "-m", "pip", "install", "--quiet", *packages], check=True)
        command = [python, "-P", Path(__file__).with_name(script)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=scratch, text=True, **pipes) as worker:

            def ask(line):
                print(line, file=worker.stdin, flush=True)
                return worker.stdout.readline()

            yield ask
