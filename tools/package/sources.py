"""Where the source is of each part of a download whose licence says that it must be offered."""

_CENTOS = "https://vault.centos.org/7.9.2009"


def _tagged(repository: str, tag: str) -> dict[str, str]:
    name = f"{repository.partition('/')[2]}-{tag}.tar.gz"
    return {name: f"https://github.com/{repository}/archive/{tag}.tar.gz"}


def _files(*addresses: str) -> dict[str, str]:
    return {address.rpartition("/")[2]: address for address in addresses}


# By a package's release: the archives of it, and of the libraries in its wheels for any system.
SOURCES = {
    "espeakng-loader 0.2.4": {
        **_tagged("espeak-ng/espeak-ng", "1.52.0"),
        **_tagged("thewh1teagle/espeakng-loader", "HEAD"),
    },
    "pyttsx3 2.99": _tagged("nateshmbhat/pyttsx3", "v2.99"),
    "pygame 2.6.1": {
        **_tagged("pygame/pygame", "2.6.1"),
        **_tagged("FluidSynth/fluidsynth", "v2.2.8"),
        **_tagged("libsndfile/libsndfile", "1.1.0"),
        **_files(
            "https://www.alsa-project.org/files/pub/lib/alsa-lib-1.2.7.2.tar.bz2",
            "https://downloads.sourceforge.net/sourceforge/mpg123/mpg123-1.30.2.tar.bz2",
            "https://www.freedesktop.org/software/pulseaudio/releases/pulseaudio-14.2.tar.xz",
            "https://download.gnome.org/sources/glib/2.56/glib-2.56.4.tar.xz",
            "https://ftp.gnu.org/gnu/gettext/gettext-0.21.tar.gz",
            # The Linux wheel takes these from the system that built it.
            f"{_CENTOS}/os/Source/SPackages/attr-2.4.46-13.el7.src.rpm",
            f"{_CENTOS}/os/Source/SPackages/dbus-1.10.24-15.el7.src.rpm",
            f"{_CENTOS}/os/Source/SPackages/elfutils-0.176-5.el7.src.rpm",
            f"{_CENTOS}/os/Source/SPackages/libgcrypt-1.5.3-14.el7.src.rpm",
            f"{_CENTOS}/os/Source/SPackages/libgpg-error-1.12-3.el7.src.rpm",
            f"{_CENTOS}/updates/Source/SPackages/systemd-219-78.el7_9.9.src.rpm",
            # For libgomp, and for the libquadmath in numpy's Linux wheel.
            f"{_CENTOS}/os/Source/SPackages/gcc-4.8.5-44.el7.src.rpm",
        ),
    },
}
