"""The cabinet: banners from the rafters, two shelves of trophies, and a card for the one picked."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.stats.dates import local
from hockey.stats.feats import FEATS, Award, Feat, cabinet
from hockey.stats.history import History
from hockey.ui.art.faces import face
from hockey.ui.art.font import CELL, short_name, write
from hockey.ui.art.sprites import sprite
from hockey.ui.art.trophies import banner, trophy
from hockey.ui.core.palette import BEIGE, BLACK, BROWN, DESK, FROST, GREY, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.parts import CENTRE, Box, Column, Drawing, Layers, Part, Picture, Row, Text, Tile
from hockey.ui.screen import Screen
from hockey.ui.widgets.boxes import outline

RAFTERS, SHELF, PLAQUE = 31, 35, 11


class Cabinet:
    """One person's; or, with none named, all that anyone here has done."""

    def __init__(self, screen: Screen, history: History, person: str | None) -> None:
        self._screen, self._feats = screen, cabinet(PLAYERS)
        self._read = partial(history.awards, self._feats, person)
        self._asked = False
        self._awards: dict[Feat, Award] | None = None

    def fetch(self) -> None:
        if not self._asked:
            self._asked = True
            self._screen.jobs.start(self._read, self._fill)

    def parts(self) -> Part:
        if (awards := self._awards) is None:
            return Part()
        titled = {feat.title: feat for feat in self._feats}
        latest = max(awards, key=lambda feat: awards[feat].time, default=self._feats[0])
        picked = titled.get(self._screen.pointed or "") or titled.get(
            self._screen.focus or "", latest
        )

        def line(feats: Sequence[Feat], height: int, back: Part | None = None) -> Part:
            tiles = (self._tile(feat, feat in awards, feat is picked) for feat in feats)
            return Box(Layers(back, Row(*tiles, gap=0, align=CENTRE)), height=height)

        half, shelf = -(-len(FEATS) // 2), Drawing(_paint_shelf)
        glass = Column(
            line([feat for feat in self._feats if feat.opponent], RAFTERS),
            line(FEATS[:half], SHELF, shelf),
            line(FEATS[half:], SHELF, shelf),
            gap=0,
        )
        case = Box(Box(glass, DESK, pad=(0, 0)), BROWN, BLACK, pad=(4, 2))
        count = f"{len(awards)} of {len(self._feats)}"
        earned = Column(Text(f"★ {count}", YELLOW, said=f"{count} earned"))
        return Column(case, _card(picked, awards.get(picked), earned), gap=3)

    def _tile(self, feat: Feat, earned: bool, picked: bool) -> Part:
        alt = f"{feat.title}, earned" if earned else f"{feat.title}, not yet"
        picture = Drawing(partial(_paint_feat, feat, earned, picked), alt)
        return Tile(Action(feat.title, partial(self._pick, feat)), picture).grow()

    def _pick(self, feat: Feat) -> None:
        self._screen.focus = feat.title

    def _fill(self, awards: dict[Feat, Award]) -> None:
        self._awards = awards


def _card(feat: Feat, award: Award | None, count: Part) -> Part:
    if feat.opponent:
        picture = face(PLAYERS[feat.opponent].face, Mood.SORE if award else Mood.SMUG)
    else:
        picture = sprite(f"feat {feat.picture}", scale=2)
    title = Text(feat.title, YELLOW if award else WHITE, scale=(2, 2))
    words = Column(Row(title.grow(), count), feat.task, Text(_credit(award), FROST), gap=3)
    frame = Box(Picture(picture), DESK, pad=(0, 0), width=104, height=41)
    return Row(frame, words.grow(), gap=12)


def _paint_shelf(canvas: Surface, area: Rect) -> None:
    canvas.fill(BROWN, (area.left, area.bottom - PLAQUE - 1, area.width, PLAQUE + 1))
    canvas.fill(BEIGE, (area.left, area.bottom - PLAQUE - 1, area.width, 1))


def _paint_feat(feat: Feat, earned: bool, picked: bool, canvas: Surface, area: Rect) -> None:
    if feat.opponent:
        picture = banner(feat.opponent, earned)
        canvas.blit(picture, picture.get_rect(midtop=area.move(0, 1).midtop))
    else:
        picture, plaque = trophy(feat.picture, earned), Rect(0, 0, len(feat.title) * CELL + 3, 9)
        plaque.midbottom = area.centerx, area.bottom - 1
        canvas.blit(picture, picture.get_rect(midbottom=(area.centerx, plaque.top - 2)))
        canvas.fill(YELLOW if earned else BLACK, plaque)
        write(canvas, feat.title, plaque.move(1, 1).midtop, BLACK if earned else GREY, CENTRE)
    if picked:
        outline(canvas, area, WHITE)


def _credit(award: Award | None) -> str:
    if award is None:
        return "Not yet earned."
    when = local(award.time)
    return f"{short_name(award.person, 16)}, in game {award.number:,}, on {when.day} {when:%B %Y}."
