"""Tips for a first game. Each is given once, as the thing that it explains first happens."""

from hockey.engine.rules import Rules
from hockey.ui.table.position import Played

_WITH_PASSES = {
    "pass": "Match the last card to win the {word}. Match again next turn to score.",
    "wild": "A wild card, marked with a blue star, wins the {word} on any card.",
    "steal": "A steal! Answer a {word} with a match{or_wild}, and it is yours.",
    "lost": "A {word} lasts one turn: with no match{or_wild}, it is lost.",
    "goal": "A goal takes two steps: win the {word}, then match the very next card.",
}
_WITHOUT = {
    "goal": "Match the last card, or play a card marked GOAL, to score. The pile is cleared.",
    "save": "Cards marked SAVE are safe to leave: matching one scores nothing.",
}


def tip(play: Played, rules: Rules, seen: tuple[str, ...]) -> tuple[str, str] | None:
    """The name under which to remember the tip for this play, and its text."""
    wild = play.card.rank in rules.wild and play.outcome == "pass"
    topic, tips = "wild" if wild else play.outcome, _WITH_PASSES if rules.passes else _WITHOUT
    name = f"{topic}{'' if rules.passes else ' without passes'}"
    if topic not in tips or name in seen:
        return None
    return name, tips[topic].format(word=rules.pass_word, or_wild=" or a wild" * bool(rules.wild))
