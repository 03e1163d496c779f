"""A user's machine that has never seen Python, with a download on it."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tools.desktop import display, eventually
from tools.package import linux, windows
from tools.package.freeze import NAME
from tools.package.wine import windows_path, wine

# Nothing listens here.
RELAY = {"HOCKEY_RELAY": "ws://127.0.0.1:9/v1", "HOCKEY_TRANSIT": "tcp:127.0.0.1:9"}


class Linux:
    download = linux.DOWNLOAD

    def __init__(self, folder, screen):
        self.home = folder / "home"
        self.home.mkdir()
        self.screen = screen
        self.env = {"HOME": str(self.home), "LANG": "C.UTF-8", "PATH": "", **screen, **RELAY}
        self.program = self.home / "Zoë's $5 games, 100%" / NAME
        self.data = self.home / ".local/share/hockey"
        self.speech = self.home / ".cache/hockey/speech"
        self.menu = self.home / ".local/share/applications"

    def command(self, name):
        return [self.program / name]

    def icon(self):
        return self.command("hockey")

    def path(self, path):
        return str(path)

    def install(self):
        self._chmod("u+w")
        self.program.parent.mkdir(exist_ok=True)
        subprocess.run(["tar", "-xf", self.download, "-C", self.program.parent], check=True)
        self._chmod("a-w")
        self._menu()

    def uninstall(self):
        self._menu("--remove")
        self._chmod("u+w")
        shutil.rmtree(self.program)

    def menu_entries(self):
        return sorted(path.stem.title() for path in self.menu.glob("*.desktop"))

    def _menu(self, *words):
        env = self.env | {"PATH": os.defpath}
        subprocess.run([self.program / "add-to-menu", *words], env=env, check=True)

    def _chmod(self, mode):
        if self.program.exists():
            subprocess.run(["chmod", "-R", mode, self.program], check=True)


class Windows:
    download = windows.DOWNLOAD

    def __init__(self, machine):
        (self.home,) = (path for path in machine.drive.glob("users/*") if path.name != "Public")
        self.screen = {"DISPLAY": machine.env["DISPLAY"]}
        ours = ("HOCKEY_", "SDL_", "OPENBLAS_")
        self.env = {k: v for k, v in machine.env.items() if not k.startswith(ours)} | RELAY
        self.program = self.home / "AppData/Local/Programs/Hockey"
        self.data = self.home / "AppData/Local/hockey"
        self.speech = self.data / "Cache/speech"
        self.menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Hockey"

    def command(self, name):
        return ["wine", self.program / (name if "." in name else f"{name}.exe")]

    def icon(self):
        """As Explorer starts it, with no standard streams at all."""
        return ["wine", "start", "/wait", "/unix", self.program / "hockey.exe"]

    def path(self, path):
        return windows_path(path)

    def install(self):
        subprocess.run(["wine", self.download, "/S"], env=self.env, check=True)

    def uninstall(self):
        subprocess.run([*self.command("Uninstall"), "/S"], env=self.env, check=True)
        # An uninstaller hands over to a copy of itself, and returns at once.
        eventually(lambda: not self.menu.exists(), "the uninstaller")

    def menu_entries(self):
        return sorted(path.stem for path in self.menu.glob("*.lnk"))


@contextmanager
def clean_machine(system, folder):
    if system == "linux":
        with display() as screen:
            yield Linux(folder, screen)
    else:
        with wine("check", fresh=True) as machine:
            yield Windows(machine)
