"""A code is completed, checked and found before its one try is spent."""

import random

import pytest

from hockey.engine.errors import HockeyError
from hockey.remote.codes import Misspelt, code_words, parse_code

CODE = "7-guitarist-checkup"


def test_the_words_are_the_librarys_own():
    library = pytest.importorskip("wormhole._wordlist")
    assert [*map(set, code_words())] == [library.odd_words_lowercase, library.even_words_lowercase]


def test_every_word_is_read_alone_and_in_a_message():
    for number, words in enumerate(zip(*code_words(), strict=True), 1):
        code = "-".join((str(number), *words))
        assert parse_code(code) == parse_code(f"At 8 pm then? It is {code}, see you") == code


@pytest.mark.parametrize(
    "text",
    [
        "7 gui check",
        "Here it is: 7-guitarist-checkup. Best of 3 this time",
        "[20:15] Ann: hockey join 7-Guitarist-Checkup",
        "> The code is 7, guitarist,\n> checkup.\nAgain: 7-guitarist-checkup",
        "Game 2 “７–guitarist–checkup” 🏒",
    ],
)
def test_a_code_is_completed_or_found(text):
    assert parse_code(text) == CODE


@pytest.mark.parametrize(
    "text",
    [
        "7-guitarist-chekup",
        "7 gitarist chekup",
        "7 checkup guitarist",
        "7 guitarist check up",
        "At 8 or so: 7-guitarist-chekup, ok?",
    ],
)
def test_a_slip_is_refused_with_what_was_meant(text):
    with pytest.raises(Misspelt, match=f"Did you mean {CODE}"):
        parse_code(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("7 guitarist re", "Type more of it"),
        ("7 guitarist xxxxx", "spell it"),
        (f"{CODE} or 8-guitarist-revenge", "more than one code"),
        ("See you at 7 for the game", "a number and two words"),
        ("0" * 100_000 + " " * 100_000, "a number and two words"),
    ],
    ids=lambda text: text[:20],
)
def test_nothing_is_guessed(text, why):
    with pytest.raises(HockeyError, match=why):
        parse_code(text)


def test_a_dropped_letter_never_gives_another_code():
    chance = random.Random(1)
    for words in zip(*code_words(), strict=True):
        code = "-".join(("7", *words))
        at = chance.choice([n for n, letter in enumerate(code) if letter.isalpha()])
        try:
            assert parse_code(code[:at] + code[at + 1 :]) == code
        except HockeyError:
            continue
