"""Gathers the licences of whatever PyInstaller found, for the Python that runs the recipe."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from string import Template

from hockey import __version__
from tools.package.sources import SOURCES
from tools.run import ROOT, say

TEXTS = Path(__file__).with_name("licences")
# Libraries that come with no licence file, by a pattern for the start of their names.
LIBRARIES = {
    "espeak-ng": "eSpeak NG: GPL-3.0-or-later",
    "SDL2": "SDL, SDL_image and SDL_mixer: Zlib",
    "asound": "ALSA: LGPL-2.1",
    "attr": "attr: LGPL-2.1",
    "dbus": "D-Bus: GPL-2.0-or-later",
    "dw-|elf-": "elfutils: LGPL-3.0",
    "fluidsynth": "FluidSynth: LGPL-2.1",
    "gcrypt|gpg-error": "Libgcrypt and Libgpg-error: LGPL-2.1",
    "glib|gthread": "GLib: LGPL-2.1",
    "intl": "gettext's libintl: LGPL-2.1",
    "gomp": "libgomp: GPL-3.0 with the runtime exception",
    "mpg123": "mpg123: LGPL-2.1",
    "pulse": "PulseAudio: LGPL-2.1",
    "sndfile": "libsndfile: LGPL-2.1",
    "systemd": "libsystemd: LGPL-2.1",
    "ssl|crypto": "OpenSSL: Apache-2.0",
    "sqlite|selinux|modplug": "SQLite, libselinux or libmodplug: in the public domain",
    "jpeg": "libjpeg: this software is based in part on the work of the Independent JPEG Group",
    "FLAC|ogg|vorbis|opus|png|tiff|webp|sharpyuv": "Sound and picture formats: see libraries.txt",
    r"z\.|zlib|bz2|lzma|lz4|expat|ffi|cap-|pcre": "Compression and system: see libraries.txt",
    "vcruntime|msvcp|ucrtbase": "Microsoft's C and C++ runtime: redistributable, and not free",
    "python": "Python: see packages/Python",
}
# Packages whose wheels state no terms. Each one's own licence file is in licences/packages.
UNSTATED = {"espeakng-loader": "MIT"}
_COPYLEFT = re.compile("GPL|MPL|Mozilla")
_LICENCE_FILE = re.compile(r"(^|/)(licen[cs]e|copying|notice|authors)", re.IGNORECASE)
_LIBRARY_FILE = re.compile(r"\.(dll|dylib)$|^lib.*\.so", re.IGNORECASE)


def gather(carried: Iterable[Path], folder: Path) -> None:
    """`carried` is the origin of every module, library and data file in the download."""
    files = {path.resolve() for path in carried}
    shutil.copytree(TEXTS, folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", folder / "Hockey.txt")
    _copy(_python_licence(), folder / "packages" / "Python" / "LICENSE.txt")
    # PyInstaller's own bootloader starts the program.
    packages, covered = {"pyinstaller": distribution("pyinstaller")}, set()
    for package in distributions():
        if used := files & {Path(str(each.locate())).resolve() for each in package.files or []}:
            packages[package.name] = package
            covered |= used if _licence_files(package) else set()
    (folder / "SOURCES.txt").write_text(sources_of(packages.values()), "utf-8")
    for name, package in packages.items():
        for place, path in _licence_files(package).items():
            _copy(path, folder / "packages" / name / place)
    notice = Template((TEXTS / "README.txt").read_text("utf-8")).substitute(
        version=__version__,
        packages=_listed(f"{p.name} {p.version}: {_terms(p)}" for p in packages.values()),
        libraries=_listed(
            _library(f.name) for f in files - covered if _LIBRARY_FILE.search(f.name)
        ),
    )
    (folder / "README.txt").write_text(notice, "utf-8")


def _licence_files(package: Distribution) -> dict[str, Path]:
    """By a flat name, since numpy's own folders would be too deep a path for Windows."""
    return {
        "-".join(each.parts[1:][-2:]).removeprefix("licenses-"): Path(str(each.locate()))
        for each in package.files or []
        if each.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(each.as_posix())
    }


def _python_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(path for folder in folders for path in sorted(folder.glob("LICENSE*.txt")))


def _terms(package: Distribution) -> str:
    about = package.metadata
    classes = [each for each in about.get_all("Classifier", []) if each.startswith("License ::")]
    stated = [
        *about.get_all("License-Expression", []),
        *(each.rpartition(":: ")[2] for each in classes),
        *(each.strip().partition("\n")[0] for each in about.get_all("License", [])),
        UNSTATED.get(package.name),
    ]
    otherwise = "see its files" if _licence_files(package) else "it states no licence of its own"
    return next(filter(None, stated), otherwise)


def _library(name: str) -> str:
    for pattern, terms in LIBRARIES.items():
        if re.match(f"(lib)?({pattern})", name, re.IGNORECASE):
            return terms
    say(f"WARNING: no licence is known for {name}. Add it to LIBRARIES in licences.py.")
    return f"{name}: its licence is not recorded"


def sources_of(packages: Iterable[Distribution]) -> str:
    """A line for each archive: a name for the file, and its address."""
    lines = []
    for package in packages:
        release = f"{package.name} {package.version}"
        if release in SOURCES:
            lines += [f"{name} {address}" for name, address in SOURCES[release].items()]
        elif _owes_source(package):
            say(f"WARNING: no source is known for {release}. Add it to SOURCES in sources.py.")
            lines.append(f"{release}: its source is not recorded")
    return "".join(f"{line}\n" for line in sorted(lines))


def _owes_source(package: Distribution) -> bool:
    """PyInstaller's licence excepts the part that is carried, and certifi is carried as source.

    The loader holds eSpeak NG.
    """
    copyleft = _COPYLEFT.search(_terms(package)) and package.name not in ("pyinstaller", "certifi")
    return bool(copyleft) or package.name == "espeakng-loader"


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(f"  {line}" for line in sorted(set(lines), key=str.lower))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
