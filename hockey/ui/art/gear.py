"""The pictures of the Road Trip's gear."""

from functools import cache

from pygame import Surface

from hockey.ui.art.sprites import has_sprite, sprite
from hockey.ui.core.palette import ICE

SIZE = (32, 16)
# They all have the picture of this name.
HOUSE_RULE = "House rule"


@cache
def gear_picture(name: str) -> Surface:
    """A stored trip may hold a piece that has since been dropped, which gets a plain kit bag."""
    title = f"gear {name.lower()}"
    art = sprite(title if has_sprite(title) else "gear kit bag")
    picture = Surface(SIZE)
    picture.fill(ICE)
    picture.blit(art, art.get_rect(center=picture.get_rect().center))
    return picture
