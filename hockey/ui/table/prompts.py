"""The line above the hand: whose turn it is, what is at stake, and why a goal counted."""

from hockey.engine.cards import rank_name
from hockey.engine.events import EventKind
from hockey.engine.sides import Side
from hockey.engine.view import View, outcome
from hockey.ui.art.cards import card_text
from hockey.ui.core.palette import BLACK, RED, SIDES, WHITE
from hockey.ui.table.names import Names, capitalised
from hockey.ui.table.position import Position
from hockey.ui.table.stage import Prompt, Stage


def turn(stage: Stage) -> Prompt:
    """It draws on a hand only when that hand's owner is the one being asked."""
    view, names = stage.position.view, stage.names
    seat, word = view.turn, view.rules.pass_word
    if stage.in_danger and view.pass_holder is not None:
        return _danger(stage, view.pass_holder)
    if stage.asking:
        text = _advice(view)
        whose = "Your" if names.you is not None else f"{names.labels[seat]}, your"
        return Prompt(f"{whose} {text}", SIDES[Side.of(seat)], BLACK)
    if view.pass_holder is not None:
        owner = capitalised(names.owner(view.pass_holder))
        return Prompt(f"{owner} {word}. {capitalised(names.owner(seat))} turn.")
    return Prompt(f"{capitalised(names.owner(seat))} turn.")


def defence(view: View) -> str:
    """What the seat that is in danger can do about it."""
    ranks = dict.fromkeys(
        card.rank for card in view.legal if outcome(view, card) == EventKind.STEAL
    )
    if not ranks:
        return "Your turn, and nothing steals. Play a card that is unlikely to be matched."
    stealers = " or ".join(map(rank_name, ranks))
    return f"Your turn. Your {stealers} would steal the {view.rules.pass_word}."


def goal(position: Position, names: Names) -> str:
    """Why the last card of the trail scored."""
    *earlier, last = position.trail
    name, rank = names.subjects[last.seat], rank_name(last.card.rank)
    if last.card.rank in position.rules.scorers:
        return f"{name} played a {rank}, and any {rank} is a goal."
    held = f"held the {position.rules.pass_word} and " if position.rules.passes else ""
    return f"{name} {held}matched {names.owner(earlier[-1].seat)} {rank}."


def miss(position: Position, names: Names) -> str:
    """Why the last card of the trail did not score."""
    last, rules = position.trail[-1], position.rules
    if not rules.passes:
        return f"Matching a {rank_name(last.card.rank)} is no goal."
    return f"{names.does(last.seat, 'miss')}, and the {rules.pass_word} is lost."


def last_card(position: Position, names: Names) -> str:
    last = position.trail[-1]
    return f"{names.owner(last.seat)} {card_text(last.card)}"


def score(view: View, names: Names) -> str:
    return ", ".join(f"{names.side(side)} {view.score[side]}" for side in Side)


def _danger(stage: Stage, attacker: int) -> Prompt:
    view, name = stage.position.view, stage.names.subjects[attacker]
    scorer = "it scores" if stage.names.is_machine(attacker) else "it's a goal"
    answered = view.turn == attacker and view.top
    card = rank_name(view.top.rank) if view.top and answered else "card"
    return Prompt(f"DANGER! If {name} matches your {card}, {scorer}.", RED, WHITE)


def _advice(view: View) -> str:
    if len(view.legal) < len(view.hand):
        return f"lead must be the {card_text(view.legal[0])}."
    if view.top is None:
        return "lead. Play any card."
    rank, word = rank_name(view.top.rank), view.rules.pass_word
    outcomes = {card: outcome(view, card) for card in view.legal}
    match = next((kind for card, kind in outcomes.items() if card.rank == view.top.rank), None)
    if view.rules.passes and match != EventKind.GOAL and len(view.hand) == 1 and not view.stock:
        return "last card of the period. It cannot score."
    if view.pass_holder == view.seat:
        if match == EventKind.GOAL:
            return f"{word}! Match the {rank} to score."
        way_out = (
            "A wild card keeps it." if EventKind.PASS in outcomes.values() else "Play any card."
        )
        return f"{word}, but no {rank}. {way_out}"
    if match == EventKind.GOAL:
        return f"turn. Match the {rank} to score."
    if match == EventKind.PASS and view.top.rank not in view.rules.wild:
        return f"turn. Match the {rank} for the {word}."
    return "turn. Play any card."
