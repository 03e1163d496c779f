import pytest

from hockey.engine.errors import HockeyError
from hockey.remote.addresses import PUBLIC_RELAY, PUBLIC_TRANSIT, parse_relay, parse_transit
from hockey.remote.host import Host
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from tests.remote.fakes import RELAY, SlowDisk, new_host
from tools.switchboard import Switchboard


def transit_called(end, relay):
    called = []

    def link(relay, transit):
        called.append(transit)
        return Switchboard().link()

    Party(SavedEnd(SlowDisk(), end), relay, link).pump()
    return called[0]


@pytest.mark.parametrize(
    ("typed", "relay", "transit"),
    [
        ("pond", "ws://pond:4000/v1", "tcp:pond:4001"),
        ("192.168.1.20/v1", "ws://192.168.1.20:4000/v1", "tcp:192.168.1.20:4001"),
        ("[::1]", "ws://[::1]:4000/v1", "tcp:[::1]:4001"),
        ("pond:80", "ws://pond:80/v1", "tcp:pond:4001"),
        ("wss://pond", "wss://pond/v1", "tcp:pond:4001"),
        ("relay.magic-wormhole.io", PUBLIC_RELAY, PUBLIC_TRANSIT),
    ],
)
def test_an_address_gets_the_usual_ports(typed, relay, transit, monkeypatch):
    monkeypatch.delenv("HOCKEY_TRANSIT")
    assert parse_relay(typed) == parse_relay(relay) == relay
    assert transit_called(new_host(), relay) == transit


def test_what_is_no_transit_relay_is_refused():
    assert {*map(parse_transit, ["pond", " TCP:pond", "pond:04001"])} == {"tcp:pond:4001"}
    for text in ("", "tcp:", "tcp:pond:0", "pond:99999", "ws://pond", "tcp:a b:1", "tcp:[:]:1"):
        with pytest.raises(HockeyError, match="looks like tcp:"):
            parse_transit(text)


def test_a_game_keeps_its_transit_relay_while_it_keeps_its_relay(monkeypatch):
    monkeypatch.setenv("HOCKEY_TRANSIT", "127.0.0.1:7")
    assert transit_called(end := new_host(), RELAY) == "tcp:127.0.0.1:7"
    monkeypatch.delenv("HOCKEY_TRANSIT")
    assert transit_called(Host(end.state), RELAY) == "tcp:127.0.0.1:7"
    assert transit_called(Host(end.state), "ws://pond:4000/v1") == "tcp:pond:4001"
