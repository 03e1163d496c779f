"""A period's last hand, played out perfectly from one card on, with a caption for every card."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hockey.engine.cards import Card, low_to_high, rank_name
from hockey.engine.events import EventKind
from hockey.engine.rules import PERIODS
from hockey.engine.view import View, after_play, outcome, unseen
from hockey.players import endgame
from hockey.speech.subjects import Subjects
from hockey.text import counted, listed


class Play(NamedTuple):
    """A card, and the view of the seat that plays it."""

    view: View
    card: Card

    @property
    def kind(self) -> EventKind | None:
        return outcome(self.view, self.card)


class Caption(NamedTuple):
    what: str
    why: str


def perfect_ranks(view: View) -> set[str]:
    margins = endgame.margins(view)
    return {rank for rank, margin in margins.items() if margin == max(margins.values())}


def perfect_card(view: View) -> Card:
    """Of those that do best: one that scores now, or else that leaves most room to err."""
    options = endgame.options(view)
    merits = {rank: (o.margin, o.goal, endgame.hope(o, None)) for rank, o in options.items()}
    return max(view.legal, key=lambda card: merits[card.rank])


def line(view: View, first: Card) -> list[Play]:
    """`first`, and then both seats' perfect cards to the end of the hand or of sudden death."""
    plays = [play := Play(view, first)]
    while (theirs := tuple(unseen(play.view))) and not _ends_the_game(play):
        view = after_play(*play)._replace(seat=1 - play.view.seat, hand=theirs, legal=theirs)
        plays.append(play := Play(view, perfect_card(view)))
    return plays


def captions(plays: Sequence[Play], names: Subjects) -> list[Caption]:
    """One for the table as it stands, and one for each card. The last tells the result."""
    view, first = plays[0]
    told = [Caption(_what(play, names), _why(plays[n:], names)) for n, play in enumerate(plays)]
    yours, theirs = "What if you play the {rank}?", "What if {name} plays the {rank}?"
    question = names.say(view.seat, yours, theirs, rank=rank_name(first.rank))
    held = _holds(1 - view.seat, unseen(view), names)
    opening = Caption(question, f"{held} After this card, both sides play their best.")
    return [opening, *told[:-1], told[-1]._replace(why=_result(plays, names))]


def _ends_the_game(play: Play) -> bool:
    return play.kind == EventKind.GOAL and play.view.period > PERIODS


def _holds(seat: int, cards: Sequence[Card], names: Subjects) -> str:
    ranks = listed([rank_name(card.rank) for card in low_to_high(cards)] or ["nothing"])
    return names.say(seat, "You hold {ranks}.", "{name} holds {ranks}.", ranks=ranks)


def _what(play: Play, names: Subjects) -> str:
    view, card = play
    say = partial(names.say, view.seat, rank=rank_name(card.rank), word=view.rules.pass_word)
    match play.kind:
        case EventKind.GOAL:
            return say("You match the {rank}: GOAL!", "{name} matches the {rank}: GOAL!")
        case EventKind.STEAL:
            return say("Your {rank} steals the {word}.", "{name}'s {rank} steals the {word}.")
        case EventKind.PASS if view.pass_holder == view.seat:
            return say("Your {rank} keeps the {word}.", "{name}'s {rank} keeps the {word}.")
        case EventKind.PASS:
            return say("Your {rank} takes the {word}.", "{name}'s {rank} takes the {word}.")
        case EventKind.LOST:
            return say("Your {rank} loses the {word}.", "{name}'s {rank} loses the {word}.")
    return say("You play the {rank}.", "{name} plays the {rank}.")


def _why(plays: Sequence[Play], names: Subjects) -> str:
    """Of the first of these."""
    return " ".join(filter(None, (_cause(plays[0]), _prospect(plays, names), _choice(plays[0]))))


def _cause(play: Play) -> str:
    view, card = play
    if card.rank in view.rules.wild:
        return "It is wild."
    if play.kind == EventKind.GOAL:
        return f"A match with the {view.rules.pass_word} scores."
    if play.kind in (EventKind.PASS, EventKind.STEAL):
        return "It is a match."
    if view.top and view.top.rank in {held.rank for held in view.hand} - {*view.rules.wild}:
        return f"The {rank_name(view.top.rank)} could have been matched."
    return "No card held was a match." if play.kind == EventKind.LOST else ""


def _prospect(plays: Sequence[Play], names: Subjects) -> str:
    """What the card leaves the other seat."""
    if not plays[1:]:
        return ""
    (view, card), reply = plays[:2]
    say = partial(names.say, reply.view.seat, rank=rank_name(card.rank), word=view.rules.pass_word)
    answers = {outcome(reply.view, each) for each in reply.view.hand}
    left = {each.rank for each in view.hand if each != card}
    if EventKind.GOAL in answers:
        return say("You can match it, and score.", "{name} can match it, and score.")
    if reply.view.pass_holder == view.seat:
        if not left:
            return "No card is left to shoot with."
        if EventKind.STEAL in answers:
            return say("You can steal the {word}.", "{name} can steal the {word}.")
        if {each.rank for each in reply.view.hand} <= left:
            return say("All your cards can be matched.", "All {name}'s cards can be matched.")
        return say("You have a safe card to play.", "{name} has a safe card to play.")
    if card.rank not in {each.rank for each in reply.view.hand}:
        return say("You cannot match it.", "{name} cannot match it.")
    if card.rank in left:
        return "It is bait: a match can be stolen back."
    return say("You can match the {rank}.", "{name} can match the {rank}.")


def _choice(play: Play) -> str:
    margins, perfect = endgame.margins(play.view), perfect_ranks(play.view)
    if len(margins) == 1:
        return "There was no choice."
    if play.card.rank not in perfect:
        gap = max(margins.values()) - margins[play.card.rank]
        return f"This card costs {counted(gap, 'goal')}."
    return "Nothing does better." if len(perfect) > 1 else "Any other card does worse."


def _result(plays: Sequence[Play], names: Subjects) -> str:
    view, first = plays[0]
    scorers = [play.view.seat for play in plays if play.kind == EventKind.GOAL]
    if _ends_the_game(plays[-1]):
        return names.say(scorers[-1], "You win the game.", "{name} wins the game.")
    start = f"That ends the hand. From the {rank_name(first.rank)} on,"
    if not scorers:
        return f"{start} nobody scored."
    other = 1 - view.seat
    mine, theirs = scorers.count(view.seat), scorers.count(other)
    return f"{start} the goals were: {names[view.seat]} {mine}, {names[other]} {theirs}."
