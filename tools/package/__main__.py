"""The packaging commands of tools/run.py, which makes the environment that they run in."""

import sys

from tools.package.wine import wine


def main(command: str, *words: str) -> int:
    if command == "test-windows":
        with wine("test") as machine:
            return machine.python("-m", "pytest", "-n", "auto", *words)
    with wine("run") as machine:
        return machine.python(*words)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
