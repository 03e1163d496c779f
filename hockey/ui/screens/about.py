"""ABOUT: whom the game comes from."""

from pygame import Rect, Surface

from hockey import __version__
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.ui.art.faces import SIZE, face
from hockey.ui.art.font import CENTRE, write, write_lines
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import FROST, ORANGE, SIDES, WHITE, YELLOW
from hockey.ui.screens.page import INSIDE, Page

CREDITS = (
    (WHITE, "Ida Spence invented the card game in Eddystone, Manitoba, in 1961."),
    (WHITE, 'John A. Samuels, "The BOSS", wrote HOCKEY 1.0 for the Amiga in 1987.'),
    (
        FROST,
        "This remake is unofficial. It is not made or endorsed by either of them, and its code, "
        "art, sounds and insults are all new. It is free, under the MIT licence.",
    ),
)
LAST_WORD = "The BOSS taught me to count cards. The modesty I picked up on my own."


class About(Page):
    title = f"About Hockey {__version__}"

    def draw_sheet(self, canvas: Surface) -> None:
        write(canvas, "HOCKEY", (INSIDE.centerx, INSIDE.top + 5), YELLOW, CENTRE, (7, 3))
        for side, x in enumerate((INSIDE.left + 60, INSIDE.right - 108)):
            canvas.blit(sprite("skater", SIDES[side], mirrored=bool(side)), (x, INSIDE.top + 5))
        y = INSIDE.top + 40
        for ink, text in CREDITS:
            area = Rect(INSIDE.left + 16, y, INSIDE.width - 32, INSIDE.bottom - y)
            y = write_lines(canvas, text, area, ink, CENTRE) + 7
        top = INSIDE.bottom - SIZE[1] - 2
        canvas.blit(face(PLAYERS["amiga"].face, Mood.SMUG), (INSIDE.left + 80, top))
        write_lines(canvas, f'"{LAST_WORD}"', Rect(INSIDE.left + 196, top + 8, 320, 30), ORANGE)

    def spoken(self) -> str:
        return " ".join(text for _, text in CREDITS)
