"""Seating a player by name. It may be anyone's code, so each way that it fails is put in words."""

import importlib
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hockey.engine.errors import HockeyError
from hockey.players import PLAYERS, Player, player

# The code that stands between the command and a player's own, in a traceback.
_CALLERS = (
    *(str(Path(__file__).with_name(name)) for name in ("games.py", "plugins.py")),
    importlib.__file__,
    "<frozen",
)


def seated(name: str, seed: int) -> Player:
    build = _builder(name)
    try:
        built = build(seed)
    except (Exception, SystemExit) as error:
        remedy = "A player is built with one argument, a seed."
        raise HockeyError(f"{name} {raised(error)}\n{remedy}") from error
    if not callable(getattr(built, "choose", None)):
        raise HockeyError(f"{name} is not a player: give it a method choose(view)")
    return built


def _builder(name: str) -> Callable[[int], Player]:
    if name in PLAYERS:
        return partial(player, name)
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        choices = f"choose from {', '.join(PLAYERS)}, or give module:Class"
        raise HockeyError(f"there is no player named {name!r}: {choices}")
    missing = HockeyError(
        f"there is no module {module_name!r}: "
        "name it without a path or .py, and put it in this folder or on PYTHONPATH"
    )
    if module_name.startswith("."):
        raise missing
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and _is_missing(module_name, error):
            raise missing from error
        raise HockeyError(f"importing {module_name} {raised(error)}") from error
    build: Callable[[int], Player] | None = getattr(module, class_name, None)
    if not callable(build):
        # The path gives it away when an installed module of the same name was found first.
        found = getattr(module, "__file__", None) or "not a file"
        raise HockeyError(f"the module {module_name} has no class {class_name!r} (it is {found})")
    return build


def _is_missing(module_name: str, error: ModuleNotFoundError) -> bool:
    """Whether the module itself was not found, as opposed to something that it imports."""
    return f"{module_name}.".startswith(f"{error.name}.")


def raised(error: BaseException) -> str:
    """One line in place of a traceback: what was raised, and where in the player's own file."""
    what = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(_CALLERS)
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f"raised {what}" + (f" ({own[-1].filename}, line {own[-1].lineno})" if own else "")
