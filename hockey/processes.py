"""Starts and stops the game's own child processes, from a checkout or a frozen download alike.

A child is this program again, run as `hockey --child NAME`: a command, `voice` or `link`.
"""

from __future__ import annotations

import os
import select
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import TYPE_CHECKING

from hockey.resources import FROZEN

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

CHILD = "--child"


def command(name: str, *words: str) -> list[str]:
    # -P keeps the current folder off the path, so that nothing there can shadow a module.
    program = [sys.executable] if FROZEN else [sys.executable, "-P", "-m", "hockey"]
    return [*program, CHILD, name, *words]


def start(name: str, *words: str, env: Mapping[str, str] | None = None) -> Popen[bytes]:
    """A child with pipes for its input and output, and no console. `env` adds variables."""
    variables = {**os.environ, **(env or {})}
    if not FROZEN:
        here = str(Path(__file__).resolve().parent.parent)
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [here, os.getenv("PYTHONPATH")]))
    return Popen(
        command(name, *words),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env=variables,
        # Ctrl-C is for the parent, which then stops its children in good order.
        process_group=0,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def output(child: Popen[bytes], patience: float, order: bytes = b"") -> bytes:
    """All that a child writes. If it is late, it is killed, and `TimeoutExpired` is raised."""
    try:
        return child.communicate(order, patience)[0]
    finally:
        # Its pipe is not closed here. On Windows that waits until nothing holds the other end.
        child.kill()
        child.wait()


def stop(child: Popen[bytes], patience: float) -> bool:
    """Asks a child to end, by closing its input. Whether it did so in time; it is never killed.

    Windows has no signal that a child can catch, and a pipe also closes if the parent is killed.
    """
    if child.stdin:
        with suppress(OSError):
            child.stdin.close()
    try:
        child.wait(patience)
    except subprocess.TimeoutExpired:
        return False
    if child.stdout:
        child.stdout.close()
    return True


def asked_to_stop() -> bool:
    """For a child that does not read its input: whether the parent called `stop`, or is gone."""
    if sys.argv[1:2] != [CHILD]:
        return False
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        try:
            _winapi.PeekNamedPipe(msvcrt.get_osfhandle(sys.stdin.fileno()))
        except OSError:
            return True
        return False
    return bool(select.select([sys.stdin], [], [], 0)[0])


def start_worker(work: Callable[..., object], *arguments: object) -> BaseProcess:
    """A child that runs a function, whose arguments may include the end of a `Pipe`."""
    # Slow to import, and only a match needs it.
    import multiprocessing

    # Spawning works alike on every system, and is safe beside threads.
    worker = multiprocessing.get_context("spawn").Process(target=work, args=arguments)
    worker.start()
    return worker
