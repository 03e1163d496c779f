"""Draws what gear adds to the table: each side's rack, the marks on cards, and a count by suit."""

from dataclasses import replace

from pygame import Rect, Surface

from hockey.engine.cards import ACES_HIGH, PACK, RANKS, SUITS, Card
from hockey.engine.events import EventKind
from hockey.engine.gear import Gear
from hockey.engine.outlook import Replies, replies
from hockey.engine.rules import AMIGA, Rules
from hockey.engine.sides import Side
from hockey.engine.view import exposed, ruling, unseen
from hockey.speech import gear_words
from hockey.trip.pieces import LINE as TEXT_LETTERS
from hockey.ui.art.cards import card_text, rank_glyph
from hockey.ui.art.font import CELL, CENTRE, LINE, wrapped, write
from hockey.ui.art.gear import SIZE, gear_picture, is_house_rule
from hockey.ui.core.palette import BLACK, FROST, GREY, NAVY, PINK, RED, SIDES, WHITE, WIDTH, YELLOW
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
        self.name, self._text = f"gear {owner} {piece.name}", piece.text
        self._heading = gear_words.whose(piece, owner, stage.names.subjects)
        if is_house_rule(piece.name):
            self._heading = f"House rule: {piece.name}"
        self._heading += " (used)" * _is_used(stage, piece, owner)

    @property
    def said_in_focus(self) -> str:
        return f"{self._heading}. {self._text}"

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        if not any(light):
            return
        outline(canvas, area.inflate(4, 2), WHITE)
        lines = [self._heading, *wrapped(self._text, TEXT_LETTERS)]
        label = Rect(0, 0, max(map(len, lines)) * CELL + 16, len(lines) * LINE + 5)
        label.midtop = area.centerx, RACK.bottom
        label.clamp_ip(_ACROSS)
        box(canvas, label, BLACK, WHITE)
        for row, line in enumerate(lines):
            at = label.left + 8, label.top + 3 + row * LINE
            write(canvas, line, at, WHITE if row else YELLOW)


def pieces(stage: Stage) -> list[Part]:
    return [At(area, Piece(stage, piece, owner)) for piece, owner, area in _racked(stage)]


def draw_racks(canvas: Surface, stage: Stage) -> None:
    acting = {(act.gear.name, act.owner) for act in stage.position.acting}
    named = [0, 0]
    _name_house_rule(canvas, stage, acting)
    racked = [
        ((piece.name, owner) in acting, piece, owner, at) for piece, owner, at in _racked(stage)
    ]
    for lit, piece, owner, area in sorted(racked, key=lambda each: each[0]):
        canvas.fill(YELLOW if lit else SIDES[owner], area.inflate(4, 2))
        canvas.blit(gear_picture(piece.name), area)
        if not lit and _is_used(stage, piece, owner):
            canvas.fill(BLACK, (area.left, area.bottom - CELL, area.width, CELL))
            write(canvas, "USED", (area.left, area.bottom - CELL + 1), WHITE)
        if lit:
            outline(canvas, area, YELLOW)
            label = Rect(0, RACK.bottom + named[owner] * LINE, len(piece.name) * CELL + 8, LINE)
            label.centerx = area.centerx
            label.clamp_ip(at_end(Rect(RACK.left, 0, RACK.width, _ACROSS.height), owner))
            tag(canvas, piece.name, label.clamp(_ACROSS).midtop, YELLOW)
            named[owner] += 1


def draw_house_rule(canvas: Surface, rules: Rules) -> bool:
    """Where the computer's words will go. Whether there is one."""
    for rule in (piece for bag in rules.gear for piece in bag if is_house_rule(piece.name)):
        letters = BUBBLE.width // CELL
        lines = wrapped(f"{rule.name}: {rule.text}", letters)
        for row, line in enumerate(wrapped(rule.text, letters, 2) if lines[2:] else lines):
            write(canvas, line, (BUBBLE.centerx, BUBBLE.top + 1 + row * LINE), WHITE, CENTRE)
        return True
    return False


def marks(stage: Stage, card: Card) -> tuple[str, str, str]:
    """For a card of the near hand: whether it is seen, what it would do, and what it risks."""
    view = stage.position.view
    seen = "SEEN" * (card in exposed(view))
    if not stage.asking:
        return seen, "", ""
    ruled, risk = ruling(view, card), len(replies(view, card).goals)
    words: dict[EventKind | None, str] = {
        EventKind.GOAL: "GOAL" if ruled.goals == 1 else f"{ruled.goals} GOALS",
        EventKind.STEAL: "STEAL",
        EventKind.PASS: "KEEP" if view.pass_holder == view.seat else "PASS",
        EventKind.SAVE: "SAVED",
    }
    return seen, words.get(ruled.kind, ""), f"RISK {risk}" * bool(risk)


def draw_marks(canvas: Surface, stage: Stage, card: Card, area: Rect) -> None:
    """They keep clear of the rank and the suit."""
    seen, does, risk = marks(stage, card)
    own = YELLOW if "GOAL" in does else FROST if does == "SAVED" else SIDES[Side.of(stage.near)]
    if does:
        canvas.fill(own, (area.left + 2, area.bottom - LINE - 1, area.width - 4, LINE))
        write(canvas, does, (area.centerx + 1, area.bottom - LINE), BLACK, CENTRE)
    for word, down, paper in (seen, 1, NAVY), (risk, 21, RED):
        if word:
            middle = area.right - 4 - len(word) * CELL // 2
            tag(canvas, word, (middle, area.top + down), paper, WHITE, margin=2)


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
        write(canvas, f"{len(out)} cards", (PANEL.centerx, PANEL.bottom - 10), FROST, CENTRE)


def _name_house_rule(canvas: Surface, stage: Stage, acting: set[tuple[str, int]]) -> None:
    """Every house rule has the same picture, so its name hangs in what is left of the rack."""
    for owner, bag in enumerate(stage.position.rules.gear):
        if bag and is_house_rule(name := bag[0].name):
            used = len(bag) * (SIZE[0] + 2) + 2
            area = at_end(Rect(used, RACK.top, RACK.width - used, RACK.height), owner)
            lines = wrapped(name, max(1, area.width // CELL))
            if len(lines) <= 2 and max(map(len, name.split())) <= area.width // CELL:
                canvas.fill(YELLOW if (name, owner) in acting else SIDES[owner], area)
                for row, line in enumerate(lines):
                    top = area.centery + 1 - len(lines) * LINE // 2 + row * CELL
                    write(canvas, line, (area.centerx, top), BLACK, CENTRE)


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
