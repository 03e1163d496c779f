"""PyInstaller's recipe, for every system. freeze.py runs it, after drawing the icons."""

import sys
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

ROOT, OUT = Path(SPECPATH).parents[1], Path(DISTPATH)
sys.path.insert(0, str(ROOT))

from hockey import __version__
from tools.package.licences import gather

WINDOWS, MAC = sys.platform == "win32", sys.platform == "darwin"
ICON = str(OUT / ("hockey.icns" if MAC else "hockey.ico"))

# Ours are all taken, whoever imports them. The others are imported by name, unseen.
ours = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "hockey").rglob("*.py"))
]
unseen = ["pyttsx3.drivers.espeak", *collect_submodules("rich._unicode_data"), "anyascii._data"]
# openskill is compiled, so none of its imports can be read.
unseen += [*collect_submodules("openskill"), "copy", "statistics", "uuid"]
unseen += [each.name.partition(".")[0] for each in files("openskill") if "__mypyc" in each.name]
if WINDOWS:
    unseen.append("pyttsx3.drivers.sapi5")
data = [(str(ROOT / "assets"), "hockey/assets"), *collect_data_files("anyascii")]
if find_spec("wormhole"):
    unseen += ["wormhole", "twisted.internet.reactor", "_cffi_backend"]
    # autobahn reads its own C source as it is imported.
    data += collect_data_files("autobahn", subdir="nvx", includes=["*.c"])
# Each of these is imported only by code that the game never reaches.
unwanted = [
    *("tkinter", "readline", "curses", "pydoc_data", "setuptools", "pkg_resources", "_distutils_hack"),
    *("PIL", "pytest", "hypothesis", "mypy", "numpy.f2py", "numpy.testing", "twisted.trial"),
    *("pygame.font", "pygame.freetype", "pygame._freetype", "pygame.midi", "pygame.pypm"),
    *("pygame.scrap", "pygments", "markdown_it", "distutils", "msgpack", "ujson"),
    *("win32ui", "win32com.client", "objc", "pyttsx3.drivers.nsss", "pyttsx3.drivers.avspeech"),
]
# The game speaks English, and the other dictionaries are 17 MB.
data += [
    (source, folder)
    for source, folder in collect_data_files("espeakng_loader", subdir="espeak-ng-data")
    if not source.endswith("_dict") or Path(source).name == "en_dict"
]

found = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(ROOT)],
    hiddenimports=ours + unseen,
    excludes=unwanted,
    binaries=collect_dynamic_libs("espeakng_loader"),
    datas=data,
    # The LGPL asks that a user can replace the library, and the MPL for the source.
    module_collection_mode={"pygame": "pyc", "certifi": "py"},
)

# Every system has its own of the first three, and a Linux desktop's graphics drivers need those.
# The rest serve pygame's fonts and MIDI, which the game does not use.
LEFT_OUT = ("libstdc++", "libgcc_s", "libuuid", "api-ms-win-", "SDL2_ttf", "freetype", "portmidi")
# Every Linux desktop has GLib too, and pygame's wheel counts on that.
LEFT_OUT += ("libglib-2.0.so", "libgthread-2.0.so", "libpcre2-8.so")
found.binaries = [each for each in found.binaries if not Path(each[0]).name.startswith(LEFT_OUT)]
found.datas = [each for each in found.datas if not each[0].endswith("freesansbold.ttf")]

carried = found.pure + found.binaries + found.datas
gather([Path(source) for _, source, kind in carried if kind != "SYMLINK"], OUT / "licences")
if MAC:
    # An app is dragged out of its disk image alone, so it holds its own copy.
    found.datas += Tree(str(OUT / "licences"), prefix="licences")

code = PYZ(found.pure)


def program(name, console):
    icon = ICON if WINDOWS or MAC else None
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# Only Windows tells a program that has a console from one that has none.
programs = [program("hockey", console=not (WINDOWS or MAC))]
if WINDOWS:
    programs.append(program("STATS", console=True))
folder = COLLECT(*programs, found.binaries, found.datas, name="hockey")

if MAC:
    BUNDLE(
        folder,
        name="Hockey.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="game.hockey.Hockey",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            # The eSpeak library asks for this.
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
        },
    )
