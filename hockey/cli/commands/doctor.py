"""Says what works on this machine, in text that can be pasted into a bug report."""

import argparse
import json
import logging
import os
import platform
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from hockey import __version__, coach
from hockey.cli.options import add_scores
from hockey.engine.errors import HockeyError
from hockey.game import Game
from hockey.log import log_path
from hockey.resources import FROZEN
from hockey.speech.accents import NARRATOR
from hockey.speech.voice import Engine, Voice
from hockey.stats.history import History
from hockey.storage.paths import find_scores, secrets_of
from hockey.text import counted, printable

_log = logging.getLogger(__name__)


def configure(parser: argparse.ArgumentParser) -> None:
    add_scores(parser)
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")


def run(args: argparse.Namespace) -> int:
    checks: dict[str, Callable[[], str]] = {
        "Display": _display,
        "Sound": _sound,
        "Voice": _voice,
        "Coach": _coach,
        "Online": _online,
        "SCORES": partial(_scores, args.scores),
    }
    found = {name: _tried(check) for name, check in checks.items()}
    friends = secrets_of(find_scores(args.scores))
    form = "as a download" if FROZEN else "from source"
    system = f"{platform.platform()}, Python {platform.python_version()}, {form}"
    if args.json:
        parts = {name.lower(): {"ok": ok, "detail": text} for name, (ok, text) in found.items()}
        places = {"friends": str(friends), "log": str(log_path())}
        print(json.dumps({"version": __version__, "system": system, **parts, **places}))
        return 0
    print(f"Hockey {__version__}\n{'System':17}{system}")
    for name, (ok, text) in found.items():
        print(f"{name:9}{'works' if ok else 'FAILS':8}{printable(text)}")
    print(f"{'Friends':17}{printable(str(friends))}")
    print(f"{'Log':9}{'' if log_path().exists() else 'empty':8}{printable(str(log_path()))}")
    return 0


def _tried(check: Callable[[], str]) -> tuple[bool, str]:
    """A check says what it found, or raises."""
    try:
        return True, check()
    except HockeyError as error:
        return False, " ".join(str(error).splitlines())
    except Exception as error:
        _log.exception("One of the doctor's checks failed.")
        return False, f"{type(error).__name__}: {error}"


# Each library is imported by the check that needs it, since it may be what is broken.
def _display() -> str:
    from hockey.ui import doctor_checks

    return doctor_checks.display()


def _sound() -> str:
    from hockey.ui import doctor_checks

    return doctor_checks.sound()


def _voice() -> str:
    with closing(Voice()) as voice:
        # A line that has been spoken before would come from the cache.
        if not voice.record(time.strftime("Testing at %H %M %S."), NARRATOR).result():
            raise HockeyError("no voice could speak, so the taunts are only shown")
        return next(engine.value for engine in Engine if voice.works(engine))


def _coach() -> str:
    game = Game(deal=1987)
    coach.hint(game.view(game.turn))
    return "it gave a hint"


def _online() -> str:
    try:
        import certifi  # noqa: F401
        import noise.connection  # noqa: F401
        import wormhole
    except ImportError as error:
        raise HockeyError(f"magic-wormhole is not installed, or cannot load ({error})") from error
    return f"magic-wormhole {wormhole.__version__} loads; no connection was tried"


def _scores(option: str | None) -> str:
    history = History(find_scores(option))
    found = f"{counted(history.count())} in {history.path}"
    nearest = next(path for path in (history.path, *history.path.parents) if path.exists())
    if not os.access(nearest, os.W_OK):
        raise HockeyError(f"{found}, which cannot be written")
    return found
