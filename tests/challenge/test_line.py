import re
import textwrap
from datetime import date
from math import factorial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hockey.challenge import line as module
from hockey.challenge.attempt import BadChallenge, Edge, Terms
from hockey.challenge.line import OPPONENTS, RULE_SETS, attempts_in, code_of, line_of, sealed
from hockey.engine.deals import MAX_DEAL
from hockey.engine.rules import RULES
from hockey.players import PLAYERS
from tests.challenge.games import TERMS, attempt, played

# Lines that have been sent must go on replaying. There is one for each computer.
PROMISED = {
    "HOKY1x073AirBxVP4aSpgpkwQVFMQdkYL6vJhpxK3rFzpOYirm00NVqNrqwHUcrM6nV9ngqdIuTryzI7E1": (0, 1),
    "HOKY1x066YLSwEshRbzOQIVBC8Gf55JolefPOgXIeB92js6PkG0Ajuc1Xlg4Q4s8rntOI3dobBS": (0, 0),
    "HOKY1x073AirBxVP4pin5v3vNWNzD74oRlh7llBQt0O2xxwgJg3rpdcyKloI4s2Ah7QABv9MWmhXQ8dBcy": (0, 4),
    "HOKY1x073AirBxVP4aSq8twlJychZ8fzYGHbny9VjbNLGYkPZdBfxQ0tREseAdGBa2y0Cdns4JfIOdZZbf": (1, 2),
    "HOKY1x073AirBxVP4i5oOhZ93kdh1QHjLSa4c41HHG82Dqy3jVjfCH71YpvtuRIdAhAZitO3Eim7MwuWkd": (0, 1),
    "HOKY1x073AirBxVP4pinXzFkGzlKLc0Fev3PrtNcYjgDUUCxMUFZyxLzl5DIpdNK9QYgKtSP8b6HxveLPq": (0, 4),
    "HOKY1x073AirBxVP4aSphU4MjytOpjUeF9T1SMr7fZJsIqz0rvch7zVF1SwrzKmreUJy841CP509rYYPYl": (0, 4),
    "HOKY1x073AirBxVP4i5oqlkxxE129vDAYbwMiCDSwys44Ip4c1eaeNTR4WvyckOLLojngDdQWh72SqzYpp": (0, 1),
}
LINE = f"Hockey challenge: {[*PROMISED][5]}"
terms = st.builds(
    Terms,
    st.sampled_from(RULE_SETS),
    st.sampled_from((1, 3)),
    st.integers(0, MAX_DEAL),
    st.integers(0, 1),
    st.sampled_from(OPPONENTS),
)
names = st.text(st.characters(categories=("Lo", "Ll")), max_size=60)


def read(text):
    (only,) = attempts_in(text)
    return only


def body_of(code):
    return module._opened(1, len(code) - 9, code[9:])


@pytest.mark.parametrize(("n", "code"), [*enumerate(PROMISED)])
def test_a_promised_line_is_read_and_written_as_ever(n, code):
    sent = read(code)
    assert sent.terms == (RULE_SETS[n % 3], 1 if n == 1 else 3, 1987 + n, n % 2, OPPONENTS[n])
    assert (sent.name, sent.game.over, sent.game.score) == ("Ann", True, PROMISED[code])
    assert line_of(sent) == f"Hockey challenge: {code}"


def test_the_references_example_is_a_promised_line():
    page = Path(__file__).parents[2] / "docs/reference/challenges.md"
    assert LINE in page.read_text("utf-8")


def test_every_computer_and_every_rule_set_for_two_has_its_place():
    assert {*OPPONENTS} == {*PLAYERS}
    assert {*RULE_SETS} == {name for name, rules in RULES.items() if rules.seats == 2}


@given(terms, names, st.integers(1, 300), st.integers(0, 15), st.integers(1, 90), st.randoms())
def test_any_game_comes_back_through_any_mail(terms, name, moves, edge, width, random):
    sent = attempt(name, terms, random.random(), moves, edge=Edge(edge), answers="0badf00d")
    line = line_of(sent)
    assert len(line) <= 200 and re.fullmatch("Hockey challenge: [0-9A-Za-z]+", line)
    quoted = "\r\n> > ".join(textwrap.wrap(f"“{line}” — beat that…", width))
    got = read(f"Re: Hockey challenge 2\r\n\r\n> > {quoted}\u00a0\r\nSent from my phone")
    assert (got.game.moves, got.game.score) == (sent.game.moves, sent.game.score)
    assert got._replace(game=None, name="") == sent._replace(game=None, name="")
    assert module.pasted(name).startswith(got.name.removesuffix("…")[:-1])


@pytest.mark.parametrize("letter", "Wж李𠀋")
def test_a_long_name_gives_way_to_many_overtimes(letter, monkeypatch):
    most = (factorial(5) ** 4 * factorial(6)) ** (3 + 18) - 1  # Every choice, in 18 overtimes.
    monkeypatch.setattr(module, "_choices", lambda game: most)
    long = attempt(letter * 60, TERMS._replace(deal=MAX_DEAL))
    assert len(module._fitted(long, module.GREETING)) <= 200


@pytest.mark.parametrize(("name", "kept"), [("W" * 60, 60), ("ж" * 60, 37), ("𠀋" * 60, 18)])
def test_a_name_is_kept_as_far_as_it_fits(name, kept):
    assert read(line_of(attempt(name))).name.startswith(name[:kept])


def test_a_line_cut_anywhere_is_refused_whatever_follows():
    for end in range(len("Hockey challenge: HOKY1"), len(LINE)):
        for rest in ("", "\n\nSee you on Sunday, and bring the cards. " * 3):
            with pytest.raises(BadChallenge, match="cut short"):
                read(LINE[:end] + rest)


def test_any_one_changed_character_is_refused():
    for place in range(LINE.index("HOKY"), len(LINE)):
        with pytest.raises(BadChallenge):
            read(LINE[:place] + "78"[LINE[place] == "7"] + LINE[place + 1 :])


@given(st.dictionaries(st.integers(0, 51), st.integers(0, 255), min_size=1), st.binary())
def test_a_well_sealed_line_of_any_bytes_is_refused_or_is_a_true_game(changes, tail):
    body = bytes(changes.get(n, byte) for n, byte in enumerate(body_of(LINE.split()[-1])))
    for each in (body, body + tail, tail):
        try:
            got = read(sealed(each))
        except BadChallenge:
            continue
        assert got.game.moves == read(LINE).game.moves and got.name.isprintable()


def test_a_newer_line_says_so():
    body = body_of(LINE.split()[-1])
    for newer in (LINE.replace("HOKY1", "HOKY2"), sealed(body[:8] + b"\x08" + body[9:])):
        with pytest.raises(BadChallenge, match="newer release"):
            read(newer)


def test_a_game_that_the_computer_would_not_have_played_is_refused_at_both_ends():
    false = attempt()._replace(game=played(TERMS._replace(opponent="rookie")))
    with pytest.raises(BadChallenge, match="would not play the same cards"):
        line_of(false)
    with pytest.raises(BadChallenge, match="Amiga answers differently here"):
        read(code_of(false, "Cy"))


def test_other_cards_cannot_pass_for_a_deal_of_the_day():
    with pytest.raises(BadChallenge, match="damaged"):
        read(code_of(attempt(day=date(2027, 3, 6)), "Cy"))


def test_a_name_stays_text():
    assert read(code_of(attempt(), "\x1b[2J\u202e{0}\n%s")).name == "[2J{0} %s"
