import sys

from hockey import processes
from hockey.log import log_path
from hockey.ui.core import clipboard
from hockey.ui.navigator import Place


def opened(play):
    driver = play()
    driver.app.nav.go(Place.DOCTOR)
    driver.frame()
    return driver


def test_the_report_is_read_aloud_and_copied(play):
    driver = opened(play)
    assert "the bundled eSpeak NG" in driver.app.nav.top.spoken()
    driver.press("c")
    assert clipboard.paste().endswith(f"{log_path()}\n") and "FAILS" not in clipboard.paste()
    driver.press("escape")
    assert driver.app.nav.top is driver.table


def test_checks_that_crash_are_told_of(play, monkeypatch):
    monkeypatch.setattr(processes, "command", lambda *_: [sys.executable, "-S", "-c", "exit(1)"])
    assert "no report" in opened(play).app.nav.top.spoken()
