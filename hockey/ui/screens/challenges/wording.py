"""What the screens say of a challenge."""

from collections.abc import Iterable

from hockey.challenge.attempt import Attempt
from hockey.challenge.ledger import Challenge, tally
from hockey.engine.rules import PERIODS, RULES
from hockey.stats.wording import day_text, pair_text
from hockey.storage.people import NAMELESS
from hockey.ui.art.font import short_name


def friend_of(challenge: Challenge) -> str:
    return short_name(challenge.friend, 16)


def billing(friend: str, person: str) -> str:
    """The title, from the offer to the final screen."""
    whom = "you" if person == NAMELESS else short_name(person, 12)
    return f"{short_name(friend, 12)} challenges {whom}"


def terms_of(attempt: Attempt) -> str:
    """Without the deal number, with which the cards could be looked up."""
    terms = attempt.terms
    rival, rules = terms.opponent.capitalize(), RULES[terms.rules].title
    if attempt.day:
        return f"The deal of the day for {day_text(attempt.day)}, against {rival}."
    if terms.periods < PERIODS:
        return f"A short game against {rival}, under the {rules} rules."
    return f"Against {rival}, under the {rules} rules."


def result_of(attempt: Attempt) -> str:
    game = attempt.game
    if not game.over:
        return "gave up"
    outcome = {0: "won", 1: "lost", None: "tied"}[game.winner]
    return f"{outcome} {pair_text(game.score)}" + " OT" * (game.period > game.periods)


def record_with(friend: Challenge, challenges: Iterable[Challenge]) -> str:
    won, lost, level = tally(each for each in challenges if each.friend == friend.friend)
    if not won + lost + level:
        return f"You have yet to finish a challenge with {friend_of(friend)}."
    return f"Your record with {friend_of(friend)}: won {won:,}, lost {lost:,}, level {level:,}."
