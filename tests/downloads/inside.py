"""A player for `hockey match`, which is how the check gets to run code inside a download.

It imports every module of the game, and has two wormholes meet at the check's own relay.
"""

import os
from importlib import import_module
from pathlib import Path

import wormhole
from twisted.internet import reactor

import hockey


def meet():
    heard = []
    ends = [wormhole.create("check", os.environ["HOCKEY_RELAY"], reactor) for _ in range(2)]
    ends[0].allocate_code()
    ends[0].get_code().addCallback(ends[1].set_code)
    ends[0].send_message(b"He shoots")
    ends[1].get_message().addBoth(heard.append).addCallback(lambda _: reactor.stop())
    reactor.callLater(60, reactor.stop)
    reactor.run(installSignalHandlers=False)
    assert heard == [b"He shoots"], heard


def player(seed):
    for name in Path("modules.txt").read_text().split():
        import_module(name)
    meet()
    return hockey.player("rookie", seed)
