"""Tells of a failure when the game was started from an icon, and has no terminal to tell."""

import logging
import os
import stat
import sys

from hockey.log import log_path
from hockey.resources import FROZEN

TITLE = "Hockey has stopped"
_log = logging.getLogger(__name__)


def started_from_an_icon(words: list[str]) -> bool:
    """A script must never be left waiting on a box, so this errs towards no."""
    if sys.stderr is None:
        return True
    if words or not FROZEN:
        return False
    # A desktop sends standard error to a journal, a file or nowhere.
    return not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def show(message: str) -> None:
    _log.error("The game stopped: %s", message)
    text = message[:1].upper() + message[1:]
    if str(log_path()) not in text:
        text += f"\n\nThe log is {log_path()}"
    try:
        if sys.platform == "win32":
            # This works even if pygame is what failed to load.
            import ctypes

            error_icon = 0x10
            ctypes.windll.user32.MessageBoxW(None, text, TITLE, error_icon)
        else:
            from hockey.ui.core.message_box import message_box

            message_box(TITLE, text)
    except Exception:
        _log.exception("No box could be shown.")
