"""The window: the loop, the 640x200 screen, scenes, art and sound. The only user of pygame."""

import os
import sys


def _import_pygame_lightly() -> None:
    """pygame greets on standard output, and loads two large packages that we do not ask it to.

    They would add half again to the time that the game takes to appear.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unwanted = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
    # An entry of None makes an import fail, which pygame takes to mean "not installed".
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in unwanted:
            del sys.modules[name]


_import_pygame_lightly()
