"""A reason, in words: of the table as it stands for a hint, and as it stood for a review."""

from enum import Enum

from hockey.coach.reasons import Reason, ReasonKind
from hockey.engine.cards import rank_label, rank_name

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


class Tense(Enum):
    NOW = 0
    THEN = 1


# Each kind's sentence in each tense. A hint's fits in one line of the table, a review's in two.
_SENTENCES = {
    ReasonKind.SCORES: (
        "The {good} will score at once.",
        "The {good} would score at once.",
    ),
    ReasonKind.WINS_PASS: (
        "The {good} is {how}, and will win the {pass_word}.",
        "The {good} was {how}, and would win the {pass_word}.",
    ),
    ReasonKind.KEEPS_PASS: (
        "The {good} is {how}, and will keep the {pass_word}.",
        "The {good} was {how}, and would keep the {pass_word}.",
    ),
    ReasonKind.STEALS_PASS: (
        "The {good} is {how}, and will steal the {pass_word}.",
        "The {good} was {how}, and would steal the {pass_word}.",
    ),
    ReasonKind.MATCH_WOULD_DO: (
        "The {good} will take the {pass_word} too, so the wild {bad} can wait.",
        "The {good} would take the {pass_word} too, so the wild {bad} could wait.",
    ),
    ReasonKind.WILD_CAN_WAIT: (
        "No goal is threatened, so the wild {bad} can wait.",
        "No goal was threatened, so the wild {bad} could wait.",
    ),
    ReasonKind.WILD_FOR_LAST: (
        "Played last, the wild {bad} can carry the {pass_word} into the next hand.",
        "Played last, the wild {bad} could carry the {pass_word} into the next hand.",
    ),
    ReasonKind.SMALL_RISK: (
        "With only {good_out} in {unseen} unseen cards, the wild {bad} can wait.",
        "With only {good_out} in {unseen} unseen cards, the wild {bad} could wait.",
    ),
    ReasonKind.SCORER_CAN_WAIT: (
        "The {bad} will score on any later turn.",
        "The {bad} would score on any later turn.",
    ),
    ReasonKind.SCORES_AND_SPARES: (
        "The {good} will score now, and the {bad} will score on any later turn.",
        "The {good} would score now, and the {bad} would score on any later turn.",
    ),
    ReasonKind.SAVE: (
        "The {good} is a save: matching it will score nothing.",
        "The {good} was a save: matching it would score nothing.",
    ),
    ReasonKind.ALL_GONE: (
        "Three {good}s are gone, so the {good} cannot be matched.",
        "Three {good}s were gone, so the {good} could not be matched.",
    ),
    ReasonKind.ALL_HELD: (
        "Every {good} left is in this hand, so the {good} cannot be matched.",
        "Every {good} left was in this hand, so the {good} could not be matched.",
    ),
    ReasonKind.FEWER_OUT: (
        "Only {good_out} can still match it, against {bad_out}.",
        "Only {good_out} could still match it, against {bad_out}.",
    ),
    ReasonKind.SEEN: (
        "A check has shown that the next seat can match the {bad}.",
        "A check had shown that the next seat could match the {bad}.",
    ),
    ReasonKind.LET_GO: (
        "The next player has already passed up a match of the {good}.",
        "The next player had already passed up a match of the {good}.",
    ),
    ReasonKind.MAY_HOLD_PAIR: (
        "The next player has played one {bad} in this hand, and may hold another.",
        "The next player had played one {bad} in this hand, and might hold another.",
    ),
    ReasonKind.LURE: (
        "A lure: if the {good} is matched, another {good} will steal the {pass_word}.",
        "A lure: if the {good} was matched, another {good} would steal the {pass_word}.",
    ),
    ReasonKind.MATCHED_BACK: (
        "With {bad_out} still out, a match can be stolen straight back.",
        "With {bad_out} still out, the match could be stolen straight back.",
    ),
    ReasonKind.SAFE_CAN_WAIT: (
        "No goal is threatened, so the unmatchable {bad} can wait.",
        "No goal was threatened, so the unmatchable {bad} could wait.",
    ),
    ReasonKind.SAFER_CAN_WAIT: (
        "No goal is threatened, so the safer {bad} can wait: only {bad_out} out.",
        "No goal was threatened, so the safer {bad} could wait: only {bad_out} out.",
    ),
    ReasonKind.SPARE: (
        "One {good} is spare, and the only {bad} can yet make a match.",
        "One {good} was spare, and the only {bad} could yet make a match.",
    ),
    ReasonKind.COUNTED_OUT: (
        "Counted to the end, the {good} is {goals} better than the {bad}.",
        "By the count, the other hand held {other_hand}."
        " Played out, the {good} was {goals} better than the {bad}.",
    ),
    ReasonKind.FORCED: (
        "There is no other rank to play.",
        "There was no other rank to play.",
    ),
    ReasonKind.AS_GOOD: (
        "The {good} is as good as any other card.",
        "The {good} was as good as any other card.",
    ),
    ReasonKind.TAUGHT: (
        "The {good} follows a lesson's advice.",
        "The {good} followed a lesson's advice.",
    ),
    ReasonKind.TIP: (
        "The {good} follows the scout's tip for this opponent.",
        "The {good} followed the scout's tip for this opponent.",
    ),
    ReasonKind.MORE_GOALS: (
        "The game is all but decided. In goals, the {good} beats the {bad}.",
        "The game was all but decided. In goals, the {good} beat the {bad}.",
    ),
    ReasonKind.CHANCE: (
        "The win chance is {0:.1%} with the {good}.",
        "The win chance was {0:.1%} with the {good}.",
    ),
    ReasonKind.CHANCES: (
        "The win chance is {0:.1%} with the {good} against {1:.1%} with the {bad}.",
        "The win chance was {0:.1%} with the {good} against {1:.1%} with the {bad}.",
    ),
    ReasonKind.UNKNOWN_HAND: (
        "Not judged: the record does not say what else is in this hand.",
        "Not judged: the record does not say what else was in this hand.",
    ),
}


def in_words(reason: Reason, tense: Tense) -> str:
    good, bad = rank_name(reason.good), rank_name(reason.bad)
    labels = [rank_label(rank) for rank in reason.other_hand]
    return _SENTENCES[reason.kind][tense.value].format(
        *reason.chances,
        good=good,
        bad=bad,
        good_out=_counted(reason.good_out, good),
        bad_out=_counted(reason.bad_out, bad),
        unseen=reason.unseen,
        how="wild" if reason.good_is_wild else "a match",
        pass_word=reason.pass_word,
        goals=_counted(reason.goals, "goal"),
        other_hand=f"one {labels[0]}" if len(labels) == 1 else " ".join(labels),
    )


def _counted(count: int, noun: str) -> str:
    return f"{NUMBERS[count]} {noun}{'' if count == 1 else 's'}"
