"""Draws the hands. A card is face up only if the person looking may know it."""

from pygame import Rect, Surface

from hockey.engine.cards import Card
from hockey.engine.outlook import is_wild, usually_wild
from hockey.engine.sides import Side
from hockey.engine.view import exposed
from hockey.ui.art.cards import (
    LARGE,
    card_back,
    card_text,
    far_card,
    large_card,
    rank_glyph,
    rank_ink,
)
from hockey.ui.art.faces import badge
from hockey.ui.art.font import CELL, CENTRE, write
from hockey.ui.core.palette import BLACK, FROST, GREY, NAVY, RED, SIDES, WHITE, YELLOW, Point
from hockey.ui.table.draw import gear, layout
from hockey.ui.table.draw.layout import FAR_CARD, HAND, RAISED, STOCK
from hockey.ui.table.draw.rink import between
from hockey.ui.table.stage import Stage
from hockey.ui.widgets.boxes import box, outline, tag


def draw_hands(canvas: Surface, stage: Stage) -> None:
    seats = stage.position.rules.seats
    if _is_listed(stage):
        for place in range(seats):
            _draw_listed_hand(canvas, stage, (stage.near + place) % seats, place)
        return
    for place in range(1, seats):
        seat = (stage.near + place) % seats
        (_draw_far_hand if seats == 2 else _draw_far_strip)(canvas, stage, seat, place)
    if len(stage.position.rules.hands) > 1:
        _draw_stock(canvas, stage)
    _draw_near_hand(canvas, stage)
    if stage.awaited is not None:
        _draw_hand_over(canvas, stage, stage.awaited)


def card_at(stage: Stage, at: Point) -> Card | None:
    """The card of the near hand that shows at this point, or whose key number does."""
    slots = len(stage.position.slots)
    for slot, card in reversed(stage.position.held):
        area = layout.hand_slot(slot, slots)
        if Rect(area.left, HAND.top, area.width, HAND.height).collidepoint(at):
            return card
    return None


def place_of(stage: Stage, seat: int, card: Card) -> Point:
    """Where a card lies before it is played. A hidden one gives nothing away by its place."""
    position = stage.position
    slots, place = position.slots, (seat - stage.near) % position.rules.seats
    if _is_listed(stage):
        return layout.listed_slot(place, _listed_cards(stage, seat).index(card)).topleft
    if place == 0 and stage.looking:
        return layout.hand_slot(slots.index(card), len(slots)).topleft
    last = position.view.hand_sizes[seat] - 1
    if place == 0:
        return layout.hand_slot(last, len(slots)).topleft
    return layout.far_slot(place, last, position.rules.seats).topleft


def _dealt_to(stage: Stage, slot: int, slots: int, home: Rect) -> Point | None:
    """Where a card is on its way from the stock; None if it has not left."""
    progress = min(1.0, (stage.dealt * (slots + 1) - slot) / 2)
    return between(STOCK.topleft, home.topleft, progress) if progress > 0 else None


def _draw_near_hand(canvas: Surface, stage: Stage) -> None:
    position = stage.position
    slots, legal = len(position.slots), position.view.legal
    marks = []
    for count, (slot, card) in enumerate(position.held):
        # The gaps in a sorted hand would tell something of it, so a hidden hand has none.
        home = layout.hand_slot(slot if stage.looking else count, slots)
        if not (at := _dealt_to(stage, slot, slots, home)):
            continue
        if not stage.looking or at != home.topleft:
            canvas.blit(card_back(LARGE), at)
            continue
        area = home.move(0, -RAISED if card in (stage.cursor, stage.advised) else 0)
        face = gear.faced(position.rules, is_wild(position.view, card))
        canvas.blit(large_card(card, face), area)
        if position.rules.gear:
            gear.draw_marks(canvas, stage, card, area)
        if card == stage.cursor:
            outline(canvas, area, YELLOW)
        step = layout.hand_slot(1, slots).left - layout.hand_slot(0, slots).left
        under = home.left + min(step, home.width) // 2, home.bottom
        if card in exposed(position.view):
            _draw_seen(canvas, stage, area, covered=step < area.width)
        _draw_chance(canvas, stage, card, (under[0], home.bottom - 20), step)
        if stage.all_open:
            marks.append((card, (under[0], area.top + 12)))
        elif card == stage.advised:
            tag(canvas, f"★{layout.key_of(stage, card)}", (under[0], under[1] - 1), YELLOW)
        else:
            ink = WHITE if stage.asking and card in legal else GREY
            write(canvas, layout.key_of(stage, card), (under[0], under[1] + 1), ink, CENTRE)
    # Last, since a mark may be wider than what shows of its card.
    for card, middle in marks:
        _draw_review_mark(canvas, stage, card, middle)


def _draw_seen(canvas: Surface, stage: Stage, area: Rect, covered: bool) -> None:
    """Beside the rank; or under it, if the next card covers that corner."""
    middle = (area.left + 19, area.top + 20) if covered else (area.right - 19, area.top + 1)
    tag(canvas, "SEEN", middle, SIDES[Side.of(stage.near).other], margin=1)


def _draw_chance(
    canvas: Surface, stage: Stage, card: Card | None, middle: Point, room: int
) -> None:
    if card and card in stage.chances:
        chance = stage.chances[card]
        ink = YELLOW if chance == max(stage.chances.values()) else WHITE
        tag(canvas, _chance_text(chance, room), middle, NAVY, ink, margin=2)


def _chance_text(chance: float, room: int) -> str:
    return (f"{chance:.1%}" if room > 6 * CELL else f"{100 * chance:.1f}").replace("100.0", "100")


def _draw_review_mark(canvas: Surface, stage: Stage, card: Card, middle: Point) -> None:
    if card == stage.cursor:
        tag(canvas, "CHOSE", middle, BLACK, WHITE, margin=2)
    elif card == stage.advised:
        tag(canvas, "BEST", middle, YELLOW, margin=2)


def _known(stage: Stage, seat: int) -> list[Card | None]:
    """A far hand: the cards that may be seen, and then None for each that may not."""
    seen = stage.position.seen(seat) if stage.looking else ()
    return [*seen, *[None] * (stage.position.view.hand_sizes[seat] - len(seen))]


def _draw_far_hand(canvas: Surface, stage: Stage, seat: int, place: int) -> None:
    cards, rules = _known(stage, seat), stage.position.rules
    for slot, card in enumerate(cards):
        if at := _dealt_to(stage, slot, len(cards), layout.far_slot(place, slot, rules.seats)):
            face = gear.faced(rules, bool(card and usually_wild(rules, seat, card)))
            canvas.blit(far_card(card, face, FAR_CARD) if card else card_back(FAR_CARD), at)
    for slot, card in enumerate(cards):
        x, y = layout.far_slot(place, slot, rules.seats).midbottom
        if card and card in (stage.cursor, stage.advised):
            _draw_far_mark(canvas, stage, card, (x, y - 2))
        else:
            _draw_chance(canvas, stage, card, (x, y - 2), FAR_CARD[0])


def _draw_far_mark(canvas: Surface, stage: Stage, card: Card, middle: Point) -> None:
    """It shares a tag with the chance, since the ice begins just below."""
    mark, paper, ink = ("▶", BLACK, WHITE) if card == stage.cursor else ("★", YELLOW, BLACK)
    chance = _chance_text(stage.chances[card], FAR_CARD[0]) if card in stage.chances else ""
    tag(canvas, mark + chance, middle, paper, ink, margin=1)


def _draw_far_strip(canvas: Surface, stage: Stage, seat: int, place: int) -> None:
    """Three long hands share the top of the table, so a hidden card is a sliver."""
    rules, names = stage.position.rules, stage.names
    block, side = layout.far_block(place, rules.seats), SIDES[Side.of(seat)]
    if computer := names.computers[seat]:
        canvas.blit(badge(computer.face), block)
    area = layout.far_slot(place, 0, rules.seats)
    label = names.fitted(seat, (block.right - area.left) // CELL)
    if seat == stage.position.view.turn and stage.cut is None:
        canvas.fill(side, (area.left - 1, block.top - 1, len(label) * CELL + 1, CELL + 1))
        side = BLACK
    write(canvas, label, (area.left, block.top), side)
    cards = _known(stage, seat)
    cards = cards[: round(len(cards) * stage.dealt)]
    seen, x = [card for card in cards if card], area.left
    room = block.right - area.left - (len(cards) - len(seen)) * area.width
    # With its suit while there is room, and always with a gap, or two 5s would read as 55.
    step = min(2 * CELL + 6, room // len(seen)) if seen else 0
    for card in seen:
        suit = card_text(card)[-1] * (step >= 2 * CELL + 4)
        face = Rect(x, area.top, step - 2, area.height)
        canvas.fill(WHITE, face)
        at = face.centerx + 1, face.top + 1
        write(canvas, rank_glyph(card.rank) + suit, at, rank_ink(card, rules), CENTRE)
        x += step
    for _ in cards[len(seen) :]:
        canvas.fill(WHITE, (x, area.top, area.width, area.height))
        canvas.fill(RED, (x + 1, area.top + 1, area.width - 1, area.height - 2))
        x += area.width


def _is_listed(stage: Stage) -> bool:
    """Four open hands can be read only as four rows. A hand to be played from stays large."""
    return stage.all_open and stage.position.rules.seats > 2 and not stage.asking


def _listed_cards(stage: Stage, seat: int) -> list[Card]:
    position = stage.position
    return [card for _, card in position.held] if seat == stage.near else [*position.seen(seat)]


def _draw_listed_hand(canvas: Surface, stage: Stage, seat: int, row: int) -> None:
    cards, rules = _listed_cards(stage, seat), stage.position.rules
    mark = "▶" if seat == stage.position.view.turn and stage.cut is None else " "
    at = HAND.left, layout.listed_slot(row, 0).top + 1
    write(canvas, mark + stage.names.fitted(seat, 7), at, SIDES[Side.of(seat)])
    for slot, card in enumerate(cards[: round(len(cards) * stage.dealt)]):
        area = layout.listed_slot(row, slot)
        chosen, best = card == stage.cursor, card == stage.advised
        box(canvas, area, BLACK if chosen else YELLOW if best else WHITE)
        text = ("▶" if chosen else "★" if best else "") + card_text(card)
        ink = WHITE if chosen else rank_ink(card, rules)
        write(canvas, text, (area.centerx + 1, area.top + 1), ink, CENTRE)


def _draw_stock(canvas: Surface, stage: Stage) -> None:
    position = stage.position
    undealt = position.view.stock + round(position.plays_left * (1 - stage.dealt))
    box(canvas, STOCK, NAVY)
    write(canvas, str(undealt), (STOCK.centerx, STOCK.top + 1), WHITE, CENTRE)
    write(canvas, "in pack", (STOCK.centerx + 1, STOCK.top + 9), FROST, CENTRE)


def _draw_hand_over(canvas: Surface, stage: Stage, seat: int) -> None:
    area = HAND.inflate(-80, -20).move(0, -2)
    box(canvas, area, BLACK, SIDES[Side.of(seat)])
    name = stage.names.labels[seat]
    write(
        canvas,
        f"Over to {name}",
        (area.centerx, area.top + 5),
        SIDES[Side.of(seat)],
        CENTRE,
        (2, 1),
    )
    advice = "When no one else is looking, click or press Enter."
    write(canvas, advice, (area.centerx, area.top + 18), WHITE, CENTRE)
