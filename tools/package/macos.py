"""The download for a Mac: an app in a disk image, for the processor that builds it. Untried."""

import platform
import shutil
import subprocess
from pathlib import Path

from tools.package.freeze import DIST, NAME, freeze

DOWNLOAD = DIST / f"{NAME}-macos-{platform.machine()}.dmg"


def build() -> Path:
    out = freeze("macos")
    disk = out / "disk"
    disk.mkdir()
    # Moving keeps the app's symbolic links, and so the ad hoc signature that PyInstaller gave it.
    for name in "Hockey.app", "licences":
        shutil.move(out / name, disk)
    (disk / "Applications").symlink_to("/Applications")
    create = ["hdiutil", "create", "-ov", "-volname", "Hockey", "-fs", "HFS+", "-format", "UDZO"]
    subprocess.run([*create, "-srcfolder", str(disk), str(DOWNLOAD)], check=True)
    return DOWNLOAD
