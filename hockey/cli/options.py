"""Options that several commands share."""

import argparse
from collections.abc import Callable

from hockey.engine.errors import HockeyError
from hockey.engine.rules import LENGTHS, PERIODS, RULES


def add_scores(parser: argparse.ArgumentParser, purpose: str = "") -> None:
    where = "the SCORES file, or a folder that holds one"
    parser.add_argument("--scores", metavar="PATH", help=purpose or where)


def add_rules(parser: argparse.ArgumentParser, purpose: str, default: str | None = None) -> None:
    parser.add_argument("--rules", type=str.lower, choices=RULES, default=default, help=purpose)


def add_periods(parser: argparse.ArgumentParser, default: int | None = PERIODS) -> None:
    purpose = "1 plays a short game"
    parser.add_argument("--periods", type=int, choices=LENGTHS, default=default, help=purpose)


def checked(parse: Callable[[str], object]) -> Callable[[str], object]:
    """A `type` for argparse, which would put words of its own in place of a HockeyError's."""

    def parsed(text: str) -> object:
        try:
            return parse(text)
        except HockeyError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parsed


def positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 18 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
