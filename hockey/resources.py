"""Where the game's assets are, and where a user's own files go."""

import os
import sys
from pathlib import Path

import platformdirs

# Whether this is a download, made by PyInstaller, with no Python of its own to call on.
FROZEN: bool = getattr(sys, "frozen", False)
_PACKAGE = Path(__file__).resolve().parent


def asset(name: str) -> Path:
    """A wheel carries the assets inside the package; a checkout keeps them beside it."""
    packaged = _PACKAGE / "assets"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "assets") / name


def data_dir() -> Path:
    """The folder for what must last: SCORES, backups, settings. It may not exist yet."""
    return _home() or platformdirs.user_data_path("hockey", appauthor=False)


def cache_dir() -> Path:
    """The folder for what can be made again. It may not exist yet."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("hockey", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("HOCKEY_HOME")
    return Path(home).expanduser().absolute() if home else None
