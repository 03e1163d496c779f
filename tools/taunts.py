"""Reads the taunts as a player meets them: `python -m tools.taunts --help`."""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import hockey
from hockey.cli.options import add_rules, positive
from hockey.engine.errors import HockeyError
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.players import PLAYERS, wants_to_check
from hockey.resources import asset
from hockey.speech.accents import speakable
from hockey.speech.commentator import Commentator, Remark
from hockey.speech.heard_taunts import Heard
from hockey.speech.rivalry import Rivalry
from hockey.speech.taunts import BLANKS, read_script
from hockey.speech.voice import Voice

MAX_SECONDS = 5.0
SPEAKER = 1


def commentary(
    game: hockey.Game, computer: str, memory: Heard, history: Rivalry
) -> Iterator[tuple[str, Remark]]:
    """Plays the game out between two `amiga` players, and yields each line with what it follows."""
    seats = [Seat(SeatKind.PERSON, "Ida")] + [Seat(SeatKind.COMPUTER, computer)] * (
        game.rules.seats - 1
    )
    commentator = Commentator(PLAYERS[computer], SPEAKER, seats, memory, game.deal)
    player = hockey.player("amiga", game.deal)
    if line := commentator.greeting(history):
        yield "", line
    while not game.over:
        before, view = game.view(SPEAKER), game.view(game.turn)
        events = game.check() if wants_to_check(player, view) else game.play(player.choose(view))
        if line := commentator.remark(before, events):
            pile = " ".join(card.rank for card in (*before.played[-2:], events[0].card) if card)
            who = ("me", "you", "partner", "you")[(before.turn - SPEAKER) % game.rules.seats]
            what = " ".join(event.kind for event in events if event.kind != "play")
            place = f"{before.period}.{len(before.played) + 1:02}"
            yield f"{place} {game.score[1]:2}-{game.score[0]:<2} {pile:5} {who}: {what}", line


def history_after(history: Rivalry, game: hockey.Game) -> Rivalry:
    won, lost = game.winner == 0, game.winner == 1
    return history._replace(
        wins=history.wins + won,
        losses=history.losses + lost,
        streak=won * (max(history.streak, 0) + 1) + lost * (min(history.streak, 0) - 1),
        last_score=game.score,
        games_tonight=history.games_tonight + 1,
    )


def print_games(args: argparse.Namespace) -> int:
    memory, history, counts = Heard(), Rivalry(), []
    for deal in range(args.deal, args.deal + args.games):
        game = hockey.Game(args.rules, deal=deal)
        lines = list(commentary(game, args.computer, memory, history))
        history = history_after(history, game)
        counts.append(len(lines))
        print(f"Deal {deal}")
        for what, line in lines:
            print(f"  {what:44} {line.mood:8} {line.text}")
    memory.flush()
    print(f"{statistics.mean(counts):.1f} lines a game, from {min(counts)} to {max(counts)}")
    return 0


def lengths(args: argparse.Namespace) -> int:
    """Speaks each line with the longest filling of its blanks. Fails if any is too long."""
    script = read_script(args.file or asset(PLAYERS[args.computer].taunts))
    texts = [taunt.text(BLANKS) for taunts in script.values() for taunt in taunts]
    voice, seconds = Voice(), []
    for text in texts:
        clip = voice.record(speakable(text), PLAYERS[args.computer].voice).result()
        if clip is None:
            raise HockeyError("this machine's voice writes no file to measure")
        seconds.append(clip.seconds)
        if clip.seconds >= MAX_SECONDS:
            print(f"{clip.seconds:.2f} s  {text}")
    voice.close()
    median = statistics.median(seconds)
    print(f"{len(texts)} lines: median {median:.2f} s, longest {max(seconds):.2f} s")
    return int(max(seconds) >= MAX_SECONDS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    games = commands.add_parser("games", help="print some games' taunts in order")
    add_rules(games, f"one of {', '.join(RULES)}", "amiga")
    games.add_argument("--deal", type=positive, default=1987, help="the first game's deal")
    games.add_argument("--games", type=positive, default=1)
    games.set_defaults(run=print_games)
    measure = commands.add_parser("lengths", help="speak every line, and list those too long")
    measure.add_argument("file", nargs="?", type=Path, help="in place of the computer's own")
    measure.set_defaults(run=lengths)
    for command in (games, measure):
        command.add_argument("--computer", choices=PLAYERS, default="amiga")
    args = parser.parse_args()
    try:
        return int(args.run(args))
    except HockeyError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    # What the real game has said, and has cached, is left alone.
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOCKEY_HOME"] = home
        sys.exit(main())
