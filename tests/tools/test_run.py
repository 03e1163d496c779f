import pytest
from packaging.requirements import Requirement

from tools import run


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Stands in for pip and for the commands; an install fails if it names one of `refused`."""

    class Machine:
        def __init__(self):
            self.installs, self.commands, self.refused = [], [], []

        def install(self, scripts, words):
            self.installs.append(words)
            return not any(word.startswith(tuple(self.refused)) for word in words)

        def run(self, command, folder=None):
            self.commands.append(command[1:])
            (tmp_path / ".venv-play").mkdir(exist_ok=True)
            return 0

    fake = Machine()
    (tmp_path / "pyproject.toml").write_bytes((run.ROOT / "pyproject.toml").read_bytes())
    for name, value in ("ROOT", tmp_path), ("install", fake.install), ("run", fake.run):
        monkeypatch.setattr(run, name, value)
    return fake


def test_any_command_goes_to_the_game_and_the_environment_is_made_once(machine):
    assert run.main(["doctor", "--json"]) == 0
    installs = len(machine.installs)
    assert any(word.startswith("magic-wormhole") for word in machine.installs[-1])
    assert run.main(["STATS"]) == 0
    assert machine.commands[1:] == [["-m", "hockey", "doctor", "--json"], ["-m", "hockey", "STATS"]]
    assert len(machine.installs) == installs


def test_the_game_runs_if_online_play_will_not_install(machine, capsys):
    machine.refused.append("magic-wormhole")
    assert run.main(["play"]) == 0
    assert machine.commands[-1] == ["-m", "hockey", "play"]
    assert "All but online play" in capsys.readouterr().err


def test_an_install_that_failed_is_tried_again(machine):
    machine.refused.append("numpy")
    with pytest.raises(SystemExit, match="could not install"):
        run.main(["play"])
    machine.refused.clear()
    machine.installs.clear()
    assert run.main(["play"]) == 0 and machine.installs


def test_a_mac_is_spared_pyobjc():
    assert run.install_steps(["numpy", "pyttsx3==2.99"], "darwin") == [
        ["numpy"],
        ["--no-deps", "pyttsx3==2.99"],
    ]


@pytest.mark.parametrize(
    ("python", "processor", "chosen"),
    [
        ("3.11", "AMD64", "pygame"),
        ("3.13", "arm64", "pygame"),
        ("3.12", "ARM64", "pygame-ce"),
        ("3.14", "x86_64", "pygame-ce"),
    ],
)
def test_each_machine_gets_the_one_pygame_that_has_a_wheel_for_it(python, processor, chosen):
    where = {"python_version": python, "platform_machine": processor}
    both = [Requirement(each) for each in run.requirements() if each.startswith("pygame")]
    assert [each.name for each in both if each.marker.evaluate(where)] == [chosen]


@pytest.mark.parametrize("extra", ["online", "test"])
@pytest.mark.parametrize(
    ("system", "processor", "held"),
    [
        ("darwin", "x86_64", {"autobahn", "cryptography"}),
        ("darwin", "arm64", {"autobahn"}),
        ("linux", "x86_64", set()),
    ],
)
def test_a_mac_is_held_to_releases_that_have_a_wheel_for_it(extra, system, processor, held):
    where = {"sys_platform": system, "platform_machine": processor}
    needed = map(Requirement, run.requirements(extra))
    names = {each.name for each in needed if not each.marker or each.marker.evaluate(where)}
    assert names & {"autobahn", "cryptography", "hockey"} == held and "magic-wormhole" in names


def test_a_32_bit_python_on_windows_is_told_so_before_anything_is_installed(machine, monkeypatch):
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: "win32")
    with pytest.raises(SystemExit, match="needs a 64-bit Python"):
        run.main(["play"])
    assert machine.installs == []
