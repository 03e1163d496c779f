import numpy as np
import pytest

torch = pytest.importorskip("torch")

from hockey.engine.rules import AMIGA, PARTNERS  # noqa: E402
from hockey.players.ruthless.features import features_of  # noqa: E402
from hockey.players.ruthless.net import PLAYER, evaluate, shipped  # noqa: E402
from hockey.players.ruthless.sampling import table_of  # noqa: E402
from tests.engine.games import random_game  # noqa: E402
from tools.train.__main__ import export  # noqa: E402
from tools.train.course import Bout, Course, Schedule  # noqa: E402
from tools.train.model import log_policy, run, trainable  # noqa: E402
from tools.train.rivals import sparring_partner  # noqa: E402

SCHEDULE = Schedule(rounds=2, rates=(1e-3, 1e-4), entropy_bonuses=(0.005, 0.001))


@pytest.mark.parametrize("rules", [AMIGA, PARTNERS], ids=lambda rules: rules.name)
def test_a_resumed_course_ends_with_the_same_weights(rules, tmp_path):
    whole, games = (
        Course.new(rules, 1),
        [Bout(rules, 2), Bout(rules, 2, duel=True), Bout(rules, 2, sparring_partner)],
    )
    rounds = whole.follow(SCHEDULE, games)
    next(rounds)
    whole.save(tmp_path / "half.pt")
    resumed = Course.load(tmp_path / "half.pt")
    list(rounds)
    list(resumed.follow(SCHEDULE, games))
    export(resumed, rules, tmp_path)
    start = Course.new(rules, 1).averages[PLAYER]
    with np.load(tmp_path / f"{rules.name}-player.npz", allow_pickle=False) as exported:
        for name, array in whole.averages[PLAYER].items():
            assert np.array_equal(exported[name], array)
            assert not np.array_equal(start[name], array)


def test_pytorch_and_numpy_run_the_same_net():
    game = random_game("amiga", 1, 12)
    seen, weights = features_of(table_of(game.view(game.turn))), shipped(AMIGA, PLAYER)
    whole, each = torch.from_numpy(seen.whole).T, torch.from_numpy(seen.each).permute(1, 2, 0)
    with torch.no_grad():
        liking, log_odds, _ = run(trainable(weights), whole, each)
    policy, chances, _ = evaluate(weights, seen)
    assert np.allclose(log_policy(liking, torch.from_numpy(seen.legal)).exp(), policy, atol=1e-4)
    assert np.allclose(log_odds.sigmoid(), chances, atol=1e-4)
