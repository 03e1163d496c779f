"""Seating a player by name. It may be anyone's code, so each way that it fails is put in words."""

import importlib
import traceback
from collections.abc import Callable
from functools import partial

from hockey.engine.errors import HockeyError
from hockey.players import PLAYERS, Player, player

# The modules that stand between the command and a player's own code, in a traceback.
_CALLERS = ("hockey.match.", "importlib", "_frozen_importlib")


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
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith(_CALLERS)
    ]
    own = [f" ({file}, line {line})" for file, line in places if file == places[0][0]]
    return f"raised {what}{own[-1] if own else ''}"
