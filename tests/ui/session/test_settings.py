import json

import pytest

from hockey.ui.session.settings import Settings, SettingsFile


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
    "wrong",
    [{"volume": 11}, {"volume": True}, {"pace": []}, {"seats": ["x"] * 4}, {"names": [1] * 4}],
)
def test_a_wrong_value_costs_that_setting_alone(path, wrong):
    path.write_text(json.dumps({"speech": False} | wrong))
    file = SettingsFile(path)
    assert (file.settings, len(file.notices())) == (Settings(speech=False), 1)


def test_where_nothing_can_be_written_settings_hold_for_the_evening(path):
    path.write_text("{}")
    file = SettingsFile(path / "below a file")
    file.change(muted=True)
    file.change(volume=1)
    assert (file.settings, len(file.notices())) == (Settings(muted=True, volume=1), 1)
