"""Sparing the garbage collector a search that would find nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_garbage() -> Iterator[None]:
    """For work that makes many objects and keeps them all, such as loading modules or games."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # Nor are they searched later, or as Python exits.
        gc.enable()
