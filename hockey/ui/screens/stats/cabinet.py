"""The cabinet: banners from the rafters, two shelves of trophies, and a card for the one picked."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.stats.dates import local
from hockey.stats.feats import FEATS, Award, Feat, cabinet
from hockey.stats.history import History
from hockey.ui.app import App
from hockey.ui.art.faces import face
from hockey.ui.art.font import CELL, CENTRE, RIGHT, short_name, write
from hockey.ui.art.sprites import sprite
from hockey.ui.art.trophies import banner, trophy
from hockey.ui.core.inputs import Click, Hover, Input, Key, stepped
from hockey.ui.core.palette import BEIGE, BLACK, BROWN, DESK, FROST, GREY, WHITE, YELLOW
from hockey.ui.screens.stats.sheet import BODY, Sheet
from hockey.ui.widgets.boxes import box, outline

CASE = Rect(BODY.left - 6, BODY.top - 1, BODY.width + 12, 106)
GLASS = CASE.inflate(-12, -4)
CARD = Rect(BODY.left, CASE.bottom + 3, BODY.width, 40)
RAFTERS, SHELF, PLAQUE, SHELVES = 32, 35, 11, 2


class Cabinet(Sheet):
    """One person's; or, with none named, all that anyone here has done."""

    def __init__(self, app: App, history: History, person: str | None) -> None:
        self._app, self._feats = app, cabinet(PLAYERS)
        self._places = [*_places(len(self._feats) - len(FEATS))]
        self._awards: dict[Feat, Award] | None = None
        self._picked = 0
        app.jobs.start(partial(history.awards, self._feats, person), self._fill)

    def handle(self, event: Input) -> bool:
        match event:
            case Key("up" | "down" as key):
                self._pick(stepped(self._picked, key, len(self._feats)))
                return True
            case Hover(at) | Click(at):
                for number, place in enumerate(self._places):
                    if place.collidepoint(at) and number != self._picked:
                        self._pick(number)
        return False

    def draw(self, canvas: Surface) -> None:
        box(canvas, CASE, BROWN, BLACK)
        canvas.fill(DESK, GLASS)
        for shelf in range(1, SHELVES + 1):
            top = GLASS.top + RAFTERS + shelf * SHELF - PLAQUE - 1
            canvas.fill(BROWN, (GLASS.left, top, GLASS.width, PLAQUE + 1))
            canvas.fill(BEIGE, (GLASS.left, top, GLASS.width, 1))
        if self._awards is not None:
            for feat, place in zip(self._feats, self._places, strict=True):
                _draw_feat(canvas, feat, place, feat in self._awards)
            outline(canvas, self._places[self._picked], WHITE)
            self._draw_card(canvas, self._feats[self._picked], self._awards)

    def spoken(self) -> str:
        if self._awards is None:
            return ""
        count = f"{len(self._awards)} of {len(self._feats)} earned."
        return f"{count} Up and down go through them. {self._card_text()}"

    def _fill(self, awards: dict[Feat, Award]) -> None:
        self._awards = awards
        if awards:
            self._picked = self._feats.index(max(awards, key=lambda feat: awards[feat].time))
        self._app.narrate(self.spoken())

    def _pick(self, number: int) -> None:
        self._picked = number
        self._app.narrate(self._card_text(), at_once=True)

    def _card_text(self) -> str:
        feat = self._feats[self._picked]
        return f"{feat.title}. {feat.task} {_credit((self._awards or {}).get(feat))}"

    def _draw_card(self, canvas: Surface, feat: Feat, awards: dict[Feat, Award]) -> None:
        award = awards.get(feat)
        if feat.opponent:
            picture = face(PLAYERS[feat.opponent].face, Mood.SORE if award else Mood.SMUG)
        else:
            picture = sprite(f"feat {feat.picture}", scale=2)
        box(canvas, frame := Rect(CARD.topleft, (104, CARD.height + 1)), DESK)
        canvas.blit(picture, picture.get_rect(center=frame.center))
        left = frame.right + 12
        write(canvas, feat.title, (left, CARD.top + 1), YELLOW if award else WHITE, scale=(2, 2))
        write(canvas, feat.task, (left, CARD.top + 20))
        write(canvas, _credit(award), (left, CARD.top + 31), FROST)
        count = f"★ {len(awards)} of {len(self._feats)}"
        write(canvas, count, CARD.move(0, 1).topright, YELLOW, RIGHT)
        write(canvas, "▲▼ pick", CARD.move(0, 10).topright, FROST, RIGHT)


def _places(banners: int) -> Iterator[Rect]:
    width = GLASS.width // banners
    for number in range(banners):
        yield Rect(
            GLASS.centerx + (2 * number - banners) * width // 2, GLASS.top, width, RAFTERS - 2
        )
    across = -(-len(FEATS) // SHELVES)
    width = GLASS.width // across
    for number in range(len(FEATS)):
        shelf, along = divmod(number, across)
        yield Rect(
            GLASS.left + along * width, GLASS.top + RAFTERS + shelf * SHELF, width, SHELF + 1
        )


def _draw_feat(canvas: Surface, feat: Feat, place: Rect, earned: bool) -> None:
    picture = banner(feat.opponent, earned) if feat.opponent else trophy(feat.picture, earned)
    if feat.opponent:
        canvas.blit(picture, picture.get_rect(midtop=place.move(0, 1).midtop))
        return
    plaque = Rect(0, 0, len(feat.title) * CELL + 3, PLAQUE - 2)
    plaque.midbottom = place.centerx, place.bottom - 2
    canvas.blit(picture, picture.get_rect(midbottom=(place.centerx, plaque.top - 2)))
    canvas.fill(YELLOW if earned else BLACK, plaque)
    write(
        canvas, feat.title, (plaque.centerx + 1, plaque.top + 1), BLACK if earned else GREY, CENTRE
    )


def _credit(award: Award | None) -> str:
    if award is None:
        return "Not yet earned."
    when = local(award.time)
    return f"{short_name(award.person, 16)}, in game {award.number:,}, on {when.day} {when:%B %Y}."
