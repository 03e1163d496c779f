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
from tools.run import ROOT, say

TEXTS = Path(__file__).with_name("licences")
# The eSpeak NG in each release of espeakng-loader. A new one needs its line, for its source.
ESPEAK = {"0.2.4": "1.52.0"}
# Libraries that come with no licence file, by a pattern for the start of their names.
LIBRARIES = {
    "espeak-ng": "eSpeak NG: GPL-3.0-or-later",
    "SDL2": "SDL, SDL_image and SDL_mixer: Zlib",
    "asound": "ALSA: LGPL-2.1, source at https://www.alsa-project.org",
    "attr": "attr: LGPL-2.1, source at https://savannah.nongnu.org/projects/attr",
    "dbus": "D-Bus: GPL-2.0-or-later, source at https://dbus.freedesktop.org",
    "dw-|elf-": "elfutils: LGPL-3.0, source at https://sourceware.org/elfutils",
    "fluidsynth": "FluidSynth: LGPL-2.1, source at https://www.fluidsynth.org",
    "gcrypt|gpg-error": "Libgcrypt and Libgpg-error: LGPL-2.1, source at https://gnupg.org",
    "glib|gthread": "GLib: LGPL-2.1, source at https://gitlab.gnome.org/GNOME/glib",
    "gomp": "libgomp: GPL-3.0 with the runtime exception, source at https://gcc.gnu.org",
    "mpg123": "mpg123: LGPL-2.1, source at https://www.mpg123.de",
    "pulse": "PulseAudio: LGPL-2.1, source at https://pulseaudio.org",
    "sndfile": "libsndfile: LGPL-2.1, source at https://libsndfile.github.io",
    "systemd": "libsystemd: LGPL-2.1, source at https://systemd.io",
    "ssl|crypto": "OpenSSL: Apache-2.0",
    "sqlite|selinux|modplug": "SQLite, libselinux or libmodplug: in the public domain",
    "jpeg": "libjpeg: this software is based in part on the work of the Independent JPEG Group",
    "FLAC|ogg|vorbis|opus|png|tiff|webp|sharpyuv": "Sound and picture formats: see libraries.txt",
    r"z\.|zlib|bz2|lzma|lz4|expat|ffi|cap-|pcre": "Compression and system: see libraries.txt",
    "vcruntime|msvcp|ucrtbase": "Microsoft's C and C++ runtime: redistributable, and not free",
    "python": "Python: see packages/Python",
}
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
    for name, package in packages.items():
        for place, path in _licence_files(package).items():
            _copy(path, folder / "packages" / name / place)
    espeak = ESPEAK[packages["espeakng-loader"].version]
    pygame = packages.get("pygame") or packages["pygame-ce"]
    (folder / "SOURCES.txt").write_text(_sources(espeak, pygame), "utf-8")
    notice = Template((TEXTS / "README.txt").read_text("utf-8")).substitute(
        version=__version__,
        espeak=espeak,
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
    ]
    otherwise = "see its files" if _licence_files(package) else "it states no licence of its own"
    return next(filter(None, stated), otherwise)


def _library(name: str) -> str:
    for pattern, terms in LIBRARIES.items():
        if re.match(f"(lib)?({pattern})", name, re.IGNORECASE):
            return terms
    say(f"WARNING: no licence is known for {name}. Add it to LIBRARIES in licences.py.")
    return f"{name}: its licence is not recorded"


def _sources(espeak: str, pygame: Distribution) -> str:
    owner = "pygame" if pygame.name == "pygame" else "pygame-community"
    return (
        f"https://github.com/espeak-ng/espeak-ng/archive/refs/tags/{espeak}.tar.gz\n"
        "https://github.com/thewh1teagle/espeakng-loader/archive/HEAD.tar.gz\n"
        f"https://github.com/{owner}/{pygame.name}/archive/refs/tags/{pygame.version}.tar.gz\n"
    )


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(f"  {line}" for line in sorted(set(lines), key=str.lower))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
