from contextlib import ExitStack

import pytest

from tools.driving import driven
from tools.seeding import seeded


@pytest.fixture
def play():
    """Opens the game, silent and with no pauses unless asked. Opening it again closes it first."""
    with seeded(1987), ExitStack() as stack:

        def opened(deal=1987, **settings):
            stack.close()
            quiet = {"pace": "instant", "speech": False, "size": (640, 480)}
            return stack.enter_context(driven(deal, **quiet | settings))

        opened.close = stack.close
        yield opened
