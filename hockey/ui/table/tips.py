"""Tips for a first game. Each is given once, as the thing that it explains first happens."""

from hockey.engine.events import EventKind
from hockey.engine.rules import Rules
from hockey.ui.table.position import Played

_WITH_PASSES = {
    "start": "New here? Match the last card for a {word}, then the next for a goal.",
    "pass": "A match wins the {word}. Its holder scores by matching again next turn.",
    "wild": "A wild card, marked with a blue star, wins the {word} on any card.",
    "steal": "A steal! Answer a {word} with a match{or_wild}, and it is yours.",
    "lost": "A {word} lasts one turn: without a match{or_wild}, it is lost.",
    "goal": "A goal takes two steps: win the {word}, then match the very next card.",
}
_WITHOUT = {
    "start": "New here? Match the last card played, and your side scores. F1 has the rest.",
    "goal": "A match scores, and so does any card marked GOAL. A goal clears the pile.",
    "save": "Cards marked SAVE are safe to leave: matching one scores nothing.",
}


def topic_of(play: Played, rules: Rules) -> str | None:
    return (
        "wild" if play.card.rank in rules.wild and play.outcome == EventKind.PASS else play.outcome
    )


def tip(topic: str | None, rules: Rules, seen: tuple[str, ...]) -> tuple[str, str] | None:
    """The name under which to remember the tip, and its text."""
    tips = _WITH_PASSES if rules.passes else _WITHOUT
    name = f"{topic}{'' if rules.passes else ' without passes'}"
    if topic is None or topic not in tips or name in seen:
        return None
    return name, tips[topic].format(word=rules.pass_word, or_wild=" or a wild" * bool(rules.wild))
