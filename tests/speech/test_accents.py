import pytest
from hypothesis import given
from hypothesis import strategies as st

from hockey.speech.accents import MAX_LETTERS, speakable


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("\x01200S slowly", "200S slowly"),
        ("Ann\0 wins", "Ann wins"),
        ('<silence msec="9"/>Bob', "silence msec 9 Bob"),
        ("[[volm 0]] Bob", "volm 0 Bob"),
        ("［［volm 0］］ Bob", "volm 0 Bob"),
        ("half \ud83d a pair", "half a pair"),
        ("Zoë, Zoe\u0308 and O’Hara!", "Zoë, Zoë and O'Hara!"),
        ("Иван 李", "Ivan"),
        ("Tell The BOSS it is 1987.", "Tell The boss it is nineteen eighty-seven."),
        ("... 🏒 !", ""),
    ],
)
def test_text_stays_text(text, spoken):
    assert speakable(text) == spoken


@given(st.text(st.characters() | st.sampled_from("\0\1<>[]&\n")))
def test_no_command_reaches_a_voice(text):
    spoken = speakable(text)
    assert spoken.isprintable()
    assert not set(spoken) & set("<>[]&")


def test_endless_text_is_cut():
    assert len(speakable("word " * 10_000)) <= MAX_LETTERS
