"""A program that opens SCORES, and is killed at a chosen step."""

import subprocess
import sys
from contextlib import contextmanager

from tests.storage.samples import ROOT

# Dies before the Nth statement that changes a file, or the Nth renaming or removal of a file.
# It is told N, and forks, as starting Python at every step would take too long.
DYING = """
import os, sys
from pathlib import Path
import filelock
from hockey.storage.database import Database
from hockey.storage.store import Store

def step():
    global left
    if not left:
        os._exit(9)
    left -= 1

def rows(self, statement, *values, rows=Database.rows):
    on_disk = rows(self, "PRAGMA database_list")[0][2] and rows(self, "PRAGMA journal_mode")
    if statement.split()[0] not in ("SELECT", "PRAGMA") and on_disk == [("delete",)]:
        rows(self, "PRAGMA cache_size = 1")  # So that changes reach the file before the commit.
        step()
    return rows(self, statement, *values)

Database.rows = rows
sys.addaudithook(lambda event, args: event in ("os.rename", "os.remove") and step())
for line in sys.stdin:
    left, path = int(line.split()[0]), Path(line.split(maxsplit=1)[1].strip())
    if not os.fork():
        Store(path, lambda message: None, 30).add([])
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


@contextmanager
def dying():
    """Gives a function of a step and a path. It says whether the program came to that step."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", DYING], cwd=ROOT, text=True, **pipes) as child:

        def killed_at(step, scores):
            print(step, scores, file=child.stdin, flush=True)
            status = int(child.stdout.readline())
            assert status in (0, 9)
            return status == 9

        yield killed_at
