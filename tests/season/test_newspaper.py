import random
import re
from dataclasses import replace

import pytest

from hockey.engine.boxscore import box_score
from hockey.engine.cards import rank_name
from hockey.engine.goals import goals, winning_goal
from hockey.engine.rules import period_name
from hockey.season import newspaper, phrases
from hockey.season.divisions import LOWER, UPPER
from hockey.season.season import Earlier, Season
from hockey.season.standings import Standing, tie_breaks
from hockey.season.story import Shape, story_of
from tests.season.seasons import after, after_a_real_game, random_setup, season


@pytest.mark.parametrize("rules", ["amiga", "canadian", "1961"])
def test_the_report_is_true_of_the_game_that_was_played(rules):
    start, shapes = Season("Ann", 1, random_setup(LOWER, random.Random(1), rules), {}), set()
    for deal in range(70):
        now, game = after_a_real_game(replace(start, number=deal), deal)
        story, text = story_of(now.games[-1]), phrases.game_report(now)
        shapes.add(story.shape)
        assert f"{max(game.score)}-{min(game.score)}" in text and "None" not in text
        if not (winner := winning_goal(scored := goals(game.events))):
            assert story.shape is Shape.TIE
            continue
        leads = [goal.score[winner.side] - goal.score[winner.side.other] for goal in scored]
        assert story.deficit == -min(0, *leads) and story.winning_goal == winner
        assert "never trailed" not in text or min(leads) >= 0
        assert story.shape is not Shape.OVERTIME or box_score(game.events).overtime
        if told := story.turn:
            at = scored.index(told)
            assert told.steal and leads[at - 1] == min(leads) < min(leads[at:])
        told = told or winner
        assert period_name(told.period).lower() in text
        if re.search("steal|stolen", text):
            assert re.search(rf"\ban? {rank_name(told.steal.rank)}\b", text)
        elif "last card" in text or "horn" in text:
            assert told.cards_left == 0
        else:
            assert rank_name(told.card.rank) in text.partition(". ")[2]
    assert len(shapes) >= 5


def test_a_record_that_cannot_be_read_leaves_the_score_to_report():
    now = after(season(), (3, 1), record="Format: 99")
    assert phrases.game_report(now) == "Ann beat Rookie 3-1, with room to spare."


@pytest.mark.parametrize(
    ("letters", "words"),
    [
        ("WW", ""),
        ("LWWW", "That is 3 wins in a row."),
        ("LLLL", "4 straight losses. Is it plugged in?"),
        ("WWWT", "So ends a run of 3 wins."),
        ("WTWW", ""),
    ],
)
def test_a_run_of_form_is_news(letters, words):
    assert phrases.run_of_form(now := season(letters)) == words
    assert words in newspaper.article(now).text


@pytest.mark.parametrize(
    ("purl", "words"),
    [
        ((1, 1, 2, 9, 1), "More wins put Ann above Purl, 2 to 1."),
        ((2, 2, 0, 7, 8), "Goal difference puts Ann above Purl, +2 to -1."),
        ((2, 2, 0, 5, 3), "Goals scored put Ann above Purl, 6 to 5."),
        ((2, 2, 0, 6, 4), "Nothing parts Ann and Purl, so the underdog goes first."),
    ],
)
def test_a_tie_break_is_explained(purl, words):
    rows = Standing("you", 2, 2, 0, 6, 4), Standing("purl", *purl), Standing("chomp", 0, 4, 0, 0, 9)
    assert [phrases.tie_break(season(), tie) for tie in tie_breaks(rows)] == [words]


@pytest.mark.parametrize("letters", ["WWWWWWLW", "LLLLLLLL", "WLWLWLLWL"])
def test_the_amiga_has_a_new_word_in_every_paper_downstairs(letters):
    papers = [newspaper.article(season(letters[:n])) for n in range(len(letters) + 1)]
    words = {each.quote if each.pictured == "amiga" else each.aside for each in papers}
    assert len(words - {""}) == len(papers)


@pytest.mark.parametrize(
    ("division", "earlier", "headline"),
    [
        (LOWER, [], "League signs Ann, a mammal"),
        (LOWER, [("lower", False, False)], "No upgrade for Ann this year"),
        (UPPER, [("lower", True, False)], "Penthouse keys cut for Ann"),
        (UPPER, [("lower", True, True)], "Stand for the champion: Ann"),
        (UPPER, [("lower", True, True), ("upper", False, False)], "Ann back; machines amused"),
    ],
)
def test_opening_night_remembers_last_season(division, earlier, headline):
    past = [Earlier(*each) for each in earlier]
    now = replace(season("", division), number=len(past) + 1, earlier=past)
    assert newspaper.article(now).headline == headline


def test_the_paper_names_everyone_who_is_level_with_you():
    seen = 0
    for seed in range(40):
        now = Season("Ann", 1, random_setup(LOWER, random.Random(seed)), {})
        now = after(after(now, (3, 1)), (1, 2))
        level = [now.name(row.team) for row in now.race.table if row.points == 2]
        if len(level) > 2:
            said, seen = newspaper.article(now).text.partition("level with")[2], seen + 1
            assert all(name in said for name in level if name != "Ann")
    assert seen


def test_only_your_own_bracket_says_that_you_are_the_host():
    below, above = season("", LOWER), season("", UPPER)
    assert "As host, you start a game up" in newspaper.bracket_notes(below, below.race)
    for race in (above.race, above.other_race):
        assert "host" not in " ".join(newspaper.bracket_notes(above, race))


def test_a_series_that_is_level_after_one_loss_owns_up_to_the_head_start():
    text = newspaper.article(season("LLLLLLL")).text
    assert "With the head start, the series is level at 1-1." in text
