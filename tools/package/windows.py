"""The download for Windows: an installer. On Linux it is built through Wine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pefile

from hockey import __version__
from tools.package.freeze import DIST, NAME, RECIPES, freeze
from tools.package.wine import require
from tools.run import say

DOWNLOAD = DIST / f"{NAME}-windows-setup.exe"
# What every Windows 10 has. Wine has many more, so a run there would not miss the others.
SYSTEM_LIBRARIES = """
    advapi32 bcrypt bcryptprimitives comctl32 comdlg32 crypt32 gdi32 imm32 iphlpapi kernel32 msvcrt
    msimg32 mswsock netapi32 ntdll ntdsapi ole32 oleacc oleaut32 propsys rpcrt4 secur32 setupapi sfc
    shell32 shlwapi urlmon user32 userenv version winmm ws2_32
"""


def build() -> Path:
    if sys.platform == "win32":
        os.environ["PATH"] += os.pathsep + os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    require("makensis")
    out = freeze("windows")
    if missing := missing_libraries(out / "hockey"):
        sys.exit(f"A bare Windows may lack these, and the download does: {', '.join(missing)}")
    shutil.move(out / "licences", out / "hockey")
    # Windows 10 passes over this copy. Wine, whose own is incomplete, looks for it only here.
    for runtime in out.glob("hockey/_internal/ucrtbase.dll"):
        shutil.copy(runtime, out / "hockey")
    say("Making the installer.")
    values = {"VERSION": __version__, "FROM": out, "INSTALLER": DOWNLOAD}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", *defines, str(RECIPES / "installer.nsi")], check=True)
    return DOWNLOAD


def missing_libraries(folder: Path) -> list[str]:
    binaries = [
        path for path in folder.rglob("*") if path.suffix.lower() in (".dll", ".pyd", ".exe")
    ]
    present = {path.stem.lower() for path in binaries} | {*SYSTEM_LIBRARIES.split()}
    return [
        f"{name} (for {path.name})"
        for path in binaries
        for name in _imports(path)
        if name.removesuffix(".dll") not in present and not name.startswith("api-ms-win-")
    ]


def _imports(path: Path) -> list[str]:
    with pefile.PE(path, fast_load=True) as binary:
        binary.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        return [each.dll.decode().lower() for each in getattr(binary, "DIRECTORY_ENTRY_IMPORT", [])]
