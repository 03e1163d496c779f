"""Draws what gear adds to the table: each side's rack, the marks on cards, and a count by suit."""

from dataclasses import replace

from pygame import Rect, Surface, draw

from hockey.engine.cards import ACES_HIGH, PACK, RANKS, SUITS, Card
from hockey.engine.events import EventKind
from hockey.engine.gear import Gear
from hockey.engine.outlook import Replies, replies
from hockey.engine.rules import AMIGA, Rules
from hockey.engine.sides import Side
from hockey.engine.view import ruling, unseen
from hockey.speech import gear_words
from hockey.speech.gear_words import HOST
from hockey.text import counted
from hockey.trip.pieces import LINE as TEXT_LETTERS
from hockey.ui.art.cards import card_text, rank_glyph
from hockey.ui.art.font import CELL, CENTRE, LINE, wrapped, write
from hockey.ui.art.gear import HOUSE_RULE, SIZE, gear_picture
from hockey.ui.core.palette import BLACK, FROST, GREY, PINK, RED, SIDES, WHITE, WIDTH, YELLOW
from hockey.ui.parts import At, Part
from hockey.ui.parts.part import Control, Light
from hockey.ui.table.draw.layout import BUBBLE, PANEL, RACK, at_end
from hockey.ui.table.stage import Stage
from hockey.ui.widgets.boxes import box, outline, tag

_FACES = {wild: replace(AMIGA, wild=RANKS * wild) for wild in (False, True)}
_ACROSS = Rect(2, 0, WIDTH - 4, RACK.bottom + 100)


def faced(rules: Rules, wild: bool) -> Rules:
    """The rules to draw a card by. Under gear, its rank does not say whether it is wild."""
    return _FACES[wild] if rules.gear else rules


class Piece(Control):
    """A place in a rack, which gives its piece's text when it is pointed at or has the focus."""

    in_a_line = True

    def __init__(self, stage: Stage, piece: Gear, owner: int) -> None:
        self.name = f"gear {owner} {piece.name}"
        self._heading, self._text = described(stage, piece, owner)

    @property
    def said_in_focus(self) -> str:
        return f"{self._heading}. {self._text}"

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        if not any(light):
            return
        outline(canvas, area.inflate(4, 2), WHITE)
        lines = [self._heading, *wrapped(self._text, TEXT_LETTERS + 2)]
        label = Rect(0, 0, max(map(len, lines)) * CELL + 16, len(lines) * LINE + 5)
        label.midtop = area.centerx, RACK.bottom
        label.clamp_ip(_ACROSS)
        box(canvas, label, BLACK, WHITE)
        for row, line in enumerate(lines):
            at = label.left + 8, label.top + 3 + row * LINE
            write(canvas, line, at, WHITE if row else YELLOW)


def described(stage: Stage, piece: Gear, owner: int) -> tuple[str, str]:
    heading, text = gear_words.described(stage.position.rules, piece, owner, stage.names.subjects)
    return heading + " (used)" * _is_used(stage, piece, owner), text


def picture(rules: Rules, piece: Gear, owner: int) -> Surface:
    return gear_picture(HOUSE_RULE if gear_words.is_house_rule(rules, piece, owner) else piece.name)


def pieces(stage: Stage) -> list[Part]:
    return [At(area, Piece(stage, piece, owner)) for piece, owner, area in _racked(stage)]


def draw_racks(canvas: Surface, stage: Stage) -> None:
    acting = {(act.gear.name, act.owner) for act in stage.position.acting}
    named, rules = [0, 0], stage.position.rules
    in_the_rack = _name_house_rule(canvas, rules, acting)
    racked = [
        ((piece.name, owner) in acting, piece, owner, at) for piece, owner, at in _racked(stage)
    ]
    for lit, piece, owner, area in sorted(racked, key=lambda each: each[0]):
        canvas.fill(YELLOW if lit else SIDES[owner], area.inflate(4, 2))
        canvas.blit(picture(rules, piece, owner), area)
        if not lit and _is_used(stage, piece, owner):
            _cross_out(canvas, area)
        if lit:
            outline(canvas, area, YELLOW)
        if lit and not (in_the_rack and gear_words.is_house_rule(rules, piece, owner)):
            label = Rect(0, RACK.bottom + named[owner] * LINE, len(piece.name) * CELL + 8, LINE)
            label.centerx = area.centerx
            label.clamp_ip(at_end(Rect(RACK.left, 0, RACK.width, _ACROSS.height), owner))
            tag(canvas, piece.name, label.clamp(_ACROSS).midtop, YELLOW)
            named[owner] += 1


def draw_house_rule(canvas: Surface, rules: Rules) -> bool:
    """Where the computer's words will go. Whether there is one."""
    if not (rule := gear_words.house_rule(rules)):
        return False
    letters = BUBBLE.width // CELL
    lines = wrapped(f"{rule.name}: {rule.text}", letters)
    for row, line in enumerate(wrapped(rule.text, letters, 2) if lines[2:] else lines):
        write(canvas, line, (BUBBLE.centerx, BUBBLE.top + 1 + row * LINE), WHITE, CENTRE)
    return True


def marks(stage: Stage, card: Card) -> tuple[str, str]:
    """For a card of the near hand: what it would do, and what it risks."""
    view = stage.position.view
    if not stage.asking:
        return "", ""
    ruled, answers = ruling(view, card), replies(view, card)
    words: dict[EventKind | None, str] = {
        EventKind.GOAL: "GOAL" if ruled.goals == 1 else f"{ruled.goals} GOALS",
        EventKind.STEAL: "STEAL",
        EventKind.PASS: "KEEP" if view.pass_holder == view.seat else "PASS",
        EventKind.SAVE: "SAVED",
    }
    risk = f"RISK {len(answers.goals)}" * bool(answers.goals)
    return words.get(ruled.kind, ""), "BEATEN" if answers.sure else risk


def draw_marks(canvas: Surface, stage: Stage, card: Card, area: Rect) -> None:
    """They keep clear of the rank and the suit."""
    does, risk = marks(stage, card)
    own = YELLOW if "GOAL" in does else FROST if does == "SAVED" else SIDES[Side.of(stage.near)]
    if does:
        canvas.fill(own, (area.left + 2, area.bottom - LINE - 1, area.width - 4, LINE))
        write(canvas, does, (area.centerx + 1, area.bottom - LINE), BLACK, CENTRE)
    if risk:
        middle = area.right - 4 - len(risk) * CELL // 2
        tag(canvas, risk, (middle, area.top + 21), RED, WHITE, margin=2)


def draw_count(canvas: Surface, stage: Stage) -> None:
    """Every unseen card, with those picked out that would answer the card under the cursor."""
    view, card = stage.position.view, stage.cursor if stage.asking else None
    answers, out = replies(view, card) if card else Replies(), unseen(view)
    heading = f"ON YOUR {card_text(card)}" if card else "UNSEEN"
    write(canvas, heading, (PANEL.centerx, PANEL.top + 2), WHITE, CENTRE)
    left, top = PANEL.left + 5, PANEL.top + 11
    for column, rank in enumerate(ACES_HIGH):
        write(canvas, rank_glyph(rank), (left + column * CELL, top), (FROST, WHITE)[column % 2])
    shown = [each for _, each in view.shown]
    for each in PACK:
        column, row = ACES_HIGH.index(each.rank), 1 + SUITS.index(each.suit)
        cell = Rect(left + column * CELL, top + row * CELL, CELL, CELL)
        ink = PINK if each.suit in "DH" else FROST
        if each in answers.goals or each in answers.passes:
            paper, ink = (RED, WHITE) if each in answers.goals else (YELLOW, BLACK)
            canvas.fill(paper, cell)
        elif each in shown:
            canvas.fill(ink := SIDES[1 - view.seat], (cell.left, cell.bottom - 1, CELL - 1, 1))
        if each in out:
            write(canvas, card_text(each)[-1], cell.topleft, ink)
        else:
            canvas.fill(GREY, (cell.centerx - 1, cell.centery - 1, 1, 1))
    if card:
        tag(canvas, "GOAL", (PANEL.centerx - 24, PANEL.bottom - 11), RED, WHITE)
        tag(canvas, "PASS", (PANEL.centerx + 24, PANEL.bottom - 11), YELLOW)
    else:
        write(canvas, counted(len(out), "card"), (PANEL.centerx, PANEL.bottom - 10), FROST, CENTRE)


def _name_house_rule(canvas: Surface, rules: Rules, acting: set[tuple[str, int]]) -> bool:
    """They all have one picture, so the name hangs in what is left of the rack. Whether it fits."""
    if not (rule := gear_words.house_rule(rules)):
        return False
    used = len(rules.gear[HOST]) * (SIZE[0] + 2) + 2
    area = at_end(Rect(used, RACK.top, RACK.width - used, RACK.height), HOST)
    lines = wrapped(rule.name, max(1, area.width // CELL))
    if lines[2:] or max(map(len, rule.name.split())) > area.width // CELL:
        return False
    canvas.fill(YELLOW if (rule.name, HOST) in acting else SIDES[HOST], area)
    for row, line in enumerate(lines):
        top = area.centery + 1 - len(lines) * LINE // 2 + row * CELL
        write(canvas, line, (area.centerx, top), BLACK, CENTRE)
    return True


def _cross_out(canvas: Surface, area: Rect) -> None:
    left, right, top, bottom = area.left + 2, area.right - 3, area.top, area.bottom - 1
    for ink, width in (WHITE, 3), (RED, 2):
        draw.line(canvas, ink, (left, top + 1), (right, bottom - 1), width)
        draw.line(canvas, ink, (left, bottom - 1), (right, top + 1), width)


def _is_used(stage: Stage, piece: Gear, owner: int) -> bool:
    """Whether it has done what it does once in a game."""
    acts = stage.position.view.acts
    return any(act.effect.once and (act.gear, act.owner) == (piece, owner) for act in acts)


def _racked(stage: Stage) -> list[tuple[Gear, int, Rect]]:
    racked = []
    for owner, bag in enumerate(stage.position.rules.gear):
        step = min(SIZE[0] + 2, (RACK.width - 4 - SIZE[0]) // max(1, len(bag) - 1))
        for place, piece in enumerate(bag):
            area = Rect((RACK.left + 2 + place * step, RACK.top + 1), SIZE)
            racked.append((piece, owner, at_end(area, owner)))
    return racked
