"""Makes the window's chance repeatable, so that a seeded test or shake plays the same games."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from hockey.engine import deals
from hockey.remote import fairness
from hockey.speech import commentator


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Fresh deals, friends' shares and the taunts follow from `seed`, and so the computers do."""
    dice = random.Random(seed)

    random.seed(seed)
    with (
        patch.object(deals, "os", SimpleNamespace(urandom=dice.randbytes)),
        patch.object(fairness, "fresh_share", lambda: dice.randbytes(32).hex()),
        patch.object(commentator, "random", SimpleNamespace(Random=lambda _: random.Random(seed))),
    ):
        yield
