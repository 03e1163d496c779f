"""What real relays on 127.0.0.1 are asked to do, and what is made of their answers."""

import datetime
import ipaddress
import random
import socket
import time
from contextlib import ExitStack, closing

import pytest

from hockey.remote.link import Link, Order, Signal
from hockey.remote.messages import VERSION
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from tests.remote.callers import Caller
from tests.remote.fakes import SlowDisk, new_guest, new_host
from tools.desktop import eventually
from tools.relay import LOOPBACK, Relay, Server, Wire

pytest.importorskip("wormhole_mailbox_server")
SECRET, NOWHERE = "ab" * 32, f"tcp:{LOOPBACK}:9"
# An hour of pauses passes in two seconds, and a relay has as long as ever to answer.
HASTE, HOUR = 1800, 2
PATIENT = f"lines.ANSWER *= {HASTE}; lines.SILENCE *= {HASTE}; lines.PING *= {HASTE}"


@pytest.fixture(scope="module")
def relay(tmp_path_factory):
    with closing(Relay(tmp_path_factory.mktemp("relay"), "--motd", "Be\x1b[2J\nkind.")) as started:
        yield started


@pytest.fixture
def keep():
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


def at(relay):
    return relay.url, relay.transit


def meet(caller, one=1, other=2):
    caller.order(one, Order.INVITE)
    caller.order(other, Order.JOIN, caller.expect(one, Signal.CODE))
    return caller.expect(one, Signal.MET), caller.expect(other, Signal.MET)


def test_a_whole_game_stores_three_messages_from_each_end(relay, keep, monkeypatch):
    monkeypatch.setenv("HOCKEY_TRANSIT", relay.transit)
    before, chance, parties = relay.stored(), random.Random(1), []

    def start(end):
        parties.append(keep(Party(SavedEnd(SlowDisk(), end), relay.url, Link)))

    def over():
        for party in parties:
            party.pump()
            if party.end.seat_log and (legal := party.end.seat_log.view.legal):
                party.end.play(chance.choice(legal))
        return all(party.end.result for party in parties)

    start(new_host())
    eventually(lambda: over() or parties[0].peers[1].code, "a code")
    start(new_guest(parties[0].peers[1].code))
    eventually(over, "the end of the game")
    assert relay.stored() - before == 6
    assert [party.status.welcome for party in parties] == ["Be[2J kind."] * 2


def test_a_long_wait_is_quiet_and_a_friend_who_comes_late_is_met_in_it(relay, keep):
    wire, before = keep(Wire(relay)), relay.stored()
    setup = f"{PATIENT}; lines.CONFIRM *= {HASTE // 4}"
    early, late = keep(Caller(*at(wire), HASTE, setup)), keep(Caller(*at(relay)))
    early.order(1, Order.MEET, SECRET)
    # One for a friend, and one for a friend who has yet to upgrade.
    eventually(lambda: relay.stored() == before + 2, "the wait")
    time.sleep(HOUR)
    late.order(1, Order.MEET, SECRET)
    assert early.expect(1, Signal.MET) == late.expect(1, Signal.MET)
    assert wire.calls[relay.port] == 2


def test_an_end_that_waits_above_a_crowded_code_comes_down_when_that_is_free(relay, keep):
    """Two who never finish meeting crowd the foot, until they go."""
    secret, wire = "cd" * 32, keep(Wire(relay))
    hog = "from wormhole._nameplate import Nameplate; Nameplate.release = lambda _: None"
    crowd, caller = keep(Caller(*at(relay), setup=hog)), keep(Caller(*at(wire)))
    for line in 1, 2:
        crowd.order(line, Order.MEET, secret)
    assert crowd.expect(1, Signal.MET) == crowd.expect(2, Signal.MET)
    caller.order(1, Order.MEET, secret)
    eventually(lambda: wire.calls[relay.port] > 1, "the climb")
    crowd.close()
    crowd.expect(0, Signal.ENDED)
    caller.order(2, Order.MEET, secret)
    assert caller.expect(1, Signal.MET) == caller.expect(2, Signal.MET)


def test_a_relay_that_keeps_dropping_a_wait_is_called_a_few_times_an_hour(relay, keep):
    wire = keep(Wire(relay))
    # The line is failed as soon as it waits.
    setup = f"{PATIENT}; wormholes.Wormhole.begin = lambda h, _: h._tell(wormholes.Event.CUT)"
    keep(Caller(*at(wire), HASTE, setup)).order(1, Order.MEET, "ef" * 32)
    eventually(lambda: wire.calls[relay.port] > 10, "the pauses to grow")
    began, before = time.monotonic(), wire.calls[relay.port]
    time.sleep(HOUR)
    assert wire.calls[relay.port] - before <= 4 * (time.monotonic() - began) / HOUR


def test_a_refusal_is_told_and_is_the_last_call(tmp_path, keep):
    relay = keep(Relay(tmp_path, "--signal-error", "Go\naway\x07, " + "please " * 99))
    wire = keep(Wire(relay))
    caller = keep(Caller(*at(wire), HASTE, PATIENT))
    orders = [(Order.INVITE, ""), (Order.JOIN, "7-guitarist-revenge"), (Order.MEET, SECRET)]
    for line, order in enumerate(orders, 1):
        caller.order(line, *order)
        words = caller.expect(line, Signal.REFUSED)
        assert words.startswith("Go away, please") and len(words) == 200
    time.sleep(HOUR / 4)
    assert (wire.calls, relay.stored(), caller.signals(3)) == ({relay.port: 3}, 0, [])


def test_a_missing_transit_relay_is_told_costs_nothing_and_is_waited_for(relay, keep):
    caller, secret = keep(Caller(*at(relay))), "01" * 32
    meet(caller)
    before = relay.stored()
    relay.transit_server.close()
    try:
        caller.order(3, Order.INVITE)
        caller.order(4, Order.JOIN, "7-guitarist-revenge")
        caller.order(5, Order.MEET, secret)
        for line in range(1, 6):
            caller.expect(line, Signal.NO_TRANSIT)
        assert relay.stored() == before
    finally:
        relay.transit_server.start()
    assert caller.expect(1, Signal.MET) == caller.expect(2, Signal.MET)
    caller.order(1, Order.SEND, "{}")
    assert caller.expect(2, Signal.MESSAGE) == "{}"


def test_no_end_calls_a_transit_relay_that_the_other_names(relay, keep):
    wire = keep(Wire(relay))
    naming = """from wormhole._dilation.manager import Manager
store = Manager.send_dilation_generation
Manager.send_hints = lambda manager, hints: store(manager, type="connection-hints", hints=hints)"""
    theirs, ours = keep(Caller(relay.url, wire.transit, setup=naming)), keep(Caller(*at(relay)))
    before = relay.stored()
    theirs.order(1, Order.INVITE)
    ours.order(1, Order.JOIN, theirs.expect(1, Signal.CODE))
    assert ours.expect(1, Signal.MET) == theirs.expect(1, Signal.MET)
    eventually(lambda: relay.stored() == before + 7, "the name to be given")
    ours.order(1, Order.SEND, "{}")
    theirs.expect(1, Signal.MESSAGE)
    # Their trial call, and their game.
    assert wire.calls == {relay.transit_port: 2}


@pytest.mark.parametrize("waiting", [False, True])
def test_protocol_1_is_told_to_upgrade_and_is_met_once_it_has(relay, keep, waiting):
    """It stands in for that release's child, and reports what its mailbox brings."""
    number = "10**17 + int(sha256(('nameplate/0/' + text).encode()).hexdigest(), 16) % 10**17"
    setup = f"""from hashlib import sha256
import wormhole
def obey(line, order, text):
    if order == "close":
        return
    hole = wormhole.create("hockey-card-game/friends", line._relay, lines.reactor)
    hole.set_code(text if order == "join" else str({number}) + "-" + text)
    fresh = lambda: hole.derive_key("hockey-card-game/friends/again", 32).hex()
    hole.get_verifier().addCallback(lambda _: line._report("met", fresh()))
    hole.get_message().addCallback(lambda data: line._report("message", data.decode()))
lines.Line.obey = obey"""
    old, secret = keep(Caller(*at(relay), setup=setup)), "23" * 32
    new = keep(Caller(*at(relay), setup="lines.CONFIRM = 1"))
    new.order(1, *((Order.MEET, secret) if waiting else (Order.INVITE,)))
    old.order(1, *((Order.MEET, secret) if waiting else (Order.JOIN, new.expect(1, Signal.CODE))))
    fresh = old.expect(1, Signal.MET)
    assert fresh == new.expect(1, Signal.TOO_OLD)
    assert old.expect(1, Signal.MESSAGE) == f'{{"v": {VERSION}}}' and VERSION > 1
    new.order(2, Order.MEET, secret if waiting else fresh)
    assert new.expect(1, Signal.MET) == new.expect(2, Signal.MET)


def certificate(folder):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "pond")])
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    whose = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(LOOPBACK))])
    made = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    made = made.add_extension(whose, False).sign(key, hashes.SHA256())
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "server.pem").write_bytes(made.public_bytes(pem) + private)
    return folder / "server.pem"


def test_a_name_that_no_host_can_have_is_reported(keep):
    caller = keep(Caller("wss://../v1", NOWHERE))
    caller.order(1, Order.INVITE)
    assert caller.expect(1, Signal.NO_RELAY) == ""


def test_wss_trusts_the_certificates_of_certifi_and_no_stranger(relay, keep, tmp_path, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    setup = f"import certifi; certifi.where = lambda: {str(certificate(tmp_path))!r}\n"
    # A download has no plugins.
    setup += "from twisted.internet import endpoints; endpoints.getPlugins = lambda _: []"
    server = keep(Server(tmp_path, "wormhole-mailbox", listen="ssl:{}"))
    url = f"wss://{LOOPBACK}:{server.port}/v1"
    wary, trusting = keep(Caller(url, relay.transit)), keep(Caller(url, relay.transit, setup=setup))
    wary.order(1, Order.INVITE)
    assert wary.expect(1, Signal.UNTRUSTED) == ""
    assert len({*meet(trusting)}) == 1


def test_each_kind_of_silence_is_reported_by_one_deadline(relay, keep):
    from hockey.remote import lines

    assert max(lines.ANSWER + lines.RETRY, lines.SILENCE) < 10
    deaf = keep(socket.create_server((LOOPBACK, 0)))
    port, setup = deaf.getsockname()[1], "lines.ANSWER = 2"
    no_relay = keep(Caller(f"ws://{LOOPBACK}:{port}", NOWHERE, setup=setup))
    no_transit = keep(Caller(relay.url, f"tcp:{LOOPBACK}:{port}", setup=setup))
    no_relay.order(1, Order.INVITE)
    no_transit.order(3, Order.JOIN, "999-guitarist-revenge")
    for line in 1, 2:
        no_transit.order(line, Order.MEET, "45" * 32)
    assert no_relay.expect(1, Signal.NO_RELAY) == no_transit.expect(3, Signal.NO_ANSWER) == ""
    assert no_transit.expect(1, Signal.NO_TRANSIT) == no_transit.expect(2, Signal.NO_TRANSIT) == ""
    deaf.close()
    no_relay.order(2, Order.JOIN, "7-guitarist-revenge")
    assert no_relay.expect(2, Signal.NO_RELAY) == ""
