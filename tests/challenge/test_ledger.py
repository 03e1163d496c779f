from contextlib import ExitStack, closing

import pytest

from hockey.challenge import line as module
from hockey.challenge.attempt import Attempt, BadChallenge, Edge
from hockey.challenge.comparison import compare
from hockey.challenge.ledger import KIND, Ledger, line_for, tally
from hockey.challenge.line import line_of
from hockey.cli import main, stats_main
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.merge import merge
from hockey.storage.rows import Marks
from tests.challenge.games import TERMS, attempt, played, record
from tests.remote.fakes import Friends
from tests.storage.samples import game_of


class Machine:
    def __init__(self, autosave, name):
        self.autosave, self.person = autosave, autosave.roster.named(name)

    @property
    def ledger(self):
        return Ledger(self.autosave, self.person)

    def play(self, seed, terms=TERMS, moves=10_000, **how):
        game = record(self.autosave, self.person, played(terms, seed, moves), **how)
        return line_for(self.autosave, game)

    def rename(self, name):
        roster = self.autosave.roster
        self.person = roster.change(roster.people.renaming(self.person, name))


@pytest.fixture
def machine(tmp_path):
    with ExitStack() as stack:
        yield lambda name, file="": Machine(
            stack.enter_context(closing(Autosave(tmp_path / (file or name)))), name
        )


def test_a_line_and_its_reply_show_both_ends_the_same(machine):
    ann, bob = machine("Ann"), machine("Bob")
    sent = ann.play(1, marks=Marks(hinted=True))
    waiting = bob.ledger.receive(sent)
    assert (waiting.friend, waiting.ours, len(bob.ledger.waiting())) == ("Ann", None, 1)
    reply = bob.play(2, event=waiting.tag)
    bobs, anns = bob.ledger.receive(sent), ann.ledger.receive(f"> {sent}\n\n{reply}")
    assert (len(bob.ledger.challenges()), bob.ledger.waiting()) == (1, [])
    assert anns.ours.game.moves == bobs.theirs.game.moves == played(seed=1).moves
    assert anns.theirs.game.moves == bobs.ours.game.moves == played(seed=2).moves
    assert anns.lead == -bobs.lead and anns.ours.edge == bobs.theirs.edge == Edge.HINTS
    assert line_of(bobs.ours) == reply


def test_your_own_line_is_not_kept_and_does_not_hide_a_damaged_reply(machine):
    sent = (ann := machine("Ann")).play(1)
    assert isinstance(ann.ledger.receive(sent), Attempt) and ann.ledger.challenges() == []
    with pytest.raises(BadChallenge, match="cut short"):
        ann.ledger.receive(f"{line_of(attempt())[:-9]}\n> {sent}")


def test_the_first_game_on_a_deal_is_the_try_at_both_ends(machine):
    ann, bob = machine("Ann"), machine("Bob")
    first, second = ann.play(1), ann.play(2, marks=Marks(chosen_deal=True))
    bob.play(3), bob.play(4)
    bob.ledger.receive(first)
    kept = bob.ledger.receive(second)
    assert (kept.theirs.game.moves, kept.ours.game.moves) == (
        played(seed=1).moves,
        played(seed=3).moves,
    )
    assert kept.lead is not None


def test_a_second_try_is_marked_and_is_left_out_of_the_record(machine):
    ann, bob = machine("Ann"), machine("Bob")
    ann.play(1)
    tag = bob.ledger.receive(ann.play(2)).tag
    back = ann.ledger.receive(bob.play(3, event=tag))
    assert (back.ours.game.moves, back.ours.edge) == (played(seed=2).moves, Edge.SECOND_TRY)
    assert tally(ann.ledger.challenges()) == tally(bob.ledger.challenges()) == (0, 0, 0)


def test_the_deal_from_the_other_seat_spoils_the_try(machine):
    (bob := machine("Bob")).play(1, TERMS._replace(dealer=1))
    waiting = bob.ledger.receive(line_of(attempt()))
    assert not waiting.ours and bob.ledger.has_seen(TERMS.deal, waiting.tag)
    bob.play(2, event=waiting.tag)
    assert bob.ledger.challenges()[0].ours.edge == Edge.SECOND_TRY


def test_a_game_given_up_is_worse_than_any_loss(machine):
    (bob := machine("Bob")).play(1, moves=3)
    challenge = bob.ledger.receive(line_of(attempt()))
    assert challenge.theirs.game.winner == 1 and challenge.lead == -1


def test_the_record_outlasts_renames_a_merge_and_a_changed_computer(machine, monkeypatch):
    ann, bob, laptop = machine("Ann"), machine("Bob"), machine("Robert", "laptop")
    bob.play(2, event=bob.ledger.receive(ann.play(1)).tag)
    ann.rename("Annie"), bob.rename("Robert")
    bob.ledger.receive(ann.play(1, TERMS._replace(deal=7)))
    own = laptop.play(1, TERMS._replace(deal=8))
    assert bob.autosave.written(10) and laptop.autosave.written(10)
    merge(History(laptop.autosave.store.path).store, bob.autosave.store.path)
    merged = machine("Robert", "laptop")
    assert isinstance(merged.ledger.receive(own), Attempt)
    monkeypatch.setattr(module, "_computers_card", lambda terms, view: view.legal[0])
    after = [(each.friend, each.lead) for each in merged.ledger.challenges()]
    assert after == [("Annie", None), ("Annie", bob.ledger.challenges()[1].lead)]
    assert sum(tally(merged.ledger.challenges())) == 1
    assert Ledger(merged.autosave, merged.autosave.roster.named("Di")).challenges() == []


def test_two_friends_of_one_name_are_two(machine):
    bob = machine("Bob")
    for file in "xy":
        bob.ledger.receive(machine("You", file).play(1))
    assert [each.friend for each in bob.ledger.challenges()] == ["Other friend", "A friend"]


def test_a_sender_has_the_name_that_they_have_everywhere_else_here(machine):
    ann, first, second, third = machine("Ann"), *(machine("Bob", file) for file in "xyz")
    table = Friends(disks=(ann.autosave, first.autosave))
    table.pump = lambda: [each.disk.written(10) and each.pump() for each in table.players]
    table.settle()
    assert [ann.ledger.receive(bob.play(1)).friend for bob in (second, first, third)] == [
        "Other Bob",
        "Bob",
        "3rd Bob",
    ]
    housemate = Machine(ann.autosave, "Cy")
    assert ann.ledger.receive(machine("Cy").play(1)).friend == "Other Cy"
    assert ann.ledger.receive(housemate.play(1)).friend == "Cy"


@pytest.mark.parametrize("body", [7, [], {"code": 1, "replies": ""}, {"code": "", "replies": "?"}])
def test_a_spoilt_document_is_passed_over(machine, body):
    (bob := machine("Bob")).autosave.documents.put(KIND, bob.person, "1/x", body=body)
    assert bob.ledger.challenges() == []


def test_games_part_at_the_first_other_rank():
    ours, theirs = attempt(seed=1), attempt(seed=2)
    mine, other = compare(ours, theirs).parting.plays
    ranks = [[card.rank for card in each.game.moves[: mine.index]] for each in (ours, theirs)]
    assert ranks[0] == ranks[1] and mine.card.rank != other.card.rank and mine.seat == 0
    assert compare(ours, ours).parting is None


def test_stats_prints_a_line_or_says_why_not(machine, capsys):
    line = (ann := machine("Ann")).play(1)
    two = game_of(1, seats=(ann.person.seat, ann.autosave.roster.named("Bob").seat))
    ann.autosave.playing.begin(two.seats).finish(two, Marks())
    assert ann.autosave.written(10)
    words = ["--scores", str(ann.autosave.store.path), "--challenge"]
    assert (stats_main([*words, "1"]), capsys.readouterr().out) == (0, f"{line}\n")
    for number, why in ("2", "one person against one computer"), ("3", "no game 3"):
        assert stats_main([*words, number]) == 2 and why in capsys.readouterr().err


def test_the_command_refuses_a_damaged_line_before_any_window(home, capsys, monkeypatch):
    monkeypatch.setattr("hockey.cli.commands.challenge.window", None)
    assert main(["challenge", line_of(attempt())[:-1]]) == 2
    assert "cut short" in capsys.readouterr().err and not (home / "SCORES").exists()
