"""Times a friend's card and your own, and meters a game, between two game loops on 127.0.0.1.

python -m tools.bench.remote [--delay SECONDS] [--cards N]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from tools.driving import driven, in_window

# isort: split
import pygame

from hockey.engine.events import EventKind
from hockey.ui.screens.friends.forms import Invite, Join
from hockey.ui.screens.friends.table import FriendTable
from tools.relay import Relay, Wire

THINK, IDLE = 0.1, 15
# By the number of a card: when it was clicked, and when the frame that first showed it was done.
Times = dict[int, float]


def be_a_window(code: str, cards: int) -> None:
    clicked: Times = {}
    shown: Times = {}
    with driven(pace="instant", speech=False) as driver:
        app, clock, told, asked_at = driver.app, pygame.time.Clock(), False, 0.0
        form = Join(app) if code else Invite(app)
        form.draft.code, form.draft.on_code = code, lambda code: print(code, flush=True)
        form.send()
        table, played = None, 0
        while True:
            driver.loop.frame(time.perf_counter())
            if table := app.nav.find(FriendTable) or table:
                position = table.stage.position
                played = sum(event.kind is EventKind.PLAY for event in position.events)
                if not position.over:
                    shown.setdefault(played, time.time())
            if not told and table and (played >= cards or app.nav.top is not table):
                print(json.dumps([clicked, shown]), flush=True)
                told = True
            if told or not table or not table.stage.asking or played + 1 in clicked:
                asked_at = time.time()
            elif time.time() > asked_at + THINK:
                x, y = driver.spot(table.stage.position.view.legal[0])
                at = in_window((x, y + 12 * (len(clicked) % 3 - 1)))  # Never a double click.
                driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
                driver.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
                clicked[played + 1] = time.time()
                continue
            clock.tick(60)


def spread(name: str, clicked: Times, shown: Times) -> None:
    waits = sorted(1000 * (shown[card] - clicked[card]) for card in clicked if card in shown)
    figures = f"median {statistics.median(waits):.0f}, 95% {waits[len(waits) * 95 // 100]:.0f}"
    print(f"{name}: {figures}, most {waits[-1]:.0f} ms, of {len(waits)} cards")


def measure(delay: float, cards: int) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        relay = stack.enter_context(closing(Relay(folder)))
        # A card crosses both wires.
        wires = [stack.enter_context(closing(Wire(relay, delay / 2))) for _ in range(2)]
        pipes, code = [], ""
        for name, wire in zip(("host", "guest"), wires, strict=True):
            env = os.environ | {"HOCKEY_HOME": str(folder / name)} | wire.variables
            env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
            command = [sys.executable, "-m", "tools.bench.remote", f"--window={code}"]
            command += [f"--cards={cards}"]
            window = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
            stack.enter_context(window)
            stack.callback(window.kill)
            assert window.stdout
            pipes.append(window.stdout)
            code = code or window.stdout.readline().strip()
        host, guest = (json.loads(pipe.readline()) for pipe in pipes)
        spread("Host's card at the guest", host[0], guest[1])
        spread("Guest's card at the host", guest[0], host[1])
        spread("Host's own card", *host)
        spread("Guest's own card", *guest)
        time.sleep(1)
        sent = [wire.sent for wire in wires]
        print(f"Sent: host {sent[0]:,}, guest {sent[1]:,} bytes")
        print(f"Received: host {wires[0].received:,}, guest {wires[1].received:,} bytes")
        time.sleep(IDLE)
        idle = (sum(wire.sent for wire in wires) - sum(sent)) * 60 // IDLE
        print(f"Sent by both in an idle minute: {idle:,} bytes")
        print(f"Stored by the mailbox server, for both: {relay.stored()} messages")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--delay", type=float, default=0, help="from one end to the other")
    parser.add_argument("--cards", type=int, default=999, help="stop after so many")
    parser.add_argument("--window", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.window is None:
        measure(args.delay, args.cards)
    else:
        be_a_window(args.window, args.cards)


if __name__ == "__main__":
    main()
