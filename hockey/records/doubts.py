"""Where a record that could be played may yet have meant another game."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from hockey.engine.cards import PACK
from hockey.engine.rules import Rules
from hockey.engine.state import GameState
from hockey.records.lines import TextLine, uncommented
from hockey.records.parser import MAY_BE_SCORE, Transcript

MAX_WARNINGS = 10
# A line's number, and what is in doubt there.
Doubt = tuple[int, str]
# By line, each that holds two numbers and nothing else.
Rows = dict[int, tuple[int, int]]
# Totals that were added up by hand may be out by so many goals.
MISCOUNT = 3
_TWO_NUMBERS = re.compile(r"\W*+([0-9]{1,2})\W++([0-9]{1,2})\W*+")


def doubts(transcript: Transcript, inferred: bool, game: GameState, rows: Rows) -> list[str]:
    """Unless the packs were `inferred`, they have borne out the order of the cards."""
    lines = [move.line for period in transcript.periods for move in period.moves]
    found = [*transcript.warnings, *_wrong_scores(transcript, lines, game)]
    if inferred:
        if lines and (last := rows.get(lines[-1])) and lines[-1] not in dict(found):
            found += _totals(last, lines, game)
        found += [*_other_layout(transcript, game.rules), *_signature(transcript.last_note, lines)]
    warnings = [f"line {line}: {cause}" for line, cause in sorted(found)]
    if (more := len(warnings) - MAX_WARNINGS + 1) > 1:
        warnings[-more:] = [f"{more:,} more lines are in doubt"]
    return warnings


def _other_layout(transcript: Transcript, rules: Rules) -> list[Doubt]:
    """Lines with no names that have the shape of a column, or of a row, for each player."""
    cause = "the cards were read in the order written. If each player has a"
    for period in transcript.periods:
        rows, hands = period.rows, {rules.hands[0], len(PACK) // rules.seats}
        if set(rows[:-1]) == {rules.seats} and rows[-1] <= rules.seats:
            return [(period.moves[0].line, f"{cause} column, put a row of their names above")]
        if len(rows) == rules.seats == 2:
            hands |= set(range(2, rules.hands[0]))
        rounds = (rows[at : at + rules.seats] for at in range(len(rows)))
        if any(each == [each[0]] * rules.seats and each[0] in hands for each in rounds):
            return [(period.moves[0].line, f"{cause} row, start it with their name")]
    return []


def _signature(note: int, lines: list[int]) -> Iterator[Doubt]:
    """A last card, alone below a note, may be an initial."""
    if len(lines) > 1 and lines[-2] < note < lines[-1] and len(set(lines)) < len(lines):
        yield lines[-1], "this was read as a card. If it belongs to the note above, put # first"


def number_pairs(lines: list[TextLine]) -> Rows:
    found = ((line.number, _TWO_NUMBERS.fullmatch(uncommented(line.text))) for line in lines)
    return {number: (int(pair[1]), int(pair[2])) for number, pair in found if pair}


def _totals(row: tuple[int, int], lines: list[int], game: GameState) -> Iterator[Doubt]:
    """Unless they end a period, the last two cards may be the score of those before."""
    before = game.rewound(lines.index(lines[-1]))
    gap = max(abs(a - b) for a, b in zip(sorted(row), sorted(before.score), strict=True))
    if gap <= MISCOUNT and not game.over and game.period == before.period:
        yield lines[-1], MAY_BE_SCORE.format(f"{row[0]} {row[1]}")


def _wrong_scores(transcript: Transcript, lines: list[int], game: GameState) -> Iterator[Doubt]:
    if not transcript.scores:
        return
    replay = game.rewound()
    scores = [replay.score]
    for move in game.moves:
        replay.apply(move)
        scores.append(replay.score)
    for line, (stated, seat) in transcript.scores:
        # Above every card it is the final score. Below one, it is the score so far.
        made = scores[bisect_right(lines, line) or -1][:: -1 if seat and seat % 2 else 1]
        name = "" if seat is None else repr(game.seats[seat].name[:40])
        if stated:
            said = f"{stated[0]}-{stated[1]}{name and f' for {name}'}"
            # With no name, people put the winner's goals first as often as their own.
            right = stated == made or (not name and stated == made[::-1])
        else:
            said = f"that {name} won" if name else "it was a tie"
            right = made[0] > made[1] if name else made[0] == made[1]
        if not right:
            yield line, f"this says {said}, but the cards make it {made[0]}-{made[1]}"
