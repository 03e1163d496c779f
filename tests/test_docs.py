"""The manual's examples run, and its links lead somewhere."""

import inspect
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from hockey import Game
from tests.ui.test_extending import Shop
from tools.driving import driven

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*/*.md"))]


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    assert found
    return found


def players_manual():
    return "\n".join(page.read_text("utf-8") for page in ROOT.glob("docs/players/*.md"))


def test_the_python_examples_run(capsys):
    for code in examples("README.md", "python") + examples("docs/reference/api.md", "python"):
        exec(code, {})
    assert re.fullmatch(r"\(\d+, \d+\) [01]\n", capsys.readouterr().out)


def test_the_example_screen_is_the_one_that_is_tested():
    (example,) = examples("docs/contributors/architecture.md", "python")
    exec(example, {})
    assert example[example.index("class ") :] in inspect.getsource(Shop)


def test_the_example_records_are_possible_games():
    written, typed, sheet = map(Game.from_record, examples("docs/reference/records.md", "record"))
    assert (written.deal, len(written.moves)) == (1987, 10)
    assert (typed.score, len(typed.moves)) == ((0, 1), 13)
    assert (sheet.score, len(sheet.moves)) == ((0, 1), 4)
    (for_players,) = map(Game.from_record, examples("docs/players/records.md", "record"))
    assert for_players.moves == typed.moves


def test_the_players_pages_are_short_enough_to_be_read():
    assert 0 < len(players_manual().split()) < 10_000


def test_the_players_pages_have_every_key_of_the_menus():
    with driven(speech=False) as driver:
        keys = {action.key_label for menu in driver.app.menus().values() for action in menu}
    table = re.search(r"^\| At the table .*?^\| Anywhere .*?\n\n", players_manual(), re.M | re.S)[0]
    assert keys - {""} <= {*re.split(r" *\| *| or ", table)}


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="there is no sha256sum here")
def test_the_recipe_for_verifying_a_deal_gives_the_pack():
    (recipe,) = examples("docs/reference/deals.md", "sh")
    printed = subprocess.check_output(["sh", "-c", recipe], text=True)
    assert printed.split() == [str(card) for card in Game(deal=1987).pack(1)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.is_file(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
