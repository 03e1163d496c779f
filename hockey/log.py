"""A small log to send with a bug report. Modules write to it with `logging.getLogger(__name__)`."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hockey.resources import data_dir

MOST_BYTES = 200_000
_FORMAT = "%(asctime)s %(levelname)s %(name)s [%(process)d %(threadName)s] %(message)s"
_log = logging.getLogger("hockey")


def log_path() -> Path:
    return data_dir() / "hockey.log"


class _LogFile(logging.Handler):
    """Open only while it writes, since Windows cannot rotate a file that another process holds."""

    def emit(self, record: logging.LogRecord) -> None:
        # Slow to import, and most runs have nothing to log.
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):
            log_path().parent.mkdir(parents=True, exist_ok=True)
            file = RotatingFileHandler(log_path(), "a", MOST_BYTES, 1, "utf-8", errors="replace")
            file.setFormatter(logging.Formatter(_FORMAT))
            file.emit(record)
            file.close()


@contextmanager
def logging_to_file() -> Iterator[None]:
    """Keeps our own notes, other libraries' warnings, and the error that ends any thread."""
    handler, root = _LogFile(), logging.getLogger()
    before = threading.excepthook, sys.unraisablehook, logging.raiseExceptions
    _log.setLevel(logging.INFO)
    root.addHandler(handler)
    # A full disk must not turn each note into a traceback.
    logging.raiseExceptions = False
    threading.excepthook = lambda end: _log.error("A thread failed.", exc_info=end.exc_value)
    sys.unraisablehook = lambda end: _log.error("A clean-up failed.", exc_info=end.exc_value)
    try:
        yield
    finally:
        root.removeHandler(handler)
        threading.excepthook, sys.unraisablehook, logging.raiseExceptions = before
