"""A Windows Python under Wine, set up from nothing and kept in the build cache."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from tools.desktop import display
from tools.run import CACHE, ROOT, requirements, say, stamp

# Python 3.12 and later abort under Wine 8, in platform.system().
VERSION = "3.11"
PYTHON = CACHE / "windows-python"
DEBIAN_PACKAGES = {
    "wine": ["wine", "wine64"],
    "makensis": ["nsis"],
    "ld": ["binutils"],
    "Xvfb": ["xvfb"],
    "xdotool": ["xdotool"],
}
# No offer to install .NET or a browser, no entry in this machine's menus, and no crash dialog that
# waits for ever. numpy needs functions that Wine's own ucrtbase lacks.
OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"


def require(*programs: str) -> None:
    """Installs those that are missing, where there is apt."""
    if not (missing := [name for name in programs if not shutil.which(name)]):
        return
    if sys.platform != "linux" or not shutil.which("apt-get"):
        sys.exit(f"This needs {' and '.join(missing)}. Install that, and try again.")
    packages = [package for name in missing for package in DEBIAN_PACKAGES[name]]
    say(f"Installing {', '.join(packages)} with apt-get.")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    for step in ["update"], ["install", "-y", "--no-install-recommends", *packages]:
        subprocess.run([*apt, "-qq", *step], check=True, stdout=subprocess.DEVNULL)


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def windows_python() -> Path:
    """With every package that the game, its tests and PyInstaller need."""
    needed = requirements("online", "test", "package")
    made, ready = stamp(PYTHON, VERSION), stamp(PYTHON, *needed)
    with FileLock(CACHE / "windows-python.lock"):
        if not made.exists():
            _make_python()
            made.touch()
        if not ready.exists():
            say("Installing packages for Windows.")
            # Unlike pip, uv can read the markers of a requirement as another system would.
            uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--system-certs"]
            system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
            target = ["--link-mode", "copy", "--target", str(PYTHON / "Lib" / "site-packages")]
            subprocess.run([*uv, *system, *target, "pip", *needed], check=True)
            ready.touch()
    return PYTHON / "python.exe"


def _make_python() -> None:
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch a Python for Windows. Install it, and try again.")
    say("Fetching a Python for Windows. This happens once.")
    shutil.rmtree(PYTHON, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--always-copy", "--prefix", str(PYTHON)]
    what = ["--platform", "win-64", "--channel", "conda-forge", f"python={VERSION}"]
    subprocess.run([*create, *what], check=True)
    # These are laid out for Linux, and Wine could take lib for Lib.
    for name in "lib", "bin":
        shutil.rmtree(PYTHON / name, ignore_errors=True)


class Wine:
    """One Windows machine, running."""

    def __init__(self, prefix: Path, screen: dict[str, str]) -> None:
        self.drive = prefix / "drive_c"
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "PIP_", "TMPDIR"))
        }
        self.env = inherited | {
            "DISPLAY": screen["DISPLAY"],
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
        }

    def python_env(self) -> dict[str, str]:
        """What the Windows Python needs to find its own DLLs, and this checkout."""
        folders = ";".join(map(windows_path, [PYTHON, PYTHON / "Library" / "bin"]))
        return self.env | {"WINEPATH": folders, "PYTHONPATH": windows_path(ROOT)}

    def python(self, *words: str) -> int:
        command = ["wine", str(windows_python()), *words]
        # Python under Wine dies if its output is a file, so it always gets a pipe.
        with subprocess.Popen(
            command,
            cwd=ROOT,
            env=self.python_env(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as child:
            assert child.stdout
            while output := os.read(child.stdout.fileno(), 4096):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        return child.returncode

    def quietly(self, *command: str | Path, check: bool = True) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(
            command, env=self.env, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=check
        )

    def add_missing_library(self) -> None:
        """Windows 10 has it, and cryptography needs its one function. Wine 8 has the older twin."""
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            exports = library.with_suffix(".def")
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            self.quietly("ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, exports)

    def shut_down(self) -> None:
        self.quietly("wineserver", "--kill", check=False)
        self.quietly("wineserver", "--wait", check=False)


@contextmanager
def wine(name: str, *, fresh: bool = False) -> Iterator[Wine]:
    """Each name is a machine of its own, so that a build and a test can run side by side."""
    require("wine", "Xvfb", "xdotool", "ld")
    prefix = CACHE / f"wine-{name}"
    with FileLock(CACHE / f"wine-{name}.lock"), display() as screen:
        machine, made = Wine(prefix, screen), stamp(prefix)
        try:
            machine.shut_down()
            if fresh or not made.exists():
                say("Setting up Wine.")
                shutil.rmtree(prefix, ignore_errors=True)
                machine.quietly("wine", "winecfg", "-v", "win10")
                machine.shut_down()
                machine.add_missing_library()
                made.touch()
            # Started first and apart, Wine's services do not hold some program's pipes open.
            machine.quietly("wineserver", "--persistent")
            machine.quietly("wine", "wineboot")
            yield machine
        finally:
            machine.shut_down()
