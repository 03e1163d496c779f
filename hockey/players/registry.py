"""Every computer player, weakest first. One entry is all that the rest of the game knows of it."""

from functools import partial

from hockey.personality import Accent, Face, Personality, Player, Rink
from hockey.players.amiga import Amiga
from hockey.players.rookie import Rookie
from hockey.players.styles import (
    Stylist,
    bites_every_bait,
    burns_wild_cards,
    fluffs_the_ending,
    knits_in_rows,
    trusts_every_clue,
)


def _ruthless(seed: int | None) -> Player:
    from hockey.players.ruthless import Ruthless  # It needs numpy, which is slow to load.

    return Ruthless(seed)


_ENTRIES = (
    Personality(
        "rookie",
        about="Fresh out of the box. Right for a first evening.",
        style="Knows the rules, and remembers nothing.",
        tip="Match whenever you can, and answer its pass with a wild card.",
        strength=0.28,
        strategy=Rookie,
        voice=Accent("en-us+klatt", 135, 90),
        face=Face("rookie", glow="y"),
        rink=Rink("The Box Room", "rookie", wall="n", boards="e", shirts="rfe"),
    ),
    Personality(
        "purl",
        about="A knitting machine, and everyone's grandmother.",
        style="Plays her cards in neat rows, low to high, and never counts.",
        tip="Count for yourself: play the ranks that you have seen most.",
        strength=0.32,
        strategy=partial(Stylist, knits_in_rows, care=0.45, counts=False),
        voice=Accent("en-us+f2", 120, 75, volume=0.9),
        face=Face("purl", glow="p", eyes=(48, 12), mouth=(48, 21)),
        rink=Rink("The Parlour", "purl", wall="n", boards="r", shirts="rpfe"),
    ),
    Personality(
        "chomp",
        about="An arcade cabinet. It has eaten the change machine.",
        style="Bites at every match, and tilts when it is bitten back.",
        tip="Lead from a pair. It will bite, and you can steal and shoot.",
        strength=0.41,
        strategy=partial(Stylist, bites_every_bait, care=0.6),
        voice=Accent("en-us+robosoft3", 120, 10, volume=0.9),
        face=Face("chomp", glow="t", eyes=(48, 11), mouth=(48, 19)),
        rink=Rink("The Arcade", "chomp", wall="k", boards="d", shirts="rpfw"),
    ),
    Personality(
        "quill",
        about="A word processor that believes it is a poet.",
        style="Counts well, but fluffs endings and dreads a fresh hand.",
        tip="Three cards left? Save a wild card for last, even under attack.",
        strength=0.43,
        strategy=partial(Stylist, fluffs_the_ending, care=1),
        voice=Accent("en-gb-x-rp", 135, 55, volume=0.9),
        face=Face("quill", glow="k", eyes=(48, 7), mouth=(48, 15)),
        rink=Rink("The Library", "quill", wall="b", boards="e", shirts="rnd"),
    ),
    Personality(
        "turbo",
        about="A tower with one big button. It teaches aerobics.",
        style="Burns every wild card the moment that it gets one.",
        tip="Let it tire: keep your last wild card to answer its attacks.",
        strength=0.49,
        strategy=partial(Stylist, burns_wild_cards, care=0.8),
        voice=Accent("en-us+f3", 140, 60, volume=0.9),
        face=Face("turbo", glow="p", eyes=(48, 8), mouth=(48, 15)),
        rink=Rink("The Gym", "turbo", wall="n", boards="r", shirts="rpf"),
    ),
    Personality(
        "amiga",
        about="The 1987 original. Counts cards, and wins about 60%.",
        style="Counts, lures and watches the score, with humane lapses.",
        tip="It loses count now and then. Count every card, all period long.",
        strength=0.59,
        strategy=Amiga,
        # The pitch of the Amiga's narrator device, about 110 Hz.
        voice=Accent("en-us+klatt", 130, 60),
        face=Face("amiga", glow="o"),
    ),
    Personality(
        "gumshoe",
        about="A portable with a hat, and a private eye's licence.",
        style="Relentless logic: what you did not match, you cannot hold.",
        tip="Can you match its fresh lead? Play a wild card first, then shoot.",
        strength=0.67,
        strategy=partial(Stylist, trusts_every_clue, care=0.92),
        voice=Accent("en-us+m3", 135, 20, volume=1.0),
        face=Face("gumshoe", glow="t", eyes=(38, 16), mouth=(38, 24)),
        rink=Rink("The Back Alley", "gumshoe", wall="k", boards="g", shirts="eb"),
    ),
    Personality(
        "ruthless",
        about="Version 2, with the humane routines taken out.",
        style="Makes no slips, and mixes its play to stay unread.",
        tip="Count to the last hand: you then know its cards, so plan it out.",
        strength=0.76,
        strategy=_ruthless,
        voice=Accent("en-us+klatt", 130, 22),
        face=Face("ruthless", glow="r"),
        rink=Rink("The Cold Room", "ruthless", wall="k", boards="r", shirts="n"),
    ),
)
PLAYERS = {entry.name: entry for entry in _ENTRIES}
