"""The command line: the only place that wires the parts together. `commands` lists them."""

import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    return _guarded("hockey", argv)


def stats_main(argv: Sequence[str] | None = None) -> int:
    return _guarded("STATS", argv)


def _guarded(program: str, argv: Sequence[str] | None) -> int:
    try:
        # Loading takes long enough for a Ctrl-C to land in it.
        from hockey.cli.dispatch import dispatch

        return dispatch(program, list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED
