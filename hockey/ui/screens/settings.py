"""The settings that have no key of their own."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from hockey.players import PLAYERS
from hockey.ui.audio import SPEEDS
from hockey.ui.core.palette import DESK
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Choice, Column, Part, Space, Text, form
from hockey.ui.screens.headings import heading

OFF_ON = {False: "Off", True: "On"}
CARD_KEYS = {False: "By place in the hand", True: "By rank"}
VOICES = {False: "The game's own", True: "The system's"}


class SettingsPage(Page):
    title = "Settings"

    def body(self) -> Part:
        settings, choice = self.app.settings, self._choice
        taunts, table = map(_speeds, (settings.taunt_speed, settings.table_speed))
        fields = [
            choice("Forced cards", "forced_plays", OFF_ON, "With no choice, a card plays itself."),
            choice(
                "Card keys",
                "keys_by_rank",
                CARD_KEYS,
                "By rank, 4 plays a 4, 0 a 10, and Q a Queen, not QUIT.",
            ),
            choice("Tutor", "tutor", OFF_ON, "It asks before a very bad play. That is a hint."),
            choice("Taunt speed", "taunt_speed", taunts, "How fast the computers gloat."),
            choice("Table speed", "table_speed", table, "How fast the spoken table reads."),
            choice("Voice", "system_voice", VOICES, "Only the game's own has eight accents."),
        ]
        about = next((field.about for field in fields if field.name == self.focus), "")
        return Column(
            heading("Settings"),
            Space(),
            form(*fields, gap=5),
            Space(),
            Box(Text(about, align=CENTRE), DESK, height=22),
        )

    def _choice(self, label: str, setting: str, options: Mapping[Any, str], about: str) -> Choice:
        value = getattr(self.app.settings, setting)
        return Choice(label, options, value, partial(self._change, setting), about)

    def _change(self, setting: str, value: object) -> None:
        app = self.app
        app.remember(**{setting: value})
        if setting == "taunt_speed":
            app.audio.say("I can gloat at any speed.", PLAYERS["amiga"].voice)
        elif setting == "table_speed" and not app.settings.spoken_table:
            app.say(f"Speed {value}.")


def _speeds(own: int) -> dict[int, str]:
    """The file may have one that is between the usual ones."""
    return {speed: f"{speed}%" for speed in sorted({*SPEEDS, own})}
