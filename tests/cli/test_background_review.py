import time

from hockey import processes
from hockey.cli.background_review import Reviewer
from hockey.coach import EVALUATOR
from hockey.stats.history import History
from tests.cli.test_review import scores  # noqa: F401


def waiting(path):
    return len(History(path).unreviewed(EVALUATOR))


def test_the_reviewer_reviews_every_game_in_its_own_process(scores):  # noqa: F811
    reviewer, deadline = Reviewer(scores), time.monotonic() + 120
    reviewer.start()
    while waiting(scores) and time.monotonic() < deadline:
        time.sleep(0.1)
    reviewer.close()
    assert waiting(scores) == 0


def test_asked_to_stop_it_ends_by_itself_and_leaves_no_journal(scores):  # noqa: F811
    child = processes.start("review", "--pending", f"--scores={scores}")
    assert processes.stop(child, 120)
    assert (child.returncode, waiting(scores)) == (0, 3)
    assert not list(scores.parent.glob("*-journal"))


def test_a_child_that_is_slow_to_stop_is_not_killed(scores):  # noqa: F811
    child = processes.start("review", "--pending", f"--scores={scores}")
    assert not processes.stop(child, 0)
    assert processes.stop(child, 120) and child.returncode == 0
