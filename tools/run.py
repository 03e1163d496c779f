"""Runs Hockey from a checkout, on a machine that has nothing but Python.

python tools/run.py play [OPTIONS]           the game
python tools/run.py stats [OPTIONS]          STATS, and likewise every other command of `hockey`
python tools/run.py test [OPTIONS]           the tests; the options are pytest's
python tools/run.py lint                     ruff, mypy and import-linter

python tools/run.py package SYSTEM           build the download for linux, windows or macos
python tools/run.py check-package SYSTEM     install the built download, and play a game in it
python tools/run.py time-package SYSTEM      time its launch against that of the source
python tools/run.py test-windows [OPTIONS]   the tests, as a Windows program under Wine
python tools/run.py wine ARGUMENTS           Windows' Python under Wine, with these arguments
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("HOCKEY_BUILD_CACHE") or ROOT / ".build_cache").absolute()
OLDEST_PYTHON = (3, 11)
PACKAGING = ("package", "check-package", "time-package", "test-windows", "wine")
LINTERS = ("ruff check .", "ruff format --check .", "mypy", "lint-imports")
INTERRUPTED = 130


def main(words: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Hockey needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if sysconfig.get_platform() == "win32":
        sys.exit("Hockey needs a 64-bit Python, and this one is 32-bit.")
    command, options = (words[0], words[1:]) if words else ("", [])
    if command in ("", "-h", "--help"):
        print(__doc__, file=sys.stderr)
        return 0 if command else 2
    if command == "test":
        python = environment(ROOT / ".venv-test", "test") / "python"
        return run([str(python), "-m", "pytest", "-n", "auto", *options], ROOT)
    if command == "lint":
        scripts = environment(ROOT / ".venv-test", "test", "lint")
        calls = [linter.split() for linter in LINTERS]
        return max(abs(run([str(scripts / name), *rest], ROOT)) for name, *rest in calls)
    if command in PACKAGING:
        python = environment(CACHE / "venv", "package", "test", editable=False) / "python"
        return run([str(python), "-m", "tools.package", *words], ROOT)
    return run([str(environment(ROOT / ".venv-play") / "python"), "-m", "hockey", *words])


def requirements(*extras: str) -> "list[str]":
    """The game's own, and those of the extras in pyproject.toml."""
    # An older Python has no tomllib, and must get as far as being told that it is too old.
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = set(project["dependencies"])
    for each in (each for extra in extras for each in project["optional-dependencies"][extra]):
        ours = re.fullmatch(r"hockey\[(\w+)\]", each)
        needed.update(requirements(ours[1]) if ours else [each])
    return sorted(needed)


def environment(folder: Path, *extras: str, editable: bool = True) -> Path:
    """The scripts folder of a virtual environment that has what Hockey and `extras` need."""
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    # Each stamp is written last, so a step that was cut short is done again.
    made = stamp(folder, str(folder), sys.version)
    ready = stamp(folder, *requirements(*extras, "online"))
    if made.exists() and ready.exists():
        say(f"Reusing the virtual environment {folder.name}.")
        return scripts
    say(f"Making the virtual environment {folder.name}. This happens once; allow a minute.")
    if not made.exists() and run([sys.executable, "-m", "venv", "--clear", str(folder)]):
        sys.exit("That failed. On Debian or Ubuntu, install python3-venv and try again.")
    made.touch()
    steps = install_steps(requirements(*extras), sys.platform)
    if editable:
        steps.append(["--no-deps", "--editable", str(ROOT)])
    if not all(install(scripts, step) for step in steps):
        sys.exit("pip could not install what Hockey needs. Check the connection, and try again.")
    if not install(scripts, sorted({*requirements("online")} - {*requirements()})):
        say(f"All but online play will work. To try for that again, delete {folder}.")
    ready.touch()
    return scripts


def install_steps(needed: "list[str]", system: str) -> "list[list[str]]":
    """The arguments of each `pip install`."""
    if system != "darwin":
        return [needed]
    # pyttsx3 asks for all of pyobjc, well over a hundred packages, for a voice that is not used.
    voice = [each for each in needed if each.startswith("pyttsx3")]
    rest = [each for each in needed if each not in voice]
    return [rest, ["--no-deps", *voice]]


def install(scripts: Path, words: "list[str]") -> bool:
    pip = [str(scripts / "python"), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    command = [*pip, "install", "--no-warn-conflicts", *words]
    return subprocess.call(command, stdout=sys.stderr) == 0


def stamp(folder: Path, *recipe: str) -> Path:
    """A file that stands for a finished step."""
    return folder / f"ready-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]}"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(command: "list[str]", folder: "Path | None" = None) -> int:
    with subprocess.Popen(command, cwd=folder) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:
            # The child got the same Ctrl-C, and needs a moment to save the game.
            child.wait()
            return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
