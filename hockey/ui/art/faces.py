"""The computer at the table: a case for each player, and a face for each mood."""

from functools import lru_cache

from pygame import Surface, transform

from hockey.personality import Face, Mood
from hockey.ui.art.sprites import blank, has_sprite, sprite
from hockey.ui.core.palette import LETTERS

SIZE = (96, 39)
PORTRAIT = 72, SIZE[1]
BADGE = (24, 18)
_SPEAKING = (None, "ajar", "open")


@lru_cache(maxsize=64)
def face(look: Face, mood: Mood, mouth: int = 0, blink: bool = False) -> Surface:
    """`mouth` is how far it is open to speak, from 0 to 2."""
    picture = blank(SIZE)
    picture.blit(sprite(f"{look.pictures} case"), (0, 0))
    for name, place in (
        (f"eyes {'blink' if blink else mood}", look.eyes),
        (f"mouth {_SPEAKING[mouth] or mood}", look.mouth),
    ):
        own = f"{look.pictures} {name}"
        feature = sprite(own if has_sprite(own) else name, LETTERS[look.glow])
        picture.blit(feature, feature.get_rect(midtop=place))
    return picture


@lru_cache(maxsize=64)
def portrait(look: Face, mood: Mood) -> Surface:
    """Narrower, for where several stand in a row. A crop would cost Turbo its dumb-bells."""
    return transform.scale(face(look, mood), PORTRAIT)


def badge(look: Face) -> Surface:
    """The smallest likeness, for a seat at a table for four."""
    return sprite(f"{look.pictures} badge", LETTERS[look.glow])
