"""The other end may send anything."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hockey.engine.cards import PACK
from hockey.engine.errors import HockeyError
from hockey.remote import fairness, messages
from hockey.remote.addresses import parse_relay
from hockey.remote.codec import Malformed
from hockey.remote.codes import parse_code
from hockey.remote.guest import FalseDeal, Guest
from hockey.remote.host import Host
from hockey.remote.messages import Hello, OtherVersion, Play, Step, Steps, decode, encode
from hockey.remote.party import Complaint
from hockey.remote.seat_log import Impossible
from hockey.remote.status import Fault
from tests.remote.fakes import Friends
from tools.fuzz_remote import fuzz

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.floats() | st.sampled_from(["AS", "", "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("card"), inner),
)
FIELDS = st.sampled_from(["game", "index", "card", "steps", "start", "seat", "line", "presence"])


@given(
    st.binary()
    | st.builds(
        lambda kind, rest: json.dumps({"v": messages.VERSION, "is": kind} | rest).encode(),
        st.sampled_from(["play", "steps", "room", "banter", "stance"]),
        st.dictionaries(FIELDS, VALUES),
    )
)
def test_any_bytes_are_a_message_that_encodes_again_or_are_refused(data):
    try:
        message = decode(data)
    except (Malformed, OtherVersion):
        return
    assert decode(encode(message)) == message


def test_altered_messages_are_taken_whole_or_change_nothing():
    outcomes = fuzz(random.Random(1), 1500)
    assert min(outcomes["malformed"], outcomes["impossible"], outcomes["taken"]) > 15


@pytest.mark.parametrize(
    "data",
    [
        b'{"v":2,"is":"leave","pad":"' + b"x" * messages.MOST_BYTES + b'"}',
        b'{"v":2,"is":"leave","pad":[[[[]]]]}',
        b"[" * 15_000,
        b'{"v":2,"is":"play","game":1,"index":' + b"9" * 5000 + b"}",
        b'{"v":2,"is":"play","game":true,"index":0}',
        b'{"v":2,"is":"play","game":1,"index":-1}',
        b'{"v":2,"is":"banter","seat":0,"line":8}',
        b'{"v":2,"is":"hello","release":"\\u001b","name":"","hosting":false}',
        b'{"is":"leave"}',
        b"\xff",
        b'{"v":2,"is":"hello","release":"1.0\\n","name":"","hosting":false}',
        b'{"v":2,"is":"share","game":1,"share":"\\n"}',
        b'{"v":2,"is":"play","game":1,"index":0,"card":"10h"}',
        b'{"v":2,"is":"play","game":1,"index":0,"card":{"rank":"T","suit":"H"}}',
        b'{"v":2,"is":"draws","game":1,"cards":[null]}',
        b'{"v":2,"is":"room","presence":["\\ud800"]}',
    ],
    ids=range(16),
)
def test_the_limits_hold(data):
    with pytest.raises(Malformed):
        decode(data)


def test_brackets_in_a_name_are_not_nesting():
    hello = Hello("1.0", '[[[[{{\\"[[[[', False)
    assert decode(encode(hello)) == hello


def at_turn(seat):
    friends = Friends()
    game = lambda: friends.host.end.game  # noqa: E731
    return friends.play(until=lambda: len(game().moves) > 3 and game().turn == seat), game()


@pytest.mark.parametrize("turn", [0, 1])
def test_a_host_answers_no_bad_move_so_a_guest_learns_nothing_by_trying(turn):
    friends, game = at_turn(turn)
    host, before, index = friends.host, friends.host.end.state, len(game.moves)
    friends.board.heard.clear()
    wrong = [Play(1, index, card) for card in (*PACK, None) if card not in game.view(1).legal]
    late = [Play(number, n, game.hands[1][0]) for number, n in [(2, index), (1, 0), (1, index + 1)]]
    for play in [*wrong, *late, Play(1, 1, game.moves[1])]:
        friends.inject(host, encode(play))
    assert (host.end.state, friends.board.heard) == (before, [])
    assert host.party.news() == [Complaint(1, Fault.NONSENSE)]
    assert friends.play().host.party.peers[1].fault is None


def test_a_host_can_neither_play_for_a_guest_nor_change_the_past():
    friends, game = at_turn(1)
    guest, before = friends.guest, friends.guest.end.state
    for start, card in [(len(game.moves), game.hands[1][0]), (0, game.stock[0]), (99, PACK[0])]:
        with pytest.raises(Impossible):
            guest.end.receive(0, Steps(1, start, (Step(card),)))
    with pytest.raises(Impossible):
        guest.end.receive(0, replace(before.offer, game=2))
    assert guest.end.state == before


def test_a_guest_keeps_its_share_until_everyone_is_committed_and_is_held_to_it():
    friends = Friends("partners", 2)
    host, slow = friends.host.end, friends.guests[1]
    while not host.number:
        friends.pump()
        friends.host.party.pump()
    slow.disk.behind = True
    friends.settle()
    assert [bool(chair.commitment) for chair in host.state.chairs] == [True, True, False, False]
    assert not any(friends.guest.end.state.share in text for _, text in friends.board.heard)
    slow.disk.behind = False
    friends.settle()
    other = fairness.fresh_share()
    for lie in (messages.Share(1, other), messages.Commit(1, fairness.commitment(other))):
        with pytest.raises(Impossible):
            host.receive(1, lie)


def test_every_share_changes_a_deal_number_of_63_bits():
    shares = [f"{n:064x}" for n in range(4)]
    deals = {fairness.deal_number([*shares[:n], "f" * 64, *shares[n + 1 :]]) for n in range(4)}
    assert (
        len(deals) == 4
        and max(fairness.deal_number([f"{n}"]) for n in range(50)).bit_length() == 63
    )


def test_a_host_that_bends_the_deal_is_found_out_and_the_guest_records_nothing(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(fairness, "deal_number", lambda shares: 1987)
        friends = Friends().settle()
        cut = friends.host.end.cut
    monkeypatch.setattr(Host, "cut", cut)
    friends.play(until=lambda: friends.host.end.result)
    assert friends.guest.party.news()[0] == Complaint(0, Fault.FALSE_DEAL)
    assert friends.guest.disk.games == {}


def test_one_card_from_up_a_sleeve_is_found_out():
    state = Friends().play().guest.end.state
    steps, hosts = [*state.steps], range(state.deal.lead, 52, 2)
    # The host plays two cards of one rank, from different hands, each in the other's place.
    one, two = next(
        (a, b)
        for a in hosts
        for b in hosts
        if steps[a].card.rank == steps[b].card.rank and b > a + 12
    )
    steps[one], steps[two] = (
        replace(steps[one], card=steps[two].card),
        replace(steps[two], card=steps[one].card),
    )
    guest = Guest(replace(state, steps=tuple(steps), reveal=None))
    with pytest.raises(FalseDeal):
        guest.receive(0, state.reveal)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b'{"v":999,"is":"greeting"}', Fault.TOO_NEW),
        (b'{"v":0}', Fault.TOO_OLD),
        (encode(Hello("999.0", "Ann", True)), Fault.NEWER),
        (encode(Hello("0.0.1", "Ann", True)), Fault.OLDER),
    ],
)
def test_another_release_is_known_as_older_or_newer(data, fault):
    friends = Friends().settle()
    friends.inject(friends.guest, data)
    assert friends.guest.party.news() == [Complaint(0, fault)]


@pytest.mark.parametrize(
    "typed",
    [
        "7 GUITARIST Revenge",
        " “7–guitarist–revenge”.\n",
        "７ - guitarist_revenge",
        "07guitarist revenge",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert parse_code(typed) == "7-guitarist-revenge"


def test_what_is_no_code_or_no_relay_is_refused():
    assert parse_relay(" Pond:4000 ") == parse_relay("WS://Pond:4000/") == "ws://Pond:4000/v1"
    for code in ("", "7", "7-guitarist", "guitarist-revenge", "7-a-b-c"):
        with pytest.raises(HockeyError, match="a number and two words"):
            parse_code(code)
    for relay in ("", "http://pond", "ws://pond:99999", "ws://a b", "ws://[::", "ws://pond:0"):
        with pytest.raises(HockeyError, match="looks like"):
            parse_relay(relay)
