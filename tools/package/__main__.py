"""The packaging commands of tools/run.py, which makes the environment that they run in."""

import sys

from filelock import FileLock

from tools.package import linux, macos, windows
from tools.package.wine import wine
from tools.run import CACHE

SYSTEMS = {"linux": linux, "windows": windows, "macos": macos}
BUILT_ON = {"linux": ("linux",), "windows": ("win32", "linux"), "macos": ("darwin",)}


def main(command: str, *words: str) -> int:
    if command == "package":
        return package(" ".join(words))
    if sys.platform != "linux":
        return refuse(f"{command} runs on Linux only.")
    if command == "test-windows":
        with wine("test") as machine:
            return machine.python("-m", "pytest", "-n", "auto", *words)
    with wine("run") as machine:
        return machine.python(*words)


def package(system: str) -> int:
    if system not in SYSTEMS:
        return refuse(f"Name one system to build for: {', '.join(SYSTEMS)}.")
    if sys.platform not in BUILT_ON[system]:
        return refuse(f"The download for {system} cannot be built here. Build it on that system.")
    with FileLock(CACHE / f"{system}.lock"):
        download = SYSTEMS[system].build()
    print(f"{download} ({download.stat().st_size / 1e6:.1f} MB)")
    return 0


def refuse(reason: str) -> int:
    print(reason, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
