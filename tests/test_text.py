import pytest

from hockey.text import comparable, normalized, pasted, plain, printable_lines, spreadsheet_text


@pytest.mark.parametrize(
    "typed", ["ZOË O’DELL-ROY", "Zoe\u0308\u00a0 O´Dell–Roy", "\u200eＺoë Oʼdell‑Roy\u200b "]
)
def test_one_name_however_it_was_typed(typed):
    assert comparable(typed) == "zoë o'dell-roy"


@pytest.mark.parametrize("accents", ["\u0301\u0316", "\u0f73\u0f75", "\uff9e\u0334"])
def test_a_flood_of_accents_is_cut_short(accents):
    for clean in (normalized, plain, pasted, comparable):
        cleaned = clean(f"x{accents * 5000}y")
        assert len(cleaned) <= 62 and cleaned[-1] == "y"


def test_a_paste_is_one_clean_line():
    assert pasted("\ufeff Zoe\u0308\r\n\tO’Dell\x00\u202e\n") == "Zoë O’Dell"


def test_text_stays_text():
    assert printable_lines("a\x1b[2J\nb\u202e") == "a?[2J\nb?"
    assert spreadsheet_text("＝1+1") == "'＝1+1"
