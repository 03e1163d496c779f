"""The final screen's news of the feats that its game has earned."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hockey.text import listed
from hockey.ui.art.font import short_name
from hockey.ui.art.trophies import trophy
from hockey.ui.core.palette import DESK, YELLOW
from hockey.ui.parts import CENTRE, Box, Column, Part, Picture, Row, Text

if TYPE_CHECKING:
    from hockey.stats.feats import Feat

# So many pictures leave room for so many letters.
PICTURES, LETTERS = 3, 44


def new_feats(earned: Sequence[tuple[str, "Feat"]]) -> Part:
    feats = [*dict.fromkeys(feat for _, feat in earned)]
    people = listed(dict.fromkeys(short_name(person, 12) for person, _ in earned))
    heading, titles = f"New in the cabinet, for {people}", [feat.title for feat in feats]
    if len(feats) == 1:
        what = Text(f"{feats[0].title}: {feats[0].task}", align=CENTRE)
    else:
        what = Text(_fitted(titles), align=CENTRE, said=", ".join(titles))
    words = Column(Text(heading, YELLOW, CENTRE, clip=True), what, align=CENTRE)
    pictures = (Picture(trophy(feat.picture)) for feat in feats[:PICTURES])
    return Box(Row(*pictures, words.grow(), gap=4), DESK, YELLOW, pad=(8, 1), height=22)


def _fitted(titles: Sequence[str]) -> str:
    shorter = (f"{', '.join(titles[:-more])} and {more} more" for more in range(1, len(titles)))
    return next(line for line in (", ".join(titles), *shorter) if len(line) <= LETTERS)
