"""The net's trainable form."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from hockey.players.ruthless.features import Features
from hockey.players.ruthless.net import Weights, forward

# Type checking must pass where PyTorch is not installed.
Tensor = Any
Model = dict[str, Tensor]

TABLE_WIDTH, RANK_WIDTH = 96, 48
HEADS = ("rank_out", "table_out")
# Three times as fast on a processor that has it. The heads stay exact: they tell close cards apart.
FAST = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def fresh(seen: Features, rng: np.random.Generator) -> Weights:
    wide, narrow = TABLE_WIDTH, RANK_WIDTH
    layers = {
        "table": (wide, len(seen.whole), 1.0),
        "rank": (narrow, len(seen.each), 1.4),
        "table_to_rank": (narrow, wide, 0.7),
        "table_again": (wide, wide, 1.0),
        "ranks_to_table": (wide, narrow, 1 / seen.ranks.shape[1]),
        "rank_again": (narrow, narrow, 1.2),
        "table_to_rank_again": (narrow, wide, 0.7),
        "rank_last": (narrow, narrow, 1.4),
        "table_last": (narrow, wide, 1.4),
        "rank_out": (2, narrow, 0.02),
        "table_out": (1, narrow, 0.02),
    }
    weights = {}
    for name, (outputs, inputs, gain) in layers.items():
        weights[f"{name}.weight"] = rng.normal(0, gain / inputs**0.5, (outputs, inputs))
        weights[f"{name}.bias"] = np.zeros(outputs)
    return weights


def trainable(weights: Weights) -> Model:
    return {
        name: torch.tensor(array, dtype=torch.float32, requires_grad=True)
        for name, array in weights.items()
    }


def as_arrays(model: Mapping[str, Tensor]) -> Weights:
    return {name: tensor.detach().numpy().copy() for name, tensor in model.items()}


def inputs(seen: Features) -> tuple[Tensor, Tensor]:
    whole, each = torch.from_numpy(seen.whole).to(FAST), torch.from_numpy(seen.each).to(FAST)
    return whole.T.contiguous(), each.flatten(1).T.contiguous().view(*seen.ranks.shape, -1)


def run(model: Model, whole: Tensor, each: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """A player's model reads only the leading facts, which are those of its own features."""
    # The fast kind pays only on batches whose shape comes again.
    usual = FAST if len(whole) % 16 == 0 else torch.float32

    def layer(name: str, given: Tensor) -> Tensor:
        kind = torch.float32 if name in HEADS else usual
        weight, bias = model[f"{name}.weight"].to(kind), model[f"{name}.bias"].to(kind)
        return torch.nn.functional.linear(given.to(kind), weight, bias)

    whole = whole[..., : model["table.weight"].shape[1]].contiguous()
    each = each[..., : model["rank.weight"].shape[1]].transpose(0, 1).contiguous()
    return forward(layer, torch.relu_, whole, each)


def log_policy(liking: Tensor, legal: Tensor) -> Tensor:
    return liking.masked_fill(~legal, -1e4).log_softmax(1)
