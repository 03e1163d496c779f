import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
# No test may reach the public relay. Nothing listens here; a test that needs a relay starts one.
os.environ.update(HOCKEY_RELAY="ws://127.0.0.1:9/v1", HOCKEY_TRANSIT="tcp:127.0.0.1:9")


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="save the screens' pictures afresh")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the files of the person who runs it."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOCKEY_HOME", str(folder))
    monkeypatch.delenv("HOCKEY_SCORES", raising=False)
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))
    return folder
