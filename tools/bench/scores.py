"""Measures SCORES: kills at random moments, writers at once, and speed at three sizes."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from uuid import uuid4

from hockey import Game
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.autosave.playing import Resumed
from hockey.storage.paths import backup_of
from hockey.storage.rows import Marks, finished_row
from hockey.storage.tables import put
from hockey.storage.upgrade import adopt

SIZES = (100, 10_000, 100_000)
# A window's deal numbers start at a multiple of this, so that no two games share one.
DEALS = 10**6
# Seconds that a window waits to hear that its game is safe.
PATIENCE = 10


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("kills", "writers", "speed"))
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--window", nargs=3, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.window:
        window(Path(args.window[0]), int(args.window[1]), int(args.window[2]))
        return 0
    with tempfile.TemporaryDirectory() as name:
        # An installed program runs from compiled bytecode, so the children do too.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(HOCKEY_HOME=name, PYTHONPYCACHEPREFIX=str(Path(name, "bytecode")))
        sound = args.only not in (None, "kills") or kills(Path(name, "killed"), args.kills)
        sound &= args.only not in (None, "writers") or writers(Path(name, "shared"))
        if args.only in (None, "speed"):
            speed(Path(name))
    return int(not sound)


def new_game(deal: int, rules: str = "amiga", person: str = "Ann", rival: str = "amiga") -> Game:
    pair = (Seat(SeatKind.PERSON, person), Seat(SeatKind.COMPUTER, rival))
    return Game(rules, deal=deal, seats=pair * (RULES[rules].seats // 2))


def play_on(game: Game, cards: int = 10_000) -> Game:
    chance = random.Random(game.deal + len(game.moves))
    for _ in range(cards):
        if not game.over:
            game.play(chance.choice(game.view(game.turn).legal))
    return game


def take_up(autosave: Autosave, deal: int) -> Resumed:
    """The game that was left in play, or else a new one."""
    for listed in autosave.playing.unfinished():
        if resumed := autosave.playing.resume(listed):
            return resumed
    game = new_game(deal)
    seats = autosave.roster.seated(game.seats)
    sitting = autosave.playing.begin(seats)
    assert sitting
    return Resumed(sitting, game.rewound(0, seats=seats), Marks())


def window(path: Path, first_deal: int, games: int) -> None:
    """Plays as the table does, only faster, and prints each deal once it is told it is safe."""
    autosave = Autosave(path)
    print("open", flush=True)
    for deal in range(first_deal, first_deal + games):
        sitting, game, _ = take_up(autosave, deal)
        while not game.over:
            sitting.save(game, Marks())
            time.sleep(0.002)
            play_on(game, 40)
        sitting.finish(game, Marks())
        safe = autosave.written(PATIENCE) and not autosave.at_risk
        print("recorded" if safe else "kept", game.deal, flush=True)
    autosave.close()


def start_window(path: Path, number: int, games: int) -> subprocess.Popen[str]:
    words = ["-m", "tools.bench.scores", "--window", str(path), str(number * DEALS), str(games)]
    root = Path(__file__).resolve().parents[2]
    return subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, text=True, cwd=root)


def deals_told(output: str, *words: str) -> set[int]:
    lines = (line.split() for line in output.splitlines(keepends=True) if line.endswith("\n"))
    return {int(line[1]) for line in lines if line[0] in words}


def audit(path: Path, told: set[int]) -> tuple[int, int, int, int]:
    """Games stored, lost and doubled; and how many the backup lacks, by deleting SCORES."""
    repairs: list[str] = []
    history = History(path, repairs.append)
    stored = Counter(game.deal for game in history.games())
    wrecks = [w for own in (path, backup_of(path)) for w in own.parent.glob(f"{own.name}.damaged*")]
    if any("damaged" in repair for repair in repairs) or wrecks:
        raise SystemExit(f"a file was damaged: {repairs or wrecks}")
    path.unlink(missing_ok=True)
    lacking = stored - Counter(game.deal for game in history.games())
    return stored.total(), len(told - {*stored}), stored.total() - len(stored), lacking.total()


def kills(path: Path, times: int) -> bool:
    chance, told, mid_commit = random.Random(1987), set(), 0
    for number in range(times):
        with start_window(path, number, DEALS) as child:
            assert child.stdout
            child.stdout.readline()
            if not number:  # However slow the machine, there is then a game that could be lost.
                told |= deals_told(child.stdout.readline(), "recorded")
            time.sleep(chance.uniform(0, 0.4))
            child.kill()
            told |= deals_told(child.stdout.read(), "recorded")
        mid_commit += any(path.parent.rglob("*-journal"))
    return verdict(f"{times} kills, {mid_commit} of them inside a commit", path, told)


def writers(path: Path, windows: int = 8, games: int = 25) -> bool:
    children = [start_window(path, number, games) for number in range(windows)]
    output = "".join(child.communicate()[0] for child in children)
    told, late = deals_told(output, "recorded", "kept"), len(deals_told(output, "kept"))
    label = f"{windows} windows at once, {games} games each ({late} had to wait their turn)"
    return verdict(label, path, told) and len(told) == windows * games


def verdict(label: str, path: Path, told: set[int]) -> bool:
    stored, lost, doubled, lacking = audit(path, told)
    print(
        f"{label}: {stored} stored, {lost} lost of {len(told)} called safe, {doubled} doubled, "
        f"{lacking} not in the backup"
    )
    return bool(told) and not (lost or doubled or lacking)


def fill(path: Path, games: int) -> None:
    """Rows of 300 real games, drawn at random and given new ids, ten minutes apart."""
    chance = random.Random(games)
    rules = ["amiga"] * 7 + ["canadian", "1961", "partners"]
    people, rivals = ["Ann", "Ann", "Zoë"], ["amiga", "amiga", "rookie", "ruthless"]
    tables = (new_game(deal, *map(chance.choice, (rules, people, rivals))) for deal in range(300))
    real = [finished_row(play_on(game), Marks())._replace(people=None) for game in tables]
    moments = (time.gmtime(time.time() - 600 * ago) for ago in range(games, 0, -1))
    rows = [
        chance.choice(real)._replace(
            uuid=str(uuid4()), time=time.strftime("%Y-%m-%dT%H:%M:%SZ", at)
        )
        for at in moments
    ]
    History(path).store.write(lambda scores: put(scores, rows))
    History(path).store.write(lambda scores: adopt(scores, secrets=None))


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Wall and CPU seconds, child processes included."""

    def clocks() -> tuple[float, float]:
        spent = os.times()
        return (
            time.perf_counter(),
            time.process_time() + spent.children_user + spent.children_system,
        )

    before = clocks()
    work()
    after = clocks()
    return after[0] - before[0], after[1] - before[1]


def one_round(path: Path, deal: int) -> dict[str, tuple[float, float]]:
    def start() -> None:
        autosave = Autosave(path)
        sitting, game, marks = take_up(autosave, deal)
        autosave.results.between(game.seats)
        sitting.save(game, marks)
        autosave.close()

    times = {"start a game": timed(start)}
    autosave = Autosave(path)
    saved = take_up(autosave, deal)
    play_on(saved.game, 100)
    times["save a card"] = timed(lambda: saved.sitting.save(saved.game, Marks()))
    # As at the table, the last card comes a while after the one before.
    time.sleep(0.1)
    play_on(saved.game)
    times["finish a game"] = timed(lambda: saved.sitting.finish(saved.game, Marks()))
    autosave.close()
    return times


def stats_run(path: Path) -> dict[str, tuple[float, float]]:
    words = [sys.executable, "-m", "hockey", "stats", "--scores", str(path)]
    return {"STATS": timed(lambda: subprocess.run(words, stdout=subprocess.DEVNULL, check=True))}


def speed(folder: Path) -> None:
    """The sizes take turns, so that a busy moment falls on all of them alike."""
    paths, deals = {size: folder / f"size-{size}" for size in SIZES}, count()
    for size, path in paths.items():
        fill(path, size)
    runs = [(size, stats_run(path)) for _ in range(7) for size, path in paths.items()]
    runs += [(size, one_round(paths[size], next(deals))) for _ in range(100) for size in SIZES]
    print(f"{'Median ms, wall (CPU)':22}" + "".join(f"{size:>12,} games" for size in SIZES))
    for name in dict.fromkeys(name for _, times in runs for name in times):
        cells = []
        for size in SIZES:
            samples = [times[name] for at, times in runs if at == size and name in times]
            wall, cpu = (1000 * median(each) for each in zip(*samples, strict=True))
            cells.append(f"{wall:.1f} ({cpu:.1f})".rjust(18))
        print(f"{name:22}{''.join(cells)}")


if __name__ == "__main__":
    sys.exit(main())
