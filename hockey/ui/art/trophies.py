"""A feat's picture: a trophy, or a banner for a computer that was beaten."""

from functools import cache

import pygame
from pygame import Surface

from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.ui.art.font import CENTRE, clipped, write
from hockey.ui.art.sprites import blank, sprite
from hockey.ui.core.palette import BLACK, GREY, LETTERS, NAVY, WHITE

BANNER = (70, 27)


@cache
def trophy(name: str, earned: bool = True) -> Surface:
    """Until it is earned, only its shadow."""
    picture = sprite(f"feat {name}")
    return picture if earned else shadow_of(picture)


def shadow_of(picture: Surface) -> Surface:
    shadow = blank(picture.get_size())
    return pygame.mask.from_surface(picture).to_surface(shadow, setcolor=NAVY, unsetcolor=None)


@cache
def banner(name: str, earned: bool) -> Surface:
    cloth, (width, height) = blank(BANNER), BANNER
    glow = LETTERS[PLAYERS[name].face.glow]
    if glow in (BLACK, NAVY):  # Dark features on a light screen would be lost on this cloth.
        glow = WHITE
    for inset, ink in ((0, glow if earned else NAVY), (1, BLACK if earned else NAVY)):
        for y in range(inset, height - inset):
            cut = 2 * inset + 5 * max(0, y + inset - (height - 7))
            cloth.fill(ink, (cut, y, max(0, width - 2 * cut), 1))
    write(cloth, clipped(name.upper(), 8), (width // 2, 3), WHITE if earned else GREY, CENTRE)
    if earned:
        eyes = sprite(f"eyes {Mood.SORE}", glow)
        cloth.blit(eyes, eyes.get_rect(midtop=(width // 2, 12)))
    else:
        write(cloth, "?", (width // 2, 14), GREY, CENTRE)
    return cloth
