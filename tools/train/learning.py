"""One pass of learning over a batch of practice: a policy gradient with an entropy bonus."""

from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from tools.train.model import Model, Tensor, log_policy, run
from tools.train.practice import Choices, Deals, Practice

BATCH = 2048
# A goal is worth this much of a win in itself, so that a game long won is still played properly.
GOAL_WORTH = 0.004
# The pull towards the policy that played the batch.
ANCHOR = 0.02
# Win chances differ little from card to card, so their losses need weight beside the policy's.
CHANCE_WEIGHT, GAP_WEIGHT = 0.5, 3.0


def learn(practice: Practice, optimiser: Any, entropy_bonus: float) -> dict[str, float]:
    """Returns the mean entropy of the policy and the critic's mean surprise."""
    choices = Choices(*map(torch.cat, zip(*practice.choices, strict=True)))
    deals = Deals(*map(torch.cat, zip(*practice.deals, strict=True)))
    batches = max(1, len(choices.slot) // BATCH)

    def shuffled(count: int) -> list[Tensor]:
        # PyTorch prepares each new shape of batch at some cost, so keep to a few.
        size = min(BATCH, count // batches // 16 * 16 or 1)
        return list(torch.from_numpy(np.resize(practice.rng.permutation(count), (batches, size))))

    for rows, waits in zip(shuffled(len(choices.slot)), shuffled(len(deals.outcome)), strict=True):
        batch = Choices(*(column.index_select(0, rows) for column in choices))
        waiting = Deals(*(column.index_select(0, waits) for column in deals))
        optimiser.zero_grad()
        for model, own in zip(
            (practice.player, practice.adversary),
            (~batch.by_adversary, batch.by_adversary),
            strict=True,
        ):
            if own.any():
                made = Choices(*(column[own] for column in batch)) if not own.all() else batch
                _player_loss(model, made, entropy_bonus).backward()
        _critic_loss(practice.critic, batch, waiting).backward()
        optimiser.step()
    return {
        "entropy": float(-(choices.log_policy.exp() * choices.log_policy).sum(1).mean()),
        "surprise": float((choices.outcome - _picked(choices.chances, choices)).std()),
    }


def _player_loss(player: Model, batch: Choices, entropy_bonus: float) -> Tensor:
    liking, log_odds, _ = run(player, batch.whole, batch.each)
    logs, played = log_policy(liking, batch.legal), batch.log_policy.exp()
    expected = (played * batch.chances).sum(1, keepdim=True)
    # The critic scores every card. What really followed corrects it on the one that was played.
    surprise = batch.outcome - _picked(batch.chances, batch)
    correction = (surprise + GOAL_WORTH * batch.goals) / batch.slot_odds
    gains = (batch.chances - expected).scatter_add(1, batch.slot[:, None], correction[:, None])
    # In a lopsided game little is at stake; scaling by the stakes keeps the play as sharp there.
    chances = log_odds.sigmoid()
    standing = (played * chances).sum(1, keepdim=True)
    stakes = (4 * standing * (1 - standing)).detach() + 0.05
    worth = gains / stakes - entropy_bonus * logs - ANCHOR * (logs - batch.log_policy)
    # The player's own win chances are the critic's, averaged over the hands that it cannot see.
    # Their level is learned between equals, and the gaps between cards in every game.
    level = (played * cross_entropy(log_odds, batch.chances, reduction="none")).sum(1) * batch.even
    gaps = (chances - standing - (batch.chances - expected)).square() * batch.legal / stakes
    return (CHANCE_WEIGHT * level + (GAP_WEIGHT * gaps - logs.exp() * worth).sum(1)).mean()


def _critic_loss(critic: Model, batch: Choices, waiting: Deals) -> Tensor:
    whole, each = torch.cat([batch.whole, waiting.whole]), torch.cat([batch.each, waiting.each])
    _, after, standing = run(critic, whole, each)
    count = len(batch.slot)
    log_odds = torch.cat([_picked(after[:count], batch), standing[count:]])
    return cross_entropy(log_odds, torch.cat([batch.outcome, waiting.outcome]))


def _picked(by_slot: Tensor, batch: Choices) -> Tensor:
    return by_slot.gather(1, batch.slot[:, None])[:, 0]
