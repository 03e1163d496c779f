"""A player for `hockey match`, which is how the check gets to run code inside a download."""

from importlib import import_module
from pathlib import Path

import hockey


def player(seed):
    for name in Path("modules.txt").read_text().split():
        import_module(name)
    return hockey.player("rookie", seed)
