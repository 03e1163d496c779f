"""How commands print."""

import io
import sys

from hockey.text import printable


def write_utf8() -> None:
    """An export, or a child's answer, keeps every name whole whatever the terminal's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr)
