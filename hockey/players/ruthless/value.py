"""The chance of a win at tables where every hand is known, or imagined."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from hockey.engine.rules import PERIODS, Rules
from hockey.players.ruthless.batch import Array, Tables
from hockey.players.ruthless.features import Features, features_of, open_features
from hockey.players.ruthless.net import CRITIC, PLAYER, evaluate, shipped
from hockey.players.ruthless.sampling import imagine

IMAGINED_DEALS = 32


def open_chances(tables: Tables) -> Array:
    """For the side to play, if from here on every seat plays as `ruthless` does, unseeing."""
    held, settled = tables.cards_held(0), _settled(tables)
    chances = np.empty(len(tables))
    for rows, judge in (
        (settled, _at_the_horn),
        (~settled & (held == 0), _between_hands),
        (~settled & (held == 1), _after_the_only_card),
        (~settled & (held > 1), _with_a_choice),
    ):
        if rows.any():
            chances[rows] = judge(tables[rows])
    return chances


def imagined_chances(tables: Sequence[Tables]) -> list[float]:
    """`open_chances`, for single tables that leave some hands out."""
    if not tables:
        return []
    # Each has the same seed, so that a table always gets the same answer.
    deals = [imagine(table, IMAGINED_DEALS, np.random.default_rng(0)) for table in tables]
    chances = open_chances(Tables.joined(deals)).reshape(len(tables), -1)
    return [float(chance) for chance in chances.mean(1)]


def luck_of_deal(tables: Tables) -> Array:
    """At tables that have just been dealt: what the deal did for the side to play."""
    # Where the deal says who leads, neither side had been the side to play.
    before = np.where(tables.must_open(), 0.5, _between_hands(tables.repeated(1)))
    return np.asarray(open_chances(tables) - before)


def luck_of_guess(tables: Tables, ranks: Array) -> Array:
    """How much better these ranks turn out than others in the hand that looked just the same.

    Between those, the choice is blind, so this averages zero however well or badly a seat plays.
    """
    luck, rows = np.zeros(len(tables)), ~_settled(tables) & (tables.cards_held(0) > 1)
    if rows.any():
        seen = features_of(tables[rows])
        chances = _open_choices(tables[rows], seen)
        played = seen.ranks == ranks[rows, None]
        alike = (seen.each == seen.each[:, played, None]).all(0) & seen.legal
        luck[rows] = chances[played] - (chances * alike).sum(1) / alike.sum(1)
    return luck


@cache
def after_period(rules: Rules, period: int, lead: int, dealt_it: bool) -> float:
    """The chance of a side that ends `period` with this lead. A tie is half a win."""
    if not rules.has_period(period + 1, (lead, 0)):
        return float(np.sign(lead) + 1) / 2
    if rules.opening and not lead:
        return 0.5
    leads_next = lead < 0 if rules.opening else dealt_it
    table = Tables.before_period(rules, period + 1, np.array([lead if leads_next else -lead]))
    chance = float(_between_hands(table)[0])
    return chance if leads_next else 1 - chance


def _settled(tables: Tables) -> Array:
    """Where the rest of the period is known: it is over, or its last hand can be solved."""
    no_stock = tables.unplayed.sum(1) == tables.hands.sum((1, 2))
    return np.asarray(no_stock & ((tables.cards_held(0) == 0) | tables.rules.passes))


def _at_the_horn(tables: Tables) -> Array:
    leads = tables.lead + tables.margins() if tables.rules.passes else tables.lead
    rows = zip(
        tables.period.tolist(), leads.tolist(), (tables.plays % 2 == 1).tolist(), strict=True
    )
    return np.array([after_period(tables.rules, *row) for row in rows])


def _between_hands(tables: Tables) -> Array:
    tables.gather()
    return evaluate(shipped(tables.rules, CRITIC), open_features(tables, features_of(tables)))[2]


def _after_the_only_card(tables: Tables) -> Array:
    goals = tables.play(tables.hands[:, 0].argmax(1))
    return np.where(goals & (tables.period > PERIODS), 1, 1 - open_chances(tables))


def _with_a_choice(tables: Tables) -> Array:
    seen = features_of(tables)
    policy = evaluate(shipped(tables.rules, PLAYER), seen)[0]
    return np.asarray((policy * _open_choices(tables, seen)).sum(1))


def _open_choices(tables: Tables, seen: Features) -> Array:
    return evaluate(shipped(tables.rules, CRITIC), open_features(tables, seen))[1]
