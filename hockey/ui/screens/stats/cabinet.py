"""The cabinet: banners from the rafters, two shelves of trophies, the cups, and a card for one."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface, transform

from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.season.divisions import DIVISIONS, Division
from hockey.season.league import Cup, League
from hockey.stats.dates import local
from hockey.stats.feats import FEATS, Award, Feat, cabinet
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.text import comparable
from hockey.ui.art.faces import face
from hockey.ui.art.font import CELL, short_name, write
from hockey.ui.art.sprites import sprite
from hockey.ui.art.trophies import banner, shadow_of, trophy
from hockey.ui.core.palette import BEIGE, BLACK, BROWN, DESK, FROST, GREY, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.parts import CENTRE, Box, Column, Drawing, Layers, Part, Picture, Row, Text, Tile
from hockey.ui.screen import Screen
from hockey.ui.widgets.boxes import outline

RAFTERS, SHELF, PLAQUE = 31, 35, 11
CARD, NICHE = 41, 50
Cups = dict[Division, list[Cup]]


class Cabinet:
    """One person's; or, with none named, all that anyone here has done."""

    def __init__(self, screen: Screen, history: History, person: str | None) -> None:
        self._screen, self._feats = screen, cabinet(PLAYERS)
        autosave, self._cups = screen.app.session.autosave, Cups()
        self._read = lambda: (history.awards(self._feats, person), _cups_of(autosave, person))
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
        cups = {division.cup: division for division in self._cups}
        names = self._screen.pointed, self._screen.focus
        name = next((each for each in names if each and each in titled | cups), latest.title)
        picked = titled.get(name)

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
        if picked:
            card = _feat_card(picked, awards.get(picked), earned)
        else:
            card = _cup_card(cups[name], self._cups[cups[name]], earned)
        niches = (self._niche(division, title == name) for title, division in cups.items())
        niche = Box(Box(Row(*niches, gap=0), DESK, pad=(0, 0)), BROWN, BLACK, pad=(4, 2))
        return Column(case, Row(card.grow(), niche, gap=4), gap=3)

    def _niche(self, division: Division, picked: bool) -> Part:
        wins = len(self._cups[division])
        paint = partial(_paint_cup, division, wins, picked)
        picture = Drawing(paint, f"{division.cup}s won: {wins}", (NICHE, CARD - 4))
        return Tile(Action(division.cup, partial(self._pick, division.cup)), picture)

    def _tile(self, feat: Feat, earned: bool, picked: bool) -> Part:
        alt = f"{feat.title}, earned" if earned else f"{feat.title}, not yet"
        picture = Drawing(partial(_paint_feat, feat, earned, picked), alt)
        return Tile(Action(feat.title, partial(self._pick, feat.title)), picture).grow()

    def _pick(self, title: str) -> None:
        self._screen.focus = title

    def _fill(self, found: tuple[dict[Feat, Award], Cups]) -> None:
        self._awards, self._cups = found


def _cups_of(autosave: Autosave, name: str | None) -> Cups:
    def counts(cup: Cup) -> bool:
        return name is None or comparable(cup.winner.name) == comparable(name)

    league = League(autosave)
    return {each: [*filter(counts, league.cups_won(each))] for each in DIVISIONS.values()}


def _cup_card(division: Division, won: Sequence[Cup], count: Part) -> Part:
    picture = sprite(f"{division.key} cup")
    picture = transform.scale(picture, (picture.get_width(), CARD - 2))
    credit = f"{short_name(won[-1].winner.name, 16)}, {won[-1].inscription}." if won else ""
    return _card(picture, division.cup, f"Win the {division.title}'s play-offs.", credit, count)


def _feat_card(feat: Feat, award: Award | None, count: Part) -> Part:
    if feat.opponent:
        picture = face(PLAYERS[feat.opponent].face, Mood.SORE if award else Mood.SMUG)
    else:
        picture = sprite(f"feat {feat.picture}", scale=2)
    return _card(picture, feat.title, feat.task, _credit(award) if award else "", count)


def _card(picture: Surface, name: str, task: str, credit: str, count: Part) -> Part:
    title = Text(name, YELLOW if credit else WHITE, scale=(2, 2))
    earner = Text(credit or "Not yet earned.", FROST, clip=True)
    words = Column(Row(title.grow(), count), task, earner, gap=3)
    frame = Box(Picture(picture), DESK, pad=(0, 0), width=100, height=CARD)
    return Row(frame, words.grow())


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


def _paint_cup(division: Division, wins: int, picked: bool, canvas: Surface, area: Rect) -> None:
    _paint_shelf(canvas, area)
    picture = sprite(f"{division.key} cup")
    picture = transform.scale_by(picture if wins else shadow_of(picture), 0.5)
    plaque = Rect(area.left + 6, area.bottom - 10, area.width - 12, 9)
    canvas.blit(picture, picture.get_rect(midbottom=(area.centerx, plaque.top - 2)))
    canvas.fill(YELLOW if wins else BLACK, plaque)
    words, ink = (f"x{wins}", BLACK) if wins else ("Cup", GREY)
    write(canvas, words, plaque.move(1, 1).midtop, ink, CENTRE)
    if picked:
        outline(canvas, area, WHITE)


def _credit(award: Award) -> str:
    when = local(award.time)
    return f"{short_name(award.person, 12)}, in game {award.number:,}, on {when.day} {when:%b %Y}."
