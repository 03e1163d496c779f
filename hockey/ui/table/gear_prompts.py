"""The prompt and the footer under gear, where only the referee knows what a card does."""

from functools import partial

from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.gear import Does
from hockey.engine.outlook import could_concede, replies
from hockey.engine.view import View, outcome
from hockey.speech import gear_words
from hockey.ui.art.cards import card_text
from hockey.ui.art.font import CELL
from hockey.ui.table.draw.layout import FOOTER
from hockey.ui.table.names import Names
from hockey.ui.table.position import Position

LEGEND = "Point at a card or at gear (▼) to learn more · U Count · F1 Help"
NO_COACH = "The coach does not ride the bus. Point at a card to see its risk."
SUITS_MATTER = "Suits matter here. The key again changes card, and Enter plays it."
NO_TUTOR = "The tutor does not know gear, and will cheer from the stands."
# More cards than this are left to their marks.
MOST_NAMED = 3


def danger(view: View, names: Names) -> str:
    name = names.subjects[1 - view.seat]
    if view.turn != view.seat and view.top:
        return f"DANGER! {name} has the pass, and could score on your {card_text(view.top)}."
    return f"DANGER! {name} has the pass, and could score on your card."


def advice(view: View, names: Names) -> str:
    say = partial(names.say, view.seat)
    opening = say("Your turn.", "{name}, your turn.")
    if view.pass_holder == view.seat:
        opening = say("Your pass!", "{name}, your pass!")
    if chance := _chance(view):
        return f"{opening} {chance}"
    if view.pass_holder == view.seat:
        return f"{opening} But no card of yours scores or keeps it."
    name = names.subjects[1 - view.seat]
    if could_concede(view):
        return f"{opening} Careful: {name} could score at once."
    if view.pass_holder is not None:
        return f"{opening} {name} has the pass, but no shot."
    return f"{opening} Play any card."


def defence(view: View) -> str:
    if chance := _chance(view):
        return f"Your turn. {chance}"
    return "Your turn, and nothing steals. RISK counts the cards that would score on each."


def risk(view: View, card: Card, names: Names) -> str:
    """For the card under the cursor."""
    (goals, _, sure), ours = replies(view, card), card_text(card)
    if sure:
        name = names.subjects[1 - view.seat]
        return f"{name} holds the {card_text(sure[0])}, which would score on your {ours}."
    if not goals:
        return f"Nothing can score on your {ours}."
    if len(goals) > 2 * MOST_NAMED:
        return f"RISK {len(goals)}: that many unseen cards would score on your {ours}."
    return f"RISK {len(goals)}: {' '.join(map(card_text, goals))} would score on your {ours}."


def goal(position: Position, names: Names) -> str:
    *_, under, last = position.trail
    cards = f"the {card_text(under.card)} with the {card_text(last.card)}"
    if any(act.effect.does is Does.SCORE for act in last.acts):
        return f"{names.subjects[last.seat]} matched {cards}, and needed no pass."
    return f"{names.subjects[last.seat]} held the pass and matched {cards}."


def save(position: Position) -> str:
    stops = [act for act in position.trail[-1].acts if act.effect.does is Does.STOP]
    return f"{gear_words.named(stops)} stops the goal, and the pass is lost."


def acted(position: Position, names: Names) -> str:
    """What gear did to the last card, in one line of the footer."""
    *earlier, last = position.trail
    lead = card_text(last.card) + (f" on {card_text(earlier[-1].card)}" if earlier else "")
    lead = f"GOAL, {lead}" if last.outcome is EventKind.GOAL else lead
    whole = f"{lead}: {gear_words.did(last.acts, names.subjects)}"
    return whole if len(whole) <= FOOTER.width // CELL else f"{lead}: {gear_words.named(last.acts)}"


def _chance(view: View) -> str:
    """The best that any card would do."""
    keeps = "keep it" if view.pass_holder == view.seat else "win the pass"
    deeds = {EventKind.GOAL: "score", EventKind.STEAL: "steal the pass", EventKind.PASS: keeps}
    for kind, deed in deeds.items():
        cards = [card_text(card) for card in view.legal if outcome(view, card) is kind]
        if len(cards) > MOST_NAMED:
            return f"{len(cards)} of your cards would {deed}."
        if cards:
            return f"Your {' or '.join(cards)} would {deed}."
    return ""
