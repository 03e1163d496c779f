"""The command line. Each command is a module here with `configure(parser)` and `run(args)`."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from hockey import __version__
from hockey.engine.errors import HockeyError

COMMANDS = {
    "play": "open the table (the default)",
    "stats": "show the all-time score and the games one by one",
    "review": "go over a game with the coach",
    "match": "play computer against computer, with no window",
}
MISTAKE, INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise HockeyError(f"{message}\nTry '{self.prog} --help'.")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in COMMANDS:
        return _run(f"hockey {words[0]}", words[0], words[1:])
    return _run("hockey", "play", words)


def stats_main(argv: Sequence[str] | None = None) -> int:
    return _run("STATS", "stats", sys.argv[1:] if argv is None else argv)


def _run(program: str, name: str, words: Sequence[str]) -> int:
    # The nets are small: numpy's threads would spin on every core, and gain nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _dispatch(program, name, words)
    except KeyboardInterrupt:
        return INTERRUPTED
    except HockeyError as error:
        print(f"{program}: {_plain(str(error))}", file=sys.stderr)
        return MISTAKE
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.ENOSPC):
            raise
        # Python must not flush to standard output again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:
            return 0  # The reader, such as `head`, has had enough.
        print(f"{program}: the disk is full. Make room, and try again.", file=sys.stderr)
        return MISTAKE


def _dispatch(program: str, name: str, words: Sequence[str]) -> int:
    command = import_module(f"{__name__}.{name}")
    parser = _Parser(
        prog=program,
        description=command.__doc__,
        epilog=_command_list() if program == "hockey" else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        # An abbreviation that works today would break when a later release adds a flag.
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"hockey {__version__}")
    command.configure(parser)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    status: int = command.run(parser.parse_args(words))
    sys.stdout.flush()
    return status


def _command_list() -> str:
    rows = (f"  hockey {name:8}{purpose}" for name, purpose in COMMANDS.items())
    return "\n".join(["commands, each with its own --help:", *rows])


def _plain(message: str) -> str:
    """A message may quote a path or a name, which must not reach the terminal as escape codes."""
    return "".join(char if char.isprintable() or char == "\n" else "?" for char in message)
