"""Makes the window's chance repeatable, so that a seeded test or shake plays the same games."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from hockey.engine import deals
from hockey.personality import Player
from hockey.players import player
from hockey.remote import fairness
from hockey.ui.session import controllers


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Fresh deals, friends' shares of a deal and the computers' choices all follow from `seed`."""
    dice = random.Random(seed)

    def seeded_player(name: str, own_seed: int | None = None) -> Player:
        return player(name, seed if own_seed is None else own_seed)

    random.seed(seed)
    with (
        patch.object(deals, "os", SimpleNamespace(urandom=dice.randbytes)),
        patch.object(fairness, "fresh_share", lambda: dice.randbytes(32).hex()),
        patch.object(controllers, "player", seeded_player),
    ):
        yield
