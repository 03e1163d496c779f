"""Every piece of gear. A trip keeps its own copy, so any of these may change."""

from textwrap import wrap

from hockey.engine.gear import Does, Effect, Gear, When, Whose
from hockey.trip.deeds import Deed

LINE = 34
RED, BLACK = "DH", "CS"
RIVAL, BOTH = Whose.RIVAL, Whose.BOTH
WITH_PASS, AGAINST_PASS, NO_PASS = (When.OWN_PASS,), (When.THEIR_PASS,), (When.NO_PASS,)


def gear(name: str, text: str, *effects: Effect) -> Gear:
    return Gear(name, text, effects)


def lines(piece: Gear) -> list[str]:
    """Its text, on two lines at most."""
    return wrap(piece.text, LINE, break_on_hyphens=False)


def alike(ranks: str, whose: Whose = Whose.OWNER) -> Effect:
    return Effect(Does.MATCH, ranks, on_ranks=ranks, whose=whose)


_MATCHING = (
    gear("Checking Line", "For you, 3s, 4s and 5s all match one another.", alike("345")),
    gear(
        "Top Line",
        "Your Queens, Kings and Aces match. But they see your lowest card.",
        alike("QKA"),
        Effect(Does.SEE, whose=RIVAL, price=True),
    ),
    gear(
        "Stretch Pass",
        "When nobody has the pass, you match one higher or one lower.",
        Effect(Does.MATCH, when=(When.ONE_AWAY, *NO_PASS)),
    ),
    gear(
        "Backhand",
        "With the pass, one lower scores too. But your Jacks are not wild.",
        Effect(Does.MATCH, when=(When.ONE_DOWN, *WITH_PASS)),
        Effect(Does.NOT_WILD, "J", price=True),
    ),
    gear(
        "Tape to Tape",
        "For you, numbers that add up to 10 match. But your 2s are not wild.",
        Effect(Does.MATCH, "2345678", on_ranks="2345678", when=(When.MAKES_TEN,)),
        Effect(Does.NOT_WILD, "2", price=True),
    ),
    gear(
        "Poke Check",
        "When they have the pass, you steal it by playing one higher.",
        Effect(Does.MATCH, when=(When.ONE_UP, *AGAINST_PASS)),
    ),
    gear(
        "Wraparound",
        "Your Aces match any card of their own suit.",
        Effect(Does.MATCH, "A", when=(When.SAME_SUIT,)),
    ),
    gear(
        "Extra Attacker",
        "While you trail, you match by suit too, but their goals count two.",
        Effect(Does.MATCH, when=(When.SAME_SUIT, When.BEHIND)),
        Effect(Does.BONUS, when=(When.AHEAD,), whose=RIVAL, price=True),
    ),
)
_WILD = (
    gear("Lucky Socks", "Your 7s are wild too.", Effect(Does.WILD, "7")),
    gear(
        "Give and Go",
        "Play one rank twice running, and your second card is wild.",
        Effect(Does.WILD, when=(When.REPEAT,)),
    ),
    gear(
        "Line Change",
        "Your last card of each hand is wild, if it is a spade.",
        Effect(Does.WILD, suits="S", when=(When.LAST_CARD,)),
    ),
    gear(
        "Old Veteran",
        "The fourth card of a rank is wild for you. But your 2s are not.",
        Effect(Does.WILD, when=(When.FOURTH,)),
        Effect(Does.NOT_WILD, "2", price=True),
    ),
    gear(
        "Stickhandling",
        "When you have the pass, they cannot steal it on a red card.",
        Effect(Does.NOT_WILD, on_suits=RED, when=AGAINST_PASS, whose=RIVAL),
        Effect(Does.NO_MATCH, on_suits=RED, when=AGAINST_PASS, whose=RIVAL),
    ),
)
_PASSES = (
    gear(
        "Face-off",
        "At each deal a loose pass is yours. But your 2s are not wild.",
        Effect(Does.FREE_PASS),
        Effect(Does.NOT_WILD, "2", price=True),
    ),
    gear(
        "Sticky Tape",
        "When you have the pass, any black card keeps it.",
        Effect(Does.WILD, suits=BLACK, when=WITH_PASS),
    ),
)
_SCORING = (
    gear(
        "Two-on-One",
        "Steal by matching, and it is a goal.",
        Effect(Does.SCORE, when=AGAINST_PASS),
    ),
    gear(
        "Slap Shot",
        "Match with an Ace, and you score without the pass.",
        Effect(Does.SCORE, "A"),
    ),
    gear(
        "Red Light",
        "Your goals with a red card count three.",
        Effect(Does.BONUS, suits=RED, count=2),
    ),
    gear(
        "Five-Hole",
        "With the pass, your 5s score on any card from 6 up.",
        Effect(Does.MATCH, "5", on_ranks="6789TJQKA", when=WITH_PASS),
    ),
    gear(
        "One-Timer",
        "With the pass, your Jacks score on any card of their own colour.",
        Effect(Does.MATCH, "J", when=(When.SAME_COLOUR, *WITH_PASS)),
    ),
)
_DEFENCE = (
    gear(
        "Blocker",
        "They cannot score on your spades. But they see your lowest card.",
        Effect(Does.STOP, on_suits="S", whose=RIVAL),
        Effect(Does.SEE, whose=RIVAL, price=True),
    ),
    gear(
        "Shin Pads",
        "They cannot match your 9s or 10s.",
        Effect(Does.NO_MATCH, on_ranks="9T", whose=RIVAL),
    ),
)
_SEEING = (
    gear("Scout", "You see their three lowest cards in every hand.", Effect(Does.SEE, count=3)),
    gear(
        "Clear Visor",
        "You see all their red cards. They see your lowest card.",
        Effect(Does.SEE, suits=RED, count=6),
        Effect(Does.SEE, whose=RIVAL, price=True),
    ),
)
COMMON = (*_MATCHING, *_WILD, *_PASSES, *_SCORING, *_DEFENCE, *_SEEING)

FOUND = {
    Deed.SHUTOUT: gear(
        "Goalie Mask",
        "Their first goal is saved. But their Kings and Aces are wild too.",
        Effect(Does.STOP, whose=RIVAL, once=True),
        Effect(Does.WILD, "KA", whose=RIVAL, price=True),
    ),
    Deed.ROUT: gear(
        "Rebound",
        "When you score you keep the pass, and any red card keeps it too.",
        Effect(Does.REBOUND),
        Effect(Does.WILD, suits=RED, when=WITH_PASS),
    ),
    Deed.COMEBACK: gear(
        "Rally Towel",
        "While you are behind, every match of yours scores without the pass.",
        Effect(Does.SCORE, when=(When.BEHIND,)),
    ),
    Deed.THIEF: gear(
        "Stolen Playbook",
        "You see their whole hand. But your Jacks are not wild.",
        Effect(Does.SEE, count=6),
        Effect(Does.NOT_WILD, "J", price=True),
    ),
    Deed.BUZZER: gear(
        "Buzzer Beater",
        "Your last card of each hand matches any card of its suit.",
        Effect(Does.MATCH, when=(When.LAST_CARD, When.SAME_SUIT)),
    ),
    Deed.OVERTIME: gear(
        "Penalty Shot",
        "Once a game, a match with a diamond scores without the pass.",
        Effect(Does.SCORE, suits="D", once=True),
    ),
}
PIECES = {piece.name: piece for piece in (*COMMON, *FOUND.values())}
