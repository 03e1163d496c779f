import pytest

from hockey.engine.errors import HockeyError
from hockey.players import PLAYERS
from hockey.speech.accents import speakable
from hockey.speech.moments import WORTH
from hockey.speech.taunts import BLANKS, MAX_LETTERS, read_script, script_for
from hockey.ui.art.font import CELL, wrapped
from hockey.ui.table.draw.layout import BUBBLE


def taunts(computer):
    return [taunt for group in script_for(PLAYERS[computer]).values() for taunt in group]


def script_of(text, folder, encoding="utf-8"):
    (folder / "mine.txt").write_bytes(text.encode(encoding))
    return read_script(folder / "mine.txt")


@pytest.mark.parametrize("computer", PLAYERS)
def test_there_are_150_lines_and_each_fits_the_caption(computer):
    texts = {taunt.text(BLANKS) for taunt in taunts(computer)}
    assert len(texts) >= 150
    assert all(len(text) <= MAX_LETTERS and text.isascii() and speakable(text) for text in texts)
    assert all(" ".join(wrapped(text, BUBBLE.width // CELL - 1, 2)) == text for text in texts)


def test_no_line_is_doubled_or_shared():
    templates = [taunt.template for computer in PLAYERS for taunt in taunts(computer)]
    assert len(templates) == len(set(templates))


@pytest.mark.parametrize("computer", PLAYERS)
def test_each_has_a_line_for_every_moment(computer):
    assert set(script_for(PLAYERS[computer])) == set(WORTH)


def test_a_machine_without_its_file_is_silent(caplog):
    assert script_for(PLAYERS["amiga"]._replace(name="nobody")) == {}
    assert "nobody has no taunts: cannot read" in caplog.text


def test_ruthless_never_exclaims():
    assert not [taunt for taunt in taunts("ruthless") if "!" in taunt.template]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_an_editor_saves_it(tmp_path, encoding):
    text = "# Mine\r\n [My_Goal]  Smug # why\r\n\r\n(Behind, sore) That’s a {card}, Zoë…  \r\n"
    (taunt,) = script_of(text, tmp_path, encoding)["my_goal"]
    assert (taunt.mood, taunt.needs) == ("sore", {"behind", "card"})
    assert taunt.text({"card": "8"}) == "That's an 8, Zoë..."


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Hello.", "line 1: a taunt belongs under a heading"),
        ("[my_goal]", "line 1: write a heading"),
        ("[my_gaol] smug", "line 1: there is no moment named 'my_gaol'"),
        ("[my_goal] smug\n(winning) Ha.", "line 2: 'winning' is not one of"),
        ("[my_goal] smug\nI hold {hand}.", "line 2: braces must hold"),
        ("[my_goal] smug\nA {card.", "line 2: braces must hold"),
        ("[my_goal] smug\n" + "Ha " * 30, "line 2: a caption holds"),
        ("[my_goal] smug\nHa\0 ha.", "line 2: a caption holds"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, text, complaint):
    with pytest.raises(HockeyError, match=f"mine.txt, {complaint}"):
        script_of(text, tmp_path)
