import pytest

from hockey.speech import heard_taunts as memory_module
from hockey.speech.heard_taunts import FILE_NAME, MAX_LINES, Heard


def launch(*lines):
    memory = Heard()
    for line in lines:
        memory.note(line)
    memory.flush()


def ages(lines):
    return [Heard().age(line) for line in lines]


def test_the_order_lasts_from_one_launch_to_the_next():
    launch("a", "b", "c")
    launch("a")
    assert ages("abcd") == [0, 2, 1, MAX_LINES]


def test_the_file_does_not_grow_for_ever(home, monkeypatch):
    monkeypatch.setattr(memory_module, "MAX_LINES", 5)
    launch(*"abcdefgh")
    assert len((home / FILE_NAME).read_text().split()) == 5
    assert [path.name for path in home.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_by_an_editor_keeps_its_order(home, encoding):
    launch("a", "b", "c")
    path = home / FILE_NAME
    text = "Heard so far\r\n\r\n" + path.read_text().upper().replace("\n", " \r\n")
    path.write_bytes(text.encode(encoding))
    assert ages("abc") == [2, 1, 0]


def test_a_file_cut_short_keeps_what_is_whole(home):
    launch("a", "b", "c")
    path = home / FILE_NAME
    path.write_bytes(path.read_bytes()[:-5])
    assert ages("abc") == [1, 0, MAX_LINES]


@pytest.mark.parametrize("content", [b"", bytes(999), bytes(range(256)) * 999], ids=len)
def test_a_ruined_file_is_a_fresh_start(home, content):
    (home / FILE_NAME).write_bytes(content)
    launch("a", "b")
    assert ages("abc") == [1, 0, MAX_LINES]


def test_where_nothing_can_be_written_tonight_is_still_remembered(home):
    (home / FILE_NAME).mkdir()
    memory = Heard()
    memory.note("a")
    memory.flush()
    assert memory.age("a") == 0
