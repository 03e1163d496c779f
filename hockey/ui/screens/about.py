"""ABOUT: whom the game comes from."""

from hockey import __version__
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.ui.art.faces import face
from hockey.ui.core.palette import FROST, ORANGE
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Part, Picture, Row, Space, Text
from hockey.ui.screens.headings import between_skaters

INVENTOR = "Ida Spence invented the card game in Eddystone, Manitoba, in 1961."
AUTHOR = 'John A. Samuels, "The BOSS", wrote HOCKEY 1.0 for the Amiga in 1987.'
REMAKE = (
    "This remake is unofficial. It is not made or endorsed by either of them, and its code, "
    "art, sounds and insults are all new. It is free, under the MIT licence."
)
LAST_WORD = '"The BOSS taught me to count cards. The modesty I picked up on my own."'


class About(Page):
    title = f"About Hockey {__version__}"

    def body(self) -> Part:
        amiga = Picture(face(PLAYERS["amiga"].face, Mood.SMUG))
        return Column(
            between_skaters("HOCKEY", (7, 3)),
            Space(),
            Text(INVENTOR, align=CENTRE),
            Text(AUTHOR, align=CENTRE),
            Box(Text(REMAKE, FROST, CENTRE), pad=(16, 0)),
            Space(),
            Row(amiga, Box(Text(LAST_WORD, ORANGE), width=320), gap=20, align=CENTRE),
            gap=6,
        )
