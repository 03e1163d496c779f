"""The download for Linux: a folder in an archive."""

import platform
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

from tools.package.freeze import DIST, NAME, RECIPES, anonymous, freeze
from tools.run import say

DOWNLOAD = DIST / f"{NAME}-linux-{platform.machine()}.tar.gz"
README = """Hockey, the Canadian card game

hockey        the game
STATS         the all-time score, in a terminal
add-to-menu   puts Hockey in your applications menu; with --remove, takes it out

Keep this folder anywhere. Nothing is written in it: your games are in ~/.local/share/hockey.
It needs glibc {glibc} or newer. If something fails, './hockey doctor' says what.

Pass it on! licences/README.txt gives the terms.
"""


def build() -> Path:
    out = freeze("linux")
    folder = out / "hockey"
    _strip_python(folder)
    (folder / "STATS").symlink_to("hockey")
    for path in out / "licences", out / "hockey.png":
        shutil.move(path, folder)
    Path(shutil.copy(RECIPES / "add-to-menu", folder)).chmod(0o755)
    glibc = glibc_needed(folder)
    (folder / "README.txt").write_text(README.format(glibc=glibc), "utf-8")
    with tarfile.open(DOWNLOAD, "w:gz", compresslevel=6) as tar:
        tar.add(folder, NAME, filter=anonymous)
    say(f"It needs glibc {glibc} or newer.")
    return DOWNLOAD


def glibc_needed(folder: Path) -> str:
    """The newest version that any program or library in the folder names."""
    contents = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    minors = (
        int(minor)
        for content in contents
        if content.startswith(b"\x7fELF")
        for minor in re.findall(rb"\0GLIBC_2\.(\d+)", content)
    )
    return f"2.{max(minors)}"


def _strip_python(folder: Path) -> None:
    """A home-built Python is full of debugging symbols. A wheel's libraries may not bear this."""
    own = [*folder.rglob("libpython*"), *folder.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *own], check=True)
