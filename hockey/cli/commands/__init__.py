"""Every command, and every child process. To add one, add its entry here.

An entry imports its own module, so that one command's heavy imports cost the others nothing.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple, Protocol


class Module(Protocol):
    """A command's module. Its docstring heads its --help."""

    def configure(self, parser: ArgumentParser) -> None: ...
    def run(self, args: Namespace) -> int: ...


class Command(NamedTuple):
    purpose: str
    load: Callable[[], Module]


COMMANDS: dict[str, Command] = {}
# What `processes.start(name, *words)` runs. Each is given the words.
CHILDREN: dict[str, Callable[..., None]] = {}


def _command(name: str, purpose: str) -> Callable[[Callable[[], Module]], Command]:
    return lambda load: COMMANDS.setdefault(name, Command(purpose, load))


def _child(name: str) -> Callable[[Callable[..., None]], object]:
    return lambda run: CHILDREN.setdefault(name, run)


@_command("play", "open the table (the default)")
def _play() -> Module:
    from hockey.cli.commands import play

    return play


@_command("season", "open the window at your season")
def _season() -> Module:
    from hockey.cli.commands import season

    return season


@_command("stats", "show the all-time score and the games one by one")
def _stats() -> Module:
    from hockey.cli.commands import stats

    return stats


@_command("review", "go over a game with the coach")
def _review() -> Module:
    from hockey.cli.commands import review

    return review


@_command("habits", "find what costs a person most, over their recent games")
def _habits() -> Module:
    from hockey.cli.commands import habits

    return habits


@_command("match", "play computer against computer, with no window")
def _match() -> Module:
    from hockey.cli.commands import match

    return match


@_command("doctor", "say what works on this machine, and where the log is")
def _doctor() -> Module:
    from hockey.cli.commands import doctor

    return doctor


@_child("doctor")
def _doctor_for_the_window(scores: str) -> None:
    from hockey.cli.commands import doctor

    doctor.run(Namespace(scores=scores, json=False))


@_command("players", "list the computer players, with a tip for each")
def _players() -> Module:
    from hockey.cli.commands import players

    return players


@_command("puzzles", "list the practice puzzles")
def _puzzles() -> Module:
    from hockey.cli.commands import puzzles

    return puzzles


@_child("reviewer")
def _reviewer(scores: str) -> None:
    from hockey.cli.commands import review

    parser = ArgumentParser()
    review.configure(parser)
    review.run(parser.parse_args(["--pending", f"--scores={scores}"]))


@_command("host", "invite a friend in another town, and print the code")
def _host() -> Module:
    from hockey.cli.commands import host

    return host


@_command("join", "join a friend's game, with the code")
def _join() -> Module:
    from hockey.cli.commands import join

    return join


@_child("link")
def _link(relay: str, haste: str) -> None:
    from hockey.remote import link

    try:
        from hockey.remote import wormholes
    except ImportError:
        print(link.Report(0, link.Signal.NOT_INSTALLED).row(), flush=True)
    else:
        wormholes.serve(relay, float(haste))


@_child("voice")
def _voice() -> None:
    from hockey.speech import tts_process

    tts_process.main()
