import re
from importlib.metadata import Distribution, distribution

import pytest

from tools.package.licences import LIBRARIES, sources_of
from tools.package.sources import SOURCES


@pytest.mark.parametrize("pattern", [key for key, terms in LIBRARIES.items() if "GPL" in terms])
def test_each_library_under_a_gnu_licence_has_an_archive(pattern):
    project = {"asound": "alsa", "gomp": "gcc", "intl": "gettext"}.get(pattern, pattern)
    project = project.replace("elf-", "elfutils")
    names = [name for archives in SOURCES.values() for name in archives]
    assert any(re.match(f"(lib)?({project})", name) for name in names)


def test_the_voice_has_its_source_and_a_permissive_package_needs_none():
    lines = sources_of(map(distribution, ["espeakng-loader", "pyttsx3", "rich"])).splitlines()
    assert all(re.fullmatch(r"[\w.-]+ https://\S+", line) for line in lines)
    assert [line.rpartition(".tar.gz ")[0] for line in lines] == [
        "espeak-ng-1.52.0",
        "espeakng-loader-HEAD",
        "pyttsx3-v2.99",
    ]


@pytest.mark.parametrize(
    ("name", "terms"), [("pygame", "LGPL-2.1"), ("other", "MPL-2.0"), ("espeakng-loader", "MIT")]
)
def test_a_release_whose_source_is_not_known_is_warned_of(tmp_path, capsys, name, terms):
    (tmp_path / "METADATA").write_text(f"Name: {name}\nVersion: 99\nLicense-Expression: {terms}\n")
    assert "not recorded" in sources_of([Distribution.at(tmp_path)])
    assert f"no source is known for {name} 99" in capsys.readouterr().err
