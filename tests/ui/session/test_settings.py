import json
import threading

import pytest

from hockey.storage.files import write_whole
from hockey.ui.session.settings import Pace, Settings, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_changes_are_remembered_with_those_of_another_window_and_a_later_release(path):
    path.write_text('{"from_the_future": [1, {"a": null}]}')
    first, second = SettingsFile(path), SettingsFile(path)
    first.change(names=("Zoë 中\ud800", "", "", ""))
    second.change(volume=3)
    assert SettingsFile(path).settings == Settings(names=("Zoë 中\ud800", "", "", ""), volume=3)
    assert json.loads(path.read_text())["from_the_future"] == [1, {"a": None}]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_is_read(path, encoding):
    path.write_text('{\r\n"pace": "relaxed"}\r\n', encoding)
    file = SettingsFile(path)
    assert (file.settings.pace, file.notices()) == ("relaxed", [])


@pytest.mark.parametrize(
    "spoilt", [b"", b"\0" * 64, b'{"pace": "qu', b"[]", b"[" * 99_999, b"\xff"]
)
def test_an_unreadable_file_is_set_aside_with_one_message(path, spoilt):
    path.write_bytes(spoilt)
    file = SettingsFile(path)
    assert (file.settings, len(file.notices())) == (Settings(), 1)
    assert path.with_name("settings.json.bad-1").read_bytes() == spoilt
    assert SettingsFile(path).notices() == []


@pytest.mark.parametrize(
    "text",
    [
        '{"pace": "Relaxed", "volume": 3, "spoken_table": true}',
        '{"Pace": " RELAXED", "volume": "3", "spoken table": "On"}',
        '{"pace": "relaxed", "volume": 3, "spoken_table": True, "tips_seen": [],\n}',
        '{"pace": “relaxed”, “volume”: 3.0, "spoken_table": true}',
        '// Ours\n{"pace": "relaxed", "volume": 3, # not "7"\n"spoken_table": true, // yes\n}',
        """{pace: 'relaxed', /* quiet */ volume: 3\n"spoken_table": true}""",
    ],
)
def test_a_file_typed_by_hand_is_read(path, text):
    path.write_text(text)
    file = SettingsFile(path)
    assert file.settings == Settings(spoken_table=True, volume=3, pace=Pace.RELAXED)
    assert file.notices() == []
    assert file.settings.pace.factor == 2


@pytest.mark.parametrize("end", ["}", ",} // ours"])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_name_is_never_taken_for_a_slip(path, escaped, end):
    names = ('"True",]', "A // B 🏒", "#1 \\", "“ANN”")
    path.write_text(json.dumps({"names": names}, ensure_ascii=escaped)[:-1] + end, "utf-8")
    assert SettingsFile(path).settings.names == names


@pytest.mark.parametrize(
    "text",
    [
        '{\n"muted": true,\n"volume": 1',
        '{\n\n"volume: 3, "muted": true}',
        '{"muted": true}\n\n"volume": 3}',
        '{\n\n"volume": 1 0}',
        '{\n\n"table_speed": 100 50, "muted": true}',
        '{\n\n"muted": true false}',
        '{\n\n"pace": "quick" "relaxed"}',
        '{\n\n"volume": 3, muted true}',
        '{\n\n"nickname": "Mary" Ann}',
        '{"volume": 3,\n"volume": 4\n"muted": true}',
    ],
)
def test_a_mistake_that_would_lose_settings_is_named_by_its_line(path, text):
    path.write_text(text)
    assert "Line 3 is not JSON" in SettingsFile(path).notices()[0]


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("volume", 11, "11 is not a whole number from 0 to 10"),
        ("volume", True, "true is not a whole number"),
        ("muted", 2, "2 is not true or false"),
        ("pace", "slow", '"slow" is not one of instant, quick, relaxed'),
        ("pace", [], "[] is not one of"),
        ("seats", ["x"] * 4, '["x", "x", "x", "x"] is not a list of 4, each one of amiga, chomp'),
        ("names", [1] * 4, "[1, 1, 1, 1] is not a list of 4, each text in quotes"),
        ("names", ["Ann"], '["Ann"] is not a list of 4'),
        ("window", [0, 0, 10**12, 9], "[0, 0, 1000000000000, 9] is not a list of 4, each a whole"),
        ("tips_seen", "start", '"start" is not a list, each text in quotes'),
        ("rules", "\ud800", '"?" is not one of 1961'),
    ],
)
def test_a_wrong_value_costs_that_setting_alone_and_is_explained(path, key, value, cause):
    path.write_text(json.dumps({"speech": False, key: value}))
    file = SettingsFile(path)
    (notice,) = file.notices()
    assert file.settings == Settings(speech=False)
    assert f'"{key}" is reset: {cause}' in notice


def test_a_value_that_is_not_equal_to_itself_is_only_wrong(path):
    path.write_text('{"volume": NaN, "muted": true}')
    assert SettingsFile(path).settings == Settings(muted=True)


@pytest.mark.parametrize("again", ["volume", "Volume"])
def test_a_setting_with_two_values_is_named(path, again):
    path.write_text(f'{{"volume": 3, "muted": true, "{again}": 9, "muted": true}}')
    file = SettingsFile(path)
    assert file.settings == Settings(muted=True)
    assert '"volume" is reset: [3, 9] is not' in file.notices()[0]


def test_a_choice_is_read_in_any_case_and_a_name_as_it_is(path):
    seats, names = ["Person", " ROOKIE", "amiga", "amiga"], ["On", "3", "null", " ANN"]
    path.write_text(json.dumps({"rules": "Canadian", "seats": seats, "names": names}))
    assert SettingsFile(path).settings == Settings(
        rules="canadian", seats=("person", "rookie", "amiga", "amiga"), names=tuple(names)
    )


def test_a_change_does_not_wait_for_the_disk(path, monkeypatch):
    file, writing, disk = SettingsFile(path), threading.Event(), threading.Event()

    def slowly(*args):
        writing.set()
        disk.wait(60)
        write_whole(*args)

    monkeypatch.setattr("hockey.ui.session.settings.write_whole", slowly)
    file.change(volume=2)
    assert writing.wait(60)
    assert (file.settings.volume, path.exists()) == (2, False)
    disk.set()
    assert SettingsFile(path).settings.volume == 2


def test_where_nothing_can_be_written_settings_hold_for_this_run(path):
    path.write_text("{}")
    file = SettingsFile(path / "below a file")
    file.change(muted=True)
    file.change(volume=1)
    file.flush()
    assert (file.settings, len(file.notices())) == (Settings(muted=True, volume=1), 1)
