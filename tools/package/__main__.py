"""The packaging commands of tools/run.py, which makes the environment that they run in."""

import subprocess
import sys

from filelock import FileLock

from tools.package import linux, macos, timing, windows
from tools.package.wine import require, wine
from tools.run import CACHE

SYSTEMS = {"linux": linux, "windows": windows, "macos": macos}
BUILT_ON = {"linux": ("linux",), "windows": ("win32", "linux"), "macos": ("darwin",)}
# A test that hangs under Wine fails, with its stack, and the rest go on.
NO_HANGING = ("-o", "faulthandler_timeout=300", "-o", "faulthandler_exit_on_timeout=true")


def main(command: str, *words: str) -> int:
    if command == "package":
        return package(" ".join(words))
    if sys.platform != "linux":
        return refuse(f"{command} runs on Linux only.")
    if command == "test-windows":
        with wine("test") as machine:
            return machine.python("-m", "pytest", "-n", "auto", *NO_HANGING, *words)
    if command == "wine":
        with wine("run") as machine:
            return machine.python(*words)
    return try_download(command, *words)


def package(system: str) -> int:
    if system not in SYSTEMS:
        return refuse(f"Name one system to build for: {', '.join(SYSTEMS)}.")
    if sys.platform not in BUILT_ON[system]:
        return refuse(f"The download for {system} cannot be built here. Build it on that system.")
    with FileLock(CACHE / f"{system}.lock"):
        download = SYSTEMS[system].build()
    print(f"{download} ({download.stat().st_size / 1e6:.1f} MB)")
    return 0


def try_download(command: str, system: str = "", *options: str) -> int:
    if system not in ("linux", "windows"):
        return refuse("Name the download to try: linux or windows.")
    if not SYSTEMS[system].DOWNLOAD.exists():
        return refuse(f"Build it first: python tools/run.py package {system}")
    require("Xvfb", "xdotool")
    if command == "time-package":
        timing.compare(system)
        return 0
    pytest = [sys.executable, "-m", "pytest", "--verbose", "tests/downloads/check.py"]
    return subprocess.call([*pytest, "-k", system, *options])


def refuse(reason: str) -> int:
    print(reason, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
