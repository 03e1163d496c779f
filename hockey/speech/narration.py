"""The spoken table: all that a player who cannot see the screen needs, in few words.

Suits matter only under gear, and otherwise go unsaid.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby

from hockey.engine import calls
from hockey.engine.cards import Card, rank_name
from hockey.engine.events import Event, EventKind
from hockey.engine.outlook import is_wild, replies
from hockey.engine.view import View, exposed, hand_number, outcome, ruling
from hockey.speech import gear_words
from hockey.speech.subjects import Subjects
from hockey.text import listed

KeyedCards = Iterable[tuple[str | int, Card]]

_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def hand(view: View, keys: KeyedCards) -> str:
    """`Key 1: Ace. Keys 2 and 3: 7. Key 4: Jack, wild.`"""
    keys, said = list(keys), []
    if view.rules.gear:
        wilds = [(key, _name(view, held), ", wild" * is_wild(view, held)) for key, held in keys]
        return " ".join(f"Key {key}: {name}{wild}." for key, name, wild in wilds) or "No cards."
    for rank, group in groupby(keys, lambda pair: pair[1].rank):
        names = [*dict.fromkeys(str(key) for key, _ in group)]
        label = "Keys" if names[1:] else "Key"
        named = ", ".join(filter(None, (rank_name(rank), view.rules.power(rank))))
        said.append(f"{label} {listed(names)}: {named}.")
    for key, held in keys:
        if view.legal == (held,) and len(view.hand) > 1:
            said.append(f"Lead the {rank_name(held.rank)} of {_SUIT_NAMES[held.suit]}, key {key}.")
    return " ".join(said) or "No cards."


def chances(by_rank: Mapping[str, float]) -> str:
    """`Win chances: 9, 54.2%. King, 51.0%.`"""
    best_first = sorted(by_rank, key=lambda rank: -by_rank[rank])
    return "Win chances: " + " ".join(f"{rank_name(r)}, {by_rank[r]:.1%}." for r in best_first)


def card(view: View, held: Card) -> str:
    """The card under the cursor, and what playing it would do: `9, scores.`"""
    word, holding = view.rules.pass_word, view.pass_holder == view.seat
    effects: dict[EventKind | None, str] = {
        EventKind.GOAL: ", scores",
        EventKind.STEAL: f", steals the {word}",
        EventKind.PASS: f", keeps the {word}" if holding else f", takes the {word}",
        EventKind.LOST: f", loses the {word}",
        EventKind.SAVE: ", no goal",
    }
    effect = effects.get(outcome(view, held), "") if held in view.legal else ""
    said = f"{_name(view, held)}{effect}." + " It has been seen." * (held in exposed(view))
    if not view.rules.gear or held not in view.legal:
        return said
    ruled, answers = ruling(view, held), replies(view, held)
    risk = f"Risk {len(answers.goals)}." if answers.goals else "No risk."
    if answers.sure:
        risk = f"Beaten by their {_name(view, answers.sure[0])}."
    counts = f"It counts {ruled.goals}." * (ruled.goals > 1)
    by = f"By {gear_words.named(ruled.acts)}." if ruled.acts else ""
    return " ".join(filter(None, (said, counts, by, risk)))


def looks(view: View, names: Subjects) -> str:
    """The cards that each seat sees of another's."""
    return " ".join(_seen(view, view.shown, names) + _exposed(exposed(view), view, names))


def play(before: View, events: Sequence[Event], after: View, names: Subjects) -> str:
    """A play or a check and all that came of it, from the listener's views on either side."""
    said = []
    new_period = any(event.kind == EventKind.PERIOD for event in events)
    for event in events:
        if event.kind == EventKind.PLAY and event.card:
            said.append(f"{names[before.turn]}: {_name(before, event.card)}.")
            said.append(gear_words.did(event.acts, names))
            said.append(_consequence(before, event.card, events, names))
        elif event.kind == EventKind.GOAL and events[-1].kind != EventKind.OVER and not new_period:
            said.append(_goals(after, names))
        elif event.kind == EventKind.CHECK:
            said.append(names.say(before.turn, "You check.", "{name} checks."))
            said += _seen(after, [pair for pair in after.shown if pair not in before.shown], names)
            given = [own for own in after.exposed if own not in before.exposed]
            said += _exposed(given, after, names)
        elif event.kind == EventKind.PERIOD:
            said.append(score(after, names))
        elif event.kind == EventKind.HAND and not new_period:
            said.append("New hand." if after.stock else "Last hand of the period.")
        elif event.kind == EventKind.OVER:
            said += ["Game over.", _goals(after, names, final=True)]
    return " ".join(filter(None, said))


def score(view: View, names: Subjects) -> str:
    """`Period 2. You lead, 1 to 0.`"""
    period = f"Period {view.period}" if view.period <= view.periods else "Overtime, next goal wins"
    return f"{period}. {_goals(view, names)}"


def situation(view: View, names: Subjects, keys: KeyedCards) -> str:
    """All that a glance at the table would tell."""
    said = [score(view, names)]
    if (hands := len(view.rules.hands_in(view.period))) > 1:
        said.append(f"Hand {hand_number(view)} of {hands}.")
    said.append(f"Top card: {_name(view, view.top)}." if view.top else "The pile is empty.")
    if view.pass_holder is not None:
        yours, theirs = "You hold the {word}.", "{name} holds the {word}."
        said.append(names.say(view.pass_holder, yours, theirs, word=view.rules.pass_word))
    elif view.rules.passes:
        said.append(f"No {view.rules.pass_word}.")
    said += [looks(view, names), *gear_words.carried(view.rules, names)]
    if view.legal:
        said.append("Your turn; you may check." if view.can_check else "Your turn.")
    else:
        said.append(f"{names[view.turn]} to play.")
    return " ".join(filter(None, [*said, hand(view, keys)]))


def _consequence(before: View, played: Card, events: Sequence[Event], names: Subjects) -> str:
    word, call = before.rules.pass_word, calls.call(before, played)
    kinds = {event.kind for event in events}
    say = partial(names.say, before.turn, word=word)
    keeps = say("You keep the {word}.", "{name} keeps the {word}.")
    if EventKind.GOAL in kinds:
        return f"Goal! {keeps}" if _keeps(before, kinds) else "Goal!"
    if EventKind.STEAL in kinds:
        return say("You steal the {word}.", "{name} steals the {word}.")
    if EventKind.PASS in kinds:
        takes = say("You take the {word}.", "{name} takes the {word}.")
        return keeps if before.pass_holder == before.turn else takes
    talk = f"{call}." if call and (before.rules.table_talk or EventKind.SAVE in kinds) else ""
    lost = before.pass_holder == before.turn
    return f"{talk} {word.capitalize()} lost.".strip() if lost else talk


def _keeps(before: View, kinds: set[EventKind]) -> bool:
    return before.rules.scorer_keeps_pass and not kinds & {EventKind.PERIOD, EventKind.OVER}


def _name(view: View, named: Card) -> str:
    rank = rank_name(named.rank)
    return f"{rank} of {_SUIT_NAMES[named.suit]}" if view.rules.gear else rank


def _seen(view: View, shown: Iterable[tuple[int, Card]], names: Subjects) -> list[str]:
    held: dict[int, list[str]] = {}
    for seat, seen in shown:
        held.setdefault(seat, []).append(_name(view, seen))
    yours, theirs = "You hold: {ranks}.", "{name} holds: {ranks}."
    return [names.say(seat, yours, theirs, ranks=listed(ranks)) for seat, ranks in held.items()]


def _exposed(cards: Sequence[Card], view: View, names: Subjects) -> list[str]:
    if not cards:
        return []
    ranks = listed([rank_name(each.rank) for each in cards])
    return [f"{names[(view.seat - 1) % view.rules.seats]} has seen your {ranks}."]


def _goals(view: View, names: Subjects, final: bool = False) -> str:
    """Not `You 1, Amiga 0`, which the ear takes for "you won"."""
    low, high = sorted(view.score)
    if low == high:
        return f"Tied at {high}." if high else "No score."
    say = partial(names.say_of_side, view.score.index(high), score=f"{high} to {low}")
    if final:
        return say("You win, {score}.", "{name} wins, {score}.", "{names} win, {score}.")
    return say("You lead, {score}.", "{name} leads, {score}.", "{names} lead, {score}.")
