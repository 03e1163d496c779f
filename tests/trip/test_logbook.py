import json
from argparse import ArgumentParser
from contextlib import closing, contextmanager
from datetime import date

import pytest

from hockey.cli import main
from hockey.cli.commands.trip import configure
from hockey.storage.autosave import Autosave
from hockey.storage.autosave.documents import TRIP
from hockey.storage.paths import find_scores
from hockey.trip import story
from hockey.trip.logbook import Entry, Logbook, Overtaken, next_road
from hockey.trip.plan import plan_of_the_day
from tests.trip.trips import travelled


@contextmanager
def logbook(name="Ann", path=None):
    with closing(Autosave(path or find_scores())) as autosave:
        yield Logbook(autosave, autosave.roster.named(name))


def keep(trip, name="Ann", path=None, key="2027-01-01T00:00:00Z/a"):
    with logbook(name, path) as book:
        book.save(Entry(key, trip))
    return trip


def trips_of(name):
    with logbook(name) as book:
        return [entry.trip for entry in book.entries()]


def after_card(trip, place=0):
    game = trip.game()
    game.play(game.view(game.turn).legal[place])
    return trip.after(game)


def stats(capsys, *words):
    capsys.readouterr()
    assert main(["stats", *words]) == 0
    return capsys.readouterr().out


def test_a_trip_follows_its_person_through_a_rename_a_merge_and_a_join(capsys, tmp_path):
    ours, theirs = keep(travelled("WL")), travelled("WW", seed=8)
    keep(theirs, "Bob", tmp_path / "SCORES", "2027-01-02T00:00:00Z/b")
    stats(capsys, "--rename", "Ann", "Anne")
    stats(capsys, "--merge", str(tmp_path / "SCORES"))
    assert (trips_of("Anne"), trips_of("Bob")) == ([ours], [theirs])
    stats(capsys, "--join", "Bob", "Anne")
    assert trips_of("Anne") == [theirs, ours]


def test_a_trip_outlives_a_vanished_scores():
    trip = keep(travelled("WLW"))
    find_scores().unlink()
    assert trips_of("Ann") == [trip]


def test_nothing_is_taken_back():
    start, offered = travelled(""), travelled("W", choosing=True)
    first, second = (offered.choose(piece) for piece in offered.offers[:2])
    pairs = [
        (after_card(start), start),
        (after_card(start), after_card(start, 1)),
        (after_card(start), after_card(start, 1).concede()),
        (travelled("L"), after_card(start)),
        (first, second),
        (first, offered),
        (first.abandon(), first),
    ]
    with logbook() as book:
        for key, (stored, other) in enumerate(pairs):
            book.save(Entry(str(key), stored))
            with pytest.raises(Overtaken):
                book.save(Entry(str(key), other))
            assert book.latest().trip == stored


def test_a_new_trip_leaves_the_old_one_waiting():
    old = keep(travelled("WL"))
    with logbook() as book:
        assert book.take_up(book.entries()).trip == old
        assert book.take_up(book.entries(), 99).trip.plan.seed == book.latest().trip.plan.seed == 99
        assert book.take_up(book.entries(), old.plan.seed).trip == book.latest().trip == old
        assert [entry.trip for entry in book.entries()] == [old]


def test_the_trip_of_the_day_has_one_try():
    with logbook() as book:
        key, trip = book.of_the_day(book.entries(), date(2027, 3, 6))
        book.save(Entry(key, trip.concede().abandon()))
        assert book.of_the_day(book.entries(), date(2027, 3, 6)).trip.over
        assert book.of_the_day(book.entries(), date(2027, 3, 7)).trip.plan.seed != trip.plan.seed


def test_todays_seed_is_todays_one_try():
    with logbook() as book:
        entry = book.take_up(book.entries(), plan_of_the_day(date.today()).seed)
        assert entry == book.of_the_day(book.entries(), date.today())


@pytest.mark.parametrize(
    ("results", "road", "following"), [("LLL", 2, 2), ("W" * 8, 2, 3), ("W" * 8, 4, 4)]
)
def test_a_win_leads_to_the_next_road(results, road, following):
    assert next_road([Entry("", travelled(results, road=road))]) == following


@pytest.mark.parametrize("body", [None, 3, {"plan": {}}, {"format": 2}])
def test_a_trip_that_cannot_be_read_spoils_no_other(body):
    trip = keep(travelled("W"))
    with closing(Autosave(find_scores())) as autosave:
        autosave.documents.put(TRIP, autosave.roster.named("Ann"), "z", body=body)
    assert trips_of("Ann") == [trip]


def test_stats_gives_the_latest_trip(capsys):
    assert json.loads(stats(capsys, "--trip", "--json")) == {}
    assert "No road trip" in stats(capsys, "--trip")
    ann = keep(travelled("WLW"))
    keep(travelled("W" * 8, seed=8), "Bob")
    bob = json.loads(stats(capsys, "--trip", "--json"))
    assert [bob[key] for key in ("player", "stop", "over", "won")] == ["Bob", 8, True, True]
    wanted = {"seed": 7, "stop": 3, "losses": 1, "over": False, "won": False}
    wanted["gear"] = [piece.name for piece in ann.bag]
    assert (
        json.loads(stats(capsys, "--trip", "--json", "--player", "ann")).items() >= wanted.items()
    )
    assert "L 1-3, W 3-1" in stats(capsys, "--trip", "--player", "Ann")


@pytest.mark.parametrize("seed", ["-1", "x", "1.5", str(2**63), "9" * 5000])
def test_a_bad_seed_is_refused(seed, capsys):
    assert main(["trip", f"--seed={seed}"]) == 2
    assert "a seed is a whole number" in capsys.readouterr().err


def test_the_story_has_the_figures_of_the_games():
    trip = travelled("WLWLL")
    told = " ".join(story.story(trip))
    assert "You won 2 of 5 games, scored 9 and let in 11." in told
    assert f"{trip.bag[0].name} earned its seat, with 8 goals." in told
    assert story.shared(trip).endswith("Out at stop 3. WLWLL Try it: hockey trip --seed 7")


def test_a_harder_road_is_shared_with_its_seed():
    command = story.shared(travelled("LLL", road=3)).partition("hockey trip")[2]
    configure(parser := ArgumentParser())
    asked = parser.parse_args(command.split())
    assert (asked.seed, asked.road) == (7, 3)


def test_a_piece_that_was_dropped_has_no_seat_in_the_story():
    trip = travelled("WWWWW", choosing=True)
    told = story.story(trip.choose(trip.offers[0], scorer := trip.bag[0]))
    assert f"{scorer.name} made 8 goals before you left it behind." in told
