"""The part of a download that is the same on every system: icons, source, and PyInstaller's run."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import hockey.ui  # noqa: F401  # It must be the one to import pygame.

# isort: split
import pygame
from PIL import Image

from hockey import __version__
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import DESK
from tools.package.wine import windows_path, wine
from tools.run import CACHE, ROOT, say

RECIPES = Path(__file__).parent
DIST = ROOT / "dist"
NAME = f"hockey-{__version__}"
SOURCE = ("hockey", "tools", "pyproject.toml", "README.md", "LICENSE")


def freeze(system: str) -> Path:
    """A folder with the program (`hockey`, and on a Mac `Hockey.app`), `licences`, and icons."""
    out, work = CACHE / system / "out", CACHE / system / "work"
    shutil.rmtree(out, ignore_errors=True)
    (out / "licences").mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    draw_icons(out)
    pack_source(out / "licences" / "hockey-source.tar.gz")
    through_wine = system == "windows" and sys.platform != "win32"
    path = windows_path if through_wine else str
    words = ["-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"]
    words += ["--distpath", path(out), "--workpath", path(work), path(RECIPES / "hockey.spec")]
    say("Freezing the game.")
    if through_wine:
        with wine("build") as machine:
            failed = machine.python(*words)
    else:
        failed = subprocess.call([sys.executable, *words], cwd=ROOT)
    if failed:
        sys.exit("PyInstaller failed.")
    return out


def draw_icons(folder: Path) -> None:
    """The window's own icon, in each system's format. Each size is scaled apart, to stay sharp."""
    art = sprite("icon")
    clear = pygame.Surface(art.get_size(), pygame.SRCALPHA)
    clear.blit(art, (0, 0))
    small = Image.frombytes("RGBA", art.get_size(), pygame.image.tobytes(clear, "RGBA"))
    sizes = (16, 32, 48, 64, 128, 256, 512, 1024)
    icons = {size: small.resize((size, size), Image.Resampling.NEAREST) for size in sizes}
    icons[256].save(folder / "hockey.png")
    for_windows = [icon for size, icon in icons.items() if size <= 256]
    icons[256].save(folder / "hockey.ico", append_images=for_windows, sizes=[(n, n) for n in sizes])
    icons[1024].save(folder / "hockey.icns", append_images=list(icons.values()))
    # The picture down the side of the installer's first and last pages.
    side = Image.new("RGB", (164, 314), DESK)
    side.paste(icons[128], (18, 60), icons[128])
    side.save(folder / "side.bmp")


def pack_source(archive: Path) -> None:
    with tarfile.open(archive, "w:gz") as tar:
        for name in SOURCE:
            tar.add(ROOT / name, f"{NAME}/{name}", filter=anonymous)


def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
    """A filter for `TarFile.add` that leaves out the builder's name and Python's caches."""
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return None if entry.name.endswith("__pycache__") else entry
