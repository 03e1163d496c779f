"""Every command. A new one is a module here, a line in `COMMANDS` and a case in `load`."""

from argparse import ArgumentParser, Namespace
from typing import Protocol

COMMANDS = {
    "play": "open the table (the default)",
    "season": "open the window at your season",
    "trip": "open the window at your road trip",
    "stats": "show the all-time score and the games one by one",
    "review": "go over a game with the coach",
    "habits": "find what costs a person most, over their recent games",
    "match": "play computer against computer, with no window",
    "doctor": "say what works on this machine, and where the log is",
    "players": "list the computer players, with a tip for each",
    "puzzles": "list the practice puzzles",
    "host": "invite a friend in another town, and print the code",
    "join": "join a friend's game, with the code",
    "challenge": "play the cards that a friend has sent as a line",
}


class Command(Protocol):
    """A command's module. Its docstring heads its --help."""

    def configure(self, parser: ArgumentParser) -> None: ...
    def run(self, args: Namespace) -> int: ...


def load(name: str) -> Command:
    """One command's imports cost the others nothing, and a freezer can still see them all."""
    command: Command
    match name:
        case "play":
            from hockey.cli.commands import play as command
        case "season":
            from hockey.cli.commands import season as command
        case "trip":
            from hockey.cli.commands import trip as command
        case "stats":
            from hockey.cli.commands import stats as command
        case "review":
            from hockey.cli.commands import review as command
        case "habits":
            from hockey.cli.commands import habits as command
        case "match":
            from hockey.cli.commands import match as command
        case "doctor":
            from hockey.cli.commands import doctor as command
        case "players":
            from hockey.cli.commands import players as command
        case "puzzles":
            from hockey.cli.commands import puzzles as command
        case "host":
            from hockey.cli.commands import host as command
        case "join":
            from hockey.cli.commands import join as command
        case "challenge":
            from hockey.cli.commands import challenge as command
    return command
