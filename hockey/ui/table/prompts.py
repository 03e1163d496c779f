"""The line above the hand: whose turn it is, what is at stake, and why a goal counted."""

from functools import partial

from hockey.engine.cards import rank_name
from hockey.engine.events import EventKind
from hockey.engine.rules import period_name
from hockey.engine.sides import Side
from hockey.engine.view import View, outcome
from hockey.ui.art.cards import card_text
from hockey.ui.core.palette import BLACK, RED, SIDES, WHITE
from hockey.ui.table import gear_prompts
from hockey.ui.table.names import Names
from hockey.ui.table.position import Position
from hockey.ui.table.stage import Prompt, Stage


def turn(stage: Stage) -> Prompt:
    """It draws on a hand only when that hand's owner is the one being asked."""
    view, names = stage.position.view, stage.names
    seat, word = view.turn, view.rules.pass_word
    if stage.in_danger and view.pass_holder is not None:
        return _danger(stage, view.pass_holder)
    if stage.asking:
        return Prompt(_advice(view, names), SIDES[Side.of(seat)], BLACK)
    whose_turn = names.say(seat, "Your turn.", "{name}'s turn.")
    if view.pass_holder is None:
        return Prompt(whose_turn)
    whose_pass = names.say(view.pass_holder, "Your {word}.", "{name}'s {word}.", word=word)
    return Prompt(f"{whose_pass} {whose_turn}")


def defence(view: View) -> str:
    """What the seat that is in danger can do about it."""
    if view.rules.gear:
        return gear_prompts.defence(view)
    ranks = dict.fromkeys(
        card.rank for card in view.legal if outcome(view, card) == EventKind.STEAL
    )
    if not ranks:
        return "Your turn, and nothing steals. Play a card that is unlikely to be matched."
    stealers = " or ".join(map(rank_name, ranks))
    return f"Your turn. Your {stealers} would steal the {view.rules.pass_word}."


def goal(position: Position, names: Names) -> str:
    """Why the last card of the trail scored."""
    if position.rules.gear:
        return gear_prompts.goal(position, names)
    *earlier, last = position.trail
    name, rank = names.subjects[last.seat], rank_name(last.card.rank)
    if last.card.rank in position.rules.scorers:
        return f"{name} played a {rank}, and any {rank} is a goal."
    if position.rules.passes:
        yours = "{scorer} held the {word} and matched your {rank}."
        theirs = "{scorer} held the {word} and matched {name}'s {rank}."
    else:
        yours, theirs = "{scorer} matched your {rank}.", "{scorer} matched {name}'s {rank}."
    word = position.rules.pass_word
    return names.say(earlier[-1].seat, yours, theirs, scorer=name, word=word, rank=rank)


def miss(position: Position, names: Names) -> str:
    """Why the last card of the trail did not score."""
    last, rules = position.trail[-1], position.rules
    if rules.gear and last.outcome is EventKind.SAVE:
        return gear_prompts.save(position)
    if not rules.passes:
        return f"Matching a {rank_name(last.card.rank)} is no goal."
    yours, theirs = "You miss, and the {word} is lost.", "{name} misses, and the {word} is lost."
    return names.say(last.seat, yours, theirs, word=rules.pass_word)


def period_end(position: Position, names: Names) -> str:
    last, period = position.trail[-1], period_name(position.view.period, position.view.periods)
    yours, theirs = "{period} ended on your {card}.", "{period} ended on {name}'s {card}."
    return names.say(last.seat, yours, theirs, period=period, card=card_text(last.card))


def score(view: View, names: Names) -> str:
    return ", ".join(f"{names.side(side)} {view.score[side]}" for side in Side)


def _danger(stage: Stage, attacker: int) -> Prompt:
    view, names = stage.position.view, stage.names
    if view.rules.gear:
        return Prompt(gear_prompts.danger(view, names), RED, WHITE)
    card = rank_name(view.top.rank) if view.top and view.turn == attacker else "card"
    if names.is_machine(attacker):
        named = "DANGER! If {name} matches your {card}, it scores."
    else:
        named = "DANGER! If {name} matches your {card}, it's a goal."
    unnamed = "DANGER! If your {card} is matched, it's a goal."
    return Prompt(names.say(attacker, unnamed, named, card=card), RED, WHITE)


def _advice(view: View, names: Names) -> str:
    if view.rules.gear:
        return gear_prompts.advice(view, names)
    rank, word = rank_name(view.top.rank) if view.top else "", view.rules.pass_word
    say = partial(names.say, view.seat, rank=rank, word=word)
    if len(view.legal) < len(view.hand):
        card = card_text(view.legal[0])
        return say("Your lead must be the {c}.", "{name}, your lead must be the {c}.", c=card)
    if view.top is None:
        return say("Your lead.", "{name}, your lead.") + " Play any card."
    outcomes = {card: outcome(view, card) for card in view.legal}
    match = next((kind for card, kind in outcomes.items() if card.rank == view.top.rank), None)
    if view.rules.passes and match != EventKind.GOAL and len(view.hand) == 1 and not view.stock:
        last = say("Your last card of the period.", "{name}, your last card of the period.")
        return f"{last} It cannot score."
    if view.pass_holder == view.seat:
        if match == EventKind.GOAL:
            return say("Your {word}!", "{name}, your {word}!") + f" Match the {rank} to score."
        stuck = say("Your {word}, but no {rank}.", "{name}, your {word}, but no {rank}.")
        keeps = EventKind.PASS in outcomes.values()
        return f"{stuck} A wild card keeps it." if keeps else f"{stuck} Play any card."
    your_turn = say("Your turn.", "{name}, your turn.")
    if match == EventKind.GOAL:
        return f"{your_turn} Match the {rank} to score."
    if match == EventKind.PASS and view.top.rank not in view.rules.wild:
        return f"{your_turn} Match the {rank} for the {word}."
    return f"{your_turn} Play any card."
