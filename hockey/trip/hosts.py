"""The eight rinks, in order, and the house rules that each host draws from."""

from typing import NamedTuple

from hockey.engine.gear import Does, Effect, Gear, When
from hockey.trip.pieces import (
    AGAINST_PASS,
    BLACK,
    BOTH,
    RED,
    RIVAL,
    WITH_PASS,
    alike,
    gear,
)


class Host(NamedTuple):
    # As in `PLAYERS`.
    name: str
    rules: tuple[Gear, ...]


_ROOKIE = (
    gear(
        "Butterfingers",
        "Rookie lets you see its two lowest cards in every hand.",
        Effect(Does.SEE, whose=RIVAL, count=2),
    ),
    gear("Pond Rules", "Aces are wild too, for both of you.", Effect(Does.WILD, "A", whose=BOTH)),
    gear(
        "No Goalies",
        "For both of you, matching with a heart scores without the pass.",
        Effect(Does.SCORE, suits="H", whose=BOTH),
    ),
)
_PURL = (
    gear(
        "Knit One",
        "For both of you, a card one higher matches too.",
        Effect(Does.MATCH, when=(When.ONE_UP,), whose=BOTH),
    ),
    gear(
        "Red Wool",
        "For both of you, a goal with a red card counts two.",
        Effect(Does.BONUS, suits=RED, whose=BOTH),
    ),
    gear(
        "Dropped Stitch",
        "Purl forgets that her 2s are wild, but her 6s and 9s match.",
        alike("69"),
        Effect(Does.NOT_WILD, "2", price=True),
    ),
)
_CHOMP = (
    gear(
        "Power Pellet",
        "Chomp's 8s gobble any card of their own colour: they match it.",
        Effect(Does.MATCH, "8", when=(When.SAME_COLOUR,)),
    ),
    gear(
        "Bite Back",
        "For both of you, a steal by matching is a goal.",
        Effect(Does.SCORE, when=AGAINST_PASS, whose=BOTH),
    ),
    gear(
        "High Score",
        "Chomp's goals with a black card count two.",
        Effect(Does.BONUS, suits=BLACK),
    ),
)
_QUILL = (
    gear("Near Rhyme", "For Quill, all cards from 6 to 10 match one another.", alike("6789T")),
    gear(
        "Purple Prose",
        "Quill needs no pass to score with a 10, Queen, King or Ace.",
        Effect(Does.SCORE, "TQKA"),
    ),
)
_TURBO = (
    gear(
        "Feel the Burn",
        "Turbo's Jacks and 2s score on their own suit, without the pass.",
        Effect(Does.MATCH, "J2", when=(When.SAME_SUIT,)),
        Effect(Does.SCORE, "J2", when=(When.SAME_SUIT,)),
    ),
    gear(
        "Step Class",
        "For Turbo, a card one higher or one lower matches too.",
        Effect(Does.MATCH, when=(When.ONE_AWAY,)),
    ),
)
_AMIGA = (
    gear(
        "Multitasking",
        "With the pass, the Amiga scores by suit as well as by rank.",
        Effect(Does.MATCH, when=(When.SAME_SUIT, *WITH_PASS)),
    ),
    gear(
        "Blitter",
        "The Amiga's matches with a black card score without the pass.",
        Effect(Does.SCORE, suits=BLACK),
    ),
)
_GUMSHOE = (
    gear(
        "Caught Red-Handed",
        "When Gumshoe matches your red card, it scores without the pass.",
        Effect(Does.SCORE, on_suits=RED),
    ),
    gear(
        "The Sting",
        "Gumshoe scores on your Jacks with any card of their suit.",
        Effect(Does.MATCH, on_ranks="J", when=(When.SAME_SUIT,)),
        Effect(Does.SCORE, on_ranks="J", when=(When.SAME_SUIT,)),
    ),
    gear(
        "Third Degree",
        "Nobody needs the pass to score. But Gumshoe sees your whole hand.",
        Effect(Does.SCORE, whose=BOTH),
        Effect(Does.SEE, count=6),
    ),
)
_RUTHLESS = (
    gear(
        "No Mercy",
        "Every match by Ruthless scores, with the pass or without.",
        Effect(Does.SCORE),
    ),
    gear(
        "Upgrade",
        "With the pass, Ruthless scores with any card of the same colour.",
        Effect(Does.MATCH, when=(When.SAME_COLOUR, *WITH_PASS)),
    ),
)
HOSTS = (
    Host("rookie", _ROOKIE),
    Host("purl", _PURL),
    Host("chomp", _CHOMP),
    Host("quill", _QUILL),
    Host("turbo", _TURBO),
    Host("amiga", _AMIGA),
    Host("gumshoe", _GUMSHOE),
    Host("ruthless", _RUTHLESS),
)
