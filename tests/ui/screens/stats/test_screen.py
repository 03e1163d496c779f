"""The STATS screen, against games whose every number is written here."""

import csv

import pytest

from hockey.cli import main
from hockey.coach import EVALUATOR
from hockey.engine.errors import HockeyError
from hockey.engine.seats import Seat, SeatKind
from hockey.players import PLAYERS
from hockey.stats.aggregate import summarise
from hockey.stats.feats import FEATS
from hockey.stats.history import History
from hockey.storage.paths import find_scores
from hockey.ui.parts import Text
from hockey.ui.screens.stats import games, head_to_head
from hockey.ui.screens.stats.screen import Tab
from hockey.ui.screens.stats.trips import NO_TRIPS
from tests.stats.results import LOSS, WIN, result
from tests.storage.samples import AMIGA, ANN, BOB, ROOKIE, store
from tests.ui.playing import finish, press_button, recorded, top

YOU = Seat(SeatKind.PERSON, "You")


@pytest.fixture
def stats(play):
    store(
        find_scores(),
        result(1, (ANN, AMIGA), [[1, 0], [0, 0], [1, 0]]),
        result(2, (AMIGA, ANN), [[2, 0], [0, 1], [0, 1], [0, 1]], trailed=(1, 2)),
        result(3, (ANN, ROOKIE), LOSS, rules="canadian"),
        result(4, (BOB, AMIGA), [[0, 1], [0, 2], [0, 0]]),
        result(5, (BOB, ANN), WIN),
        result(6, (ANN, AMIGA, AMIGA, AMIGA), [[10, 2], [10, 3], [10, 4]]),
    )
    history = History(find_scores())
    for number in range(1, 7):
        history.store_review(number, EVALUATOR, (10, 4), (5, -5), (10, 4), [{"stake": 50}] * 2)
    return opened(play())


def shown(driver):
    """The text on a tab, row by row."""
    rows = {}
    for part, area in driver.app.nav.top.layout().placed:
        if isinstance(part, Text):
            rows.setdefault((area.top + area.bottom - 1) // 2, []).append(part.text)
    return [" ".join(" ".join(rows[y]).split()) for y in sorted(rows)]


def opened(driver):
    driver.press("s")
    return driver


def turn_to(driver, tab):
    while f"Tab: {tab.value}." not in said(driver):
        driver.press("right")
    driver.frame()


def said(driver):
    return driver.app.nav.top.spoken()


@pytest.mark.parametrize(
    ("tab", "drawn", "spoken"),
    [
        (
            Tab.SCORE,
            ["People 2, Computers 2", "Win rate 50%", "v Amiga 67% The 1987 manual predicts 40%"],
            "Streak: lost 2 (best 2, worst 2). A trend needs more games. Not counted here: 1 game",
        ),
        (
            Tab.DETAILS,
            ["Shutouts 1-1 Goals, 1st period 1-4", "Overtime 1-0 Goals, 3rd period 2-1"],
            "Shutouts, 1 to 1. Comebacks, 1 to 0. Overtime, 1 to 0.",
        ),
        (
            Tab.HEAD_TO_HEAD,
            [
                "Ann v Amiga 2-0 100% 5-2 W W",
                "Bob v Ann 1-0 100% 2-1 W",
                "Ann & Amiga v Amiga x2 1-0 100% 30-9 W",
            ],
            "Ann versus Amiga: record 2 to 0, rate 100%, goals 5 to 2. Lately: won, won.",
        ),
        (
            Tab.COACH,
            [
                "Reviewed 4 of 4 games in the score",
                "Luck of the deal +2.5 points of win chance a game",
            ],
            "Error a game, 8.5 points; an opponent's is 5.5.",
        ),
        (
            Tab.GAMES,
            ["Ann & Amiga 10 10 10 30 36 4 17"],
            "Game 6: Ann & Amiga 30, Amiga x2 9.",
        ),
        (
            Tab.FEATS,
            ["Family cup", f"★ 6 of {len(PLAYERS) + len(FEATS)}"],
            "Beat another person. Bob, in game 5, on 1",
        ),
        (Tab.TRIPS, [NO_TRIPS], "0 trips, 0 won."),
    ],
    ids=[tab.name for tab in Tab],
)
def test_each_tab_shows_and_says_its_figures(stats, tab, drawn, spoken):
    turn_to(stats, tab)
    assert {*drawn} <= {*shown(stats)}
    assert spoken in said(stats)


def test_the_filters_step_through_people_their_opponents_and_the_rules(stats):
    def after(key):
        stats.press(key)
        stats.frame()
        return shown(stats)[1].split(". ")[0]

    assert after("p") == "Ann 2, Others 2"
    assert [after("o") for _ in range(3)] == ["Ann 2, Amiga 0", "Ann 0, Bob 1", "Ann 0, Rookie 1"]
    # Bob has never faced Rookie.
    assert after("p") == "Bob 1, Others 1"
    assert [after("u") for _ in range(2)] == ["Bob 1, Others 1", "No games fit"]
    assert after("p") == "You 0, Rookie 1"


def test_a_filter_reaches_the_games_the_cabinet_and_the_csv(stats, home):
    stats.press("p", "p")
    turn_to(stats, Tab.GAMES)
    stats.press("down", "down")
    assert "Game 4: Bob 0, Amiga 3." in said(stats) and "Deal 4, luck" in said(stats)
    assert "Game 3" not in said(stats)
    stats.press("up", "up")
    turn_to(stats, Tab.FEATS)
    assert ". 2 of " in said(stats)
    press_button(stats, "Save CSV")
    stats.press("e")
    first, second = home.glob("*.csv")
    assert first.read_bytes() == second.read_bytes()
    rows = csv.DictReader(first.read_text("utf-8-sig").splitlines())
    assert [(row["number"], row["name_0"]) for row in rows] == [("4", "Bob"), ("5", "Bob")]


def test_a_long_list_of_rivals_has_more_pages(play):
    people = (Seat(SeatKind.PERSON, f"P{n:02}") for n in range(head_to_head.ROWS + 1))
    store(find_scores(), *(result(n, (who, AMIGA), LOSS) for n, who in enumerate(people)))
    turn_to(driver := opened(play()), Tab.HEAD_TO_HEAD)
    driver.press("page down")
    assert shown(driver)[2:] == [f"P{head_to_head.ROWS} v Amiga 0-1 0% 1-2 L"]


def test_an_empty_cabinet_says_what_there_is_to_play_for(play):
    turn_to(driver := opened(play()), Tab.FEATS)
    driver.press("down")
    for name in PLAYERS:
        assert f"against {name.capitalize()}, one on one. Not yet earned." in said(driver)
        driver.press("right")
    for shelf in (FEATS[:7], FEATS[7:]):
        driver.press("down")
        for feat in shelf:
            assert feat.task in said(driver)
            driver.press("right")
    driver.point(driver.buttons[FEATS[-1].title].center)
    assert FEATS[-1].task in said(driver)
    driver.press("right")
    assert FEATS[8].task in said(driver)


def test_only_the_last_of_several_choices_is_shown(stats):
    stats.worker.held = True
    stats.press("p", "p")
    stats.worker.step()
    stats.frame()
    assert "People 2, Computers 2" in shown(stats)
    stats.worker.release()
    stats.frame()
    assert "Bob 1, Others 1" in shown(stats)


def test_a_page_of_games_that_was_left_before_it_came_is_not_shown(play):
    count = 3 * games.ROWS
    store(find_scores(), *(result(n, (ANN, AMIGA), WIN) for n in range(1, count + 1)))
    turn_to(driver := opened(play()), Tab.GAMES)
    driver.worker.held = True
    driver.press("page down", "page down", "r")
    assert top(driver) == "Stats" and "Game " not in said(driver)
    driver.worker.release()
    driver.frame()
    assert f"Deal {games.ROWS}" in shown(driver) and "Game 1: Ann 2" in said(driver)
    driver.press("down", "enter")
    assert "Review" in top(driver)


def test_figures_that_cannot_be_read_are_not_left_under_the_wrong_name(stats, monkeypatch):
    def refuse(*args, **named):
        raise HockeyError("SCORES is locked.")

    monkeypatch.setattr(History, "summary", refuse)
    stats.press("p")
    assert said(stats).startswith("STATS cannot be shown: SCORES is locked.")


def test_the_coachs_sheet_fills_in_when_a_review_arrives(play, monkeypatch):
    finish(driver := play())
    turn_to(opened(driver), Tab.COACH)
    summaries = []
    monkeypatch.setattr(
        "hockey.stats.history.summarise", lambda *args: summaries.append(args) or summarise(*args)
    )
    driver.wait(5)
    assert not summaries
    assert "going over your games" in said(driver)
    assert main(["review"]) == 0
    driver.wait(3)
    assert summaries and "Error" in said(driver)


def test_an_earlier_coachs_figures_wait_for_the_new_but_not_for_ever(play):
    finish(driver := play())
    History(find_scores()).store_review(1, "v1", (10, 4), (30, -30), (10, 4), [{"stake": 50}])
    asked = []
    driver.app.session.review_later = lambda: asked.append(True)
    turn_to(opened(driver), Tab.COACH)
    assert asked and "Error" not in said(driver)
    turn_to(driver, Tab.GAMES)
    assert not {"accuracy", "error"} & {*said(driver).split()}
    turn_to(driver, Tab.COACH)
    driver.wait(10)
    assert "Error" in said(driver)
    turn_to(driver, Tab.GAMES)
    assert main(["review"]) == 0
    driver.wait(2)
    assert "accuracy" in said(driver)


def test_the_coachs_sheet_leads_to_the_habits_of_the_person_chosen(stats):
    stats.press("p", "p")
    turn_to(stats, Tab.COACH)
    press_button(stats, "Habits & rating")
    stats.frame()
    assert stats.app.nav.top.title == "Habits: Bob"


def test_the_final_screen_tells_of_a_feat_once(play):
    store(find_scores(), *(result(1, (YOU, AMIGA), LOSS, uuid=str(n)) for n in range(99)))
    finish(driver := play())
    assert "New in the cabinet, for You. " in said(driver) and "Century" in said(driver)
    finish(driver)
    assert "Century" not in said(driver)


def give_name(driver, name):
    driver.press("n", "down", "down", *name, "enter")


@pytest.mark.parametrize(("answer", "name"), [("That was me", "al"), ("Not me", "You")])
def test_a_new_name_can_take_the_games_of_you_along(play, answer, name):
    store(find_scores(), result(1, (YOU, AMIGA), WIN), result(2, (BOB, AMIGA), WIN))
    give_name(driver := play(), "al")
    assert 'STATS holds 1 game played as "You"' in said(driver)
    press_button(driver, answer)
    assert top(driver) == "Table"
    assert f"al {int(name == 'al')}  Amiga 0" in driver.app.nav.top.title
    assert [game.seats[0].name for game in recorded(driver)] == [name, "Bob"]
    assert History(find_scores()).game(1)[1].seats[0].name == name
    driver.press("n", "enter")
    assert top(driver) == "Table"


@pytest.mark.parametrize("played", [[BOB], [YOU, ANN]])
def test_no_one_is_asked_who_has_games_already_or_could_gain_none(play, played):
    store(find_scores(), *(result(n, (who, AMIGA), WIN) for n, who in enumerate(played)))
    give_name(driver := play(), "ann")
    assert top(driver) == "Table"


@pytest.mark.parametrize("how", ["conceded", "forfeited"])
def test_a_game_given_up_at_a_level_score_says_by_whom(play, how):
    store(find_scores(), result(1, (ANN, BOB), [[0, 0]] * 3, gave_up=1, **{how: 1}))
    driver = opened(play())
    driver.press("left", "left", "left")
    driver.wait(0.1)
    assert f"*Bob {how}" in " ".join(shown(driver))
