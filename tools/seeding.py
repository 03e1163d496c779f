"""Makes the window's chance repeatable, so that a seeded test or shake plays the same games."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from hockey.engine import deals
from hockey.remote import fairness


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Fresh deals and friends' shares of a deal follow from `seed`, and so the computers do too."""
    dice = random.Random(seed)

    random.seed(seed)
    with (
        patch.object(deals, "os", SimpleNamespace(urandom=dice.randbytes)),
        patch.object(fairness, "fresh_share", lambda: dice.randbytes(32).hex()),
    ):
        yield
