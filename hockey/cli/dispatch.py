"""Finds the command that was typed, runs it, and turns whatever goes wrong into plain words."""

import argparse
import errno
import io
import logging
import os
import stat
import sys
from difflib import get_close_matches
from typing import NoReturn

from hockey import __version__
from hockey.cli import failure_box
from hockey.cli.commands import COMMANDS, load
from hockey.cli.output import write_utf8
from hockey.engine.errors import HockeyError
from hockey.log import log_path, logging_to_file
from hockey.text import printable_lines

FAILED, MISTAKE = 1, 2
_ASKS_FOR_HELP = ("help", "/?", "-?")
_log = logging.getLogger(__name__)


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise HockeyError(f"{message}\nTry '{self.prog} --help'.")


def dispatch(program: str, words: list[str]) -> int:
    """`program` is hockey or STATS."""
    from_an_icon = failure_box.started_from_an_icon(words)
    _open_missing_streams()
    # The nets are small: numpy's threads would spin on every core, and gain nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with logging_to_file():
        try:
            if words[:1] == ["--child"] and (words := words[1:]):
                write_utf8()
                if _served(words):
                    return 0
            program, name, rest = _chosen(program, words)
            return _run(program, name, rest)
        except SystemExit as end:
            # rich answers a closed pipe by exiting with status 1.
            if not isinstance(end.__context__, BrokenPipeError):
                raise
            return 0
        except Exception as error:
            status, message = _explained(error)
        # A message may quote a path or a name, which must not reach a terminal as escape codes.
        if message := printable_lines(message):
            print(f"{program}: {message}", file=sys.stderr)
            if from_an_icon and program == "hockey":
                failure_box.show(message)
    return status


def _open_missing_streams() -> None:
    """A program with no console, or one started with `>&-`, has None for a stream."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123


def _chosen(program: str, words: list[str]) -> tuple[str, str, list[str]]:
    """The name to use in messages, the command, and its options."""
    if words and words[0].lower() in _ASKS_FOR_HELP:
        words = [*words[1:], "--help"]
    elif words and words[0].lower() == "version":
        words = ["--version"]
    if program == "STATS":
        return program, "stats", words
    if not words or words[0].startswith("-"):
        return program, "play", words
    if (name := words[0].lower()) in COMMANDS:
        return f"{program} {name}", name, words[1:]
    near = get_close_matches(name, COMMANDS, 1)
    remedy = f"Did you mean 'hockey {near[0]}'?" if near else "Try 'hockey --help'."
    raise HockeyError(f"there is no command {words[0]!r}\n{remedy}")


def _served(words: list[str]) -> bool:
    """Runs one of the two children that are no command."""
    match words:
        case ["voice"]:
            from hockey.speech import tts_process

            tts_process.main()
        case ["link", relay, transit, haste]:
            from hockey.remote import link

            try:
                from hockey.remote import lines
            except ImportError:
                print(link.Report(0, link.Signal.NOT_INSTALLED).row(), flush=True)
            else:
                lines.serve(relay, transit, float(haste))
        case _:
            return False
    return True


def _run(program: str, name: str, words: list[str]) -> int:
    command = load(name)
    parser = _ArgumentParser(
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
    try:
        args, unknown = parser.parse_known_args(words)
        if unknown and program == "hockey" and (late := unknown[0].lower()) in COMMANDS:
            raise HockeyError(f"the command comes first\nTry 'hockey {late}', then the options.")
        if unknown:
            parser.error(f"unrecognized arguments: {' '.join(unknown)}")
        return command.run(args)
    finally:
        sys.stdout.flush()


def _command_list() -> str:
    rows = (f"  hockey {name:11}{purpose}" for name, purpose in COMMANDS.items())
    return "\n".join(["commands, each with its own --help:", *rows])


def _explained(error: Exception) -> tuple[int, str]:
    """The exit status, and what to tell the user."""
    if isinstance(error, HockeyError):
        return MISTAKE, str(error)
    if isinstance(error, OSError) and _reader_has_gone(error):
        _discard_output()
        return 0, ""
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        _discard_output()
        return MISTAKE, "the disk is full. Make room, and try again."
    _log.error("Hockey %s failed.", __version__, exc_info=error)
    cause = f"{type(error).__name__}: {error}"
    return FAILED, f"something went wrong ({cause})\nThe details are in {log_path()}"


def _reader_has_gone(error: OSError) -> bool:
    """A reader such as `head` has had enough. Windows calls that an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return error.errno == errno.EPIPE


def _discard_output() -> None:
    """Python would flush it again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
