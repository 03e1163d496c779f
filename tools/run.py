"""Runs Hockey from a checkout, on a machine that has nothing but Python.

python tools/run.py play [OPTIONS]    the game
python tools/run.py stats [OPTIONS]   STATS; every other command of `hockey` works the same way
python tools/run.py test [OPTIONS]    the tests; the options are pytest's
python tools/run.py lint              ruff, mypy and import-linter
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
LINTERS = ("ruff check .", "ruff format --check .", "mypy", "lint-imports")
INTERRUPTED = 130


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Hockey needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    command, options = (words[0], words[1:]) if words else ("", [])
    if command in ("", "-h", "--help"):
        print(__doc__, file=sys.stderr)
        return 0 if command else 2
    if command == "test":
        python = environment("test", "[test]") / "python"
        return run([str(python), "-m", "pytest", "-n", "auto", *options], ROOT)
    if command == "lint":
        scripts = environment("test", "[test,lint]")
        calls = [linter.split() for linter in LINTERS]
        return max(abs(run([str(scripts / name), *rest], ROOT)) for name, *rest in calls)
    return run([str(environment("play", "", "[online]") / "python"), "-m", "hockey", *words])


def environment(name: str, extras: str, if_possible: str = "") -> Path:
    """The scripts folder of a virtual environment that has Hockey and `extras` installed."""
    folder = ROOT / f".venv-{name}"
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    # The stamp is written last, so an install that was cut short is done again.
    recipe = f"{ROOT} {sys.version}".encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = folder / f"ready-{hashlib.sha256(recipe).hexdigest()[:16]}"
    installed = stamp.read_text().split() if stamp.exists() else None
    if installed is not None and (not extras or extras in installed):
        say(f"Reusing the virtual environment {folder.name}.")
        return scripts
    if installed is None:
        say(f"Making the virtual environment {folder.name}. This happens once; allow a minute.")
        if run([sys.executable, "-m", "venv", "--clear", str(folder)]):
            sys.exit("That failed. On Debian or Ubuntu, install python3-venv and try again.")
    if not (if_possible and install(scripts, if_possible)):
        if not install(scripts, extras):
            sys.exit("pip could not install what Hockey needs. Check the connection, and retry.")
        if if_possible:
            say(f"Hockey will run without {if_possible}. To try again, delete {folder.name}.")
    stamp.write_text(" ".join([*(installed or []), extras]))
    return scripts


def install(scripts: Path, extras: str) -> bool:
    pip = [str(scripts / "python"), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    command = [*pip, "install", "--editable", f".{extras}"]
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(command: list[str], folder: "Path | None" = None) -> int:
    with subprocess.Popen(command, cwd=folder) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:
            # The child got the same Ctrl-C, and needs a moment to save the game.
            child.wait()
            return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
