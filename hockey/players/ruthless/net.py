"""The net, written once for both numpy, which plays, and PyTorch, which trains."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

import numpy as np

from hockey.engine.rules import Rules
from hockey.players.ruthless.batch import Array
from hockey.players.ruthless.features import Features
from hockey.resources import asset

Weights = Mapping[str, Array]
Tensor = TypeVar("Tensor", bound=Any)

# A player sees its own hand; a critic sees them all.
PLAYER, CRITIC = "player", "critic"
# A rule set has nets of its own, unless it uses another's.
SHARED_NETS = {"1961": "canadian"}


def forward(
    layer: Callable[[str, Tensor], Tensor],
    relu: Callable[[Tensor], Tensor],
    whole: Tensor,
    each: Tensor,
) -> tuple[Tensor, Tensor, Tensor]:
    """Log-odds: of playing each slot, of winning after each slot, and of winning between hands.

    `whole` is by table and fact; `each` by slot, table and fact. Every rank goes through the
    same layers, and hears of the others through their sum.
    """
    table = relu(layer("table", whole))
    ranks = relu(layer("rank", each) + layer("table_to_rank", table))
    table = relu(layer("table_again", table) + layer("ranks_to_table", ranks.sum(0)))
    ranks = relu(layer("rank_again", ranks) + layer("table_to_rank_again", table))
    verdicts = layer("rank_out", relu(layer("rank_last", ranks)))
    standing = layer("table_out", relu(layer("table_last", table)))
    return verdicts[..., 0].T, standing + verdicts[..., 1].T, standing[:, 0]


def evaluate(weights: Weights, seen: Features) -> tuple[Array, Array, Array]:
    """`forward`, as chances."""

    def layer(name: str, inputs: Array) -> Array:
        flat: Array = inputs.reshape(-1, inputs.shape[-1]) @ weights[f"{name}.weight"].T
        return (flat + weights[f"{name}.bias"]).reshape(*inputs.shape[:-1], -1)

    def relu(inputs: Array) -> Array:
        return np.maximum(inputs, 0, out=inputs)

    liking, after, standing = forward(layer, relu, seen.whole.T, seen.each.T)
    liking = np.where(seen.legal, liking, -1e9)
    odds = np.exp(liking - liking.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True), _chance(after), _chance(standing)


def _chance(log_odds: Array) -> Array:
    chance: Array = (1 + np.tanh(log_odds / 2)) / 2
    return chance


def weights_name(rules: Rules, role: str) -> str:
    return f"{SHARED_NETS.get(rules.name, rules.name)}-{role}.npz"


@cache
def shipped(rules: Rules, role: str) -> Weights:
    with np.load(asset("weights") / weights_name(rules, role), allow_pickle=False) as arrays:
        return {name: arrays[name].astype(np.float64) for name in arrays.files}
