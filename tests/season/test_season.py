import json
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, islice, product

import pytest

from hockey.engine.deals import derived_seed
from hockey.engine.sides import Side
from hockey.match.games import Match, play_game
from hockey.players import PLAYERS
from hockey.season import newspaper
from hockey.season.divisions import LONG_LOWER, LOWER, UPPER
from hockey.season.headlines import BEATEN, TRIBUTES, VICTORIOUS
from hockey.season.results import YOU, Result, Series
from hockey.season.season import Earlier, Season
from hockey.season.setup import make_setup, read_setup, really_played
from hockey.speech.rivalry import Occasion
from tests.season.seasons import SCORES, after, form_holds, random_setup, season, setup


def table(race):
    return [(row.team, row.games, row.points) for row in race.table]


def test_every_computer_is_in_one_division_and_has_something_to_say():
    assert (*LOWER.computers, *UPPER.computers) == tuple(PLAYERS)
    assert BEATEN.keys() == VICTORIOUS.keys() == TRIBUTES.keys() == PLAYERS.keys()


@pytest.mark.parametrize("division", [LOWER, LONG_LOWER, UPPER])
def test_everyone_plays_every_night_and_each_pair_meets_as_often(division):
    teams = [YOU, *division.computers]
    nights = [division.pairings(night) for night in range(division.nights)]
    assert all(sorted(sum(night, ())) == sorted(teams) for night in nights)
    met = Counter(frozenset(pair) for night in nights for pair in night)
    assert met == {frozenset(pair): division.legs for pair in combinations(teams, 2)}


def test_a_stored_season_keeps_its_schedule_tags_and_deals_in_every_release():
    assert LOWER.pairings(1) == [(YOU, "purl"), ("chomp", "rookie")]
    assert UPPER.pairings(6) == [(YOU, "turbo"), ("amiga", "quill"), ("gumshoe", "ruthless")]
    assert season("WWWW").next[:3] == ("purl", "season/7/purl/2", 22910970919)


def test_a_win_is_two_points_and_a_tie_one_and_later_results_are_kept_back():
    now = season("WTL")
    assert table(now.race) == [("chomp", 3, 6), (YOU, 3, 3), ("purl", 3, 3), ("rookie", 3, 0)]
    assert sum(row.games for row in now.other_race.table) == 20
    assert not now.race.play_offs and not now.other_race.play_offs


def test_a_forfeit_is_a_loss_whatever_the_score():
    now = after(season(), (5, 0), gave_up=Side.HOME, forfeited=True)
    assert (YOU, 1, 0) in table(now.race)
    assert newspaper.results(now, now.race)[1] == "Rookie over Ann (forfeit)"
    assert newspaper.article(now).headline == "Ann last seen in car park"


@pytest.mark.parametrize("goals", [(0, 0), (4, 0), (1, 6)])
def test_giving_up_is_worse_for_goal_difference_than_four_more_goals_against(goals):
    def rows(now):
        return {row.team: row for row in now.race.table}

    gave_up = rows(after(season(), goals, gave_up=Side.HOME))
    assert gave_up[YOU].margin < rows(after(season(), (0, goals[1] + 4)))[YOU].margin
    assert gave_up[YOU][-2:] == gave_up["rookie"][:-3:-1] == (0, goals[1] + 5)


def test_a_season_stored_with_no_penalty_keeps_its_table():
    now, body = after(season(), (1, 2), gave_up=Side.HOME), setup().as_json()
    assert read_setup(body).penalty == 5
    del body["penalty"]
    older = Season("Ann", 1, read_setup(read_setup(body).as_json()), now.played)
    assert [row[-2:] for row in older.race.table if row.team == YOU] == [(1, 2)]


def test_the_lower_division_takes_eight_or_nine_games():
    for letters in map("".join, product("WL", repeat=9)):
        now = season()
        for letter in letters:
            now = after(now, SCORES[letter]) if now.next else now
        assert now.over and len(now.games) in (8, 9)


def test_the_host_starts_the_semi_final_a_game_up_and_the_final_is_one_game():
    semi = season("L" * 6)
    assert [each.teams for each in semi.race.semi_finals] == [("chomp", YOU), ("purl", "rookie")]
    assert [each.score_of(each.teams[1]) for each in semi.race.semi_finals] == [(1, 0), (0, 0)]
    assert newspaper.stakes(semi.next) == "As host, you are a game up."
    assert newspaper.stakes(season("L" * 7).next) == "Winner takes all." and season("L" * 8).over
    assert newspaper.stage(season("L" * 7 + "W")) == "Floppy Cup final"
    assert newspaper.stage(season("L" * 7 + "WT")) == "Floppy Cup final, replayed"
    won = season("L" * 7 + "WTW")
    assert (won.inscription, won.just_promoted) == ("3-1 over Purl", True)


@pytest.mark.parametrize("division", [LOWER, LONG_LOWER])
def test_promotion_is_announced_once_when_nothing_can_undo_it(division):
    luck, early = random.Random(3), 0
    for _ in range(60):
        now, history = Season("Ann", 1, random_setup(division, luck), {}), []
        while now.next:
            history.append(now := after(now, SCORES[luck.choice("WWWLT")]))
        first = now.race.place == 0
        assert sum(each.just_promoted for each in history) == (first or now.won)
        for each in history:
            assert each.can_come_first >= first >= each.sure_of_first
            notes = newspaper.table_notes(each, each.race)
            still_open = each.can_come_first and not each.sure_of_first
            assert ("Come first, and you go up" in notes) == still_open
            early += each.just_promoted and not each.race.play_offs
    assert early


def test_whoever_has_been_up_is_not_promoted_again():
    again = replace(season("W" * 6), earlier=[Earlier("lower", True, False)])
    assert season("W" * 6).just_promoted and not again.just_promoted
    assert newspaper.table_notes(again, again.race)[-1] == "Your place upstairs is safe"


def test_in_the_first_format_too_the_lower_table_or_its_cup_takes_you_up():
    assert season("W" * 12, LONG_LOWER).promoted and not season("W" * 9, LONG_LOWER).promoted
    last = season("L" * 12 + "WW", LONG_LOWER)
    assert [(each.teams, each.winner) for each in last.race.semi_finals] == [
        (("chomp", "rookie"), "chomp"),
        (("purl", YOU), YOU),
    ]
    assert (last.next.tag, last.next.occasion) == ("season/7/chomp/5", Occasion.CUP_FINAL)
    won = season("L" * 12 + "WW" + "WTLWW", LONG_LOWER)
    assert won.won and won.promoted and not last.promoted
    assert won.next is None and won.other_race.champion == "ruthless"


def test_the_other_semi_final_keeps_pace_with_the_persons():
    now = season("W" * 10 + "L", UPPER)
    assert [(each.teams, len(each.games)) for each in now.race.play_offs] == [
        ((YOU, "amiga"), 1),
        (("ruthless", "gumshoe"), 1),
    ]
    assert newspaper.stakes(now.next) == "Win, or go home."
    out = after(now, (0, 1))
    assert (out.over, out.won, out.race.champion) == (True, False, "ruthless")


def test_the_bottom_of_the_upper_division_misses_the_play_offs_and_is_warned_in_time():
    occasions = [season("L" * games, UPPER).next.occasion for games in range(10)]
    assert [n for n, each in enumerate(occasions) if each is Occasion.MUST_WIN] == [8]
    out = season("L" * 10, UPPER)
    assert (out.race.champion, out.other_race.champion) == ("ruthless", "chomp")
    assert newspaper.article(out).headline == "Play-offs to go on without Ann"


def test_the_top_two_play_for_first_place():
    assert season("WWWWL").next.occasion is Occasion.FIRST_PLACE
    assert season("WWWW").next.occasion is Occasion.FIXTURE


def test_a_series_replays_a_tie_and_stops_when_it_is_won():
    games = [Result(("a", "b"), goals) for goals in [(1, 1), (2, 0), (0, 1), (3, 2), (0, 9)]]
    series = Series(("a", "b"), 2).after(games)
    assert (series.winner, len(series.games), series.score_of("b")) == ("a", 4, (1, 2))


def test_a_season_is_playable_before_the_other_division_has_played():
    own = read_setup(make_setup(7, "amiga", LOWER, "", form_holds).as_json())
    now = after(Season("Ann", 1, own, {}), (1, 0))
    assert len(own.unplayed) == 10 and now.next.opponent == "purl" and not now.other_race.nights


def test_the_computers_really_play_from_the_seed():
    teams = "rookie", "purl"
    games = [*islice(really_played(5, "canadian")(teams), 3)]
    again = [
        play_game(Match(teams, 1, derived_seed(5, *teams, n), "canadian"), 0) for n in range(3)
    ]
    assert [game.goals for game in games] == [game.score for game in again]
    assert len({game.deal for game in again}) == 3


@pytest.mark.parametrize(
    "spoil",
    [
        {"format": 3},
        {"rules": "partners"},
        {"division": []},
        {"seed": float("inf")},
        {"meetings": {}},
        {"meetings": {"rookie purl": [[1, 2, 0]]}},
        {"meetings": {"rookie purl": "abc"}},
    ],
)
def test_a_draw_is_read_back_whole_or_not_at_all(spoil):
    body = json.loads(json.dumps(setup().as_json()))
    assert read_setup(body) == setup()
    assert read_setup(body | spoil) is None and read_setup([body]) is None


@pytest.mark.parametrize("division", [LOWER, LONG_LOWER, UPPER])
def test_any_season_ends_with_a_champion_and_no_headline_runs_twice_in_a_row(division):
    luck = random.Random(1)

    def goals():
        return luck.randrange(5), luck.randrange(5)

    for number in range(1, 16):
        now = Season("{0} %s", number, random_setup(division, luck), {})
        headlines = [newspaper.article(now).headline]
        while now.next:
            now = after(now, goals())
            headlines.append(newspaper.article(now).headline)
            assert "{0} %s" in headlines[-1] and headlines[-1] != headlines[-2]
        assert now.race.champion and now.other_race.champion
        assert len(now.games) == len(now.played)
        assert sum(row.points for row in now.race.table) == division.nights * len(now.race.table)
